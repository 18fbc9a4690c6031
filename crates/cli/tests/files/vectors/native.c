// IR made for a wider machine still compiles, with its long vectors, masks, gathers and fused multiply-adds.
// target: x86_64
// clang: -O3 -march=native
// clang: -O3 -march=x86-64-v3
// clang: -O3 -march=x86-64-v4
// prints: 10454828 56027.50 544
#include <stdio.h>

int numbers[1000], order[1000];
float reals[1000];
unsigned char bytes[1000];

__attribute__((noinline)) long gathered(int count) {
    long sum = 0;
    for (int i = 0; i < count; i++)
        if (order[i] & 1) sum += numbers[order[i]] * bytes[i];
    return sum;
}

__attribute__((noinline)) void scaled(int count) {
    for (int i = 0; i < count; i++)
        if (numbers[i] % 3 == 0) reals[i] = reals[i] * 0.5f + numbers[i];
}

int main(void) {
    volatile int count = 1000;
    for (int i = 0; i < 1000; i++) numbers[i] = i - 333, order[i] = i * 7 % 1000, bytes[i] = i, reals[i] = i % 2;
    scaled(count);
    double total = 0;
    int high = 0;
    for (int i = 0; i < 1000; i++) total += reals[i], high += __builtin_popcount(bytes[i] * 77) > 6;
    printf("%ld %.2f %d\n", gathered(count), total, high);
}
