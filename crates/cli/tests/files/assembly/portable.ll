; Inline assembly as portable libraries use it.
; target: x86_64
;| #include <cpuid.h>
;| long opaque(long), *barrier(long *), choose(unsigned, unsigned, long, long), vendor(long);
;| long n;
;| long expected_vendor(void) { unsigned a, b, c, d; __cpuid(0, a, b, c, d); return b ^ c ^ d; }
; expect: opaque(41) == 41 + 42
; expect: barrier(&n) == &n && n == 2
; expect: choose(1, 2, 10, 20) == 10 && choose(2, 2, 10, 20) == 10 && choose(3, 2, 10, 20) == 20
; expect: vendor(5) == expected_vendor() + 5

define i64 @opaque(i64 %x) {
  %same = call i64 asm "", "=r,0,~{dirflag},~{fpsr},~{flags}"(i64 %x)
  call void asm sideeffect ".p2align 5", "~{dirflag},~{fpsr},~{flags}"()
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"()
  %more = add i64 %same, 1
  call void asm sideeffect "", "~{rax},~{rbx},~{rcx},~{rdx},~{rsi},~{rdi},~{r12}"()
  %r = add i64 %more, %x
  ret i64 %r
}

define ptr @barrier(ptr %p) {
  store i64 1, ptr %p
  call void asm sideeffect "", "r,~{memory}"(ptr %p)
  call void asm sideeffect "", "=*m,*m"(ptr elementtype(i64) %p, ptr elementtype(i64) %p)
  store i64 2, ptr %p
  ret ptr %p
}

; zstd's branch-free choice.
define i64 @choose(i32 %limit, i32 %index, i64 %candidate, i64 %backup) {
  %r = call i64 asm "cmp $1, $2\0Acmova $3, $0\0A", "=r,r,r,r,0,~{dirflag},~{fpsr},~{flags}"(i32 %index, i32 %limit, i64 %backup, i64 %candidate)
  ret i64 %r
}

define i64 @vendor(i64 %kept) {
  %all = call { i32, i32, i32, i32 } asm "cpuid", "={ax},={bx},={cx},={dx},{ax},~{dirflag},~{fpsr},~{flags}"(i32 0)
  %b = extractvalue { i32, i32, i32, i32 } %all, 1
  %c = extractvalue { i32, i32, i32, i32 } %all, 2
  %d = extractvalue { i32, i32, i32, i32 } %all, 3
  %bc = xor i32 %b, %c
  %bcd = xor i32 %bc, %d
  %wide = zext i32 %bcd to i64
  %r = add i64 %wide, %kept
  ret i64 %r
}
