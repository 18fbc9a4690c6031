; error: unknown-assembly.ll:5:3:
; error: wbinvd

define void @flush() {
  call void asm sideeffect "wbinvd", ""()
  ret void
}
