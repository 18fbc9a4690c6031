; The carry and the overflow of an addition come from its own flags, and a carry joins the next addition or subtraction.
;| typedef unsigned __int128 u128;
;| u128 sum(u128, u128), difference(u128, u128);
;| long capped(long, long), or_seven(long, long), doubled(long);
;| int narrow(unsigned char, unsigned char), signed_sum(int, int);
; expect: sum(-1ul, 1) == (u128)1 << 64 && sum(-1, -1) == (u128)-2 && sum((u128)3 << 64, 5) == ((u128)3 << 64 | 5)
; expect: difference((u128)1 << 64, 1) == -1ul && difference(0, 1) == (u128)-1 && difference(9, 4) == 5
; expect: capped(-2, 1) == -1 && capped(-2, 2) == 99 && capped(3, 4) == 7 && doubled(LONG_MIN) == 99 && doubled(4) == 8
; expect: or_seven(LONG_MAX, 1) == 7 && or_seven(LONG_MIN, -1) == 7 && or_seven(LONG_MIN, LONG_MIN) == 7
; expect: or_seven(LONG_MAX, LONG_MIN) == -1 && or_seven(-1, 1) == 0
; expect: narrow(200, 56) && !narrow(200, 55)
; expect: signed_sum(INT_MAX, 1) == 7 && signed_sum(-1, INT_MIN) == 7 && signed_sum(-1, -1) == -2
; asm: adc %r
; asm: sbb %r

define i128 @sum(i128 %a, i128 %b) {
  %r = add i128 %a, %b
  ret i128 %r
}

define i128 @difference(i128 %a, i128 %b) {
  %r = sub i128 %a, %b
  ret i128 %r
}

define i64 @capped(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  %wraps = icmp ult i64 %sum, %a
  %r = select i1 %wraps, i64 99, i64 %sum
  ret i64 %r
}

define i64 @doubled(i64 %a) {
  %sum = add i64 %a, %a
  %wraps = icmp ult i64 %sum, %a
  %r = select i1 %wraps, i64 99, i64 %sum
  ret i64 %r
}

define i32 @narrow(i8 zeroext %a, i8 zeroext %b) {
  %sum = add i8 %a, %b
  %wraps = icmp ult i8 %sum, %b
  %r = zext i1 %wraps to i32
  ret i32 %r
}

define i64 @or_seven(i64 %a, i64 %b) {
  %both = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %a, i64 %b)
  %sum = extractvalue { i64, i1 } %both, 0
  %overflows = extractvalue { i64, i1 } %both, 1
  %r = select i1 %overflows, i64 7, i64 %sum
  ret i64 %r
}

define i32 @signed_sum(i32 %a, i32 %b) {
  %both = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 %b)
  %sum = extractvalue { i32, i1 } %both, 0
  %overflows = extractvalue { i32, i1 } %both, 1
  br i1 %overflows, label %out, label %in
out:
  ret i32 7
in:
  ret i32 %sum
}

declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
