; What LLVM 15 writes and later versions dropped. Its data layout aligns `i128` to 8 bytes.
;| long expressions(void), wide_field(void), marked(void);
;| extern long folded;
; expect: expressions() == 1 + 20 + 8 && folded == 8
; expect: wide_field() == 8
; expect: marked() == 3

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@a = global [2 x i64] zeroinitializer, align 16
@b = global i64 0
@folded = global i64 ptrtoint (ptr getelementptr (i64, ptr null, i32 1) to i64)

define i64 @expressions() {
  %x = add i64 zext (i1 icmp ne (ptr getelementptr inbounds ([2 x i64], ptr @a, i64 0, i64 1), ptr @b) to i64),
               select (i1 icmp eq (ptr @a, ptr @b), i64 10, i64 20)
  %r = add i64 %x, and (i64 sext (i32 ptrtoint (ptr getelementptr (i8, ptr @a, i64 8) to i32) to i64), i64 15)
  ret i64 %r
}

define i64 @wide_field() {
  %field = getelementptr { i8, i128 }, ptr null, i64 0, i32 1
  %r = ptrtoint ptr %field to i64
  ret i64 %r
}

define i64 @marked() #0 {
  %1 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %1)
  store i64 3, ptr %1, align 8
  %2 = load i64, ptr %1, align 8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %1)
  ret i64 %2
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

attributes #0 = { nounwind readnone uwtable }
attributes #1 = { argmemonly nocallback nofree nosync nounwind willreturn }
