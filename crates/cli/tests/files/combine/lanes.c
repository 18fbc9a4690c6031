// Arithmetic on small numbers stays in narrow lanes.
// clang: -O2
//| void average(void *, void *), scale(void *, void *); unsigned char a[32] = {255, 2}, b[32] = {254, 5};
//| short x[16] = {-30000, 77}, y[16] = {30000, -1};
// expect: (average(a, b), a[0] == 255 && a[1] == 4)
// expect: (scale(x, y), x[0] == -13733 && x[1] == -1)
// asm: pavgb
// asm: pmulhw
// asm-not: pmuludq

void average(unsigned char *restrict a, const unsigned char *restrict b) {
    for (int i = 0; i < 32; i++)
        a[i] = (a[i] + b[i] + 1) >> 1;
}

void scale(short *restrict x, const short *restrict y) {
    for (int i = 0; i < 16; i++)
        x[i] = x[i] * y[i] >> 16;
}
