; What clang never asks for here, but other front ends do: `byval` copies, and more results than there are registers.
; target: aarch64
;| struct nine { long n[9]; } spread(long); long last_of_spread(long), send(char *, long *);
; expect: spread(7).n[8] == 7 && spread(7).n[0] == 0 && last_of_spread(11) == 11
; expect: ({ char text[19] = "eighteen letters.."; _Alignas(64) long n[8] = {1000}; send(text, n) + text[17]; }) == 1000 + 2 * '.'

define [9 x i64] @spread(i64 %x) {
  %r = insertvalue [9 x i64] zeroinitializer, i64 %x, 8
  ret [9 x i64] %r
}

define i64 @last_of_spread(i64 %x) {
  %all = call [9 x i64] @spread(i64 %x)
  %r = extractvalue [9 x i64] %all, 8
  ret i64 %r
}

define i64 @receive(ptr byval([19 x i8]) align 1 %text, ptr byval([8 x i64]) align 64 %numbers) {
  %at = getelementptr i8, ptr %text, i64 17
  %letter = load i8, ptr %at
  store volatile i8 0, ptr %at
  %address = ptrtoint ptr %numbers to i64
  %misalignment = and i64 %address, 63
  %first = load i64, ptr %numbers
  %wide = zext i8 %letter to i64
  %sum = add i64 %first, %wide
  %r = add i64 %sum, %misalignment
  ret i64 %r
}

define i64 @send(ptr %text, ptr %numbers) {
  %r = call i64 @receive(ptr byval([19 x i8]) align 1 %text, ptr byval([8 x i64]) align 64 %numbers)
  ret i64 %r
}
