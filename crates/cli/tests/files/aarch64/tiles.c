// Each of these is one instruction, or a compare and one more.
// target: aarch64
// clang: -O2
// asm: ldr w0, [x0, w1, sxtw #2]
// asm: ldrsh x0, [x0, #0x6]
// asm: add x0, x0, w1, uxtb #3
// asm: eor w0, w0, w1, lsr #7
// asm: and x0, x0, #0xff00ff00ff00ff00
// asm: bic w0, w0, w1
// asm: madd x0,
// asm: smaddl x0,
// asm: ubfx w0, w0, #0x5, #0x6
// asm: bfi x0, x1, #0x8, #0xc
// asm: csinc w0,
// asm: ccmp
// asm: cbz x0,
// asm: z w0, #0x9,
// asm: ldp x
// asm: stp xzr, xzr, [x0]
// asm: [x0], #0x1
// asm: ldar w0, [x0]
// asm: ldaxr
// asm: stlxr
// asm-not: sxtw x
// asm-not: mul

int indexed(int *p, int i) { return p[i]; }
long signed_field(short *p) { return p[3]; }
long extended(long x, unsigned char y) { return x + y * 8l; }
unsigned shifted(unsigned x, unsigned y) { return x ^ y >> 7; }
long pattern(long x) { return x & 0xff00ff00ff00ff00; }
int cleared(int x, int y) { return x & ~y; }
long fused(long x, long y, long z) { return x + y * z; }
long widened(long x, int y, int z) { return x + (long)y * z; }
unsigned field(unsigned x) { return x >> 5 & 63; }
long inserted(long x, long y) { return (x & ~0xfff00l) | (y & 0xfff) << 8; }
int or_one(int x, int y, int z) { return x < y ? z : 1; }
int both(int x, int y, int z) { return (x < y) & (z == 3); }
void unless_null(int *p) { if (p) *p = 1; }
void if_bit(int x, int *p) { if (x & 512) *p = 1; }
long sum(long *p) { return p[2] + p[3]; }
void clear(long *p) { p[0] = p[1] = 0; }
char *past_spaces(char *p) { while (*p++ == ' ') {} return p; }
int acquire(int *p) { return __atomic_load_n(p, __ATOMIC_ACQUIRE); }
int bump(int *p) { return __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST); }
