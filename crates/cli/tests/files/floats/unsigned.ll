; SSE2 converts only signed integers, so the upper half of `u64` takes a path of its own, which must round once.
;| double to_double(uint64_t); float to_float(uint64_t); long double to_long(uint64_t);
;| uint64_t from_double(double), from_float(float), from_long(long double);
; expect: to_double(-1) == 0x1p64 && to_double(5) == 5 && !signbit(to_double(0))
; expect: to_double(0x8000000000000401) == 0x1.0000000000001p63 && to_double(0x8000000000000400) == 0x1p63
; expect: to_float(0x8000008000000001) == 0x1.000002p63f && to_float(0x8000008000000000) == 0x1p63f
; expect: to_long(-1) == 0x1p64L - 1
; expect: from_double(0x1p63) == 1ul << 63 && from_double(0x1.fffffffffffffp63) == -2048ul && from_double(2.9) == 2
; expect: from_float(0x1.8p63f) == 3ul << 62 && from_float(-0.5f) == 0
; expect: from_long(0x1p64L - 1) == -1ul && from_long(2.9L) == 2

define double @to_double(i64 %x) {
  %r = uitofp i64 %x to double
  ret double %r
}

define float @to_float(i64 %x) {
  %r = uitofp i64 %x to float
  ret float %r
}

define x86_fp80 @to_long(i64 %x) {
  %r = uitofp i64 %x to x86_fp80
  ret x86_fp80 %r
}

define i64 @from_double(double %x) {
  %r = fptoui double %x to i64
  ret i64 %r
}

define i64 @from_float(float %x) {
  %r = fptoui float %x to i64
  ret i64 %r
}

define i64 @from_long(x86_fp80 %x) {
  %r = fptoui x86_fp80 %x to i64
  ret i64 %r
}
