; Under AVX this argument would arrive in a ymm register, which baseline code cannot read.
; target: x86_64
; error: wide-vector-argument.ll:6:
; error: AVX

define float @first(<8 x float> %x) "target-features"="+avx" {
  %r = extractelement <8 x float> %x, i64 0
  ret float %r
}
