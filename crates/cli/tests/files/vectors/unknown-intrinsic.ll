; An intrinsic that moves lanes between the halves of a long vector is refused by name.
; error: :6:
; error: the intrinsic `llvm.x86.avx2.permd` is not supported

define <8 x i32> @f(<8 x i32> %a, <8 x i32> %b) {
  %r = call <8 x i32> @llvm.x86.avx2.permd(<8 x i32> %a, <8 x i32> %b)
  ret <8 x i32> %r
}

declare <8 x i32> @llvm.x86.avx2.permd(<8 x i32>, <8 x i32>)
