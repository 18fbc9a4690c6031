; ModuleID = 'sort.c'
source_filename = "sort.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@.str = private unnamed_addr constant [61 x i8] c"a[i] == b[i] && a[i] == c[i] && (i == 0 || a[i - 1] <= a[i])\00", align 1
@.str.1 = private unnamed_addr constant [27 x i8] c"%ld keys, checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @insertion_sort(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i64 %1, 1
  br i1 %3, label %4, label %6

4:                                                ; preds = %2, %14
  %5 = phi i64 [ %15, %14 ], [ 1, %2 ]
  br label %7

6:                                                ; preds = %14, %2
  ret void

7:                                                ; preds = %4, %17
  %8 = phi i64 [ %5, %4 ], [ %18, %17 ]
  %9 = getelementptr i32, ptr %0, i64 %8
  %10 = getelementptr i8, ptr %9, i64 -4
  %11 = load i32, ptr %10, align 4, !tbaa !6
  %12 = load i32, ptr %9, align 4, !tbaa !6
  %13 = icmp ugt i32 %11, %12
  br i1 %13, label %17, label %14

14:                                               ; preds = %17, %7
  %15 = add nuw nsw i64 %5, 1
  %16 = icmp eq i64 %15, %1
  br i1 %16, label %6, label %4, !llvm.loop !10

17:                                               ; preds = %7
  store i32 %12, ptr %10, align 4, !tbaa !6
  store i32 %11, ptr %9, align 4, !tbaa !6
  %18 = add nsw i64 %8, -1
  %19 = icmp sgt i64 %8, 1
  br i1 %19, label %7, label %14, !llvm.loop !12
}

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @quicksort(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = icmp sgt i64 %1, 12
  br i1 %3, label %4, label %36

4:                                                ; preds = %2, %32
  %5 = phi ptr [ %33, %32 ], [ %0, %2 ]
  %6 = phi i64 [ %34, %32 ], [ %1, %2 ]
  %7 = add nsw i64 %6, -1
  %8 = lshr i64 %7, 1
  %9 = getelementptr inbounds nuw i32, ptr %5, i64 %8
  %10 = load i32, ptr %9, align 4, !tbaa !6
  br label %11

11:                                               ; preds = %30, %4
  %12 = phi i64 [ -1, %4 ], [ %16, %30 ]
  %13 = phi i64 [ %6, %4 ], [ %24, %30 ]
  br label %14

14:                                               ; preds = %14, %11
  %15 = phi i64 [ %12, %11 ], [ %16, %14 ]
  %16 = add nsw i64 %15, 1
  %17 = getelementptr inbounds i32, ptr %5, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !6
  %19 = icmp ult i32 %18, %10
  br i1 %19, label %14, label %20, !llvm.loop !13

20:                                               ; preds = %14
  %21 = getelementptr inbounds i32, ptr %5, i64 %16
  br label %22

22:                                               ; preds = %20, %22
  %23 = phi i64 [ %24, %22 ], [ %13, %20 ]
  %24 = add nsw i64 %23, -1
  %25 = getelementptr inbounds i32, ptr %5, i64 %24
  %26 = load i32, ptr %25, align 4, !tbaa !6
  %27 = icmp ugt i32 %26, %10
  br i1 %27, label %22, label %28, !llvm.loop !14

28:                                               ; preds = %22
  %29 = icmp slt i64 %16, %24
  br i1 %29, label %30, label %32

30:                                               ; preds = %28
  %31 = getelementptr inbounds i32, ptr %5, i64 %24
  store i32 %26, ptr %21, align 4, !tbaa !6
  store i32 %18, ptr %31, align 4, !tbaa !6
  br label %11

32:                                               ; preds = %28
  tail call void @quicksort(ptr noundef nonnull %5, i64 noundef %23)
  %33 = getelementptr inbounds i32, ptr %5, i64 %23
  %34 = sub nsw i64 %6, %23
  %35 = icmp sgt i64 %34, 12
  br i1 %35, label %4, label %36, !llvm.loop !15

36:                                               ; preds = %32, %2
  %37 = phi i64 [ %1, %2 ], [ %34, %32 ]
  %38 = phi ptr [ %0, %2 ], [ %33, %32 ]
  %39 = icmp sgt i64 %37, 1
  br i1 %39, label %40, label %55

40:                                               ; preds = %36, %49
  %41 = phi i64 [ %50, %49 ], [ 1, %36 ]
  br label %42

42:                                               ; preds = %52, %40
  %43 = phi i64 [ %41, %40 ], [ %53, %52 ]
  %44 = getelementptr i32, ptr %38, i64 %43
  %45 = getelementptr i8, ptr %44, i64 -4
  %46 = load i32, ptr %45, align 4, !tbaa !6
  %47 = load i32, ptr %44, align 4, !tbaa !6
  %48 = icmp ugt i32 %46, %47
  br i1 %48, label %52, label %49

49:                                               ; preds = %52, %42
  %50 = add nuw nsw i64 %41, 1
  %51 = icmp eq i64 %50, %37
  br i1 %51, label %55, label %40, !llvm.loop !10

52:                                               ; preds = %42
  store i32 %47, ptr %45, align 4, !tbaa !6
  store i32 %46, ptr %44, align 4, !tbaa !6
  %53 = add nsw i64 %43, -1
  %54 = icmp sgt i64 %43, 1
  br i1 %54, label %42, label %49, !llvm.loop !12

55:                                               ; preds = %49, %36
  ret void
}

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @merge_sort(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = icmp slt i64 %2, 2
  br i1 %4, label %36, label %5

5:                                                ; preds = %3
  %6 = lshr i64 %2, 1
  tail call void @merge_sort(ptr noundef %0, ptr noundef %1, i64 noundef %6)
  %7 = getelementptr inbounds nuw i32, ptr %0, i64 %6
  %8 = sub nsw i64 %2, %6
  tail call void @merge_sort(ptr noundef %7, ptr noundef %1, i64 noundef %8)
  %9 = shl nuw i64 %6, 2
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 %0, i64 %9, i1 false)
  br label %10

