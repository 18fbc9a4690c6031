// Each of the selector's ways to shuffle moves the right bytes.
// clang: -O1
//| int first_wrong_line(const unsigned char *);
//| unsigned char bytes[48];
//| void fill(void) { for (int i = 0; i < 32; i++) bytes[i] = 129 + 37 * i; }
// expect: (fill(), first_wrong_line(bytes) == 0)
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;

// The optimiser cannot see through the volatile copies, so each shuffle reaches the back end as it is written.
#define CHECK(lane, other, ...)                                                                                        \
    {                                                                                                                  \
        typedef lane vector __attribute__((vector_size(16), aligned(1)));                                              \
        static const volatile int picks[] = {__VA_ARGS__};                                                             \
        const int count = 16 / sizeof(lane);                                                                           \
        vector a = *(const volatile vector *)bytes, b = *(const volatile vector *)(bytes + 16), zero = {0};            \
        volatile vector result = __builtin_shufflevector(a, other, __VA_ARGS__);                                       \
        for (int i = 0; i < count; i++) {                                                                              \
            lane expected = picks[i] < count ? a[picks[i]] : other[picks[i] - count];                                  \
            if (result[i] != expected) return __LINE__;                                                                 \
        }                                                                                                              \
    }

int first_wrong_line(const u8 *bytes) {
    CHECK(u32, b, 3, 1, 1, 0)
    CHECK(u32, b, 6, 2, 7, 3)
    CHECK(u32, b, 3, 0, 5, 7)
    CHECK(u32, b, 4, 1, 2, 3)
    CHECK(u32, b, 0, 5, 6, 2)
    CHECK(u32, b, 1, 3, 6, 0)
    CHECK(u32, zero, 1, 2, 3, 4)
    CHECK(u32, zero, 4, 2, 4, 0)
    CHECK(u16, b, 5, 5, 5, 5, 5, 5, 5, 5)
    CHECK(u16, b, 7, 6, 5, 4, 3, 2, 1, 0)
    CHECK(u16, b, 0, 2, 4, 6, 8, 10, 12, 14)
    CHECK(u16, b, 1, 3, 5, 7, 9, 11, 13, 15)
    CHECK(u16, b, 7, 0, 5, 2, 1, 6, 3, 4)
    CHECK(u16, b, 3, 4, 5, 6, 7, 8, 9, 10)
    CHECK(u16, zero, 4, 8, 5, 8, 6, 8, 7, 8)
    CHECK(u8, b, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9)
    CHECK(u8, b, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12)
    CHECK(u8, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30)
    CHECK(u8, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31)
    CHECK(u8, b, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 1, 4, 7, 10, 13)
    CHECK(u8, zero, 16, 16, 16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
    return 0;
}
