; -0 is not +0, although they compare equal.
;| double negate(double), from_zero(double), plus_zero(double), minus_zero(void), least(double, double), minimum(double, double);
; expect: signbit(negate(0)) && !signbit(from_zero(0))
; expect: !signbit(plus_zero(-0.0)) && signbit(minus_zero())
; expect: signbit(least(0, -0.0)) && !signbit(least(-0.0, 0)) && least(NAN, 1) == 1 && isnan(least(1, NAN))
; expect: signbit(minimum(0, -0.0)) && signbit(minimum(-0.0, 0)) && isnan(minimum(NAN, 1))

define double @negate(double %x) {
  %r = fneg double %x
  ret double %r
}

define double @from_zero(double %x) {
  %r = fsub double 0.0, %x
  ret double %r
}

define double @plus_zero(double %x) {
  %r = fadd double %x, 0.0
  ret double %r
}

define double @minus_zero() {
  ret double -0.0
}

define double @least(double %x, double %y) {
  %less = fcmp olt double %x, %y
  %r = select i1 %less, double %x, double %y
  ret double %r
}

define double @minimum(double %x, double %y) {
  %r = call double @llvm.minimum.f64(double %x, double %y)
  ret double %r
}

declare double @llvm.minimum.f64(double, double)
