; ModuleID = 'sort.c'
source_filename = "sort.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [61 x i8] c"a[i] == b[i] && a[i] == c[i] && (i == 0 || a[i - 1] <= a[i])\00", align 1
@.str.1 = private unnamed_addr constant [27 x i8] c"%ld keys, checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @insertion_sort(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i64 %1, 1
  br i1 %3, label %4, label %28

4:                                                ; preds = %2
  %5 = add nsw i64 %1, -1
  %6 = and i64 %5, 1
  %7 = icmp eq i64 %1, 2
  br i1 %7, label %15, label %8

8:                                                ; preds = %4
  %9 = and i64 %5, -2
  br label %10

10:                                               ; preds = %48, %8
  %11 = phi i64 [ 1, %8 ], [ %49, %48 ]
  %12 = phi i64 [ 0, %8 ], [ %50, %48 ]
  br label %29

13:                                               ; preds = %48
  %14 = icmp eq i64 %6, 0
  br i1 %14, label %28, label %15

15:                                               ; preds = %13, %4
  %16 = phi i64 [ 1, %4 ], [ %49, %13 ]
  %17 = icmp ne i64 %6, 0
  tail call void @llvm.assume(i1 %17)
  br label %18

18:                                               ; preds = %25, %15
  %19 = phi i64 [ %16, %15 ], [ %26, %25 ]
  %20 = getelementptr i32, ptr %0, i64 %19
  %21 = getelementptr i8, ptr %20, i64 -4
  %22 = load i32, ptr %21, align 4, !tbaa !5
  %23 = load i32, ptr %20, align 4, !tbaa !5
  %24 = icmp ugt i32 %22, %23
  br i1 %24, label %25, label %28

25:                                               ; preds = %18
  store i32 %23, ptr %21, align 4, !tbaa !5
  store i32 %22, ptr %20, align 4, !tbaa !5
  %26 = add nsw i64 %19, -1
  %27 = icmp sgt i64 %19, 1
  br i1 %27, label %18, label %28, !llvm.loop !9

28:                                               ; preds = %13, %25, %18, %2
  ret void

29:                                               ; preds = %10, %52
  %30 = phi i64 [ %11, %10 ], [ %53, %52 ]
  %31 = getelementptr i32, ptr %0, i64 %30
  %32 = getelementptr i8, ptr %31, i64 -4
  %33 = load i32, ptr %32, align 4, !tbaa !5
  %34 = load i32, ptr %31, align 4, !tbaa !5
  %35 = icmp ugt i32 %33, %34
  br i1 %35, label %52, label %36

36:                                               ; preds = %52, %29
  %37 = add nuw nsw i64 %11, 1
  br label %38

38:                                               ; preds = %45, %36
  %39 = phi i64 [ %37, %36 ], [ %46, %45 ]
  %40 = getelementptr i32, ptr %0, i64 %39
  %41 = getelementptr i8, ptr %40, i64 -4
  %42 = load i32, ptr %41, align 4, !tbaa !5
  %43 = load i32, ptr %40, align 4, !tbaa !5
  %44 = icmp ugt i32 %42, %43
  br i1 %44, label %45, label %48

45:                                               ; preds = %38
  store i32 %43, ptr %41, align 4, !tbaa !5
  store i32 %42, ptr %40, align 4, !tbaa !5
  %46 = add nsw i64 %39, -1
  %47 = icmp sgt i64 %39, 1
  br i1 %47, label %38, label %48, !llvm.loop !9

48:                                               ; preds = %45, %38
  %49 = add nuw nsw i64 %11, 2
  %50 = add i64 %12, 2
  %51 = icmp eq i64 %50, %9
  br i1 %51, label %13, label %10, !llvm.loop !11

52:                                               ; preds = %29
  store i32 %34, ptr %32, align 4, !tbaa !5
  store i32 %33, ptr %31, align 4, !tbaa !5
  %53 = add nsw i64 %30, -1
  %54 = icmp sgt i64 %30, 1
  br i1 %54, label %29, label %36, !llvm.loop !9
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
  %10 = load i32, ptr %9, align 4, !tbaa !5
  br label %11

11:                                               ; preds = %30, %4
  %12 = phi i64 [ -1, %4 ], [ %16, %30 ]
  %13 = phi i64 [ %6, %4 ], [ %24, %30 ]
  br label %14

