; A square root calls the library only to set errno, and a short memcmp not at all.
;| #include <errno.h>
;| double root(double); int order(const char *, const char *);
; link: -lm
; expect: (errno = 0, root(6.25) == 2.5 && errno == 0)
; expect: root(-1) != root(-1) && errno == EDOM
; expect: order("abcdefghij\xff", "abcdefghij\1") > 0 && order("abcdefghijk", "abcdefghijkl") == 0
; expect: order("azzzzzzzzzz", "baaaaaaaaaa") < 0
; asm: sqrtsd
; asm-not: memcmp

define double @root(double %x) {
  %r = call double @sqrt(double %x)
  ret double %r
}

define i32 @order(ptr %a, ptr %b) {
  %r = call i32 @memcmp(ptr %a, ptr %b, i64 11)
  ret i32 %r
}

declare double @sqrt(double)
declare i32 @memcmp(ptr, ptr, i64) memory(argmem: read)
