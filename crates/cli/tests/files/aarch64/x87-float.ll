; The x87's format has no place here.
; target: aarch64
; error: `x86_fp80` is not supported on aarch64

define x86_fp80 @f(x86_fp80 %x) {
  ret x86_fp80 %x
}