10:                                               ; preds = %5, %29
  %11 = phi i64 [ %33, %29 ], [ 0, %5 ]
  %12 = phi i64 [ %31, %29 ], [ %6, %5 ]
  %13 = phi i64 [ %30, %29 ], [ 0, %5 ]
  %14 = icmp slt i64 %12, %2
  br i1 %14, label %18, label %15

15:                                               ; preds = %10
  %16 = getelementptr inbounds i32, ptr %1, i64 %13
  %17 = load i32, ptr %16, align 4, !tbaa !6
  br label %26

18:                                               ; preds = %10
  %19 = getelementptr inbounds i32, ptr %0, i64 %12
  %20 = load i32, ptr %19, align 4, !tbaa !6
  %21 = getelementptr inbounds i32, ptr %1, i64 %13
  %22 = load i32, ptr %21, align 4, !tbaa !6
  %23 = icmp ult i32 %20, %22
  br i1 %23, label %24, label %26

24:                                               ; preds = %18
  %25 = add nsw i64 %12, 1
  br label %29

26:                                               ; preds = %15, %18
  %27 = phi i32 [ %17, %15 ], [ %22, %18 ]
  %28 = add nsw i64 %13, 1
  br label %29

29:                                               ; preds = %26, %24
  %30 = phi i64 [ %13, %24 ], [ %28, %26 ]
  %31 = phi i64 [ %25, %24 ], [ %12, %26 ]
  %32 = phi i32 [ %20, %24 ], [ %27, %26 ]
  %33 = add nuw nsw i64 %11, 1
  %34 = getelementptr inbounds nuw i32, ptr %0, i64 %11
  store i32 %32, ptr %34, align 4, !tbaa !6
  %35 = icmp slt i64 %30, %6
  br i1 %35, label %10, label %36, !llvm.loop !16

