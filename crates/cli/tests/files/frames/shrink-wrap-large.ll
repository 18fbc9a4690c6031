; The largest frame that needs no probe is wrapped. The next is built at the entry, where the probe's register is free.
;| long fill(char *room, long bytes) { for (long i = 0; i < bytes; i++) room[i] = 1; return bytes; }
;| long unprobed(long), probed(long);
; expect: unprobed(0) == 7 && unprobed(1) == 4081 && probed(0) == 7 && probed(1) == 4097
; asm: unprobed:
; asm: test
; asm: sub $0xff8, %rsp
; asm: probed:
; asm: %r11
; asm: test

declare i64 @fill(ptr, i64)

define i64 @unprobed(i64 %slow) {
entry:
  %room = alloca [4080 x i8]
  %is.quick = icmp eq i64 %slow, 0
  br i1 %is.quick, label %exit, label %work
work:
  %filled = call i64 @fill(ptr %room, i64 4080)
  %sum = add i64 %filled, 1
  ret i64 %sum
exit:
  ret i64 7
}

define i64 @probed(i64 %slow) {
entry:
  %room = alloca [4096 x i8]
  %is.quick = icmp eq i64 %slow, 0
  br i1 %is.quick, label %exit, label %work
work:
  %filled = call i64 @fill(ptr %room, i64 4096)
  %sum = add i64 %filled, 1
  ret i64 %sum
exit:
  ret i64 7
}
