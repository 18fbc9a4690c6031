; A known intrinsic that is declared with other types is refused, not selected.
; target: x86_64
; error: the intrinsic `llvm.x86.sse2.pavg.b` with these types

define i32 @f(i32 %a) {
  %r = call i32 @llvm.x86.sse2.pavg.b(i32 %a)
  ret i32 %r
}

declare i32 @llvm.x86.sse2.pavg.b(i32)
