; An `i128` starts at an even register. It or a homogeneous aggregate goes wholly on the stack if it does not fit, and then
; nothing later takes a register. The pointer to a result is in `x8`, and a `bool` is a whole byte.
; target: aarch64
;| typedef struct { float a, b, c; } three; typedef struct { long a, b; } two; typedef struct { long a[3]; } large;
;| typedef float short_vector __attribute__((vector_size(8)));
;| long even(long, __int128, long), late(long, long, long, long, long, long, long, __int128, long);
;| long pair(long, long, long, long, long, long, long, two, long);
;| float floats(double, double, double, double, double, double, three, float, short_vector), call_floats(void);
;| large make(long); _Bool is_odd(long);
;| float theirs(double a, double b, double c, double d, double e, double f, three t, float g, short_vector v) {
;|     return t.a + 10 * t.b + 100 * t.c + 1000 * g + 10000 * v[1];
;| }
; expect: even(1, (__int128)5 << 64 | 7, 100) == 105 && late(0, 0, 0, 0, 0, 0, 0, (__int128)5 << 64 | 7, 100) == 105
; expect: pair(0, 0, 0, 0, 0, 0, 0, (two){3, 5}, 100) == 105
; expect: floats(0, 0, 0, 0, 0, 0, (three){1, 2, 3}, 40, (short_vector){0, 500}) == 543 && call_floats() == 54321
; expect: make(9).a[2] == 9 && ((unsigned char (*)(long))is_odd)(0xff) == 1

define i64 @even(i64 %a, i128 %wide, i64 %after) {
  %top = lshr i128 %wide, 64
  %high = trunc i128 %top to i64
  %r = add i64 %high, %after
  ret i64 %r
}

define i64 @late(i64, i64, i64, i64, i64, i64, i64, i128 %wide, i64 %after) {
  %r = call i64 @even(i64 0, i128 %wide, i64 %after)
  ret i64 %r
}

define i64 @pair(i64, i64, i64, i64, i64, i64, i64, [2 x i64] %two, i64 %after) {
  %second = extractvalue [2 x i64] %two, 1
  %r = add i64 %second, %after
  ret i64 %r
}

define float @floats(double, double, double, double, double, double, [3 x float] alignstack(8) %three, float %after, <2 x float> %v) {
  %third = extractvalue [3 x float] %three, 2
  %lane = extractelement <2 x float> %v, i64 1
  %sum = fadd float %third, %after
  %r = fadd float %sum, %lane
  ret float %r
}

define float @call_floats() {
  %r = call float @theirs(double 0.0, double 0.0, double 0.0, double 0.0, double 0.0, double 0.0,
      [3 x float] alignstack(8) [float 1.0, float 2.0, float 3.0], float 4.0, <2 x float> <float 0.0, float 5.0>)
  ret float %r
}

define void @make(ptr sret([3 x i64]) %result, i64 %x) {
  %last = getelementptr i64, ptr %result, i64 2
  store i64 %x, ptr %last
  ret void
}

define i1 @is_odd(i64 %x) {
  %r = trunc i64 %x to i1
  ret i1 %r
}

declare float @theirs(double, double, double, double, double, double, [3 x float] alignstack(8), float, <2 x float>)
