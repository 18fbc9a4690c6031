; error: unknown-intrinsic.ll:5:
; error: llvm.x86.bmi.pext.32

define i32 @extract(i32 %x) {
  %r = call i32 @llvm.x86.bmi.pext.32(i32 0, i32 %x)
  ret i32 %r
}

declare i32 @llvm.x86.bmi.pext.32(i32, i32)