36:                                               ; preds = %29, %3
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @heap_sort(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i64 %1, 1
  br i1 %3, label %4, label %73

4:                                                ; preds = %2
  %5 = lshr i64 %1, 1
  br label %6

6:                                                ; preds = %4, %37
  %7 = phi i64 [ %8, %37 ], [ %5, %4 ]
  %8 = add nsw i64 %7, -1
  %9 = shl nuw nsw i64 %8, 1
  %10 = or disjoint i64 %9, 1
  %11 = icmp slt i64 %10, %1
  br i1 %11, label %12, label %37

12:                                               ; preds = %6, %33
  %13 = phi i64 [ %35, %33 ], [ %10, %6 ]
  %14 = phi i64 [ %34, %33 ], [ %9, %6 ]
  %15 = phi i64 [ %27, %33 ], [ %8, %6 ]
  %16 = add nsw i64 %14, 2
  %17 = icmp slt i64 %16, %1
  br i1 %17, label %18, label %25

18:                                               ; preds = %12
  %19 = getelementptr inbounds i32, ptr %0, i64 %13
  %20 = load i32, ptr %19, align 4, !tbaa !6
  %21 = getelementptr inbounds i32, ptr %0, i64 %16
  %22 = load i32, ptr %21, align 4, !tbaa !6
  %23 = icmp ult i32 %20, %22
  %24 = zext i1 %23 to i64
  br label %25

25:                                               ; preds = %18, %12
  %26 = phi i64 [ 0, %12 ], [ %24, %18 ]
  %27 = add nsw i64 %26, %13
  %28 = getelementptr inbounds i32, ptr %0, i64 %15
  %29 = load i32, ptr %28, align 4, !tbaa !6
  %30 = getelementptr inbounds i32, ptr %0, i64 %27
  %31 = load i32, ptr %30, align 4, !tbaa !6
  %32 = icmp ult i32 %29, %31
  br i1 %32, label %33, label %37

33:                                               ; preds = %25
  store i32 %31, ptr %28, align 4, !tbaa !6
  store i32 %29, ptr %30, align 4, !tbaa !6
  %34 = shl nsw i64 %27, 1
  %35 = or disjoint i64 %34, 1
  %36 = icmp slt i64 %35, %1
  br i1 %36, label %12, label %37, !llvm.loop !17

37:                                               ; preds = %25, %33, %6
  %38 = icmp sgt i64 %7, 1
  br i1 %38, label %6, label %39, !llvm.loop !18

39:                                               ; preds = %37, %71
  %40 = phi i64 [ %41, %71 ], [ %1, %37 ]
  %41 = add nsw i64 %40, -1
  %42 = getelementptr inbounds nuw i32, ptr %0, i64 %41
  %43 = load i32, ptr %0, align 4, !tbaa !6
  %44 = load i32, ptr %42, align 4, !tbaa !6
  store i32 %44, ptr %0, align 4, !tbaa !6
  store i32 %43, ptr %42, align 4, !tbaa !6
  %45 = icmp eq i64 %40, 2
  br i1 %45, label %73, label %46

46:                                               ; preds = %39, %67
  %47 = phi i64 [ %69, %67 ], [ 1, %39 ]
  %48 = phi i64 [ %68, %67 ], [ 0, %39 ]
  %49 = phi i64 [ %61, %67 ], [ 0, %39 ]
  %50 = add nsw i64 %48, 2
  %51 = icmp slt i64 %50, %41
  br i1 %51, label %52, label %59

52:                                               ; preds = %46
  %53 = getelementptr inbounds i32, ptr %0, i64 %47
  %54 = load i32, ptr %53, align 4, !tbaa !6
  %55 = getelementptr inbounds i32, ptr %0, i64 %50
  %56 = load i32, ptr %55, align 4, !tbaa !6
  %57 = icmp ult i32 %54, %56
  %58 = zext i1 %57 to i64
  br label %59

59:                                               ; preds = %52, %46
  %60 = phi i64 [ 0, %46 ], [ %58, %52 ]
  %61 = add nsw i64 %60, %47
  %62 = getelementptr inbounds i32, ptr %0, i64 %49
  %63 = load i32, ptr %62, align 4, !tbaa !6
  %64 = getelementptr inbounds i32, ptr %0, i64 %61
  %65 = load i32, ptr %64, align 4, !tbaa !6
  %66 = icmp ult i32 %63, %65
  br i1 %66, label %67, label %71

67:                                               ; preds = %59
  store i32 %65, ptr %62, align 4, !tbaa !6
  store i32 %63, ptr %64, align 4, !tbaa !6
  %68 = shl nsw i64 %61, 1
  %69 = or disjoint i64 %68, 1
  %70 = icmp slt i64 %69, %41
  br i1 %70, label %46, label %71, !llvm.loop !17

71:                                               ; preds = %59, %67
  %72 = icmp sgt i64 %40, 2
  br i1 %72, label %39, label %73, !llvm.loop !19

73:                                               ; preds = %39, %71, %2
  ret void
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !20
  br label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !22
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #9
  store i64 %8, ptr @random_state, align 8, !tbaa !20
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !22
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #9
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  br label %16

16:                                               ; preds = %4, %5, %10
  %17 = phi i64 [ %15, %10 ], [ 300000, %5 ], [ 300000, %4 ]
  %18 = shl nsw i64 %17, 2
  %19 = tail call noalias ptr @calloc(i64 noundef range(i64 -8589934592, 8589934589) %18, i64 noundef 4) #10
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:                                               ; preds = %16
  tail call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

22:                                               ; preds = %16
  %23 = getelementptr inbounds i32, ptr %19, i64 %17
  %24 = getelementptr inbounds i32, ptr %23, i64 %17
  %25 = icmp sgt i64 %17, 0
  br i1 %25, label %26, label %53

26:                                               ; preds = %22
  %27 = load i64, ptr @random_state, align 8
  br label %41

28:                                               ; preds = %41
  store i64 %45, ptr @random_state, align 8, !tbaa !20
  tail call void @quicksort(ptr noundef nonnull %19, i64 noundef %17)
  %29 = getelementptr inbounds nuw i32, ptr %24, i64 %17
  tail call void @merge_sort(ptr noundef nonnull %23, ptr noundef nonnull %29, i64 noundef %17)
  tail call void @heap_sort(ptr noundef nonnull %24, i64 noundef %17)
  %30 = load i32, ptr %19, align 4, !tbaa !6
  %31 = load i32, ptr %23, align 4, !tbaa !6
  %32 = icmp eq i32 %30, %31
  br i1 %32, label %33, label %74

33:                                               ; preds = %28
  %34 = load i32, ptr %24, align 4, !tbaa !6
  %35 = icmp eq i32 %30, %34
  br i1 %35, label %36, label %74

36:                                               ; preds = %33
  %37 = zext i32 %30 to i64
  %38 = mul i64 %37, 1099511628211
  %39 = add i64 %38, 1
  %40 = icmp eq i64 %17, 1
  br i1 %40, label %55, label %58

41:                                               ; preds = %26, %41
  %42 = phi i64 [ %51, %41 ], [ 0, %26 ]
  %43 = phi i64 [ %45, %41 ], [ %27, %26 ]
  %44 = mul i64 %43, 6364136223846793005
  %45 = add i64 %44, 1442695040888963407
  %46 = lshr i64 %45, 32
  %47 = trunc nuw i64 %46 to i32
  %48 = getelementptr inbounds nuw i32, ptr %24, i64 %42
  store i32 %47, ptr %48, align 4, !tbaa !6
  %49 = getelementptr inbounds nuw i32, ptr %23, i64 %42
  store i32 %47, ptr %49, align 4, !tbaa !6
  %50 = getelementptr inbounds nuw i32, ptr %19, i64 %42
  store i32 %47, ptr %50, align 4, !tbaa !6
  %51 = add nuw nsw i64 %42, 1
  %52 = icmp eq i64 %51, %17
  br i1 %52, label %28, label %41, !llvm.loop !25

53:                                               ; preds = %22
  tail call void @quicksort(ptr noundef nonnull %19, i64 noundef %17)
  %54 = getelementptr inbounds i32, ptr %24, i64 %17
  tail call void @merge_sort(ptr noundef nonnull %23, ptr noundef nonnull %54, i64 noundef %17)
  tail call void @heap_sort(ptr noundef nonnull %24, i64 noundef %17)
  br label %55

55:                                               ; preds = %75, %53, %36
  %56 = phi i64 [ 0, %53 ], [ %39, %36 ], [ %81, %75 ]
  %57 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %17, i64 noundef %56)
  ret i32 0

