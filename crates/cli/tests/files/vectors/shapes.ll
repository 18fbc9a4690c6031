; Vectors shorter, longer and odder than a register, with shuffles, masks and reductions.
;| int matches(const char *, char), reversed_sum(const short *), lane(const long *, int), packed(int);
;| float ordered(const float *);
; expect: matches("a.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p!", '.') == 0x2aaaaaaa
; expect: reversed_sum((short[]){1, 2, -3, 4, 5}) == 5 * 1 + 4 * 2 - 3 * 3 + 2 * 4 + 1 * 5
; expect: lane((long[]){7, 8, 9}, 2) == 3
; expect: packed(0x7f1) == 0x802
; expect: ordered((float[]){0x1p24, 1, 1, -0x1p24}) == 0

define i32 @matches(ptr %p, i8 %byte) {
  %text = load <32 x i8>, ptr %p, align 1
  %one = insertelement <32 x i8> poison, i8 %byte, i64 0
  %all = shufflevector <32 x i8> %one, <32 x i8> poison, <32 x i32> zeroinitializer
  %equal = icmp eq <32 x i8> %text, %all
  %r = bitcast <32 x i1> %equal to i32
  ret i32 %r
}

define i32 @reversed_sum(ptr %p) {
  %x = load <5 x i16>, ptr %p, align 2
  %reversed = shufflevector <5 x i16> %x, <5 x i16> poison, <5 x i32> <i32 4, i32 3, i32 2, i32 1, i32 0>
  %wide = sext <5 x i16> %reversed to <5 x i32>
  %weighted = mul <5 x i32> %wide, <i32 1, i32 2, i32 3, i32 4, i32 5>
  %r = call i32 @llvm.vector.reduce.add.v5i32(<5 x i32> %weighted)
  ret i32 %r
}

; The lanes that pad the divisor must not trap.
define i32 @lane(ptr %p, i32 %index) {
  %x = load <3 x i64>, ptr %p, align 8
  %narrow = trunc <3 x i64> %x to <3 x i32>
  %quotient = udiv <3 x i32> <i32 27, i32 27, i32 27>, %narrow
  %r = extractelement <3 x i32> %quotient, i32 %index
  ret i32 %r
}

define i32 @packed(i12 %bits) {
  %x = bitcast i12 %bits to <3 x i4>
  %sum = add <3 x i4> %x, <i4 1, i4 1, i4 1>
  %back = bitcast <3 x i4> %sum to i12
  %r = zext i12 %back to i32
  ret i32 %r
}

define float @ordered(ptr %p) {
  %x = load <4 x float>, ptr %p, align 4
  %r = call float @llvm.vector.reduce.fadd.v4f32(float 0.0, <4 x float> %x)
  ret float %r
}

declare i32 @llvm.vector.reduce.add.v5i32(<5 x i32>)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)
