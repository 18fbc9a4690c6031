; ModuleID = 'csv.c'
source_filename = "csv.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.scanner = type { i32, i64, i64, i64, i64, i64 }

@main.forms.rel = internal unnamed_addr constant [5 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @.str to i64), i64 ptrtoint (ptr @main.forms.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.1 to i64), i64 ptrtoint (ptr @main.forms.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.2 to i64), i64 ptrtoint (ptr @main.forms.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.3 to i64), i64 ptrtoint (ptr @main.forms.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.4 to i64), i64 ptrtoint (ptr @main.forms.rel to i64)) to i32)], align 4
@.str = private constant [3 x i8] c"%u\00", align 1
@.str.1 = private constant [8 x i8] c"part-%x\00", align 1
@.str.2 = private constant [16 x i8] c"\22%u, or \22\22so\22\22\22\00", align 1
@.str.3 = private constant [6 x i8] c"%u kg\00", align 1
@.str.4 = private constant [10 x i8] c"\22line\0A%o\22\00", align 1
@main.text = internal global [524352 x i8] zeroinitializer, align 1
@.str.5 = private unnamed_addr constant [34 x i8] c"scanner.fields == fields * passes\00", align 1
@.str.6 = private unnamed_addr constant [34 x i8] c"%lu rows, total %lu, hash %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.7 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @scan(ptr noundef captures(none) %0, ptr noundef readonly captures(address) %1, ptr noundef readnone captures(address) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 8, !tbaa !6
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load <2 x i64>, ptr %5, align 8, !tbaa !10
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load i64, ptr %7, align 8, !tbaa !10
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !10
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !10
  switch i32 %4, label %13 [
    i32 4, label %62
    i32 1, label %29
    i32 2, label %81
    i32 3, label %74
  ]

13:                                               ; preds = %3, %104
  %14 = phi i64 [ %12, %3 ], [ %93, %104 ]
  %15 = phi i64 [ %10, %3 ], [ %94, %104 ]
  %16 = phi i64 [ %8, %3 ], [ %95, %104 ]
  %17 = phi ptr [ %1, %3 ], [ %96, %104 ]
  %18 = phi <2 x i64> [ %6, %3 ], [ %108, %104 ]
  %19 = icmp eq ptr %17, %2
  br i1 %19, label %109, label %20

20:                                               ; preds = %13
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 1
  %22 = load i8, ptr %17, align 1, !tbaa !12
  %23 = icmp eq i8 %22, 34
  br i1 %23, label %74, label %24

24:                                               ; preds = %20
  %25 = zext i8 %22 to i32
  %26 = add nsw i32 %25, -48
  %27 = zext i32 %26 to i64
  %28 = icmp ugt i32 %26, 9
  br i1 %28, label %92, label %29

29:                                               ; preds = %3, %24
  %30 = phi i64 [ %12, %3 ], [ %14, %24 ]
  %31 = phi i64 [ %10, %3 ], [ %15, %24 ]
  %32 = phi i64 [ %8, %3 ], [ %27, %24 ]
  %33 = phi ptr [ %1, %3 ], [ %21, %24 ]
  %34 = phi <2 x i64> [ %6, %3 ], [ %18, %24 ]
  %35 = icmp eq ptr %33, %2
  br i1 %35, label %109, label %36

36:                                               ; preds = %29, %44
  %37 = phi ptr [ %39, %44 ], [ %33, %29 ]
  %38 = phi i64 [ %47, %44 ], [ %32, %29 ]
  %39 = getelementptr inbounds nuw i8, ptr %37, i64 1
  %40 = load i8, ptr %37, align 1, !tbaa !12
  %41 = zext i8 %40 to i32
  %42 = add nsw i32 %41, -48
  %43 = icmp ult i32 %42, 10
  br i1 %43, label %44, label %49

44:                                               ; preds = %36
  %45 = mul i64 %38, 10
  %46 = zext nneg i32 %42 to i64
  %47 = add i64 %45, %46
  %48 = icmp eq ptr %39, %2
  br i1 %48, label %109, label %36