14:                                               ; preds = %14, %11
  %15 = phi i64 [ %12, %11 ], [ %16, %14 ]
  %16 = add nsw i64 %15, 1
  %17 = getelementptr inbounds i32, ptr %5, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !5
  %19 = icmp ult i32 %18, %10
  br i1 %19, label %14, label %20, !llvm.loop !12

20:                                               ; preds = %14
  %21 = getelementptr inbounds i32, ptr %5, i64 %16
  br label %22

22:                                               ; preds = %20, %22
  %23 = phi i64 [ %24, %22 ], [ %13, %20 ]
  %24 = add nsw i64 %23, -1
  %25 = getelementptr inbounds i32, ptr %5, i64 %24
  %26 = load i32, ptr %25, align 4, !tbaa !5
  %27 = icmp ugt i32 %26, %10
  br i1 %27, label %22, label %28, !llvm.loop !13

28:                                               ; preds = %22
  %29 = icmp slt i64 %16, %24
  br i1 %29, label %30, label %32

30:                                               ; preds = %28
  %31 = getelementptr inbounds i32, ptr %5, i64 %24
  store i32 %26, ptr %21, align 4, !tbaa !5
  store i32 %18, ptr %31, align 4, !tbaa !5
  br label %11

32:                                               ; preds = %28
  tail call void @quicksort(ptr noundef nonnull %5, i64 noundef %23)
  %33 = getelementptr inbounds i32, ptr %5, i64 %23
  %34 = sub nsw i64 %6, %23
  %35 = icmp sgt i64 %34, 12
  br i1 %35, label %4, label %36, !llvm.loop !14

36:                                               ; preds = %32, %2
  %37 = phi i64 [ %1, %2 ], [ %34, %32 ]
  %38 = phi ptr [ %0, %2 ], [ %33, %32 ]
  %39 = icmp sgt i64 %37, 1
  br i1 %39, label %40, label %90

40:                                               ; preds = %36
  %41 = add nsw i64 %37, -1
  %42 = and i64 %41, 1
  %43 = icmp eq i64 %37, 2
  br i1 %43, label %77, label %44

44:                                               ; preds = %40
  %45 = and i64 %41, -2
  br label %46

46:                                               ; preds = %68, %44
  %47 = phi i64 [ 1, %44 ], [ %69, %68 ]
  %48 = phi i64 [ 0, %44 ], [ %70, %68 ]
  br label %49

49:                                               ; preds = %72, %46
  %50 = phi i64 [ %47, %46 ], [ %73, %72 ]
  %51 = getelementptr i32, ptr %38, i64 %50
  %52 = getelementptr i8, ptr %51, i64 -4
  %53 = load i32, ptr %52, align 4, !tbaa !5
  %54 = load i32, ptr %51, align 4, !tbaa !5
  %55 = icmp ugt i32 %53, %54
  br i1 %55, label %72, label %56

56:                                               ; preds = %72, %49
  %57 = add nuw nsw i64 %47, 1
  br label %58

58:                                               ; preds = %65, %56
  %59 = phi i64 [ %57, %56 ], [ %66, %65 ]
  %60 = getelementptr i32, ptr %38, i64 %59
  %61 = getelementptr i8, ptr %60, i64 -4
  %62 = load i32, ptr %61, align 4, !tbaa !5
  %63 = load i32, ptr %60, align 4, !tbaa !5
  %64 = icmp ugt i32 %62, %63
  br i1 %64, label %65, label %68

65:                                               ; preds = %58
  store i32 %63, ptr %61, align 4, !tbaa !5
  store i32 %62, ptr %60, align 4, !tbaa !5
  %66 = add nsw i64 %59, -1
  %67 = icmp sgt i64 %59, 1
  br i1 %67, label %58, label %68, !llvm.loop !9

68:                                               ; preds = %65, %58
  %69 = add nuw nsw i64 %47, 2
  %70 = add i64 %48, 2
  %71 = icmp eq i64 %70, %45
  br i1 %71, label %75, label %46, !llvm.loop !11

72:                                               ; preds = %49
  store i32 %54, ptr %52, align 4, !tbaa !5
  store i32 %53, ptr %51, align 4, !tbaa !5
  %73 = add nsw i64 %50, -1
  %74 = icmp sgt i64 %50, 1
  br i1 %74, label %49, label %56, !llvm.loop !9

75:                                               ; preds = %68
  %76 = icmp eq i64 %42, 0
  br i1 %76, label %90, label %77

