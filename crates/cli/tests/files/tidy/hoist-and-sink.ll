; A global's address leaves the loop, once for both its uses. What only the exit needs is computed at the exit, but a
; load does not pass a store on the way.
; options: --combine=off
;| long sum(long); long stale(long *, long, int); long cell = 7;
; expect: sum(3) == (1 + 2) + (2 + 3) + (3 + 4) + 2 * 1000
; expect: stale(&cell, 9, 1) == 7 && cell == 9
; mir: function @sum
; mir: lea.64 [@numbers]
; mir: b1(
; mir: cmp+j
; mir: imul.64

@numbers = internal constant [4 x i64] [i64 1, i64 2, i64 3, i64 4]

define i64 @sum(i64 %count) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %left.address = getelementptr i64, ptr @numbers, i64 %index
  %left = load i64, ptr %left.address
  %next = add i64 %index, 1
  %right.address = getelementptr i64, ptr @numbers, i64 %next
  %right = load i64, ptr %right.address
  %pair = add i64 %left, %right
  %total = add i64 %sum, %pair
  %last = add i64 %next, -1
  %bonus = mul i64 %last, 1000
  %done = icmp eq i64 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  %result = add i64 %total, %bonus
  ret i64 %result
}

define i64 @stale(ptr %cell, i64 %new, i1 zeroext %wanted) {
entry:
  %old = load i64, ptr %cell
  store i64 %new, ptr %cell
  br i1 %wanted, label %give, label %skip
give:
  ret i64 %old
skip:
  ret i64 0
}
