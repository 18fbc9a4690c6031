; A quotient and a remainder by one constant share their wide product, and so do a product and the test of its overflow.
;| unsigned long digits(unsigned long), unlike(unsigned long), bytes(unsigned long, unsigned long);
; expect: digits(12345) == (1234 ^ 5) && digits(-1) == (-1ul / 10 ^ 5) && unlike(100) == 10 + 9
; expect: bytes(3, 4) == 12 && bytes(1ul << 32, 1ul << 32) == 1
; asm-not: imul

define i64 @digits(i64 %x) {
  %rest = udiv i64 %x, 10
  %last = urem i64 %x, 10
  %r = xor i64 %rest, %last
  ret i64 %r
}

define i64 @unlike(i64 %x) {
  %tenth = udiv i64 %x, 10
  %eleventh = udiv i64 %x, 11
  %r = add i64 %tenth, %eleventh
  ret i64 %r
}

define i64 @bytes(i64 %count, i64 %size) {
  %both = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %count, i64 %size)
  %product = extractvalue { i64, i1 } %both, 0
  %overflows = extractvalue { i64, i1 } %both, 1
  %r = select i1 %overflows, i64 1, i64 %product
  ret i64 %r
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
