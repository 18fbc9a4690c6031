; A quotient and its remainder come from one division, and the halves of a product from one multiplication.
;| long digits(long, long); unsigned long fold(unsigned long, unsigned long);
; expect: digits(-47, 10) == -4 - 7
; expect: fold(3UL << 62, 6) == (4 ^ 1UL << 63)
; mir: rax, rdx = divide.64
; mir: rdx, rax = mul.64
; mir-not: imul

define i64 @digits(i64 %a, i64 %b) {
  %quotient = sdiv i64 %a, %b
  %remainder = srem i64 %a, %b
  %sum = add i64 %quotient, %remainder
  ret i64 %sum
}

define i64 @fold(i64 %a, i64 %b) {
  %wide.a = zext i64 %a to i128
  %wide.b = zext i64 %b to i128
  %product = mul i128 %wide.a, %wide.b
  %shifted = lshr i128 %product, 64
  %high = trunc i128 %shifted to i64
  %low = trunc i128 %product to i64
  %folded = xor i64 %high, %low
  ret i64 %folded
}
