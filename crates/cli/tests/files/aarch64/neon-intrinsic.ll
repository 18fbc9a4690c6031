; An intrinsic is refused by name if its instruction has no such lanes.
; target: aarch64
; error: neon-intrinsic.ll:7:
; error: `llvm.aarch64.neon.sqdmulh.v2i64` is not supported on aarch64

define <2 x i64> @f(<2 x i64> %x) {
  %r = call <2 x i64> @llvm.aarch64.neon.sqdmulh.v2i64(<2 x i64> %x, <2 x i64> %x)
  ret <2 x i64> %r
}

declare <2 x i64> @llvm.aarch64.neon.sqdmulh.v2i64(<2 x i64>, <2 x i64>)
