// A conditional branch that cannot reach becomes its opposite over a jump: `tbz` beyond 32 KiB, and the rest beyond 1 MiB.
// target: aarch64
//| int bit(int), again(int, int);
// clang: -O2
// expect: bit(4) == 1 && bit(3) == 2 && again(0, 0) == 0 && again(3, 4) == 0 && again(3, 3) == 3

// The padding is in the way, but never runs.
#define PAGES(text) text text text text text text text text text text text text text text text text text
#define PAD(text) if (__builtin_expect(seen < 0, 1)) __asm__ volatile(text)
#define NEAR PAD(PAGES("nop; .p2align 12;"))
#define FAR PAD(PAGES(PAGES("nop; .p2align 12;")))

volatile int seen;

int bit(int x) {
    seen = 1;
    if (__builtin_expect(!(x & 4), 1)) { NEAR; seen = 2; }
    return seen;
}

int again(int times, int floor) {
    seen = 0;
    if (__builtin_expect(times != 0, 1)) {
        if (__builtin_expect(times >= floor, 1)) do { FAR; } while (++seen < times);
    }
    return seen;
}
