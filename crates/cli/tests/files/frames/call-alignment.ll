; The stack is 16-byte aligned at every call, whatever the frame holds.
; target: x86_64
;| __asm__(".text\n.globl skew\nskew: lea 8(%rsp), %rax\nand $15, %eax\nret");
;| long empty(void), one_saved(long), odd_local(void), odd_arguments(void), dynamic(long);
; expect: empty() == 0 && one_saved(0) == 0 && odd_local() == 0 && odd_arguments() == 0
; expect: dynamic(1) == 0 && dynamic(24) == 0

declare i64 @skew(...)

define i64 @empty() {
  %r = call i64 (...) @skew()
  ret i64 %r
}

define i64 @one_saved(i64 %x) {
  %skew = call i64 (...) @skew()
  %r = add i64 %skew, %x
  ret i64 %r
}

define i64 @odd_local() {
  %local = alloca [21 x i8]
  %r = call i64 (...) @skew(ptr %local)
  ret i64 %r
}

define i64 @odd_arguments() {
  %r = call i64 (...) @skew(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7)
  ret i64 %r
}

define i64 @dynamic(i64 %size) {
  %local = alloca i8, i64 %size
  %r = call i64 (...) @skew(ptr %local, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7)
  ret i64 %r
}