49:                                               ; preds = %36
  %50 = add i64 %38, %31
  br label %92

51:                                               ; preds = %74, %57
  %52 = phi ptr [ %54, %57 ], [ %78, %74 ]
  %53 = phi i64 [ %60, %57 ], [ %75, %74 ]
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 1
  %55 = load i8, ptr %52, align 1, !tbaa !12
  %56 = icmp eq i8 %55, 34
  br i1 %56, label %62, label %57

57:                                               ; preds = %51
  %58 = mul i64 %53, 33
  %59 = zext i8 %55 to i64
  %60 = add i64 %58, %59
  %61 = icmp eq ptr %54, %2
  br i1 %61, label %109, label %51

62:                                               ; preds = %51, %3
  %63 = phi i64 [ %12, %3 ], [ %53, %51 ]
  %64 = phi i64 [ %10, %3 ], [ %76, %51 ]
  %65 = phi i64 [ %8, %3 ], [ %77, %51 ]
  %66 = phi ptr [ %1, %3 ], [ %54, %51 ]
  %67 = phi <2 x i64> [ %6, %3 ], [ %79, %51 ]
  %68 = icmp eq ptr %66, %2
  br i1 %68, label %109, label %69

69:                                               ; preds = %62
  %70 = getelementptr inbounds nuw i8, ptr %66, i64 1
  %71 = load i8, ptr %66, align 1, !tbaa !12
  %72 = zext i8 %71 to i32
  %73 = icmp eq i8 %71, 34
  br i1 %73, label %74, label %92

74:                                               ; preds = %3, %20, %69
  %75 = phi i64 [ %12, %3 ], [ %63, %69 ], [ %14, %20 ]
  %76 = phi i64 [ %10, %3 ], [ %64, %69 ], [ %15, %20 ]
  %77 = phi i64 [ %8, %3 ], [ %65, %69 ], [ %16, %20 ]
  %78 = phi ptr [ %1, %3 ], [ %70, %69 ], [ %21, %20 ]
  %79 = phi <2 x i64> [ %6, %3 ], [ %67, %69 ], [ %18, %20 ]
  %80 = icmp eq ptr %78, %2
  br i1 %80, label %109, label %51

81:                                               ; preds = %3, %100
  %82 = phi i64 [ %103, %100 ], [ %12, %3 ]
  %83 = phi i64 [ %94, %100 ], [ %10, %3 ]
  %84 = phi i64 [ %95, %100 ], [ %8, %3 ]
  %85 = phi ptr [ %96, %100 ], [ %1, %3 ]
  %86 = phi <2 x i64> [ %98, %100 ], [ %6, %3 ]
  %87 = icmp eq ptr %85, %2
  br i1 %87, label %109, label %88

88:                                               ; preds = %81
  %89 = getelementptr inbounds nuw i8, ptr %85, i64 1
  %90 = load i8, ptr %85, align 1, !tbaa !12
  %91 = zext i8 %90 to i32
  br label %92

92:                                               ; preds = %69, %24, %88, %49
  %93 = phi i64 [ %63, %69 ], [ %82, %88 ], [ %14, %24 ], [ %30, %49 ]
  %94 = phi i64 [ %64, %69 ], [ %83, %88 ], [ %15, %24 ], [ %50, %49 ]
  %95 = phi i64 [ %65, %69 ], [ %84, %88 ], [ %27, %24 ], [ %38, %49 ]
  %96 = phi ptr [ %70, %69 ], [ %89, %88 ], [ %21, %24 ], [ %39, %49 ]
  %97 = phi i32 [ %72, %69 ], [ %91, %88 ], [ %25, %24 ], [ %41, %49 ]
  %98 = phi <2 x i64> [ %67, %69 ], [ %86, %88 ], [ %18, %24 ], [ %34, %49 ]
  %99 = trunc nuw i32 %97 to i8
  switch i8 %99, label %100 [
    i8 44, label %104
    i8 10, label %104
  ]

