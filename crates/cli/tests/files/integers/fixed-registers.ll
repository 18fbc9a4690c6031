; Division and shifts need particular registers, which hold other live values here.
;| long by_third(long, long, long), by_result(long), keeps_fourth(long, long, long, long), by_itself(long), twice(long);
;| long seven(void) { return 7; }
;| long weigh(long a, long b, long c) { return a + 10 * b + 100 * c; }
; expect: by_third(100, 0, 7) == 14 + 2 + 7 + 100
; expect: by_result(100) == 14 + 7
; expect: keeps_fourth(1, 4, 0, 1000) == 1016
; expect: by_itself(3) == 24 + 1
; expect: twice(3) == 333 + 3

declare i64 @seven()
declare i64 @weigh(i64, i64, i64)

; The divisor arrives in rdx.
define i64 @by_third(i64 %x, i64 %unused, i64 %y) {
  %quotient = sdiv i64 %x, %y
  %remainder = urem i64 %x, %y
  %a = add i64 %quotient, %remainder
  %b = add i64 %a, %y
  %r = add i64 %b, %x
  ret i64 %r
}

; The divisor arrives in rax.
define i64 @by_result(i64 %x) {
  %y = call i64 @seven()
  %quotient = udiv i64 %x, %y
  %r = add i64 %quotient, %y
  ret i64 %r
}

; %live arrives in rcx.
define i64 @keeps_fourth(i64 %x, i64 %count, i64 %unused, i64 %live) {
  %shifted = shl i64 %x, %count
  %r = add i64 %shifted, %live
  ret i64 %r
}

define i64 @by_itself(i64 %x) {
  %shifted = shl i64 %x, %x
  %one = sdiv i64 %x, %x
  %r = add i64 %shifted, %one
  ret i64 %r
}

define i64 @twice(i64 %x) {
  %weight = call i64 @weigh(i64 %x, i64 %x, i64 %x)
  %r = add i64 %weight, %x
  ret i64 %r
}
