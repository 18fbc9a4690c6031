; What LLVM 15 writes and later versions do not. Its x86-64 layout aligns i128 to eight bytes.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"

@weak = extern_weak global i32
@local = thread_local global i32 0
@vtable = constant { [3 x ptr] } zeroinitializer
@wide = global { i8, i128 } { i8 1, i128 2 }

declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)
declare void @llvm.masked.store.v1i8.p0(<1 x i8>, ptr, i32, <1 x i1>)
declare i32 @pure(ptr nocapture readonly) argmemonly readonly

define i64 @expressions(<1 x i1> %mask) {
  %slot = alloca ptr
  call void @llvm.lifetime.start.p0(i64 8, ptr %slot)
  call void @llvm.dbg.value(metadata !DIArgList(ptr %slot), metadata !0, metadata !DIExpression(DW_OP_deref)), !dbg !0
  store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @vtable, i32 0, inrange i32 0, i32 2), ptr %slot
  call i32 @pure(ptr select (i1 icmp ne (ptr @weak, ptr null), ptr @weak, ptr @local))
  call void @llvm.masked.store.v1i8.p0(<1 x i8> <i8 1>, ptr %slot, i32 1, <1 x i1> %mask)
  ret i64 zext (i32 and (i32 ptrtoint (ptr @weak to i32), i32 7) to i64)
}

!0 = !{}
