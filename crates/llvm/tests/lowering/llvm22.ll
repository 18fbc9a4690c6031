; What LLVM 22 writes and earlier versions do not.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

%"quoted {type}" = type { i8, i128 }
@wide = global %"quoted {type}" { i8 1, i128 2 }

declare void @llvm.lifetime.start.p0(ptr captures(none))
declare range(i32 0, 5) i32 @hints(ptr dead_on_unwind writable initializes((0, 4), (8, 12)) captures(address, ret: provenance), float nofpclass(nan inf)) memory(read, argmem: readwrite, errnomem: write)

define <2 x i64> @flags(i32 %"a name", ptr %7) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr nonnull %slot)
    #dbg_value(i32 %"a name", !0, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !0)
  %9 = or disjoint i32 %"a name", 1
  %1000000 = zext nneg i32 %9 to i64
  %b = trunc nuw nsw i64 %1000000 to i8
  %c = icmp samesign ult i8 %b, 3
  %d = getelementptr nusw nuw i8, ptr getelementptr inbounds nuw inrange(-16, 8) (i8, ptr @wide, i64 16), i64 %1000000
  %e = ptrtoaddr ptr %d to i64
  %f = call range(i32 0, 5) i32 @hints(ptr initializes((0, 4)) %7, float nofpclass(nan) 1.0)
  %g = insertelement <2 x i64> poison, i64 %e, i64 0
  %h = shufflevector <2 x i64> %g, <2 x i64> poison, <2 x i32> zeroinitializer
  %i = shufflevector <2 x i64> %h, <2 x i64> splat (i64 -2), <2 x i32> <i32 poison, i32 3>
  br label %"the end"
"the end":
  ret <2 x i64> %i
}

!0 = !{}
