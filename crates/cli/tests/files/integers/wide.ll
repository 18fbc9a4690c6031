; Carries, shifts and division cross the words of a wide integer.
;| __int128 divide(__int128, __int128), shift(__int128, __int128);
;| void square_and_divide(uint64_t *, uint64_t);
;| uint64_t words[4] = {-1, -1};
; expect: divide(-((__int128)3 << 100), 3) == -((__int128)1 << 100)
; expect: shift(-((__int128)1 << 100), 0) == -((__int128)1 << 100)
; expect: shift(-((__int128)1 << 100), 64) == -(1l << 36) && shift(-((__int128)1 << 100), 127) == -1
; expect: square_and_divide(words, 1), words[0] == 1 && words[1] == 0 && words[2] == -2ul && words[3] == -1ul
; expect: words[0] = words[2] = words[3] = 0, words[1] = 6, square_and_divide(words, 8), words[1] == 1ul << 63 && words[2] == 4

define i128 @divide(i128 %x, i128 %y) {
  %r = sdiv i128 %x, %y
  ret i128 %r
}

define i128 @shift(i128 %x, i128 %count) {
  %r = ashr i128 %x, %count
  ret i128 %r
}

define void @square_and_divide(ptr %p, i64 %by) {
  %x = load i256, ptr %p, align 8
  %square = mul i256 %x, %x
  %divisor = zext i64 %by to i256
  %r = udiv i256 %square, %divisor
  store i256 %r, ptr %p, align 8
  ret void
}
