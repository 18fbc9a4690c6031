; Blocks keep their source order, phis become parameters, and edges get probabilities.
@g = external global i8

define i64 @order(i32, i1) {
  switch i32 %0, label %last [
    i32 1, label %middle
    i32 2, label %last
    i32 3, label %middle
  ], !prof !0
middle:
  %a = phi i64 [ 7, %2 ], [ 7, %2 ], [ %next, %middle ]
  %b = phi i64 [ %a, %middle ], [ 8, %2 ], [ 8, %2 ]
  %next = add i64 %b, 1
  br i1 %1, label %middle, label %last, !prof !1
last:
  %c = phi i64 [ add (i64 ptrtoint (ptr @g to i64), i64 1), %middle ], [ 0, %2 ], [ 0, %2 ]
  ret i64 %c
dead:
  %self = getelementptr i8, ptr %self, i64 0
  unreachable
}

define void @expected(i64 %n) {
  %hinted = call i64 @llvm.expect.i64(i64 %n, i64 0)
  %rare = icmp ne i64 %hinted, 0
  br i1 %rare, label %1, label %2
  br label %2
  ret void
}

declare i64 @llvm.expect.i64(i64, i64)

!0 = !{!"branch_weights", i32 10, i32 20, i32 30, i32 40}
!1 = !{!"branch_weights", !"expected", i32 3, i32 1}
