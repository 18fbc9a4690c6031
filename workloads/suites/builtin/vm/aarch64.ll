; ModuleID = 'vm.c'
source_filename = "vm.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"%ld\0A\00", align 1
@.str.1 = private unnamed_addr constant [15 x i8] c"a known opcode\00", align 1
@.str.2 = private unnamed_addr constant [18 x i8] c"%lu instructions\0A\00", align 1
@program = internal constant [134 x i8] c"\01\00\01\01\09\0Bd\01\00\02\02\00\00\02\03\0A\14\00\00\00\01\02\00\01\05\0B2\01\02\0Cn\02\02\01\03\00\01\04\02\03\0A\14\00\00\00\00\00\00\00\00\01\05\01\03\04\02\05\01\04\01\03\09\0BP\01\03\03\0E\02\04\0AP\00\00\00\00\00\00\00\00\01\00\00\01\04\02\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\01\05\0E\0F\00\00\00\00\00\00\03\00\01\07\0B\82\00\03\06\00\01\04\0D\00\00\00\00\00\00\00\00\01\08\0D", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree noinline nounwind uwtable
define dso_local i64 @interpret(ptr noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [32 x i64], align 8
  %4 = alloca [8 x ptr], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #8
  br label %5

5:                                                ; preds = %90, %2
  %6 = phi ptr [ %3, %2 ], [ %91, %90 ]
  %7 = phi i64 [ 0, %2 ], [ %92, %90 ]
  %8 = phi ptr [ %4, %2 ], [ %93, %90 ]
  %9 = phi ptr [ %0, %2 ], [ %94, %90 ]
  %10 = phi i64 [ 1, %2 ], [ %95, %90 ]
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 1
  %12 = load i8, ptr %9, align 1, !tbaa !10
  switch i8 %12, label %89 [
    i8 0, label %13
    i8 1, label %18
    i8 2, label %25
    i8 3, label %32
    i8 4, label %34
    i8 5, label %38
    i8 6, label %42
    i8 7, label %46
    i8 8, label %50
    i8 9, label %54
    i8 10, label %59
    i8 11, label %63
    i8 12, label %75
    i8 13, label %81
    i8 14, label %84
    i8 15, label %88
  ]

13:                                               ; preds = %5
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %7, ptr %6, align 8, !tbaa !11
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 2
  %16 = load i8, ptr %11, align 1, !tbaa !10
  %17 = zext i8 %16 to i64
  br label %90

18:                                               ; preds = %5
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %7, ptr %6, align 8, !tbaa !11
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 2
  %21 = load i8, ptr %11, align 1, !tbaa !10
  %22 = zext i8 %21 to i64
  %23 = getelementptr inbounds nuw i64, ptr %1, i64 %22
  %24 = load i64, ptr %23, align 8, !tbaa !11
  br label %90

25:                                               ; preds = %5
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 2
  %27 = load i8, ptr %11, align 1, !tbaa !10
  %28 = zext i8 %27 to i64
  %29 = getelementptr inbounds nuw i64, ptr %1, i64 %28
  store i64 %7, ptr %29, align 8, !tbaa !11
  %30 = getelementptr inbounds i8, ptr %6, i64 -8
  %31 = load i64, ptr %30, align 8, !tbaa !11
  br label %90

32:                                               ; preds = %5
  %33 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %7, ptr %6, align 8, !tbaa !11
  br label %90

34:                                               ; preds = %5
  %35 = getelementptr inbounds i8, ptr %6, i64 -8
  %36 = load i64, ptr %35, align 8, !tbaa !11
  %37 = add nsw i64 %36, %7
  br label %90

38:                                               ; preds = %5
  %39 = getelementptr inbounds i8, ptr %6, i64 -8
  %40 = load i64, ptr %39, align 8, !tbaa !11
  %41 = sub nsw i64 %40, %7
  br label %90

42:                                               ; preds = %5
  %43 = getelementptr inbounds i8, ptr %6, i64 -8
  %44 = load i64, ptr %43, align 8, !tbaa !11
  %45 = mul nsw i64 %44, %7
  br label %90

46:                                               ; preds = %5
  %47 = getelementptr inbounds i8, ptr %6, i64 -8
  %48 = load i64, ptr %47, align 8, !tbaa !11
  %49 = and i64 %48, %7
  br label %90

50:                                               ; preds = %5
  %51 = getelementptr inbounds i8, ptr %6, i64 -8
  %52 = load i64, ptr %51, align 8, !tbaa !11
  %53 = ashr i64 %52, %7
  br label %90

54:                                               ; preds = %5
  %55 = getelementptr inbounds i8, ptr %6, i64 -8
  %56 = load i64, ptr %55, align 8, !tbaa !11
  %57 = icmp slt i64 %56, %7
  %58 = zext i1 %57 to i64
  br label %90

59:                                               ; preds = %5
  %60 = load i8, ptr %11, align 1, !tbaa !10
  %61 = zext i8 %60 to i64
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 %61
  br label %90

63:                                               ; preds = %5
  %64 = icmp eq i64 %7, 0
  br i1 %64, label %67, label %65

65:                                               ; preds = %63
  %66 = getelementptr inbounds nuw i8, ptr %9, i64 2
  br label %71

67:                                               ; preds = %63
  %68 = load i8, ptr %11, align 1, !tbaa !10
  %69 = zext i8 %68 to i64
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 %69
  br label %71

71:                                               ; preds = %67, %65
  %72 = phi ptr [ %66, %65 ], [ %70, %67 ]
  %73 = getelementptr inbounds i8, ptr %6, i64 -8
  %74 = load i64, ptr %73, align 8, !tbaa !11
  br label %90

75:                                               ; preds = %5
  %76 = getelementptr inbounds nuw i8, ptr %9, i64 2
  %77 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr %76, ptr %8, align 8, !tbaa !13
  %78 = load i8, ptr %11, align 1, !tbaa !10
  %79 = zext i8 %78 to i64
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 %79
  br label %90

81:                                               ; preds = %5
  %82 = getelementptr inbounds i8, ptr %8, i64 -8
  %83 = load ptr, ptr %82, align 8, !tbaa !13
  br label %90

84:                                               ; preds = %5
  %85 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %7)
  %86 = getelementptr inbounds i8, ptr %6, i64 -8
  %87 = load i64, ptr %86, align 8, !tbaa !11
  br label %90

