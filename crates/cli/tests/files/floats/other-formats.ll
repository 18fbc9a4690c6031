; `half`, `x86_fp80` and `fp128` keep their own precision, and the x87 stack stays balanced.
;| _Float16 add_half(_Float16, _Float16), narrow(double);
;| long double sum_long(long double, int);
;| _Float128 third(_Float128);
;| long double one(void) { return 1; }
; expect: add_half(2048, 1) == 2048 && add_half(2048, 3) == 2052
; expect: narrow(2049.0000001) == 2050
; expect: sum_long(0x1p63L, 20) == 0x1p63L + 20
; expect: third(1) == (_Float128)1 / 3

declare x86_fp80 @one()

define half @add_half(half %x, half %y) {
  %r = fadd half %x, %y
  ret half %r
}

; By way of `float`, this would round twice.
define half @narrow(double %x) {
  %r = fptrunc double %x to half
  ret half %r
}

define x86_fp80 @sum_long(x86_fp80 %start, i32 %count) {
entry:
  br label %loop
loop:
  %sum = phi x86_fp80 [ %start, %entry ], [ %next, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %ignored = call x86_fp80 @one()
  %step = call x86_fp80 @one()
  %next = fadd x86_fp80 %sum, %step
  %fewer = sub i32 %left, 1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret x86_fp80 %next
}

define fp128 @third(fp128 %x) {
  %r = fdiv fp128 %x, 0xL00000000000000004000800000000000
  ret fp128 %r
}