58:                                               ; preds = %36, %75
  %59 = phi i64 [ %82, %75 ], [ 1, %36 ]
  %60 = phi i64 [ %81, %75 ], [ %39, %36 ]
  %61 = getelementptr inbounds nuw i32, ptr %19, i64 %59
  %62 = load i32, ptr %61, align 4, !tbaa !6
  %63 = getelementptr inbounds nuw i32, ptr %23, i64 %59
  %64 = load i32, ptr %63, align 4, !tbaa !6
  %65 = icmp eq i32 %62, %64
  br i1 %65, label %66, label %74

66:                                               ; preds = %58
  %67 = getelementptr inbounds nuw i32, ptr %24, i64 %59
  %68 = load i32, ptr %67, align 4, !tbaa !6
  %69 = icmp eq i32 %62, %68
  br i1 %69, label %70, label %74

70:                                               ; preds = %66
  %71 = getelementptr i8, ptr %61, i64 -4
  %72 = load i32, ptr %71, align 4, !tbaa !6
  %73 = icmp ugt i32 %72, %62
  br i1 %73, label %74, label %75

74:                                               ; preds = %70, %66, %58, %33, %28
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

75:                                               ; preds = %70
  %76 = zext i32 %62 to i64
  %77 = lshr i64 %60, 29
  %78 = xor i64 %77, %76
  %79 = xor i64 %78, %60
  %80 = mul i64 %79, 1099511628211
  %81 = add i64 %80, 1
  %82 = add nuw nsw i64 %59, 1
  %83 = icmp eq i64 %82, %17
  br i1 %83, label %55, label %58, !llvm.loop !26
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #4 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !28
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %2, ptr noundef nonnull @.str.3, ptr noundef %0) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #8

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nofree nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #9 = { nounwind }
attributes #10 = { nounwind allocsize(0,1) }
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
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
!14 = distinct !{!14, !11}
!15 = distinct !{!15, !11}
!16 = distinct !{!16, !11}
!17 = distinct !{!17, !11}
!18 = distinct !{!18, !11}
!19 = distinct !{!19, !11}
!20 = !{!21, !21, i64 0}
!21 = !{!"long", !8, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 omnipotent char", !24, i64 0}
!24 = !{!"any pointer", !8, i64 0}
!25 = distinct !{!25, !11}
!26 = distinct !{!26, !11, !27}
!27 = !{!"llvm.loop.peeled.count", i32 1}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 _ZTS8_IO_FILE", !24, i64 0}
