; The vector idioms of real programs get NEON's instructions for them, and nothing goes lane by lane.
; asm-not: mov v0.b[
; asm-not: zip2
;| typedef int ints __attribute__((vector_size(16)));
;| typedef long longs __attribute__((vector_size(16)));
;| typedef unsigned char bytes __attribute__((vector_size(16)));
;| int group_match(const char *, char), sum_of_bytes(const signed char *);
;| longs long_product(ints, ints);
;| ints clamp(ints), by_seven(ints), transposed(ints, ints);
;| bytes every_third(bytes, bytes), pairs(bytes, bytes);
;| bytes low = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
; expect: group_match("a.a............a", 'a') == 0x8005
; expect: sum_of_bytes((signed char[16]){-128, 3, -1, 100, [15] = -2}) == -28
; expect: long_product((ints){0, 0, -3, INT_MAX}, (ints){0, 0, 5, 4})[0] == -15
; expect: long_product((ints){0, 0, -3, INT_MAX}, (ints){0, 0, 5, 4})[1] == 4L * INT_MAX
; expect: clamp((ints){-1, 7, 70000})[0] == -257 && clamp((ints){-1, 7, 70000})[1] == 7
; expect: by_seven((ints){-15, 0, 0, INT_MAX})[0] == -2 && by_seven((ints){-15, 0, 0, INT_MAX})[3] == INT_MAX / 7
; expect: transposed((ints){1, 2, 3, 4}, (ints){5, 6, 7, 8})[1] == 6
; expect: every_third(low, low + 16)[5] == 15 && every_third(low, low + 16)[10] == 30
; expect: pairs(low, low + 16)[0] == 1 && pairs(low, low + 16)[8] == 17
; target: aarch64

; asm: dup v
; asm: cmeq
; asm: addv h
define i32 @group_match(ptr %group, i8 %tag) {
  %tags = load <16 x i8>, ptr %group, align 1
  %first = insertelement <16 x i8> poison, i8 %tag, i64 0
  %each = shufflevector <16 x i8> %first, <16 x i8> poison, <16 x i32> zeroinitializer
  %equal = icmp eq <16 x i8> %tags, %each
  %bits = bitcast <16 x i1> %equal to i16
  %r = zext i16 %bits to i32
  ret i32 %r
}

; asm: saddw
; asm: addv s
define i32 @sum_of_bytes(ptr %bytes) {
  %narrow = load <16 x i8>, ptr %bytes, align 1
  %wide = sext <16 x i8> %narrow to <16 x i32>
  %r = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %wide)
  ret i32 %r
}

; asm: smull2
define <2 x i64> @long_product(<4 x i32> %a, <4 x i32> %b) {
  %wide.a = sext <4 x i32> %a to <4 x i64>
  %wide.b = sext <4 x i32> %b to <4 x i64>
  %products = mul <4 x i64> %wide.a, %wide.b
  %r = shufflevector <4 x i64> %products, <4 x i64> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x i64> %r
}

; asm: mvni
; asm: bsl
define <4 x i32> @clamp(<4 x i32> %x) {
  %negative = icmp slt <4 x i32> %x, zeroinitializer
  %r = select <4 x i1> %negative, <4 x i32> splat (i32 -257), <4 x i32> %x
  ret <4 x i32> %r
}

; asm: uzp2
define <4 x i32> @by_seven(<4 x i32> %x) {
  %r = sdiv <4 x i32> %x, splat (i32 7)
  ret <4 x i32> %r
}

; asm: trn2
define <4 x i32> @transposed(<4 x i32> %a, <4 x i32> %b) {
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  ret <4 x i32> %r
}

; asm: tbl
; asm: tbx
define <16 x i8> @every_third(<16 x i8> %a, <16 x i8> %b) {
  %r = shufflevector <16 x i8> %a, <16 x i8> %b, <16 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21,
    i32 24, i32 27, i32 30, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  ret <16 x i8> %r
}

; asm: umaxp
define <16 x i8> @pairs(<16 x i8> %a, <16 x i8> %b) {
  %r = call <16 x i8> @llvm.aarch64.neon.umaxp.v16i8(<16 x i8> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

declare <16 x i8> @llvm.aarch64.neon.umaxp.v16i8(<16 x i8>, <16 x i8>)
declare i32 @llvm.vector.reduce.add.v16i32(<16 x i32>)
