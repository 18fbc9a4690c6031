; A call's flags, effects and passing merge its own attributes with its callee's.
declare signext i8 @declared(i1 zeroext, ptr byval([3 x i8]) align 4) #0
declare i32 @variadic(ptr, ...)
declare i32 @setjmp(ptr) returns_twice
declare <8 x i16> @llvm.x86.sse2.pslli.w(<8 x i16>, i32) memory(none)

define internal preserve_mostcc void @local(<8 x float> %wide) #1 {
  ret void
}

define available_externally i32 @elsewhere() {
  ret i32 1
}

define i32 @caller(ptr noalias %out, <8 x i16> %v) #1 {
  %1 = tail call i8 @declared(i1 true, ptr %out) cold
  %2 = notail call i32 (ptr, ...) @variadic(ptr null, double 1.5, i16 signext 2)
  call i32 @setjmp(ptr %out)
  call fastcc void %out(ptr sret(i64) %out) readnone
  call preserve_mostcc void @local(<8 x float> zeroinitializer)
  %shifted = call <8 x i16> @llvm.x86.sse2.pslli.w(<8 x i16> %v, i32 %3)
  %pair = call { i32, i32 } asm sideeffect "cpuid\0A", "={ax},={bx},0"(i32 %2), !srcloc !0
  %last = musttail call i32 @caller(ptr %out, <8 x i16> %shifted)
  ret i32 %last
}

attributes #0 = { nounwind willreturn memory(argmem: read, inaccessiblemem: none) a_future_hint(1, "x") }
attributes #1 = { sspstrong noinline "frame-pointer"="all" "target-features"="+sse2,+avx2" }
!0 = !{i64 1}
