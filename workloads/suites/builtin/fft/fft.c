/* Cyclic convolution by Stockham's radix-4 fast Fourier transform: a butterfly holds four complex points and three
 * twiddle factors, and walks eight strided streams. SIZE is the number of convolutions. */
#include "../../workload.h"
#include <math.h>

enum { POINTS = 4096 }; /* An even power of four, so that the result ends in the array where it began. */

typedef struct {
    double re, im;
} complex;

static complex roots[POINTS];

static complex plus(complex a, complex b) { return (complex){a.re + b.re, a.im + b.im}; }
static complex minus(complex a, complex b) { return (complex){a.re - b.re, a.im - b.im}; }
static complex times(complex a, complex b) { return (complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }

__attribute__((noinline)) void transform(complex *from, complex *to) {
    for (long quarter = POINTS / 4, stride = 1; quarter > 0; quarter /= 4, stride *= 4) {
        for (long p = 0; p < quarter; p++) {
            complex w1 = roots[p * stride], w2 = roots[2 * p * stride], w3 = roots[3 * p * stride];
            for (long q = 0; q < stride; q++) {
                const complex *in = from + q + stride * p;
                complex a = in[0], b = in[POINTS / 4], c = in[POINTS / 2], d = in[3 * POINTS / 4];
                complex even = plus(a, c), odd = plus(b, d), gap = minus(a, c), turned = {d.im - b.im, b.re - d.re};
                complex *out = to + q + 4 * stride * p;
                out[0] = plus(even, odd);
                out[stride] = times(w1, minus(gap, turned));
                out[2 * stride] = times(w2, minus(even, odd));
                out[3 * stride] = times(w3, plus(gap, turned));
            }
        }
        complex *swapped = from;
        from = to, to = swapped;
    }
}

int main(int argc, char **argv) {
    static complex a[POINTS], b[POINTS], spare[POINTS];
    int convolutions = start(argc, argv, 900);
    uint64_t sum = 0;
    for (int i = 0; i < POINTS; i++)
        roots[i] = (complex){cos(2 * M_PI * i / POINTS), -sin(2 * M_PI * i / POINTS)};
    for (int round = 0; round < convolutions; round++) {
        int64_t total_a = 0, total_b = 0, total = 0;
        for (int i = 0; i < POINTS; i++) {
            uint32_t bits = random_bits();
            a[i] = (complex){bits >> 24, 0}, total_a += bits >> 24;
            b[i] = (complex){bits & 255, 0}, total_b += bits & 255;
        }
        transform(a, spare);
        transform(b, spare);
        for (int i = 0; i < POINTS; i++)
            a[i] = times(a[i], b[i]);
        transform(a, spare); /* The inverse, but for its order and scale. */
        for (int i = 0; i < POINTS; i++) {
            int64_t term = (int64_t)(a[i].re / POINTS + 0.5);
            total += term, sum = mix(sum, term);
        }
        CHECK(total == total_a * total_b);
    }
    printf("checksum %016" PRIx64 "\n", sum);
    return 0;
}
