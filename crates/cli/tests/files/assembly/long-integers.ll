; What libraries of long integers use: carries, and a division of two words by one.
; target: x86_64
;| long divide(long, long, long), divide_in_rust(long, long, long), add(char, long, long), subtract(char, int, int);
; expect: divide(1, 7, 16) == (1L << 60) + 7 && divide_in_rust(1, 7, 16) == (1L << 60) + 7
; expect: add(0, 1, 2) == 30 && add(2, -1, 0) == 1 && add(1, -1, 3) == 31
; expect: subtract(0, 5, 2) == 30 && subtract(1, 2, 2) == -9

define i64 @divide(i64 %high, i64 %low, i64 %by) {
  %both = call { i64, i64 } asm "divq $4", "={ax},={dx},0,1,rm,~{flags}"(i64 %low, i64 %high, i64 %by)
  %quotient = extractvalue { i64, i64 } %both, 0
  %remainder = extractvalue { i64, i64 } %both, 1
  %r = add i64 %quotient, %remainder
  ret i64 %r
}

define i64 @divide_in_rust(i64 %high, i64 %low, i64 %by) {
  %both = call { i64, i64 } asm inteldialect "div ${2:q}", "=&{dx},=&{ax},r,0,1,~{flags}"(i64 %by, i64 %high, i64 %low)
  %quotient = extractvalue { i64, i64 } %both, 1
  %r = add i64 %quotient, %low
  ret i64 %r
}

; Each of these gives ten times its result, plus the carry.
define i64 @add(i8 %in, i64 %a, i64 %b) {
  %both = call { i8, i64 } @llvm.x86.addcarry.64(i8 %in, i64 %a, i64 %b)
  %out = extractvalue { i8, i64 } %both, 0
  %sum = extractvalue { i8, i64 } %both, 1
  %tens = mul i64 %sum, 10
  %units = zext i8 %out to i64
  %r = add i64 %tens, %units
  ret i64 %r
}

define i64 @subtract(i8 %in, i32 %a, i32 %b) {
  %both = call { i8, i32 } @llvm.x86.subborrow.32(i8 %in, i32 %a, i32 %b)
  %out = extractvalue { i8, i32 } %both, 0
  %difference = extractvalue { i8, i32 } %both, 1
  %wide = sext i32 %difference to i64
  %tens = mul i64 %wide, 10
  %units = zext i8 %out to i64
  %r = add i64 %tens, %units
  ret i64 %r
}

declare { i8, i64 } @llvm.x86.addcarry.64(i8, i64, i64)
declare { i8, i32 } @llvm.x86.subborrow.32(i8, i32, i32)
