; A recursion that the module cannot see, through a pointer, does not get a callee's buffer in each of its frames.
; options: --passes inline
;| long descend(long, void *);
; expect: descend(20000, descend) == 20000
; ir: function @descend
; ir: call @buffered

define internal i64 @buffered(i64 %n) {
  %buffer = alloca [1000 x i8]
  store volatile i8 1, ptr %buffer
  %less = sub i64 %n, 1
  ret i64 %less
}

define i64 @descend(i64 %n, ptr %again) {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %bottom, label %deeper
bottom:
  ret i64 0
deeper:
  %less = call i64 @buffered(i64 %n)
  %below = call i64 %again(i64 %less, ptr %again)
  %depth = add i64 %below, 1
  ret i64 %depth
}
