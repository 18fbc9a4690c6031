; ModuleID = 'queens.c'
source_filename = "queens.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.board = type { [12 x i32], i64 }

@.str = private unnamed_addr constant [32 x i8] c"%lu solutions in %lu positions\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i64 @place(ptr noundef captures(none) %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i32 %1, 12
  br i1 %6, label %36, label %7

7:                                                ; preds = %5
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = load i64, ptr %8, align 8, !tbaa !9
  %10 = add i64 %9, 1
  store i64 %10, ptr %8, align 8, !tbaa !9
  %11 = sext i32 %1 to i64
  %12 = getelementptr inbounds i32, ptr %0, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !5
  %14 = or i32 %3, %2
  %15 = or i32 %14, %4
  %16 = xor i32 %15, -1
  %17 = and i32 %13, %16
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %36, label %19

19:                                               ; preds = %7
  %20 = add nsw i32 %1, 1
  br label %21

21:                                               ; preds = %19, %21
  %22 = phi i32 [ %17, %19 ], [ %34, %21 ]
  %23 = phi i64 [ 0, %19 ], [ %32, %21 ]
  %24 = sub i32 0, %22
  %25 = and i32 %22, %24
  %26 = or i32 %25, %2
  %27 = or i32 %25, %3
  %28 = shl i32 %27, 1
  %29 = or i32 %25, %4
  %30 = lshr i32 %29, 1
  %31 = tail call i64 @place(ptr noundef nonnull %0, i32 noundef %20, i32 noundef %26, i32 noundef %28, i32 noundef %30)
  %32 = add i64 %31, %23
  %33 = add i32 %22, -1
  %34 = and i32 %33, %22
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %21, !llvm.loop !12

36:                                               ; preds = %21, %7, %5
  %37 = phi i64 [ 1, %5 ], [ 0, %7 ], [ %32, %21 ]
  ret i64 %37
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = alloca %struct.board, align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !14
  br label %17

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !15
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #5
  store i64 %9, ptr @random_state, align 8, !tbaa !14
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %17, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !15
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #5
  %15 = trunc i64 %14 to i32
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %17, label %32

