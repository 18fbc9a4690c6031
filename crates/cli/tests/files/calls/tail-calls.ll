; Ten million calls that may be tail calls run in constant stack, even where they share their function's return.
;| int even(long);
; expect: even(10000000) == 1 && even(10000001) == 0
; asm-not: call

define i32 @even(i64 %n) {
entry:
  %is.zero = icmp eq i64 %n, 0
  br i1 %is.zero, label %exit, label %more
more:
  %less = add i64 %n, -1
  %answer = tail call i32 @odd(i64 %less)
  br label %exit
exit:
  %result = phi i32 [ 1, %entry ], [ %answer, %more ]
  ret i32 %result
}

define internal i32 @odd(i64 %n) {
entry:
  %is.zero = icmp eq i64 %n, 0
  br i1 %is.zero, label %no, label %more
no:
  ret i32 0
more:
  %less = add i64 %n, -1
  %answer = tail call i32 @even(i64 %less)
  ret i32 %answer
}
