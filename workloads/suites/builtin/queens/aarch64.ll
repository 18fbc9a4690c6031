; ModuleID = 'queens.c'
source_filename = "queens.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.board = type { [12 x i32], i64 }

@.str = private unnamed_addr constant [32 x i8] c"%lu solutions in %lu positions\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i64 @place(ptr noundef captures(none) %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i32 %1, 12
  br i1 %6, label %36, label %7

7:                                                ; preds = %5
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = load i64, ptr %8, align 8, !tbaa !10
  %10 = add i64 %9, 1
  store i64 %10, ptr %8, align 8, !tbaa !10
  %11 = sext i32 %1 to i64
  %12 = getelementptr inbounds i32, ptr %0, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !6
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
  br i1 %35, label %36, label %21, !llvm.loop !13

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
  %3 = alloca %struct.board, align 16
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !15
  br label %17

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !16
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #5
  store i64 %9, ptr @random_state, align 8, !tbaa !15
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %17, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !16
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #5
  %15 = trunc i64 %14 to i32
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %17, label %23

17:                                               ; preds = %5, %6, %11
  %18 = phi i32 [ %15, %11 ], [ 20, %6 ], [ 20, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 32
  br label %24

23:                                               ; preds = %24, %11
  ret i32 0

24:                                               ; preds = %17, %24
  %25 = phi i32 [ 0, %17 ], [ %102, %24 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  store i64 0, ptr %20, align 16
  %26 = load i64, ptr @random_state, align 8, !tbaa !15
  %27 = mul i64 %26, 6364136223846793005
  %28 = add i64 %27, 1442695040888963407
  %29 = mul i64 %28, 6364136223846793005
  %30 = add i64 %29, 1442695040888963407
  %31 = mul i64 %30, 6364136223846793005
  %32 = add i64 %31, 1442695040888963407
  %33 = mul i64 %32, 6364136223846793005
  %34 = add i64 %33, 1442695040888963407
  %35 = lshr i64 %34, 32
  %36 = lshr i64 %32, 32
  %37 = lshr i64 %30, 32
  %38 = lshr i64 %28, 32
  %39 = mul nuw nsw i64 %35, 12
  %40 = mul nuw nsw i64 %36, 12
  %41 = mul nuw nsw i64 %37, 12
  %42 = mul nuw nsw i64 %38, 12
  %43 = insertelement <4 x i64> poison, i64 %42, i64 0
  %44 = insertelement <4 x i64> %43, i64 %41, i64 1
  %45 = insertelement <4 x i64> %44, i64 %40, i64 2
  %46 = insertelement <4 x i64> %45, i64 %39, i64 3
  %47 = lshr <4 x i64> %46, splat (i64 32)
  %48 = trunc nuw <4 x i64> %47 to <4 x i32>
  %49 = shl nsw <4 x i32> splat (i32 -1), %48
  %50 = add nsw <4 x i32> %49, splat (i32 4095)
  store <4 x i32> %50, ptr %3, align 16, !tbaa !6
  %51 = mul i64 %34, 6364136223846793005
  %52 = add i64 %51, 1442695040888963407
  %53 = mul i64 %52, 6364136223846793005
  %54 = add i64 %53, 1442695040888963407
  %55 = mul i64 %54, 6364136223846793005
  %56 = add i64 %55, 1442695040888963407
  %57 = mul i64 %56, 6364136223846793005
  %58 = add i64 %57, 1442695040888963407
  %59 = lshr i64 %58, 32
  %60 = lshr i64 %56, 32
  %61 = lshr i64 %54, 32
  %62 = lshr i64 %52, 32
  %63 = mul nuw nsw i64 %59, 12
  %64 = mul nuw nsw i64 %60, 12
  %65 = mul nuw nsw i64 %61, 12
  %66 = mul nuw nsw i64 %62, 12
  %67 = insertelement <4 x i64> poison, i64 %66, i64 0
  %68 = insertelement <4 x i64> %67, i64 %65, i64 1
  %69 = insertelement <4 x i64> %68, i64 %64, i64 2
  %70 = insertelement <4 x i64> %69, i64 %63, i64 3
  %71 = lshr <4 x i64> %70, splat (i64 32)
  %72 = trunc nuw <4 x i64> %71 to <4 x i32>
  %73 = shl nsw <4 x i32> splat (i32 -1), %72
  %74 = add nsw <4 x i32> %73, splat (i32 4095)
  store <4 x i32> %74, ptr %21, align 16, !tbaa !6
  %75 = mul i64 %58, 6364136223846793005
  %76 = add i64 %75, 1442695040888963407
  %77 = mul i64 %76, 6364136223846793005
  %78 = add i64 %77, 1442695040888963407
  %79 = mul i64 %78, 6364136223846793005
  %80 = add i64 %79, 1442695040888963407
  %81 = mul i64 %80, 6364136223846793005
  %82 = add i64 %81, 1442695040888963407
  %83 = lshr i64 %82, 32
  %84 = lshr i64 %80, 32
  %85 = lshr i64 %78, 32
  %86 = lshr i64 %76, 32
  %87 = mul nuw nsw i64 %83, 12
  %88 = mul nuw nsw i64 %84, 12
  %89 = mul nuw nsw i64 %85, 12
  %90 = mul nuw nsw i64 %86, 12
  %91 = insertelement <4 x i64> poison, i64 %90, i64 0
  %92 = insertelement <4 x i64> %91, i64 %89, i64 1
  %93 = insertelement <4 x i64> %92, i64 %88, i64 2
  %94 = insertelement <4 x i64> %93, i64 %87, i64 3
  %95 = lshr <4 x i64> %94, splat (i64 32)
  %96 = trunc nuw <4 x i64> %95 to <4 x i32>
  %97 = shl nsw <4 x i32> splat (i32 -1), %96
  %98 = add nsw <4 x i32> %97, splat (i32 4095)
  store <4 x i32> %98, ptr %22, align 16, !tbaa !6
  store i64 %82, ptr @random_state, align 8, !tbaa !15
  %99 = call i64 @place(ptr noundef nonnull %3, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0)
  %100 = load i64, ptr %19, align 16, !tbaa !10
  %101 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %99, i64 noundef %100)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  %102 = add nuw nsw i32 %25, 1
  %103 = icmp eq i32 %102, %18
  br i1 %103, label %23, label %24, !llvm.loop !19
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #4

attributes #0 = { nofree nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 4}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!11, !12, i64 48}
!11 = !{!"board", !8, i64 0, !12, i64 48}
!12 = !{!"long", !8, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!12, !12, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 omnipotent char", !18, i64 0}
!18 = !{!"any pointer", !8, i64 0}
!19 = distinct !{!19, !14}
