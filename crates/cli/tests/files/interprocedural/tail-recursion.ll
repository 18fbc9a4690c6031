; Tail recursion becomes a loop, also through an accumulator, and can then be inlined. It stays if the callee can see
; the caller's frame, or if the result is combined in a way that cannot be reordered.
; options: --passes tail-recursion+inline+unused
;| long total(long), factorial(long), alternate(long), chain(long *, long);
; expect: total(1000000) == 1000000L * 1000001 / 2
; expect: factorial(10) == 3628800 && alternate(5) == 3
; expect: chain(&(long){7}, 3) == 1
; ir: call @alternate
; ir: call @chain
; ir-not: @sum
; ir-not: call @factorial

define internal i64 @sum(i64 %n, i64 %step, i64 %so_far) {
entry:
  %is_done = icmp eq i64 %n, 0
  br i1 %is_done, label %end, label %more
more:
  %less = sub i64 %n, %step
  %next = add i64 %so_far, %n
  %rest = call i64 @sum(i64 %less, i64 %step, i64 %next)
  br label %end
end:
  %r = phi i64 [%so_far, %entry], [%rest, %more]
  ret i64 %r
}

define i64 @total(i64 %n) {
  %r = call i64 @sum(i64 %n, i64 1, i64 0)
  ret i64 %r
}

define i64 @factorial(i64 %n) {
  %is_done = icmp eq i64 %n, 0
  br i1 %is_done, label %end, label %more
end:
  ret i64 1
more:
  %less = sub i64 %n, 1
  %rest = call i64 @factorial(i64 %less)
  %r = mul i64 %n, %rest
  ret i64 %r
}

define i64 @alternate(i64 %n) {
  %is_done = icmp eq i64 %n, 0
  br i1 %is_done, label %end, label %more
end:
  ret i64 0
more:
  %less = sub i64 %n, 1
  %rest = call i64 @alternate(i64 %less)
  %r = sub i64 %n, %rest
  ret i64 %r
}

define i64 @chain(ptr %outer, i64 %n) {
  %own = alloca i64
  store i64 %n, ptr %own
  %is_done = icmp eq i64 %n, 0
  br i1 %is_done, label %end, label %more
end:
  %seen = load i64, ptr %outer
  ret i64 %seen
more:
  %less = sub i64 %n, 1
  %r = call i64 @chain(ptr %own, i64 %less)
  ret i64 %r
}
