; NEON's own intrinsics are refused by name.
; target: aarch64
; error: neon-intrinsic.ll:7:
; error: `llvm.aarch64.neon.sqdmulh.v4i32` is not supported on aarch64

define <4 x i32> @f(<4 x i32> %x) {
  %r = call <4 x i32> @llvm.aarch64.neon.sqdmulh.v4i32(<4 x i32> %x, <4 x i32> %x)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.aarch64.neon.sqdmulh.v4i32(<4 x i32>, <4 x i32>)