17:                                               ; preds = %5, %6, %11
  %18 = phi i32 [ %15, %11 ], [ 20, %6 ], [ 20, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 36
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 44
  br label %33

32:                                               ; preds = %33, %11
  ret i32 0

33:                                               ; preds = %17, %33
  %34 = phi i32 [ 0, %17 ], [ %135, %33 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  store i64 0, ptr %20, align 8
  %35 = load i64, ptr @random_state, align 8, !tbaa !14
  %36 = mul i64 %35, 6364136223846793005
  %37 = add i64 %36, 1442695040888963407
  %38 = lshr i64 %37, 32
  %39 = mul nuw nsw i64 %38, 12
  %40 = lshr i64 %39, 32
  %41 = trunc nuw nsw i64 %40 to i32
  %42 = shl nsw i32 -1, %41
  %43 = add nsw i32 %42, 4095
  store i32 %43, ptr %3, align 8, !tbaa !5
  %44 = mul i64 %37, 6364136223846793005
  %45 = add i64 %44, 1442695040888963407
  %46 = lshr i64 %45, 32
  %47 = mul nuw nsw i64 %46, 12
  %48 = lshr i64 %47, 32
  %49 = trunc nuw nsw i64 %48 to i32
  %50 = shl nsw i32 -1, %49
  %51 = add nsw i32 %50, 4095
  store i32 %51, ptr %21, align 4, !tbaa !5
  %52 = mul i64 %45, 6364136223846793005
  %53 = add i64 %52, 1442695040888963407
  %54 = lshr i64 %53, 32
  %55 = mul nuw nsw i64 %54, 12
  %56 = lshr i64 %55, 32
  %57 = trunc nuw nsw i64 %56 to i32
  %58 = shl nsw i32 -1, %57
  %59 = add nsw i32 %58, 4095
  store i32 %59, ptr %22, align 8, !tbaa !5
  %60 = mul i64 %53, 6364136223846793005
  %61 = add i64 %60, 1442695040888963407
  %62 = lshr i64 %61, 32
  %63 = mul nuw nsw i64 %62, 12
  %64 = lshr i64 %63, 32
  %65 = trunc nuw nsw i64 %64 to i32
  %66 = shl nsw i32 -1, %65
  %67 = add nsw i32 %66, 4095
  store i32 %67, ptr %23, align 4, !tbaa !5
  %68 = mul i64 %61, 6364136223846793005
  %69 = add i64 %68, 1442695040888963407
  %70 = lshr i64 %69, 32
  %71 = mul nuw nsw i64 %70, 12
  %72 = lshr i64 %71, 32
  %73 = trunc nuw nsw i64 %72 to i32
  %74 = shl nsw i32 -1, %73
  %75 = add nsw i32 %74, 4095
  store i32 %75, ptr %24, align 8, !tbaa !5
  %76 = mul i64 %69, 6364136223846793005
  %77 = add i64 %76, 1442695040888963407
  %78 = lshr i64 %77, 32
  %79 = mul nuw nsw i64 %78, 12
  %80 = lshr i64 %79, 32
  %81 = trunc nuw nsw i64 %80 to i32
  %82 = shl nsw i32 -1, %81
  %83 = add nsw i32 %82, 4095
  store i32 %83, ptr %25, align 4, !tbaa !5
  %84 = mul i64 %77, 6364136223846793005
  %85 = add i64 %84, 1442695040888963407
  %86 = lshr i64 %85, 32
  %87 = mul nuw nsw i64 %86, 12
  %88 = lshr i64 %87, 32
  %89 = trunc nuw nsw i64 %88 to i32
  %90 = shl nsw i32 -1, %89
  %91 = add nsw i32 %90, 4095
  store i32 %91, ptr %26, align 8, !tbaa !5
  %92 = mul i64 %85, 6364136223846793005
  %93 = add i64 %92, 1442695040888963407
  %94 = lshr i64 %93, 32
  %95 = mul nuw nsw i64 %94, 12
  %96 = lshr i64 %95, 32
  %97 = trunc nuw nsw i64 %96 to i32
  %98 = shl nsw i32 -1, %97
  %99 = add nsw i32 %98, 4095
  store i32 %99, ptr %27, align 4, !tbaa !5
  %100 = mul i64 %93, 6364136223846793005
  %101 = add i64 %100, 1442695040888963407
  %102 = lshr i64 %101, 32
  %103 = mul nuw nsw i64 %102, 12
  %104 = lshr i64 %103, 32
  %105 = trunc nuw nsw i64 %104 to i32
  %106 = shl nsw i32 -1, %105
  %107 = add nsw i32 %106, 4095
  store i32 %107, ptr %28, align 8, !tbaa !5
  %108 = mul i64 %101, 6364136223846793005
  %109 = add i64 %108, 1442695040888963407
  %110 = lshr i64 %109, 32
  %111 = mul nuw nsw i64 %110, 12
  %112 = lshr i64 %111, 32
  %113 = trunc nuw nsw i64 %112 to i32
  %114 = shl nsw i32 -1, %113
  %115 = add nsw i32 %114, 4095
  store i32 %115, ptr %29, align 4, !tbaa !5
  %116 = mul i64 %109, 6364136223846793005
  %117 = add i64 %116, 1442695040888963407
  %118 = lshr i64 %117, 32
  %119 = mul nuw nsw i64 %118, 12
  %120 = lshr i64 %119, 32
  %121 = trunc nuw nsw i64 %120 to i32
  %122 = shl nsw i32 -1, %121
  %123 = add nsw i32 %122, 4095
  store i32 %123, ptr %30, align 8, !tbaa !5
  %124 = mul i64 %117, 6364136223846793005
  %125 = add i64 %124, 1442695040888963407
  %126 = lshr i64 %125, 32
  %127 = mul nuw nsw i64 %126, 12
  %128 = lshr i64 %127, 32
  %129 = trunc nuw nsw i64 %128 to i32
  %130 = shl nsw i32 -1, %129
  %131 = add nsw i32 %130, 4095
  store i32 %131, ptr %31, align 4, !tbaa !5
  store i64 %125, ptr @random_state, align 8, !tbaa !14
  %132 = call i64 @place(ptr noundef nonnull %3, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0)
  %133 = load i64, ptr %19, align 8, !tbaa !9
  %134 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %132, i64 noundef %133)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  %135 = add nuw nsw i32 %34, 1
  %136 = icmp eq i32 %135, %18
  br i1 %136, label %32, label %33, !llvm.loop !18
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #4

attributes #0 = { nofree nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !11, i64 48}
!10 = !{!"board", !7, i64 0, !11, i64 48}
!11 = !{!"long", !7, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!11, !11, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 omnipotent char", !17, i64 0}
!17 = !{!"any pointer", !7, i64 0}
!18 = distinct !{!18, !13}