77:                                               ; preds = %75, %40
  %78 = phi i64 [ 1, %40 ], [ %69, %75 ]
  %79 = icmp ne i64 %42, 0
  tail call void @llvm.assume(i1 %79)
  br label %80

80:                                               ; preds = %87, %77
  %81 = phi i64 [ %78, %77 ], [ %88, %87 ]
  %82 = getelementptr i32, ptr %38, i64 %81
  %83 = getelementptr i8, ptr %82, i64 -4
  %84 = load i32, ptr %83, align 4, !tbaa !5
  %85 = load i32, ptr %82, align 4, !tbaa !5
  %86 = icmp ugt i32 %84, %85
  br i1 %86, label %87, label %90

87:                                               ; preds = %80
  store i32 %85, ptr %83, align 4, !tbaa !5
  store i32 %84, ptr %82, align 4, !tbaa !5
  %88 = add nsw i64 %81, -1
  %89 = icmp sgt i64 %81, 1
  br i1 %89, label %80, label %90, !llvm.loop !9

90:                                               ; preds = %75, %87, %80, %36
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
  %17 = load i32, ptr %16, align 4, !tbaa !5
  br label %26

18:                                               ; preds = %10
  %19 = getelementptr inbounds i32, ptr %0, i64 %12
  %20 = load i32, ptr %19, align 4, !tbaa !5
  %21 = getelementptr inbounds i32, ptr %1, i64 %13
  %22 = load i32, ptr %21, align 4, !tbaa !5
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
  store i32 %32, ptr %34, align 4, !tbaa !5
  %35 = icmp slt i64 %30, %6
  br i1 %35, label %10, label %36, !llvm.loop !15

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
  %20 = load i32, ptr %19, align 4, !tbaa !5
  %21 = getelementptr inbounds i32, ptr %0, i64 %16
  %22 = load i32, ptr %21, align 4, !tbaa !5
  %23 = icmp ult i32 %20, %22
  %24 = zext i1 %23 to i64
  br label %25

25:                                               ; preds = %18, %12
  %26 = phi i64 [ 0, %12 ], [ %24, %18 ]
  %27 = add nsw i64 %26, %13
  %28 = getelementptr inbounds i32, ptr %0, i64 %15
  %29 = load i32, ptr %28, align 4, !tbaa !5
  %30 = getelementptr inbounds i32, ptr %0, i64 %27
  %31 = load i32, ptr %30, align 4, !tbaa !5
  %32 = icmp ult i32 %29, %31
  br i1 %32, label %33, label %37

33:                                               ; preds = %25
  store i32 %31, ptr %28, align 4, !tbaa !5
  store i32 %29, ptr %30, align 4, !tbaa !5
  %34 = shl nsw i64 %27, 1
  %35 = or disjoint i64 %34, 1
  %36 = icmp slt i64 %35, %1
  br i1 %36, label %12, label %37, !llvm.loop !16

37:                                               ; preds = %25, %33, %6
  %38 = icmp sgt i64 %7, 1
  br i1 %38, label %6, label %39, !llvm.loop !17

39:                                               ; preds = %37, %71
  %40 = phi i64 [ %41, %71 ], [ %1, %37 ]
  %41 = add nsw i64 %40, -1
  %42 = getelementptr inbounds nuw i32, ptr %0, i64 %41
  %43 = load i32, ptr %0, align 4, !tbaa !5
  %44 = load i32, ptr %42, align 4, !tbaa !5
  store i32 %44, ptr %0, align 4, !tbaa !5
  store i32 %43, ptr %42, align 4, !tbaa !5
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
  %54 = load i32, ptr %53, align 4, !tbaa !5
  %55 = getelementptr inbounds i32, ptr %0, i64 %50
  %56 = load i32, ptr %55, align 4, !tbaa !5
  %57 = icmp ult i32 %54, %56
  %58 = zext i1 %57 to i64
  br label %59

59:                                               ; preds = %52, %46
  %60 = phi i64 [ 0, %46 ], [ %58, %52 ]
  %61 = add nsw i64 %60, %47
  %62 = getelementptr inbounds i32, ptr %0, i64 %49
  %63 = load i32, ptr %62, align 4, !tbaa !5
  %64 = getelementptr inbounds i32, ptr %0, i64 %61
  %65 = load i32, ptr %64, align 4, !tbaa !5
  %66 = icmp ult i32 %63, %65
  br i1 %66, label %67, label %71

