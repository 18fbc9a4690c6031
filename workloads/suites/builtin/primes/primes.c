/* Finds 62-bit primes by the Miller-Rabin test in Montgomery form, and multiplies them into one big number: wide
 * multiplications, divisions and variable shifts, all of which fix registers on x86-64. SIZE is the number of
 * candidates. */
#include "../../workload.h"

typedef unsigned __int128 wide;

struct modulus {
    uint64_t n, inverse; /* n * inverse is 1 modulo 2^64. */
};

static uint64_t multiply(struct modulus m, uint64_t a, uint64_t b) {
    wide product = (wide)a * b;
    uint64_t high = product >> 64, excess = (wide)((uint64_t)product * m.inverse) * m.n >> 64;
    return high < excess ? high - excess + m.n : high - excess;
}

int is_prime(uint64_t n) {
    /* These bases make the test exact for every 64-bit number. */
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (uint64_t divisor = 3; divisor < 60; divisor += 2)
        if (n % divisor == 0)
            return 0;
    struct modulus m = {n, n};
    for (int i = 0; i < 5; i++)
        m.inverse *= 2 - n * m.inverse;
    int twos = __builtin_ctzll(n - 1);
    uint64_t one = -n % n;
    for (size_t i = 0; i < COUNT(bases); i++) {
        uint64_t power = one, square = (wide)one * bases[i] % n;
        for (uint64_t exponent = (n - 1) >> twos; exponent; exponent >>= 1, square = multiply(m, square, square))
            if (exponent & 1)
                power = multiply(m, power, square);
        if (power == one)
            continue;
        for (int left = twos; power != n - one; power = multiply(m, power, power))
            if (--left == 0)
                return 0;
    }
    return 1;
}

/* Multiplies a big number by one limb and returns its new length. */
size_t scale(uint64_t *limbs, size_t length, uint64_t factor) {
    wide carry = 0;
    for (size_t i = 0; i < length; i++, carry >>= 64)
        limbs[i] = carry += (wide)limbs[i] * factor;
    limbs[length] = carry;
    return length + (carry != 0);
}

int main(int argc, char **argv) {
    int candidates = start(argc, argv, 160000), found = 0;
    uint64_t *product = allocate(candidates + 2, sizeof *product), sum = 0;
    uint64_t first = (uint64_t)1 << 61 | (uint64_t)random_bits() << 20 | 1;
    size_t length = 1;
    product[0] = 1;
    CHECK(is_prime(((uint64_t)1 << 61) - 1) && !is_prime(3825123056546413051u));
    for (uint64_t n = first; n < first + 2 * (uint64_t)candidates; n += 2)
        if (is_prime(n))
            found++, length = scale(product, length, n);
    for (size_t i = 0; i < length; i++)
        sum = mix(sum, product[i]);
    printf("%d primes, product of %zu limbs, checksum %016" PRIx64 "\n", found, length, sum);
    return 0;
}
