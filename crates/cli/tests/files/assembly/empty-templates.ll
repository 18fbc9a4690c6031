; An empty template still moves values between its operands. It changes no register, whatever it says that it clobbers.
;| long same_register(long), to_memory(long), alternatives(long), clobbers(long, long);
; expect: same_register(41) == 42
; expect: to_memory(42) == 42
; expect: alternatives(43) == 44
; expect: clobbers(50, 5) == 45

define i64 @same_register(i64 %x) {
  %more = add i64 %x, 1
  %y = call i64 asm "", "={dx},{dx}"(i64 %more)
  ret i64 %y
}

; asm("" : "=g"(y) : "0"(x))
define i64 @to_memory(i64 %x) {
  %y = alloca i64
  store i64 0, ptr %y
  call void asm "", "=*imr,0"(ptr elementtype(i64) %y, i64 %x)
  %r = load i64, ptr %y
  ret i64 %r
}

define i64 @alternatives(i64 %x) {
  %more = add i64 %x, 1
  %y = call i64 asm "", "=r|r,0|0"(i64 %more)
  ret i64 %y
}

; An output that nothing uses is one more way to write a clobber.
define i64 @clobbers(i64 %x, i64 %y) {
  %unused = call i64 asm sideeffect "nop", "={ax},~{rdi},~{rsi},~{rbx},~{r12},~{xmm0},~{memory}"()
  %r = sub i64 %x, %y
  ret i64 %r
}
