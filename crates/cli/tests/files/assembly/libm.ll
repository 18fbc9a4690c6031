; Rust's `libm` spells a few operations as assembly.
; target: x86_64
;| double root(double); float fused(float, float, float);
; expect: root(6.25) == 2.5
; expect: fused(1 + 0x1p-23f, 1 - 0x1p-23f, -1) == -0x1p-46f

define double @root(double %x) {
  %r = call double asm inteldialect "sqrtsd ${0:x}, ${0:x}", "=&x,0,~{flags}"(double %x)
  ret double %r
}

define float @fused(float %x, float %y, float %z) {
  %r = call float asm inteldialect "vfmadd213ss ${0:x}, ${2:x}, ${3:x}", "=&x,0,x,x,~{flags}"(float %x, float %y, float %z)
  ret float %r
}
