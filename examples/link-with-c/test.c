// regatta compile gcd.ll -o gcd.o && cc test.c gcd.o -o test && ./test
#include <stdio.h>

unsigned long gcd(unsigned long a, unsigned long b);

int main(void) {
    printf("gcd(1071, 462) = %lu\n", gcd(1071, 462));
    return 0;
}