88:                                               ; preds = %5
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #8
  ret i64 %10

89:                                               ; preds = %5
  tail call fastcc void @fail()
  unreachable

90:                                               ; preds = %13, %18, %25, %32, %34, %38, %42, %46, %50, %54, %59, %71, %75, %81, %84
  %91 = phi ptr [ %86, %84 ], [ %14, %13 ], [ %19, %18 ], [ %30, %25 ], [ %33, %32 ], [ %35, %34 ], [ %39, %38 ], [ %43, %42 ], [ %47, %46 ], [ %51, %50 ], [ %55, %54 ], [ %6, %59 ], [ %73, %71 ], [ %6, %75 ], [ %6, %81 ]
  %92 = phi i64 [ %87, %84 ], [ %17, %13 ], [ %24, %18 ], [ %31, %25 ], [ %7, %32 ], [ %37, %34 ], [ %41, %38 ], [ %45, %42 ], [ %49, %46 ], [ %53, %50 ], [ %58, %54 ], [ %7, %59 ], [ %74, %71 ], [ %7, %75 ], [ %7, %81 ]
  %93 = phi ptr [ %8, %84 ], [ %8, %13 ], [ %8, %18 ], [ %8, %25 ], [ %8, %32 ], [ %8, %34 ], [ %8, %38 ], [ %8, %42 ], [ %8, %46 ], [ %8, %50 ], [ %8, %54 ], [ %8, %59 ], [ %8, %71 ], [ %77, %75 ], [ %82, %81 ]
  %94 = phi ptr [ %11, %84 ], [ %15, %13 ], [ %20, %18 ], [ %26, %25 ], [ %11, %32 ], [ %11, %34 ], [ %11, %38 ], [ %11, %42 ], [ %11, %46 ], [ %11, %50 ], [ %11, %54 ], [ %62, %59 ], [ %72, %71 ], [ %80, %75 ], [ %83, %81 ]
  %95 = add i64 %10, 1
  br label %5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #2

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #3 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !16
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.1) #9
  tail call void @exit(i32 noundef 1) #10
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #4 {
  %3 = alloca [6 x i64], align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %5, label %17

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !13
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #8
  store i64 %8, ptr @random_state, align 8, !tbaa !11
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %17, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !13
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #8
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  %16 = load i64, ptr @random_state, align 8, !tbaa !11
  br label %17

17:                                               ; preds = %2, %5, %10
  %18 = phi i64 [ %16, %10 ], [ %8, %5 ], [ 1, %2 ]
  %19 = phi i64 [ %15, %10 ], [ 18000, %5 ], [ 18000, %2 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %20, i8 0, i64 32, i1 false)
  %21 = mul i64 %18, 6364136223846793005
  %22 = add i64 %21, 1442695040888963407
  store i64 %22, ptr @random_state, align 8, !tbaa !11
  %23 = lshr i64 %22, 32
  %24 = mul nuw nsw i64 %23, 100000
  %25 = lshr i64 %24, 32
  %26 = add nuw nsw i64 %25, 1
  store i64 %26, ptr %3, align 8, !tbaa !11
  %27 = add nsw i64 %26, %19
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %27, ptr %28, align 8, !tbaa !11
  %29 = call i64 @interpret(ptr noundef nonnull @program, ptr noundef nonnull %3)
  %30 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, i64 noundef %29)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #8
  ret i32 0
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #2

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #7

attributes #0 = { nofree noinline nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nounwind }
attributes #9 = { cold nounwind }
attributes #10 = { cold noreturn nounwind }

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
!10 = !{!8, !8, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !8, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"p1 omnipotent char", !15, i64 0}
!15 = !{!"any pointer", !8, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 _ZTS8_IO_FILE", !15, i64 0}
