; Intrinsics that become other operations, or nothing.
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.scmp.i8.i8(i8, i8)
declare float @llvm.fmuladd.f32(float, float, float)
declare i1 @llvm.is.fpclass.f32(float, i32)
declare { float, i32 } @llvm.frexp.f32.i32(float)
declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr, <2 x i1>, <2 x i8>)
declare float @llvm.vector.reduce.fadd.v2f32(float, <2 x float>)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare ptr @llvm.load.relative.i32(ptr, i32)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)
declare void @llvm.assume(i1)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)

define void @integers(i8 %a, i8 %b) {
  call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %a, i8 %b)
  call i8 @llvm.fshl.i8(i8 %a, i8 %a, i8 3)
  call i8 @llvm.fshl.i8(i8 %a, i8 %b, i8 3)
  call i8 @llvm.ctlz.i8(i8 %a, i1 true)
  call i8 @llvm.scmp.i8.i8(i8 %a, i8 %b)
  ret void
}

define void @floats(float %x, <2 x float> %v) {
  call float @llvm.fmuladd.f32(float %x, float 2.0, float %x)
  call i1 @llvm.is.fpclass.f32(float %x, i32 504)
  call { float, i32 } @llvm.frexp.f32.i32(float %x)
  call reassoc float @llvm.vector.reduce.fadd.v2f32(float -0.0, <2 x float> %v)
  ret void
}

define i64 @memory(ptr %p, <2 x i1> %mask) {
  call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 1 %p, <2 x i1> %mask, <2 x i8> poison)
  %q = call ptr @llvm.load.relative.i32(ptr %p, i32 4)
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %p, ptr align 4 %q, i32 -1, i1 true)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8) ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  ret i64 %size
}

; The start of a life is on either of two slots, so its end must not be believed.
define void @vague_lifetime(i1 %c) {
  %a = alloca i8
  %b = alloca i8
  %either = select i1 %c, ptr %a, ptr %b
  call void @llvm.lifetime.start.p0(i64 1, ptr %either)
  call void @llvm.lifetime.end.p0(i64 1, ptr %a)
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
