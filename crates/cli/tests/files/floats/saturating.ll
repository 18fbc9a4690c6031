; Where a float holds an integer's limits exactly, it is clamped before it is converted.
;| int to_byte(float), to_short(float), to_int(double); unsigned to_unsigned(double);
; expect: to_byte(-1) == 0 && to_byte(254.9f) == 254 && to_byte(255.5f) == 255 && to_byte(INFINITY) == 255 && !to_byte(NAN)
; expect: to_short(-32768.5f) == -32768 && to_short(-1.9f) == -1 && to_short(32768) == 32767 && !to_short(NAN)
; expect: to_int(-1e10) == INT_MIN && to_int(0x1p31) == INT_MAX && to_int(0x1p31 - 1.5) == INT_MAX - 1 && !to_int(NAN)
; expect: to_unsigned(0x1p32) == UINT_MAX && to_unsigned(3e9) == 3000000000 && !to_unsigned(-0.5) && !to_unsigned(NAN)

; asm: maxss
; asm: minss
define i32 @to_byte(float %x) {
  %byte = call i8 @llvm.fptoui.sat.i8.f32(float %x)
  %r = zext i8 %byte to i32
  ret i32 %r
}

define i32 @to_short(float %x) {
  %short = call i16 @llvm.fptosi.sat.i16.f32(float %x)
  %r = sext i16 %short to i32
  ret i32 %r
}

define i32 @to_int(double %x) {
  %r = call i32 @llvm.fptosi.sat.i32.f64(double %x)
  ret i32 %r
}

define i32 @to_unsigned(double %x) {
  %r = call i32 @llvm.fptoui.sat.i32.f64(double %x)
  ret i32 %r
}

declare i8 @llvm.fptoui.sat.i8.f32(float)
declare i16 @llvm.fptosi.sat.i16.f32(float)
declare i32 @llvm.fptosi.sat.i32.f64(double)
declare i32 @llvm.fptoui.sat.i32.f64(double)
