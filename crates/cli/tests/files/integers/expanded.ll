; Intrinsics on integers that the reader expands.
;| int shift_signed(int, int), first_set(long); unsigned shift_unsigned(unsigned, unsigned);
; expect: shift_signed(3, 2) == 12 && shift_signed(1, 31) == 0x7fffffff && shift_signed(-3, 30) == -0x7fffffff - 1
; expect: shift_unsigned(1, 31) == 0x80000000 && shift_unsigned(2, 31) == 0xffffffff
; expect: first_set(0x100000) == 2 && first_set(1) == 0 && first_set(0) == 8

define i32 @shift_signed(i32 %x, i32 %count) {
  %r = call i32 @llvm.sshl.sat.i32(i32 %x, i32 %count)
  ret i32 %r
}

define i32 @shift_unsigned(i32 %x, i32 %count) {
  %r = call i32 @llvm.ushl.sat.i32(i32 %x, i32 %count)
  ret i32 %r
}

define i32 @first_set(i64 %x) {
  %v = bitcast i64 %x to <8 x i8>
  %r = call i32 @llvm.experimental.cttz.elts.i32.v8i8(<8 x i8> %v, i1 false)
  ret i32 %r
}

declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
declare i32 @llvm.experimental.cttz.elts.i32.v8i8(<8 x i8>, i1)
