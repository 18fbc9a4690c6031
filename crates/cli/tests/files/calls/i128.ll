; An `i128` goes wholly in registers or wholly on the stack, aligned, and a later argument takes the register left over.
;| #define BIG ((__int128)0x1122334455667788 << 64 | 0x99)
;| __int128 receive(long, long, long, long, long, __int128, long, long, __int128), send(__int128);
;| __int128 in_c(long a, long b, long c, long d, long e, __int128 x, long f, long g, __int128 y) { return x + 2 * y + f + 4 * g; }
; expect: receive(0, 0, 0, 0, 0, BIG, 6, 7, 1000) == BIG - 1000 + 6 - 7
; expect: send(BIG) == BIG + 2000 + 6 + 28

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

declare i128 @in_c(i64, i64, i64, i64, i64, i128, i64, i64, i128)

define i128 @receive(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i128 %x, i64 %f, i64 %g, i128 %y) {
  %wide = sub i128 %x, %y
  %narrow = sub i64 %f, %g
  %extended = sext i64 %narrow to i128
  %r = add i128 %wide, %extended
  ret i128 %r
}

define i128 @send(i128 %x) {
  %r = call i128 @in_c(i64 1, i64 2, i64 3, i64 4, i64 5, i128 %x, i64 6, i64 7, i128 1000)
  ret i128 %r
}
