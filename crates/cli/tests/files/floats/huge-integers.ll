; Conversions between floats and integers of over 128 bits round correctly and overflow to infinity. LLVM 22 gets
; several of these wrong, so the fuzzer cannot check them.
; link: -lm
;| float unsigned_to_float(long, int, long);
;| double unsigned_to_double(long, int, long), signed_to_double(long, int, long);
;| long from_double(double, int), saturated(double, int);
; expect: unsigned_to_float(0, 0, 0) == 0 && unsigned_to_float(1, 127, 0) == 0x1p127f
; expect: unsigned_to_float(1, 128, 0) == INFINITY && unsigned_to_float(-1, 0, 0) == INFINITY
; expect: unsigned_to_double(-1, 0, 0) == 0x1p256 && unsigned_to_double(1, 255, 0) == 0x1p255
; A tie goes to even, unless some bit far below breaks it.
; expect: unsigned_to_double((1L << 53) + 1, 190, 0) == 0x1p243
; expect: unsigned_to_double((1L << 53) + 1, 190, 1) == 0x1.0000000000001p243
; expect: signed_to_double(-1, 0, 0) == -1 && signed_to_double(1, 255, 0) == -0x1p255
; expect: signed_to_double(-3, 140, 0) == -0x3p140
; expect: from_double(0.75, 0) == 0 && from_double(-0.0, 0) == 0 && from_double(-12345.9, 0) == -12345
; expect: from_double(0x1.8p200, 199) == 3 && from_double(-0x1.8p200, 199) == -3 && from_double(0x1.8p200, 100) == 0
; expect: saturated(1e300, 192) == INT64_MAX && saturated(-1e300, 192) == INT64_MIN && saturated(NAN, 192) == 0

define internal i256 @number(i64 %high, i32 %shift, i64 %low) {
  %extended = sext i64 %high to i256
  %count = zext i32 %shift to i256
  %raised = shl i256 %extended, %count
  %rest = zext i64 %low to i256
  %r = or i256 %raised, %rest
  ret i256 %r
}

define internal i64 @window(i256 %n, i32 %shift) {
  %count = zext i32 %shift to i256
  %lowered = ashr i256 %n, %count
  %r = trunc i256 %lowered to i64
  ret i64 %r
}

define float @unsigned_to_float(i64 %high, i32 %shift, i64 %low) {
  %n = call i256 @number(i64 %high, i32 %shift, i64 %low)
  %r = uitofp i256 %n to float
  ret float %r
}

define double @unsigned_to_double(i64 %high, i32 %shift, i64 %low) {
  %n = call i256 @number(i64 %high, i32 %shift, i64 %low)
  %r = uitofp i256 %n to double
  ret double %r
}

define double @signed_to_double(i64 %high, i32 %shift, i64 %low) {
  %n = call i256 @number(i64 %high, i32 %shift, i64 %low)
  %r = sitofp i256 %n to double
  ret double %r
}

define i64 @from_double(double %x, i32 %shift) {
  %n = fptosi double %x to i256
  %r = call i64 @window(i256 %n, i32 %shift)
  ret i64 %r
}

define i64 @saturated(double %x, i32 %shift) {
  %n = call i256 @llvm.fptosi.sat.i256.f64(double %x)
  %r = call i64 @window(i256 %n, i32 %shift)
  ret i64 %r
}

declare i256 @llvm.fptosi.sat.i256.f64(double)