67:                                               ; preds = %59
  store i32 %65, ptr %62, align 4, !tbaa !5
  store i32 %63, ptr %64, align 4, !tbaa !5
  %68 = shl nsw i64 %61, 1
  %69 = or disjoint i64 %68, 1
  %70 = icmp slt i64 %69, %41
  br i1 %70, label %46, label %71, !llvm.loop !16

71:                                               ; preds = %59, %67
  %72 = icmp sgt i64 %40, 2
  br i1 %72, label %39, label %73, !llvm.loop !18

73:                                               ; preds = %39, %71, %2
  ret void
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !19
  br label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !21
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #10
  store i64 %8, ptr @random_state, align 8, !tbaa !19
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !21
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #10
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  br label %16

16:                                               ; preds = %4, %5, %10
  %17 = phi i64 [ %15, %10 ], [ 300000, %5 ], [ 300000, %4 ]
  %18 = shl nsw i64 %17, 2
  %19 = tail call noalias ptr @calloc(i64 noundef range(i64 -8589934592, 8589934589) %18, i64 noundef 4) #11
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:                                               ; preds = %16
  tail call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

22:                                               ; preds = %16
  %23 = getelementptr inbounds i32, ptr %19, i64 %17
  %24 = getelementptr inbounds i32, ptr %23, i64 %17
  %25 = icmp sgt i64 %17, 0
  br i1 %25, label %26, label %81

26:                                               ; preds = %22
  %27 = load i64, ptr @random_state, align 8
  %28 = and i64 %17, 1
  %29 = icmp eq i64 %17, 1
  br i1 %29, label %34, label %30

30:                                               ; preds = %26
  %31 = and i64 %17, 9223372036854775806
  br label %59

32:                                               ; preds = %59
  %33 = icmp eq i64 %28, 0
  br i1 %33, label %45, label %34

34:                                               ; preds = %32, %26
  %35 = phi i64 [ 0, %26 ], [ %78, %32 ]
  %36 = phi i64 [ %27, %26 ], [ %72, %32 ]
  %37 = icmp ne i64 %28, 0
  tail call void @llvm.assume(i1 %37)
  %38 = mul i64 %36, 6364136223846793005
  %39 = add i64 %38, 1442695040888963407
  %40 = lshr i64 %39, 32
  %41 = trunc nuw i64 %40 to i32
  %42 = getelementptr inbounds nuw i32, ptr %24, i64 %35
  store i32 %41, ptr %42, align 4, !tbaa !5
  %43 = getelementptr inbounds nuw i32, ptr %23, i64 %35
  store i32 %41, ptr %43, align 4, !tbaa !5
  %44 = getelementptr inbounds nuw i32, ptr %19, i64 %35
  store i32 %41, ptr %44, align 4, !tbaa !5
  br label %45

45:                                               ; preds = %32, %34
  %46 = phi i64 [ %72, %32 ], [ %39, %34 ]
  store i64 %46, ptr @random_state, align 8, !tbaa !19
  tail call void @quicksort(ptr noundef nonnull %19, i64 noundef %17)
  %47 = getelementptr inbounds nuw i32, ptr %24, i64 %17
  tail call void @merge_sort(ptr noundef nonnull %23, ptr noundef nonnull %47, i64 noundef %17)
  tail call void @heap_sort(ptr noundef nonnull %24, i64 noundef %17)
  %48 = load i32, ptr %19, align 4, !tbaa !5
  %49 = load i32, ptr %23, align 4, !tbaa !5
  %50 = icmp eq i32 %48, %49
  br i1 %50, label %51, label %102

51:                                               ; preds = %45
  %52 = load i32, ptr %24, align 4, !tbaa !5
  %53 = icmp eq i32 %48, %52
  br i1 %53, label %54, label %102

54:                                               ; preds = %51
  %55 = zext i32 %48 to i64
  %56 = mul i64 %55, 1099511628211
  %57 = add i64 %56, 1
  %58 = icmp eq i64 %17, 1
  br i1 %58, label %83, label %86

