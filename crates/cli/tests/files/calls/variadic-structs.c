// Structs of mixed classes pass through `...` in registers until those run out, and then on the stack.
// clang: -O0
// clang: -O2
//| struct mixed { long n; double x; };
//| struct pair { float x, y; int n; };
//| double total(int, ...), ask(double (*)(int, ...));
//| double total_in_c(int count, ...) {
//|     va_list list;
//|     va_start(list, count);
//|     double sum = 0;
//|     while (count--) {
//|         struct mixed m = va_arg(list, struct mixed);
//|         long double l = va_arg(list, long double);
//|         struct pair p = va_arg(list, struct pair);
//|         sum = 2 * sum + m.n + m.x + l + p.x + p.y + p.n;
//|     }
//|     return sum;
//| }
//| #define GROUP(k) (struct mixed){k, 0.5}, 100.0L, (struct pair){0.25, 0.25, 10}
// expect: total(4, GROUP(1), GROUP(2), GROUP(3), GROUP(4)) == 1691
// expect: ask(total_in_c) == 1691
#include <stdarg.h>

struct mixed { long n; double x; };
struct pair { float x, y; int n; };

double total(int count, ...) {
    va_list list;
    va_start(list, count);
    double sum = 0;
    while (count--) {
        struct mixed m = va_arg(list, struct mixed);
        long double l = va_arg(list, long double);
        struct pair p = va_arg(list, struct pair);
        sum = 2 * sum + m.n + m.x + l + p.x + p.y + p.n;
    }
    va_end(list);
    return sum;
}

#define GROUP(k) (struct mixed){k, 0.5}, 100.0L, (struct pair){0.25, 0.25, 10}

double ask(double (*callee)(int, ...)) { return callee(4, GROUP(1), GROUP(2), GROUP(3), GROUP(4)); }
