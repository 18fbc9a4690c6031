; A repeated remainder is merged with the first, and never with a quotient.
;| int twice(int, int);
; expect: twice(47, 10) == 7 * 7 + 4

define i32 @twice(i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  br label %again
again:
  %s = srem i32 %a, %b
  %square = mul i32 %r, %s
  br label %divide
divide:
  %q = sdiv i32 %a, %b
  %sum = add i32 %square, %q
  ret i32 %sum
}
