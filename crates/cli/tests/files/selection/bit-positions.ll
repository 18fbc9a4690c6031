; Logarithms are one scan, a test of a set of small numbers is one bit test, and a power of two needs no count of bits.
; The zeros at either end of zero are all its bits.
;| int floor_log(unsigned), width(unsigned long), narrow_log(unsigned long), is_blank(int);
;| int is_power(long), is_no_power(int), has_one_at_most(unsigned char), has_several(long);
; expect: floor_log(1) == 0 && floor_log(255) == 7 && floor_log(-1) == 31
; expect: width(1) == 1 && width(1ul << 40) == 41 && width(-1) == 64 && narrow_log(5) == 2 && narrow_log(-1) == 63
; expect: is_blank(32) && is_blank(9) && is_blank(10) && !is_blank(0) && !is_blank(11) && !is_blank(63)
; expect: is_power(1) && is_power(LONG_MIN) && !is_power(0) && !is_power(6) && !is_power(-1)
; expect: !is_no_power(INT_MIN) && is_no_power(0) && is_no_power(3)
; expect: has_one_at_most(0) && has_one_at_most(128) && !has_one_at_most(129)
; expect: has_several(3) && !has_several(0) && !has_several(1l << 40)
;| int ends_of_byte(int), ends_of_word(unsigned), ends_of_long(long);
; expect: ends_of_byte(0x100) == 808 && ends_of_byte(0x110) == 304 && ends_of_byte(-1) == 0
; expect: ends_of_word(0) == 3232 && ends_of_word(16) == 2704 && ends_of_long(0) == 6464 && ends_of_long(1l << 40) == 2340
; asm: bsr
; asm: bt
; asm-not: $0x55

define i32 @floor_log(i32 %x) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %r = xor i32 %zeros, 31
  ret i32 %r
}

define i32 @width(i64 %x) {
  %zeros = call i64 @llvm.ctlz.i64(i64 %x, i1 true)
  %low = trunc i64 %zeros to i32
  %r = sub i32 64, %low
  ret i32 %r
}

define i32 @narrow_log(i64 %x) {
  %zeros = call i64 @llvm.ctlz.i64(i64 %x, i1 true)
  %low = trunc i64 %zeros to i8
  %position = xor i8 %low, 63
  %r = zext i8 %position to i32
  ret i32 %r
}

define i32 @is_blank(i32 %c) {
  %position = zext i32 %c to i64
  %bit = shl i64 1, %position
  %found = and i64 %bit, 4294968832
  %is = icmp ne i64 %found, 0
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @is_power(i64 %x) {
  %count = call i64 @llvm.ctpop.i64(i64 %x)
  %is = icmp eq i64 %count, 1
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @is_no_power(i32 %x) {
  %count = call i32 @llvm.ctpop.i32(i32 %x)
  %is = icmp ne i32 %count, 1
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @has_one_at_most(i8 zeroext %x) {
  %count = call i8 @llvm.ctpop.i8(i8 %x)
  %is = icmp ult i8 %count, 2
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @has_several(i64 %x) {
  %count = call i64 @llvm.ctpop.i64(i64 %x)
  %is = icmp ugt i64 %count, 1
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @ends_of_byte(i32 %x) {
  %low = trunc i32 %x to i8
  %leading = call i8 @llvm.ctlz.i8(i8 %low, i1 false)
  %trailing = call i8 @llvm.cttz.i8(i8 %low, i1 false)
  %a = zext i8 %leading to i32
  %b = zext i8 %trailing to i32
  %hundreds = mul i32 %a, 100
  %r = add i32 %hundreds, %b
  ret i32 %r
}

define i32 @ends_of_word(i32 %x) {
  %leading = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %trailing = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %hundreds = mul i32 %leading, 100
  %r = add i32 %hundreds, %trailing
  ret i32 %r
}

define i32 @ends_of_long(i64 %x) {
  %leading = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  %trailing = call i64 @llvm.cttz.i64(i64 %x, i1 false)
  %a = trunc i64 %leading to i32
  %b = trunc i64 %trailing to i32
  %hundreds = mul i32 %a, 100
  %r = add i32 %hundreds, %b
  ret i32 %r
}

declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.cttz.i8(i8, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i8 @llvm.ctpop.i8(i8)
declare i32 @llvm.ctpop.i32(i32)
declare i64 @llvm.ctpop.i64(i64)
