// The intrinsics of <arm_neon.h> give what they give under gcc, which compiles this same file as the driver.
// target: aarch64
// clang: -O1
//| #include __FILE__
//| void results_in_regatta(uint8_t *, const uint8_t *);
//| int agree(unsigned seed) {
//|     _Alignas(16) uint8_t in[64], mine[64][64] = {0}, theirs[64][64] = {0};
//|     for (int i = 0; i < 64; i++) in[i] = (seed = seed * 1664525 + 1013904223) >> 24;
//|     results_in_regatta(*mine, in), results(*theirs, in);
//|     for (int i = 0; i < 64; i++)
//|         if (memcmp(mine[i], theirs[i], 64)) return printf("result %d differs\n", i), 0;
//|     return 1;
//| }
// expect: agree(1) && agree(2) && agree(3)
#include <arm_neon.h>

#ifdef __clang__
#define results results_in_regatta
#endif
#define NEXT ((void *)((out += 64) - 64))
#define KEEP(...) { __auto_type kept = __VA_ARGS__; __builtin_memcpy(NEXT, &kept, sizeof kept); }

void results(uint8_t *out, const uint8_t *in) {
    uint8x16_t a = vld1q_u8(in), b = vld1q_u8(in + 16), indices = vshrq_n_u8(b, 2);
    uint8x8_t c = vld1_u8(in + 32), d = vld1_u8(in + 40);
    int16x8_t s = (int16x8_t)a, t = (int16x8_t)b;
    int16x4_t u = (int16x4_t)c, v = (int16x4_t)d;
    float32x4_t x = vcvtq_n_f32_s32((int32x4_t)a, 20), y = vcvtq_f32_u32((uint32x4_t)b);

    // Lane by lane, at every length.
    KEEP(vhaddq_u8(a, b)) KEEP(vabd_u8(c, d)) KEEP(vqrdmulhq_s16(s, t)) KEEP(vqdmulhq_lane_s16(s, u, 3))
    KEEP(vrshlq_s16(s, vshrq_n_s16(t, 12))) KEEP(vqadd_s64((int64x1_t)c, (int64x1_t)d))
    KEEP(vsliq_n_u8(a, b, 7)) KEEP(vsri_n_u8(c, d, 8)) KEEP(vqshlu_n_s16(u, 2))
    KEEP(vmaxq_f32(x, y)) KEEP(vrecpeq_f32(y)) KEEP(vcvtnq_s32_f32(x)) KEEP(vcagtq_f32(x, y))

    // To wider lanes and to narrower ones.
    KEEP(vmull_u8(c, d)) KEEP(vqdmull_s16(u, v)) KEEP(vpaddl_u32((uint32x2_t)c)) KEEP(vpadalq_s8(s, (int8x16_t)b))
    KEEP(vqmovun_s16(s)) KEEP(vqrshrn_n_s16(t, 8)) KEEP(vraddhn_s16(s, t))

    // Between lanes, where the rest of a register must not take part.
    KEEP(vpaddq_u8(a, b)) KEEP(vpmin_s16(u, v)) KEEP(vpadd_f32(vget_low_f32(x), vget_high_f32(x)))
    KEEP(vaddlvq_u8(a)) KEEP(vaddlv_s16(vget_low_s16(s))) KEEP(vaddlvq_s32((int32x4_t)b)) KEEP(vmaxv_u8(vget_low_u8(a)))
    KEEP(vaddvq_f32(x)) KEEP(vminv_f32(vget_low_f32(x)))
    KEEP(vqtbl1q_u8(a, indices)) KEEP(vqtbl3q_u8(((uint8x16x3_t){a, b, a ^ b}), indices))
    KEEP(vqtbx2_u8(c, ((uint8x16x2_t){a, b}), vget_low_u8(indices)))

    // Structures in memory.
    KEEP(vld2_u8(in)) KEEP(vld3q_u16((void *)in)) KEEP(vld4q_u8(in)) KEEP(vld4_dup_u8(in)) KEEP(vld1q_u8_x3(in))
    KEEP(vld2_lane_s16((void *)in, ((int16x4x2_t){u, v}), 2))
    vst2_u8(NEXT, ((uint8x8x2_t){c, d}));
    vst3q_s16(NEXT, ((int16x8x3_t){s, t, s + t}));
    vst4_s16(NEXT, ((int16x4x4_t){u, v, u + v, u - v}));
    vst1q_u8_x2(NEXT, ((uint8x16x2_t){a, b}));
    vst3_lane_u8(NEXT, ((uint8x8x3_t){c, d, c + d}), 5);
}
