; Intrinsics on floats that the reader expands.
;| int classes_f(float), classes_l(long double), finite_d(double), negative_normal_or_nan(double);
;| double fraction(double, double *), mantissa(double, int *), least(double, double), canonical(double);
;| double whole; int exponent;
; expect: classes_f(__builtin_nansf("")) == 1
; expect: classes_f(NAN) == 2
; expect: classes_f(-NAN) == 2
; expect: classes_f(-INFINITY) == 4
; expect: classes_f(-__FLT_MAX__) == 8
; expect: classes_f(-__FLT_DENORM_MIN__) == 16
; expect: classes_f(-0.0) == 32
; expect: classes_f(0) == 64
; expect: classes_f(__FLT_MIN__ / 2) == 128
; expect: classes_f(__FLT_MIN__) == 256
; expect: classes_f(INFINITY) == 512
; expect: classes_l(__builtin_nansl("")) == 1
; expect: classes_l(NAN) == 2
; expect: classes_l(-NAN) == 2
; expect: classes_l(-INFINITY) == 4
; expect: classes_l(-__LDBL_MAX__) == 8
; expect: classes_l(-__LDBL_DENORM_MIN__) == 16
; expect: classes_l(-0.0) == 32
; expect: classes_l(0) == 64
; expect: classes_l(__LDBL_MIN__ / 2) == 128
; expect: classes_l(__LDBL_MIN__) == 256
; expect: classes_l(INFINITY) == 512
; expect: finite_d(-1e308) && finite_d(0) && !finite_d(-INFINITY) && !finite_d(NAN)
; expect: negative_normal_or_nan(-1) && negative_normal_or_nan(NAN) && !negative_normal_or_nan(1)
; expect: fraction(-2.25, &whole) == -0.25 && whole == -2
; expect: signbit(fraction(-3, &whole)) && fraction(INFINITY, &whole) == 0 && isnan(fraction(NAN, &whole))
; expect: mantissa(12, &exponent) == 0.75 && exponent == 4
; expect: least(NAN, 2) == 2 && least(1, NAN) == 1 && signbit(least(0.0, -0.0)) && isnan(least(NAN, NAN))
; expect: canonical(-1.5) == -1.5

; Each bit of the result is the test for that class alone.
define i32 @classes_f(float %x) {
  %is0 = call i1 @llvm.is.fpclass.f32(float %x, i32 1)
  %bits0 = insertelement <10 x i1> poison, i1 %is0, i32 0
  %is1 = call i1 @llvm.is.fpclass.f32(float %x, i32 2)
  %bits1 = insertelement <10 x i1> %bits0, i1 %is1, i32 1
  %is2 = call i1 @llvm.is.fpclass.f32(float %x, i32 4)
  %bits2 = insertelement <10 x i1> %bits1, i1 %is2, i32 2
  %is3 = call i1 @llvm.is.fpclass.f32(float %x, i32 8)
  %bits3 = insertelement <10 x i1> %bits2, i1 %is3, i32 3
  %is4 = call i1 @llvm.is.fpclass.f32(float %x, i32 16)
  %bits4 = insertelement <10 x i1> %bits3, i1 %is4, i32 4
  %is5 = call i1 @llvm.is.fpclass.f32(float %x, i32 32)
  %bits5 = insertelement <10 x i1> %bits4, i1 %is5, i32 5
  %is6 = call i1 @llvm.is.fpclass.f32(float %x, i32 64)
  %bits6 = insertelement <10 x i1> %bits5, i1 %is6, i32 6
  %is7 = call i1 @llvm.is.fpclass.f32(float %x, i32 128)
  %bits7 = insertelement <10 x i1> %bits6, i1 %is7, i32 7
  %is8 = call i1 @llvm.is.fpclass.f32(float %x, i32 256)
  %bits8 = insertelement <10 x i1> %bits7, i1 %is8, i32 8
  %is9 = call i1 @llvm.is.fpclass.f32(float %x, i32 512)
  %bits9 = insertelement <10 x i1> %bits8, i1 %is9, i32 9
  %mask = bitcast <10 x i1> %bits9 to i10
  %r = zext i10 %mask to i32
  ret i32 %r
}

; Each bit of the result is the test for that class alone.
define i32 @classes_l(x86_fp80 %x) {
  %is0 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 1)
  %bits0 = insertelement <10 x i1> poison, i1 %is0, i32 0
  %is1 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 2)
  %bits1 = insertelement <10 x i1> %bits0, i1 %is1, i32 1
  %is2 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 4)
  %bits2 = insertelement <10 x i1> %bits1, i1 %is2, i32 2
  %is3 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 8)
  %bits3 = insertelement <10 x i1> %bits2, i1 %is3, i32 3
  %is4 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 16)
  %bits4 = insertelement <10 x i1> %bits3, i1 %is4, i32 4
  %is5 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 32)
  %bits5 = insertelement <10 x i1> %bits4, i1 %is5, i32 5
  %is6 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 64)
  %bits6 = insertelement <10 x i1> %bits5, i1 %is6, i32 6
  %is7 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 128)
  %bits7 = insertelement <10 x i1> %bits6, i1 %is7, i32 7
  %is8 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 256)
  %bits8 = insertelement <10 x i1> %bits7, i1 %is8, i32 8
  %is9 = call i1 @llvm.is.fpclass.f80(x86_fp80 %x, i32 512)
  %bits9 = insertelement <10 x i1> %bits8, i1 %is9, i32 9
  %mask = bitcast <10 x i1> %bits9 to i10
  %r = zext i10 %mask to i32
  ret i32 %r
}

define i32 @finite_d(double %x) {
  %is = call i1 @llvm.is.fpclass.f64(double %x, i32 504)
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @negative_normal_or_nan(double %x) {
  %is = call i1 @llvm.is.fpclass.f64(double %x, i32 11)
  %r = zext i1 %is to i32
  ret i32 %r
}

define double @fraction(double %x, ptr %out) {
  %pair = call { double, double } @llvm.modf.f64(double %x)
  %second = extractvalue { double, double } %pair, 1
  store double %second, ptr %out
  %first = extractvalue { double, double } %pair, 0
  ret double %first
}

define double @mantissa(double %x, ptr %out) {
  %pair = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %second = extractvalue { double, i32 } %pair, 1
  store i32 %second, ptr %out
  %first = extractvalue { double, i32 } %pair, 0
  ret double %first
}

define double @least(double %x, double %y) {
  %r = call double @llvm.minimumnum.f64(double %x, double %y)
  ret double %r
}

define double @canonical(double %x) {
  %r = call double @llvm.canonicalize.f64(double %x)
  ret double %r
}

declare i1 @llvm.is.fpclass.f32(float, i32)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare i1 @llvm.is.fpclass.f80(x86_fp80, i32)
declare { double, double } @llvm.modf.f64(double)
declare { double, i32 } @llvm.frexp.f64.i32(double)
declare double @llvm.minimumnum.f64(double, double)
declare double @llvm.canonicalize.f64(double)
