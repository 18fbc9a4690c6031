; An intrinsic beyond SSE2 is refused by name.
; error: :6:
; error: the intrinsic `llvm.x86.ssse3.pshuf.b.128` is not supported

define <16 x i8> @f(<16 x i8> %a, <16 x i8> %b) {
  %r = call <16 x i8> @llvm.x86.ssse3.pshuf.b.128(<16 x i8> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

declare <16 x i8> @llvm.x86.ssse3.pshuf.b.128(<16 x i8>, <16 x i8>)
