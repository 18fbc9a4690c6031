// clang's own <cpuid.h> saves rbx around the instruction.
// target: x86_64
// clang: -O2
//| int has_sse2(void);
// expect: has_sse2()
#include <cpuid.h>

int has_sse2(void) {
    unsigned a, b, c, d;
    return __get_cpuid(1, &a, &b, &c, &d) && d & bit_SSE2 && __get_cpuid_count(0, 0, &a, &b, &c, &d);
}
