; What libraries such as libdeflate keep behind a test of the CPU. These become baseline code, so they run anywhere.
; target: x86_64
;| int low(int, int), tables(void), dot(int, unsigned, unsigned); long low64(long, long), field(long, long);
; expect: low(-1, 0) == 0 && low(-1, 5) == 31 && low(-1, 32) == -1 && low(-1, 0x103) == 7 && low64(-1, 40) == (1L << 40) - 1
; expect: field(0xabcd, 0x0804) == 0xbc && field(-1, 0x0840) == 0 && field(-1, 0xff3c) == 15 && field(-1, 0x0004) == 0
; expect: tables() == (int)0xff96ca00
; expect: dot(7, 0xff0302ff, 0x8004ff7f) == 7 + 255 * 127 - 2 + 12 - 255 * 128

define i32 @low(i32 %word, i32 %count) {
  %r = call i32 @llvm.x86.bmi.bzhi.32(i32 %word, i32 %count)
  ret i32 %r
}

define i64 @low64(i64 %word, i64 %count) {
  %r = call i64 @llvm.x86.bmi.bzhi.64(i64 %word, i64 %count)
  ret i64 %r
}

define i64 @field(i64 %word, i64 %control) {
  %r = call i64 @llvm.x86.bmi.bextr.64(i64 %word, i64 %control)
  ret i64 %r
}

; These three arguments have every row of a truth table, so each call gives back its own.
define i32 @tables() {
  %t0 = call <8 x i32> @llvm.x86.avx512.pternlog.d.256(<8 x i32> splat (i32 240), <8 x i32> splat (i32 204), <8 x i32> splat (i32 170), i32 0)
  %w0 = bitcast <8 x i32> %t0 to <32 x i8>
  %b0 = extractelement <32 x i8> %w0, i32 0
  %v0 = insertelement <4 x i8> poison, i8 %b0, i32 0
  %t1 = call <8 x i32> @llvm.x86.avx512.pternlog.d.256(<8 x i32> splat (i32 240), <8 x i32> splat (i32 204), <8 x i32> splat (i32 170), i32 202)
  %w1 = bitcast <8 x i32> %t1 to <32 x i8>
  %b1 = extractelement <32 x i8> %w1, i32 8
  %v1 = insertelement <4 x i8> %v0, i8 %b1, i32 1
  %t2 = call <8 x i32> @llvm.x86.avx512.pternlog.d.256(<8 x i32> splat (i32 240), <8 x i32> splat (i32 204), <8 x i32> splat (i32 170), i32 150)
  %w2 = bitcast <8 x i32> %t2 to <32 x i8>
  %b2 = extractelement <32 x i8> %w2, i32 16
  %v2 = insertelement <4 x i8> %v1, i8 %b2, i32 2
  %t3 = call <8 x i32> @llvm.x86.avx512.pternlog.d.256(<8 x i32> splat (i32 240), <8 x i32> splat (i32 204), <8 x i32> splat (i32 170), i32 255)
  %w3 = bitcast <8 x i32> %t3 to <32 x i8>
  %b3 = extractelement <32 x i8> %w3, i32 24
  %v3 = insertelement <4 x i8> %v2, i8 %b3, i32 3
  %r = bitcast <4 x i8> %v3 to i32
  ret i32 %r
}

define i32 @dot(i32 %start, i32 %unsigned, i32 %signed) {
  %sums = insertelement <16 x i32> zeroinitializer, i32 %start, i32 9
  %a = insertelement <16 x i32> splat (i32 -1), i32 %unsigned, i32 9
  %b = insertelement <16 x i32> splat (i32 -1), i32 %signed, i32 9
  %a.bytes = bitcast <16 x i32> %a to <64 x i8>
  %b.bytes = bitcast <16 x i32> %b to <64 x i8>
  %all = call <16 x i32> @llvm.x86.avx512.vpdpbusd.512(<16 x i32> %sums, <64 x i8> %a.bytes, <64 x i8> %b.bytes)
  %r = extractelement <16 x i32> %all, i32 9
  ret i32 %r
}

declare i32 @llvm.x86.bmi.bzhi.32(i32, i32)
declare i64 @llvm.x86.bmi.bzhi.64(i64, i64)
declare i64 @llvm.x86.bmi.bextr.64(i64, i64)
declare <8 x i32> @llvm.x86.avx512.pternlog.d.256(<8 x i32>, <8 x i32>, <8 x i32>, i32)
declare <16 x i32> @llvm.x86.avx512.vpdpbusd.512(<16 x i32>, <64 x i8>, <64 x i8>)
