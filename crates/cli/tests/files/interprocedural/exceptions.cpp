// Inlined under a handler, a callee's cleanups still run and its own handlers still come first. An exception that a
// destructor throws and catches while unwinding does not disturb the one in flight.
// needs: g++ g++
// clang: -O2 -Xclang -disable-llvm-passes
// options: --passes ssa+inline+unused
// link: -lstdc++
// ir-not: middle
// ir-not: Guard
// prints: 0: quiet ~0 none
// prints: 1: ~1 int
// prints: 2: inner ~2 none
// prints: 3: ~3 other
extern "C" int printf(const char *, ...);

__attribute__((noinline)) static void raise(int kind) {
    if (kind == 1) throw 1;
    if (kind == 2) throw 'c';
    if (kind == 3) throw 1.0;
    printf("quiet ");
}

namespace {
struct Guard {
    int kind;
    __attribute__((always_inline)) ~Guard() {
        try { raise(2); } catch (char) { printf("~%d ", kind); }
    }
};
}

static void middle(int kind) {
    Guard guard{kind};
    try { raise(kind); } catch (char) { printf("inner "); }
}

int main() {
    for (int kind = 0; kind < 4; kind++) {
        printf("%d: ", kind);
        try {
            middle(kind);
            printf("none\n");
        } catch (int) {
            printf("int\n");
        } catch (...) {
            printf("other\n");
        }
    }
}
