; The vector idioms of real programs get the instructions made for them, and nothing goes lane by lane.
; asm-not: pextrw
; asm-not: pinsrw
;| typedef unsigned short words __attribute__((vector_size(16)));
;| words slide(words, unsigned);
;| int group_match(const char *, char), sum_of_bytes(const signed char *);
; expect: slide((words){5, 65535, 9}, 7)[0] == 0 && slide((words){5, 65535, 9}, 7)[1] == 65528
; expect: slide((words){5, 65535, 9}, 65537)[1] == 0
; expect: group_match("a.a............a", 'a') == 0x8005
; expect: sum_of_bytes((signed char[]){-128, 3, -1, 100}) == -26

; zlib slides its hash table so.
; asm: psubusw
; asm-not: psubd
define <8 x i16> @slide(<8 x i16> %positions, i32 %window) {
  %first = insertelement <8 x i32> poison, i32 %window, i64 0
  %each = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer
  %wide = zext <8 x i16> %positions to <8 x i32>
  %slid = call <8 x i32> @llvm.usub.sat.v8i32(<8 x i32> %wide, <8 x i32> %each)
  %r = trunc <8 x i32> %slid to <8 x i16>
  ret <8 x i16> %r
}

; Rust's hash tables probe so.
; asm: pshuflw
; asm: pcmpeqb
; asm: pmovmskb
define i32 @group_match(ptr %group, i8 %tag) {
  %tags = load <16 x i8>, ptr %group, align 1
  %first = insertelement <16 x i8> poison, i8 %tag, i64 0
  %each = shufflevector <16 x i8> %first, <16 x i8> poison, <16 x i32> zeroinitializer
  %equal = icmp eq <16 x i8> %tags, %each
  %bits = bitcast <16 x i1> %equal to i16
  %r = zext i16 %bits to i32
  ret i32 %r
}

; asm: movss
; asm: punpcklbw
; asm: punpcklwd
; asm: psrad
; asm: paddd
define i32 @sum_of_bytes(ptr %bytes) {
  %narrow = load <4 x i8>, ptr %bytes, align 1
  %wide = sext <4 x i8> %narrow to <4 x i32>
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %wide)
  ret i32 %r
}

declare <8 x i32> @llvm.usub.sat.v8i32(<8 x i32>, <8 x i32>)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
