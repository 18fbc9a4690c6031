/* SHA-256 (FIPS 180-4) with sixteen rounds unrolled: eight working variables and a sixteen-word schedule compete
 * for the integer registers. SIZE is the number of passes over a 64 KiB message. */
#include "../../workload.h"

static uint32_t initial[8], constants[64];

/* The first 32 bits of the fraction of a prime's square or cube root. */
static uint32_t root_fraction(uint32_t prime, int degree) {
    uint64_t root = 0;
    for (int bit = 36; bit >= 0; bit--) {
        unsigned __int128 trial = root | (uint64_t)1 << bit;
        if (trial * trial * (degree == 3 ? trial : 1) <= (unsigned __int128)prime << 32 * degree)
            root = trial;
    }
    return root;
}

static void derive_constants(void) {
    for (uint32_t n = 2, found = 0; found < 64; n++) {
        uint32_t divisor = 2;
        while (n % divisor)
            divisor++;
        if (divisor < n)
            continue;
        if (found < 8)
            initial[found] = root_fraction(n, 2);
        constants[found++] = root_fraction(n, 3);
    }
}

static uint32_t rotate(uint32_t x, int n) { return x >> n | x << (32 - n); }

#define ROUND(a, b, c, d, e, f, g, h, i)                                                                   \
    do {                                                                                                   \
        uint32_t x = w[(i + 1) % 16], y = w[(i + 14) % 16];                                                \
        h += (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + (g ^ (e & (f ^ g))) + k[i] + w[i];           \
        d += h;                                                                                            \
        h += (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) | (c & (a | b)));                   \
        w[i] += (rotate(x, 7) ^ rotate(x, 18) ^ x >> 3) + (rotate(y, 17) ^ rotate(y, 19) ^ y >> 10) +      \
                w[(i + 9) % 16];                                                                           \
    } while (0)

#define FOUR_ROUNDS(a, b, c, d, e, f, g, h, i) \
    ROUND(a, b, c, d, e, f, g, h, i);          \
    ROUND(h, a, b, c, d, e, f, g, i + 1);      \
    ROUND(g, h, a, b, c, d, e, f, i + 2);      \
    ROUND(f, g, h, a, b, c, d, e, i + 3)

void compress_block(uint32_t state[8], const uint32_t block[16]) {
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7], w[16];
    memcpy(w, block, sizeof w);
    for (const uint32_t *k = constants; k < constants + 64; k += 16) {
        FOUR_ROUNDS(a, b, c, d, e, f, g, h, 0);
        FOUR_ROUNDS(e, f, g, h, a, b, c, d, 4);
        FOUR_ROUNDS(a, b, c, d, e, f, g, h, 8);
        FOUR_ROUNDS(e, f, g, h, a, b, c, d, 12);
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

int main(int argc, char **argv) {
    static uint32_t message[16384];
    static const uint32_t padded_abc[16] = {0x61626380, [15] = 24};
    int passes = start(argc, argv, 320);
    uint32_t state[8];
    derive_constants();
    memcpy(state, initial, sizeof state);
    compress_block(state, padded_abc);
    CHECK(state[0] == 0xba7816bf && state[7] == 0xf20015ad);

    for (size_t i = 0; i < COUNT(message); i++)
        message[i] = random_bits();
    for (int pass = 0; pass < passes; pass++)
        for (size_t i = 0; i < COUNT(message); i += 16)
            compress_block(state, message + i);
    for (int i = 0; i < 8; i++)
        printf("%08x%c", state[i], i < 7 ? ' ' : '\n');
    return 0;
}
