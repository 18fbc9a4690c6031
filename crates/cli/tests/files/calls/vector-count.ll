; A variadic call tells the callee in al how many vector registers it uses, even when the callee's address is in a register.
; target: x86_64
;| __asm__(".text\n.globl count\ncount: movzbl %al, %eax\nret");
;| int count(int, ...), none(void), two(void), all(int (*)(int, ...));
; expect: none() == 0
; expect: two() == 2
; expect: all(count) == 8

declare i32 @count(i32, ...)

define i32 @none() {
  %dirty = call i32 @two()
  %r = call i32 (i32, ...) @count(i32 %dirty, i64 1)
  ret i32 %r
}

define i32 @two() {
  %r = tail call i32 (i32, ...) @count(i32 0, double 1.0, i64 1, double 2.0)
  ret i32 %r
}

define i32 @all(ptr %callee) {
  %r = tail call i32 (i32, ...) %callee(i32 0, i64 1, i64 2, i64 3, i64 4, i64 5, double 1.0, double 2.0, double 3.0,
                                        double 4.0, double 5.0, double 6.0, double 7.0, double 8.0, double 9.0)
  ret i32 %r
}
