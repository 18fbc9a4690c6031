; Only a leaf keeps locals below the stack pointer. A call that the IR does not show still counts.
; target: x86_64
;| __asm__(".text\n.globl scribble, fmod\nscribble: fmod: mov $-32, %rax\n1: movq $-1, (%rsp,%rax,8)\ninc %rax\njnz 1b\nret");
;| long plain_call(long), hidden_call(long, double);
; expect: plain_call(7) == 7
; expect: hidden_call(7, 2) == 9

declare void @scribble()

define i64 @plain_call(i64 %x) {
  %local = alloca i64
  store volatile i64 %x, ptr %local
  call void @scribble()
  %r = load volatile i64, ptr %local
  ret i64 %r
}

define i64 @hidden_call(i64 %x, double %y) {
  %local = alloca i64
  store volatile i64 %x, ptr %local
  %remainder = frem double %y, 5.0
  %whole = fptosi double %remainder to i64
  %kept = load volatile i64, ptr %local
  %r = add i64 %kept, %whole
  ret i64 %r
}
