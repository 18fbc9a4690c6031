; Values stay in caller-saved registers across a call to a local leaf, so the caller saves none. The linker may replace a
; weak leaf, and legalisation may give a leaf a call, so across those they do not.
; options: --passes unused
;| long across_local(long, long, long), across_weak(long, long, long);
;| double across_maths(double, double);
; expect: across_maths(0.5, 3) == sin(0.5) + 3
; expect: across_local(1, 20, 300) == 322 && across_weak(1, 20, 300) == 322
; asm: across_local:
; asm: call local_leaf
; asm: add %rsi, %rax
; asm: across_weak:
; asm: mov %rsi,
; asm: call weak_leaf

define internal i64 @local_leaf(i64 %x) {
  %r = add i64 %x, 1
  ret i64 %r
}

define weak i64 @weak_leaf(i64 %x) {
  %r = add i64 %x, 1
  ret i64 %r
}

define i64 @across_local(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @local_leaf(i64 %a)
  %y = add i64 %x, %b
  %z = add i64 %y, %c
  ret i64 %z
}

define i64 @across_weak(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @weak_leaf(i64 %a)
  %y = add i64 %x, %b
  %z = add i64 %y, %c
  ret i64 %z
}

define internal double @sine(double %x) {
  %r = tail call double @llvm.sin.f64(double %x)
  ret double %r
}

define double @across_maths(double %a, double %b) {
  %x = call double @sine(double %a)
  %y = fadd double %x, %b
  ret double %y
}

declare double @llvm.sin.f64(double)
