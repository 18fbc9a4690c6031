; A callee keeps only the low halves of `v8` to `v15`, so a `double` may stay there across a call, but no vector or `fp128`.
; target: aarch64
;| __asm__(".globl spoil\nspoil:\n.irp n,8,9,10,11,12,13,14,15\nmov v\\n\\().d[1], xzr\n.endr\nret");
;| typedef long pair __attribute__((vector_size(16)));
;| double scalar(double); pair vector(pair); long double quad(long double);
; expect: scalar(1.5) == 1.5 && vector((pair){1, 2})[1] == 2 && quad(1.5L) == 1.5L
; asm: str d8, [sp
; asm: ldr d8, [sp

define double @scalar(double %x) {
  call void @spoil()
  call void @spoil()
  ret double %x
}

define <2 x i64> @vector(<2 x i64> %x) {
  call void @spoil()
  call void @spoil()
  ret <2 x i64> %x
}

define fp128 @quad(fp128 %x) {
  call void @spoil()
  call void @spoil()
  ret fp128 %x
}

declare void @spoil()
