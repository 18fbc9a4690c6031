// Calls each random function on several inputs and prints the slots that it wrote.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { INPUTS = 6, SLOT_BYTES = 128, MOST_SLOTS = 8192 };

// memory.rs knows this layout.
static _Alignas(64) struct input {
    unsigned char bytes[512];
    double doubles[64];
    float floats[128];
} in;
static _Alignas(64) unsigned char out[MOST_SLOTS][SLOT_BYTES];

extern const struct {
    void (*run)(const struct input *, void *);
    int64_t slots;
} functions[];
extern const int function_count;

static uint64_t state;

static uint64_t next(void) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 24;
}

static double next_double(void) {
    static const double edges[] = {0, 1, 0.5, 1.5, 2.5, 127, 255.5, 65504, 0x1p31, 0x1p32, 0x1p52, 0x1p63,
                                   0x1.8p63, 0x1p64, 0x1.8p127, 0x1p-140, 0x1p-1060, INFINITY, NAN};
    double size = next() % 3 ? ldexp(next() / 3.0, (int)(next() % 40) - 46) : edges[next() % (sizeof edges / 8)];
    return next() % 2 ? size : -size;
}

// Runs of equal bytes reach the values where carries, comparisons and saturation go wrong.
static void fill_input(void) {
    static const unsigned char edges[] = {0, 0, 0xff, 0xff, 0x80, 0x7f, 1};
    for (size_t at = 0; at < sizeof in.bytes;) {
        int random = next() % 2, byte = edges[next() % sizeof edges];
        for (int left = 1 << next() % 5; left && at < sizeof in.bytes; left--)
            in.bytes[at++] = random ? next() : byte;
    }
    for (int i = 0; i < 64; i++) in.doubles[i] = next_double();
    for (int i = 0; i < 128; i++) in.floats[i] = next_double();
}

int main(void) {
    for (int f = 0; f < function_count; f++) {
        for (int input = 0; input < INPUTS; input++) {
            state = f * INPUTS + input;
            fill_input();
            memset(out, 0, functions[f].slots * SLOT_BYTES);
            functions[f].run(&in, out);
            for (int slot = 0; slot < functions[f].slots; slot++) {
                int size = SLOT_BYTES;
                while (size > 1 && !out[slot][size - 1]) size--;
                printf("f%d input %d, %%slot%d: 0x", f, input, slot);
                while (size--) printf("%02x", out[slot][size]);
                putchar('\n');
            }
        }
        fflush(stdout);
    }
}
