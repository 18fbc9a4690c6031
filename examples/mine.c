/* A program to try `regatta bench` and `regatta explain` on. `scramble` has more live values than x86-64 has registers. */
#include <stdint.h>
#include <stdio.h>

#define STIR(a, b, by) (x[a] += x[b], x[b] = (x[b] << by | x[b] >> (32 - by)) ^ x[a])

void scramble(uint32_t *restrict x, int rounds) {
    for (int round = 0; round < rounds; round++) {
        STIR(0, 9, 7), STIR(1, 10, 9), STIR(2, 11, 13), STIR(3, 12, 18), STIR(4, 13, 5), STIR(5, 14, 11);
        STIR(6, 15, 3), STIR(7, 16, 21), STIR(8, 17, 15), STIR(10, 0, 8), STIR(11, 1, 12), STIR(12, 2, 6);
        STIR(13, 3, 17), STIR(14, 4, 10), STIR(15, 5, 19), STIR(16, 6, 4), STIR(17, 7, 14), STIR(9, 8, 2);
    }
}

int main(void) {
    uint32_t state[18] = {1}, sum = 0;
    void (*volatile step)(uint32_t *, int) = scramble; /* Keeps it from being inlined. */
    for (int block = 0; block < 50000; block++) {
        step(state, 40);
        sum ^= state[block % 18];
    }
    printf("%08x\n", sum);
}