59:                                               ; preds = %59, %30
  %60 = phi i64 [ 0, %30 ], [ %78, %59 ]
  %61 = phi i64 [ %27, %30 ], [ %72, %59 ]
  %62 = phi i64 [ 0, %30 ], [ %79, %59 ]
  %63 = mul i64 %61, 6364136223846793005
  %64 = add i64 %63, 1442695040888963407
  %65 = lshr i64 %64, 32
  %66 = trunc nuw i64 %65 to i32
  %67 = getelementptr inbounds nuw i32, ptr %24, i64 %60
  store i32 %66, ptr %67, align 4, !tbaa !5
  %68 = getelementptr inbounds nuw i32, ptr %23, i64 %60
  store i32 %66, ptr %68, align 4, !tbaa !5
  %69 = getelementptr inbounds nuw i32, ptr %19, i64 %60
  store i32 %66, ptr %69, align 4, !tbaa !5
  %70 = or disjoint i64 %60, 1
  %71 = mul i64 %64, 6364136223846793005
  %72 = add i64 %71, 1442695040888963407
  %73 = lshr i64 %72, 32
  %74 = trunc nuw i64 %73 to i32
  %75 = getelementptr inbounds nuw i32, ptr %24, i64 %70
  store i32 %74, ptr %75, align 4, !tbaa !5
  %76 = getelementptr inbounds nuw i32, ptr %23, i64 %70
  store i32 %74, ptr %76, align 4, !tbaa !5
  %77 = getelementptr inbounds nuw i32, ptr %19, i64 %70
  store i32 %74, ptr %77, align 4, !tbaa !5
  %78 = add nuw nsw i64 %60, 2
  %79 = add i64 %62, 2
  %80 = icmp eq i64 %79, %31
  br i1 %80, label %32, label %59, !llvm.loop !24

81:                                               ; preds = %22
  tail call void @quicksort(ptr noundef nonnull %19, i64 noundef %17)
  %82 = getelementptr inbounds i32, ptr %24, i64 %17
  tail call void @merge_sort(ptr noundef nonnull %23, ptr noundef nonnull %82, i64 noundef %17)
  tail call void @heap_sort(ptr noundef nonnull %24, i64 noundef %17)
  br label %83

83:                                               ; preds = %103, %81, %54
  %84 = phi i64 [ 0, %81 ], [ %57, %54 ], [ %109, %103 ]
  %85 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %17, i64 noundef %84)
  ret i32 0

86:                                               ; preds = %54, %103
  %87 = phi i64 [ %110, %103 ], [ 1, %54 ]
  %88 = phi i64 [ %109, %103 ], [ %57, %54 ]
  %89 = getelementptr inbounds nuw i32, ptr %19, i64 %87
  %90 = load i32, ptr %89, align 4, !tbaa !5
  %91 = getelementptr inbounds nuw i32, ptr %23, i64 %87
  %92 = load i32, ptr %91, align 4, !tbaa !5
  %93 = icmp eq i32 %90, %92
  br i1 %93, label %94, label %102

94:                                               ; preds = %86
  %95 = getelementptr inbounds nuw i32, ptr %24, i64 %87
  %96 = load i32, ptr %95, align 4, !tbaa !5
  %97 = icmp eq i32 %90, %96
  br i1 %97, label %98, label %102

98:                                               ; preds = %94
  %99 = getelementptr i8, ptr %89, i64 -4
  %100 = load i32, ptr %99, align 4, !tbaa !5
  %101 = icmp ugt i32 %100, %90
  br i1 %101, label %102, label %103

102:                                              ; preds = %98, %94, %86, %51, %45
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

103:                                              ; preds = %98
  %104 = zext i32 %90 to i64
  %105 = lshr i64 %88, 29
  %106 = xor i64 %105, %104
  %107 = xor i64 %106, %88
  %108 = mul i64 %107, 1099511628211
  %109 = add i64 %108, 1
  %110 = add nuw nsw i64 %87, 1
  %111 = icmp eq i64 %110, %17
  br i1 %111, label %83, label %86, !llvm.loop !25
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #4 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !27
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %2, ptr noundef nonnull @.str.3, ptr noundef %0) #12
  tail call void @exit(i32 noundef 1) #13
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #9

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint nofree noreturn nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #10 = { nounwind }
attributes #11 = { nounwind allocsize(0,1) }
attributes #12 = { cold nounwind }
attributes #13 = { cold noreturn nounwind }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
!15 = distinct !{!15, !10}
!16 = distinct !{!16, !10}
!17 = distinct !{!17, !10}
!18 = distinct !{!18, !10}
!19 = !{!20, !20, i64 0}
!20 = !{!"long", !7, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 omnipotent char", !23, i64 0}
!23 = !{!"any pointer", !7, i64 0}
!24 = distinct !{!24, !10}
!25 = distinct !{!25, !10, !26}
!26 = !{!"llvm.loop.peeled.count", i32 1}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS8_IO_FILE", !23, i64 0}
