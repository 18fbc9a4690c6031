; Most of NEON's own intrinsics are refused by name.
; error: :7:
; error: llvm.aarch64.neon.sqrdmulh.v4i32
; target: aarch64

define <4 x i32> @f(<4 x i32> %a) {
  %r = call <4 x i32> @llvm.aarch64.neon.sqrdmulh.v4i32(<4 x i32> %a, <4 x i32> %a)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.aarch64.neon.sqrdmulh.v4i32(<4 x i32>, <4 x i32>)
