// Intrinsics that libraries use once they have asked the CPU give what they give under gcc, which compiles this same
// file as the driver.
// target: x86_64
// clang: -O1
//| #include __FILE__
//| void results_in_regatta(char *, const char *);
//| int agree(unsigned seed) {
//|     char in[64], mine[32][32] = {0}, theirs[32][32] = {0};
//|     for (int i = 0; i < 64; i++) in[i] = (seed = seed * 1664525 + 1013904223) >> 24;
//|     results_in_regatta(*mine, in), results(*theirs, in);
//|     for (int i = 0; i < 32; i++)
//|         if (memcmp(mine[i], theirs[i], 32)) return printf("result %d differs\n", i), 0;
//|     return 1;
//| }
// expect: !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("aes") || agree(1) && agree(2) && agree(3)
#include <immintrin.h>

#ifdef __clang__
#define results results_in_regatta
#endif
#define KEEP(value) { __auto_type kept = value; __builtin_memcpy(out, &kept, sizeof kept), out += 32; }

__attribute__((target("avx2,aes,pclmul"))) void results(char *out, const char *in) {
    __m256i wide = _mm256_loadu_si256((void *)in), other = _mm256_loadu_si256((void *)in + 32);
    __m128i a = _mm_loadu_si128((void *)in), b = _mm_loadu_si128((void *)in + 16);
    __m128 x = _mm_cvtepi32_ps(a) / 1e8f, y = _mm_cvtepi32_ps(b);
    KEEP(_mm_shuffle_epi8(a, b)) KEEP(_mm_maddubs_epi16(a, b)) KEEP(_mm_hadd_ps(x, y)) KEEP(_mm_minpos_epu16(a))
    KEEP(_mm_blendv_epi8(a, b, a + b)) KEEP(_mm_round_ps(x, 1)) KEEP(_mm_insert_ps(x, y, 0x94))
    KEEP(_mm_testz_si128(a, b)) KEEP(_mm_testz_si128(a, ~a)) KEEP(_mm_testc_si128(a, a & b)) KEEP(_mm_testnzc_si128(a, b))
    KEEP(_mm_crc32_u8(in[0], in[1])) KEEP(_mm_crc32_u16(in[2], a[0])) KEEP(_mm_crc32_u64(1, b[1]))
    KEEP(_mm_aesenc_si128(a, b)) KEEP(_mm_aeskeygenassist_si128(a, 0x80)) KEEP(_mm_clmulepi64_si128(a, b, 0x10))
    KEEP(_mm256_shuffle_epi8(wide, other)) KEEP(_mm256_sad_epu8(wide, other)) KEEP(_mm256_packus_epi32(wide, other))
    KEEP(_mm256_sra_epi16(wide, _mm_cvtsi32_si128(in[0] & 15)))
    _mm256_zeroupper();
}
