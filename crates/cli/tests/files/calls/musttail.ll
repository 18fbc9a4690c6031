; Ten million `musttail` calls use no stack, with arguments on the stack swapping places, and through a pointer.
;| long ping(long, long, long, long, long, long, long, long);
; expect: ping(10000000, 0, 0, 0, 0, 0, 3, 5) == 3 - 5
; expect: ping(10000001, 0, 0, 0, 0, 0, 3, 5) == 5 - 3

@next = global ptr @ping

define i64 @ping(i64 %n, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %x, i64 %y) {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %exit, label %again
again:
  %fewer = sub i64 %n, 1
  %r = musttail call i64 @pong(i64 %fewer, i64 %b, i64 %c, i64 %d, i64 %e, i64 %a, i64 %y, i64 %x)
  ret i64 %r
exit:
  %difference = sub i64 %x, %y
  ret i64 %difference
}

define i64 @pong(i64 %n, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %x, i64 %y) {
  %local = alloca i64
  store volatile i64 %n, ptr %local
  %callee = load ptr, ptr @next
  %r = musttail call i64 %callee(i64 %n, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %x, i64 %y)
  ret i64 %r
}
