// The intrinsics of <emmintrin.h> give what they give under gcc, which compiles this same file as the driver.
// target: x86_64
// clang: -O0
// clang: -O2
//| #include __FILE__
//| void results_in_regatta(__m128i *, __m128i, __m128i, int);
//| int agree(int n) {
//|     __m128i a = _mm_set_epi64x(0x80007fff0123fedc, 0xff00807f55aa1234), b = _mm_set_epi64x(0x8000800012f07f01, -77);
//|     __m128i mine[100] = {0}, theirs[100] = {0};
//|     results_in_regatta(mine, a, b, n), results(theirs, a, b, n);
//|     for (int i = 0; i < 100; i++)
//|         if (memcmp(&mine[i], &theirs[i], 16)) return printf("result %d differs\n", i), 0;
//|     return 1;
//| }
// expect: agree(0) && agree(5) && agree(17) && agree(70)
#include <emmintrin.h>

#ifdef __clang__
#define results results_in_regatta
#endif
#define VECTOR(value) *out++ = (__m128i)(value);
#define NUMBER(value) *out++ = _mm_cvtsi64_si128(value);

void results(__m128i *out, __m128i a, __m128i b, int n) {
    __m128i count = _mm_cvtsi32_si128(n);
    __m128 x = _mm_set_ps(n + 0.5f, -2.5f, 1e20f, n - 7.75f), y = _mm_cvtepi32_ps(b);
    __m128d p = _mm_set_pd(-n - 0.5, n * 1.5), q = _mm_cvtepi32_pd(a);
    VECTOR(_mm_add_epi8(a, b)) VECTOR(_mm_adds_epi8(a, b)) VECTOR(_mm_adds_epu16(a, b))
    VECTOR(_mm_subs_epi16(a, b)) VECTOR(_mm_subs_epu8(a, b)) VECTOR(_mm_avg_epu8(a, b))
    VECTOR(_mm_avg_epu16(a, b)) VECTOR(_mm_madd_epi16(a, b)) VECTOR(_mm_max_epi16(a, b))
    VECTOR(_mm_min_epu8(a, b)) VECTOR(_mm_mulhi_epi16(a, b)) VECTOR(_mm_mulhi_epu16(a, b))
    VECTOR(_mm_mullo_epi16(a, b)) VECTOR(_mm_mul_epu32(a, b)) VECTOR(_mm_sad_epu8(a, b))
    VECTOR(_mm_packs_epi16(a, b)) VECTOR(_mm_packs_epi32(a, b)) VECTOR(_mm_packus_epi16(a, b))
    VECTOR(_mm_unpacklo_epi8(a, b)) VECTOR(_mm_unpackhi_epi16(a, b)) VECTOR(_mm_cmpgt_epi8(a, b))
    VECTOR(_mm_andnot_si128(a, b)) VECTOR(_mm_sll_epi16(a, count)) VECTOR(_mm_sll_epi32(a, count))
    VECTOR(_mm_sll_epi64(a, count)) VECTOR(_mm_srl_epi16(a, count)) VECTOR(_mm_srl_epi32(a, count))
    VECTOR(_mm_srl_epi64(a, count)) VECTOR(_mm_sra_epi16(a, count)) VECTOR(_mm_sra_epi32(a, count))
    VECTOR(_mm_slli_epi16(a, n)) VECTOR(_mm_slli_epi32(a, n)) VECTOR(_mm_slli_epi64(a, n))
    VECTOR(_mm_srli_epi16(a, n)) VECTOR(_mm_srli_epi32(a, n)) VECTOR(_mm_srli_epi64(a, n))
    VECTOR(_mm_srai_epi16(a, n)) VECTOR(_mm_srai_epi32(a, n)) VECTOR(_mm_slli_si128(a, 3))
    VECTOR(_mm_shuffle_epi32(a, 0x1b)) VECTOR(_mm_cvtps_epi32(x)) VECTOR(_mm_cvttps_epi32(x))
    VECTOR(_mm_cvtpd_epi32(p)) VECTOR(_mm_cvttpd_epi32(p)) VECTOR(_mm_min_ps(x, y)) VECTOR(_mm_max_ps(x, y))
    VECTOR(_mm_min_ss(x, y)) VECTOR(_mm_cmplt_ps(x, y)) VECTOR(_mm_cmple_ss(x, y)) VECTOR(_mm_min_pd(p, q))
    VECTOR(_mm_max_pd(p, q)) VECTOR(_mm_max_sd(p, q)) VECTOR(_mm_cmpneq_pd(p, q)) VECTOR(_mm_cmplt_sd(p, q))
    VECTOR(_mm_cvtpd_ps(p)) VECTOR(_mm_cvtsd_ss(x, p)) VECTOR(_mm_rcp_ps(x)) NUMBER(_mm_movemask_epi8(a))
    NUMBER(_mm_movemask_ps(x)) NUMBER(_mm_movemask_pd(p)) NUMBER(_mm_extract_epi16(a, 5))
    NUMBER(_mm_cvtsd_si32(p)) NUMBER(_mm_cvttsd_si64(p)) NUMBER(_mm_cvtss_si32(x))
    _mm_lfence(), _mm_sfence(), _mm_mfence(), _mm_pause(), _mm_prefetch(out, _MM_HINT_T0);
    _mm_stream_si128(out, a);
}
