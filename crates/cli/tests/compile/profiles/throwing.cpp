// Training passes no argument, so every throw, handler and cleanup is in code that the profile calls cold.
#include <cstdio>
#include <stdexcept>

struct Noisy {
    int id;
    ~Noisy() { std::printf("%d ", id); }
};

extern "C" __attribute__((noinline)) void innermost(int n) {
    if (n > 1) throw std::runtime_error("thrown");
}

extern "C" __attribute__((noinline)) int wrapped(int n) {
    if (n == 0) return 0;
    Noisy outer{n};
    innermost(1);
    if (n > 1) {
        Noisy inner{n * 10};
        innermost(n);
    }
    return n;
}

int main(int count, char **) {
    try {
        for (int i = 0; i < 100; i++) wrapped(0);
        wrapped(count);
    } catch (const std::exception &error) {
        std::printf("%s %d\n", error.what(), count);
    }
}