100:                                              ; preds = %92
  %101 = mul i64 %93, 31
  %102 = zext nneg i32 %97 to i64
  %103 = add i64 %101, %102
  br label %81

104:                                              ; preds = %92, %92
  %105 = icmp eq i32 %97, 10
  %106 = zext i1 %105 to i64
  %107 = insertelement <2 x i64> <i64 poison, i64 1>, i64 %106, i64 0
  %108 = add <2 x i64> %98, %107
  br label %13

109:                                              ; preds = %44, %57, %29, %74, %81, %62, %13
  %110 = phi i64 [ %14, %13 ], [ %30, %29 ], [ %82, %81 ], [ %63, %62 ], [ %75, %74 ], [ %60, %57 ], [ %30, %44 ]
  %111 = phi i64 [ %15, %13 ], [ %31, %29 ], [ %83, %81 ], [ %64, %62 ], [ %76, %74 ], [ %76, %57 ], [ %31, %44 ]
  %112 = phi i64 [ %16, %13 ], [ %32, %29 ], [ %84, %81 ], [ %65, %62 ], [ %77, %74 ], [ %77, %57 ], [ %47, %44 ]
  %113 = phi i32 [ 0, %13 ], [ 1, %29 ], [ 2, %81 ], [ 4, %62 ], [ 3, %74 ], [ 3, %57 ], [ 1, %44 ]
  %114 = phi <2 x i64> [ %18, %13 ], [ %34, %29 ], [ %86, %81 ], [ %67, %62 ], [ %79, %74 ], [ %79, %57 ], [ %34, %44 ]
  store i32 %113, ptr %0, align 8, !tbaa !6
  store <2 x i64> %114, ptr %5, align 8, !tbaa !10
  store i64 %112, ptr %7, align 8, !tbaa !10
  store i64 %111, ptr %9, align 8, !tbaa !10
  store i64 %110, ptr %11, align 8, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = alloca %struct.scanner, align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !10
  br label %16

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !13
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #10
  store i64 %9, ptr @random_state, align 8, !tbaa !10
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %16, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !13
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #10
  %15 = trunc i64 %14 to i32
  br label %16

16:                                               ; preds = %5, %6, %11
  %17 = phi i32 [ %15, %11 ], [ 100, %6 ], [ 100, %5 ]
  br label %18

18:                                               ; preds = %16, %18
  %19 = phi i32 [ 0, %16 ], [ %42, %18 ]
  %20 = phi i64 [ 0, %16 ], [ %45, %18 ]
  %21 = load i64, ptr @random_state, align 8, !tbaa !10
  %22 = mul i64 %21, 6364136223846793005
  %23 = add i64 %22, 1442695040888963407
  %24 = lshr i64 %23, 32
  %25 = mul nuw nsw i64 %24, 5
  %26 = lshr i64 %25, 32
  %27 = shl i64 %26, 2
  %28 = call ptr @llvm.load.relative.i64(ptr @main.forms.rel, i64 %27)
  %29 = sext i32 %19 to i64
  %30 = getelementptr inbounds i8, ptr @main.text, i64 %29
  %31 = mul i64 %23, 6364136223846793005
  %32 = add i64 %31, 1442695040888963407
  store i64 %32, ptr @random_state, align 8, !tbaa !10
  %33 = lshr i64 %32, 32
  %34 = mul nuw nsw i64 %33, 100000
  %35 = lshr i64 %34, 32
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = tail call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull dereferenceable(1) %30, ptr noundef nonnull dereferenceable(1) %28, i32 noundef %36) #10
  %38 = add nsw i32 %37, %19
  %39 = urem i64 %20, 6
  %40 = icmp eq i64 %39, 5
  %41 = select i1 %40, i8 10, i8 44
  %42 = add nsw i32 %38, 1
  %43 = sext i32 %38 to i64
  %44 = getelementptr inbounds i8, ptr @main.text, i64 %43
  store i8 %41, ptr %44, align 1, !tbaa !12
  %45 = add i64 %20, 1
  %46 = icmp slt i32 %38, 524287
  br i1 %46, label %18, label %47, !llvm.loop !16

47:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(48) %3, i8 0, i64 48, i1 false)
  %48 = icmp sgt i32 %17, 0
  br i1 %48, label %49, label %57

49:                                               ; preds = %47
  %50 = load i64, ptr @random_state, align 8
  br label %51

51:                                               ; preds = %49, %62
  %52 = phi i32 [ %63, %62 ], [ 0, %49 ]
  %53 = phi i64 [ %70, %62 ], [ %50, %49 ]
  br label %65

54:                                               ; preds = %62
  %55 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %56 = load i64, ptr %55, align 8, !tbaa !18
  br label %57

57:                                               ; preds = %54, %47
  %58 = phi i64 [ %56, %54 ], [ 0, %47 ]
  %59 = sext i32 %17 to i64
  %60 = mul i64 %45, %59
  %61 = icmp eq i64 %58, %60
  br i1 %61, label %83, label %82

62:                                               ; preds = %65
  %63 = add nuw nsw i32 %52, 1
  %64 = icmp eq i32 %63, %17
  br i1 %64, label %54, label %51, !llvm.loop !20

65:                                               ; preds = %51, %65
  %66 = phi i32 [ 0, %51 ], [ %75, %65 ]
  %67 = phi i64 [ %53, %51 ], [ %70, %65 ]
  %68 = add nsw i32 %66, 1
  %69 = mul i64 %67, 6364136223846793005
  %70 = add i64 %69, 1442695040888963407
  store i64 %70, ptr @random_state, align 8, !tbaa !10
  %71 = lshr i64 %70, 32
  %72 = mul nuw nsw i64 %71, 200
  %73 = lshr i64 %72, 32
  %74 = trunc nuw nsw i64 %73 to i32
  %75 = add i32 %68, %74
  %76 = sext i32 %66 to i64
  %77 = getelementptr inbounds i8, ptr @main.text, i64 %76
  %78 = tail call i32 @llvm.smin.i32(i32 %75, i32 %42)
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds i8, ptr @main.text, i64 %79
  call void @scan(ptr noundef nonnull %3, ptr noundef nonnull %77, ptr noundef nonnull %80)
  %81 = icmp sgt i32 %75, %38
  br i1 %81, label %62, label %65, !llvm.loop !21

82:                                               ; preds = %57
  tail call fastcc void @fail()
  unreachable

83:                                               ; preds = %57
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %85 = load i64, ptr %84, align 8, !tbaa !22
  %86 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %87 = load i64, ptr %86, align 8, !tbaa !23
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %89 = load i64, ptr %88, align 8, !tbaa !24
  %90 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.6, i64 noundef %85, i64 noundef %87, i64 noundef %89)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret i32 0
}

; Function Attrs: nofree nounwind
declare noundef i32 @sprintf(ptr noalias noundef writeonly captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #5 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !25
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.7, ptr noundef nonnull @.str.5) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #3

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare ptr @llvm.load.relative.i64(ptr, i64) #9

attributes #0 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #10 = { nounwind }
attributes #11 = { cold nounwind }
attributes #12 = { cold noreturn nounwind }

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
!10 = !{!11, !11, i64 0}
!11 = !{!"long", !8, i64 0}
!12 = !{!8, !8, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"p1 omnipotent char", !15, i64 0}
!15 = !{!"any pointer", !8, i64 0}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!19, !11, i64 16}
!19 = !{!"scanner", !7, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40}
!20 = distinct !{!20, !17}
!21 = distinct !{!21, !17}
!22 = !{!19, !11, i64 8}
!23 = !{!19, !11, i64 32}
!24 = !{!19, !11, i64 40}
!25 = !{!26, !26, i64 0}
!26 = !{!"p1 _ZTS8_IO_FILE", !15, i64 0}
