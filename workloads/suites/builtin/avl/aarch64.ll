; ModuleID = 'avl.c'
source_filename = "avl.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@main.present = internal unnamed_addr global [32768 x i8] zeroinitializer, align 1
@.str = private unnamed_addr constant [36 x i8] c"contains(root, key) == present[key]\00", align 1
@.str.1 = private unnamed_addr constant [29 x i8] c"%d hits, height %d, root %u\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree nounwind uwtable
define dso_local ptr @insert(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %10

4:                                                ; preds = %2
  %5 = tail call noalias dereferenceable_or_null(24) ptr @calloc(i64 noundef 1, i64 noundef 24) #13
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:                                                ; preds = %4
  tail call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

8:                                                ; preds = %4
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 %1, ptr %9, align 8, !tbaa !10
  br label %24

10:                                               ; preds = %2
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load i32, ptr %11, align 8, !tbaa !10
  %13 = icmp eq i32 %1, %12
  br i1 %13, label %24, label %14

14:                                               ; preds = %10
  %15 = icmp ugt i32 %1, %12
  %16 = zext i1 %15 to i64
  %17 = getelementptr inbounds nuw ptr, ptr %0, i64 %16
  %18 = load ptr, ptr %17, align 8, !tbaa !12
  %19 = tail call ptr @insert(ptr noundef %18, i32 noundef %1)
  %20 = load i32, ptr %11, align 8, !tbaa !10
  %21 = icmp ugt i32 %1, %20
  %22 = zext i1 %21 to i64
  %23 = getelementptr inbounds nuw ptr, ptr %0, i64 %22
  store ptr %19, ptr %23, align 8, !tbaa !12
  br label %24

24:                                               ; preds = %10, %14, %8
  %25 = phi ptr [ %0, %14 ], [ %0, %10 ], [ %5, %8 ]
  %26 = tail call fastcc ptr @balance(ptr noundef nonnull %25)
  ret ptr %26
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal fastcc ptr @balance(ptr noundef %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !12
  %4 = icmp eq ptr %3, null
  br i1 %4, label %8, label %5

5:                                                ; preds = %1
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %7 = load i32, ptr %6, align 4, !tbaa !15
  br label %8

8:                                                ; preds = %1, %5
  %9 = phi i32 [ %7, %5 ], [ 0, %1 ]
  %10 = load ptr, ptr %0, align 8, !tbaa !12
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %15

12:                                               ; preds = %8
  %13 = tail call i32 @llvm.abs.i32(i32 %9, i1 true)
  %14 = icmp samesign ult i32 %13, 2
  br i1 %14, label %21, label %29

15:                                               ; preds = %8
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 20
  %17 = load i32, ptr %16, align 4, !tbaa !15
  %18 = sub nsw i32 %9, %17
  %19 = tail call i32 @llvm.abs.i32(i32 %18, i1 true)
  %20 = icmp samesign ult i32 %19, 2
  br i1 %20, label %21, label %29

21:                                               ; preds = %15, %12
  %22 = phi i32 [ 0, %12 ], [ %17, %15 ]
  br i1 %4, label %26, label %23

23:                                               ; preds = %21
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %25 = load i32, ptr %24, align 4, !tbaa !15
  br label %26

26:                                               ; preds = %21, %23
  %27 = phi i32 [ %25, %23 ], [ 0, %21 ]
  %28 = tail call i32 @llvm.smax.i32(i32 %22, i32 %27)
  br label %132

29:                                               ; preds = %15, %12
  %30 = phi i32 [ %18, %15 ], [ %9, %12 ]
  %31 = icmp sgt i32 %30, 0
  %32 = zext i1 %31 to i64
  %33 = getelementptr inbounds nuw ptr, ptr %0, i64 %32
  %34 = load ptr, ptr %33, align 8, !tbaa !12
  %35 = xor i1 %31, true
  %36 = zext i1 %35 to i64
  %37 = getelementptr inbounds nuw ptr, ptr %34, i64 %36
  %38 = load ptr, ptr %37, align 8, !tbaa !12
  %39 = icmp eq ptr %38, null
  br i1 %39, label %43, label %40

40:                                               ; preds = %29
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 20
  %42 = load i32, ptr %41, align 4, !tbaa !15
  br label %43

43:                                               ; preds = %29, %40
  %44 = phi i32 [ %42, %40 ], [ 0, %29 ]
  %45 = getelementptr inbounds nuw ptr, ptr %34, i64 %32
  %46 = load ptr, ptr %45, align 8, !tbaa !12
  %47 = icmp eq ptr %46, null
  br i1 %47, label %51, label %48

48:                                               ; preds = %43
  %49 = getelementptr inbounds nuw i8, ptr %46, i64 20
  %50 = load i32, ptr %49, align 4, !tbaa !15
  br label %51

51:                                               ; preds = %43, %48
  %52 = phi i32 [ %50, %48 ], [ 0, %43 ]
  %53 = icmp sgt i32 %44, %52
  br i1 %53, label %54, label %95

54:                                               ; preds = %51
  %55 = getelementptr inbounds nuw ptr, ptr %38, i64 %32
  %56 = load ptr, ptr %55, align 8, !tbaa !12
  store ptr %56, ptr %37, align 8, !tbaa !12
  store ptr %34, ptr %55, align 8, !tbaa !12
  %57 = load ptr, ptr %34, align 8, !tbaa !12
  %58 = icmp eq ptr %57, null
  br i1 %58, label %62, label %59

59:                                               ; preds = %54
  %60 = getelementptr inbounds nuw i8, ptr %57, i64 20
  %61 = load i32, ptr %60, align 4, !tbaa !15
  br label %62

62:                                               ; preds = %59, %54
  %63 = phi i32 [ %61, %59 ], [ 0, %54 ]
  %64 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %65 = load ptr, ptr %64, align 8, !tbaa !12
  %66 = icmp eq ptr %65, null
  br i1 %66, label %70, label %67

67:                                               ; preds = %62
  %68 = getelementptr inbounds nuw i8, ptr %65, i64 20
  %69 = load i32, ptr %68, align 4, !tbaa !15
  br label %70

70:                                               ; preds = %67, %62
  %71 = phi i32 [ %69, %67 ], [ 0, %62 ]
  %72 = tail call i32 @llvm.smax.i32(i32 %63, i32 %71)
  %73 = add nsw i32 %72, 1
  %74 = getelementptr inbounds nuw i8, ptr %34, i64 20
  store i32 %73, ptr %74, align 4, !tbaa !15
  %75 = load ptr, ptr %38, align 8, !tbaa !12
  %76 = icmp eq ptr %75, null
  br i1 %76, label %80, label %77

77:                                               ; preds = %70
  %78 = getelementptr inbounds nuw i8, ptr %75, i64 20
  %79 = load i32, ptr %78, align 4, !tbaa !15
  br label %80

80:                                               ; preds = %77, %70
  %81 = phi i32 [ %79, %77 ], [ 0, %70 ]
  %82 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %83 = load ptr, ptr %82, align 8, !tbaa !12
  %84 = icmp eq ptr %83, null
  br i1 %84, label %88, label %85

85:                                               ; preds = %80
  %86 = getelementptr inbounds nuw i8, ptr %83, i64 20
  %87 = load i32, ptr %86, align 4, !tbaa !15
  br label %88

88:                                               ; preds = %80, %85
  %89 = phi i32 [ %87, %85 ], [ 0, %80 ]
  %90 = tail call i32 @llvm.smax.i32(i32 %81, i32 %89)
  %91 = add nsw i32 %90, 1
  %92 = getelementptr inbounds nuw i8, ptr %38, i64 20
  store i32 %91, ptr %92, align 4, !tbaa !15
  store ptr %38, ptr %33, align 8, !tbaa !12
  %93 = getelementptr inbounds nuw ptr, ptr %38, i64 %36
  %94 = load ptr, ptr %93, align 8, !tbaa !12
  br label %95

95:                                               ; preds = %88, %51
  %96 = phi ptr [ %94, %88 ], [ %38, %51 ]
  %97 = phi ptr [ %38, %88 ], [ %34, %51 ]
  %98 = getelementptr inbounds nuw ptr, ptr %97, i64 %36
  store ptr %96, ptr %33, align 8, !tbaa !12
  store ptr %0, ptr %98, align 8, !tbaa !12
  %99 = load ptr, ptr %0, align 8, !tbaa !12
  %100 = icmp eq ptr %99, null
  br i1 %100, label %104, label %101

101:                                              ; preds = %95
  %102 = getelementptr inbounds nuw i8, ptr %99, i64 20
  %103 = load i32, ptr %102, align 4, !tbaa !15
  br label %104

104:                                              ; preds = %101, %95
  %105 = phi i32 [ %103, %101 ], [ 0, %95 ]
  %106 = load ptr, ptr %2, align 8, !tbaa !12
  %107 = icmp eq ptr %106, null
  br i1 %107, label %111, label %108

108:                                              ; preds = %104
  %109 = getelementptr inbounds nuw i8, ptr %106, i64 20
  %110 = load i32, ptr %109, align 4, !tbaa !15
  br label %111

111:                                              ; preds = %108, %104
  %112 = phi i32 [ %110, %108 ], [ 0, %104 ]
  %113 = tail call i32 @llvm.smax.i32(i32 %105, i32 %112)
  %114 = add nsw i32 %113, 1
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 %114, ptr %115, align 4, !tbaa !15
  %116 = load ptr, ptr %97, align 8, !tbaa !12
  %117 = icmp eq ptr %116, null
  br i1 %117, label %121, label %118

118:                                              ; preds = %111
  %119 = getelementptr inbounds nuw i8, ptr %116, i64 20
  %120 = load i32, ptr %119, align 4, !tbaa !15
  br label %121

121:                                              ; preds = %118, %111
  %122 = phi i32 [ %120, %118 ], [ 0, %111 ]
  %123 = getelementptr inbounds nuw i8, ptr %97, i64 8
  %124 = load ptr, ptr %123, align 8, !tbaa !12
  %125 = icmp eq ptr %124, null
  br i1 %125, label %129, label %126

126:                                              ; preds = %121
  %127 = getelementptr inbounds nuw i8, ptr %124, i64 20
  %128 = load i32, ptr %127, align 4, !tbaa !15
  br label %129

129:                                              ; preds = %121, %126
  %130 = phi i32 [ %128, %126 ], [ 0, %121 ]
  %131 = tail call i32 @llvm.smax.i32(i32 %122, i32 %130)
  br label %132

132:                                              ; preds = %129, %26
  %133 = phi i32 [ %131, %129 ], [ %28, %26 ]
  %134 = phi ptr [ %97, %129 ], [ %0, %26 ]
  %135 = add nsw i32 %133, 1
  %136 = getelementptr inbounds nuw i8, ptr %134, i64 20
  store i32 %135, ptr %136, align 4, !tbaa !15
  ret ptr %134
}

; Function Attrs: nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local ptr @erase(ptr noundef %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %22, label %4

4:                                                ; preds = %2
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i32, ptr %5, align 8, !tbaa !10
  %7 = icmp uge i32 %1, %6
  %8 = icmp eq i32 %1, %6
  br i1 %8, label %9, label %24

9:                                                ; preds = %4
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load ptr, ptr %10, align 8, !tbaa !12
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %15

13:                                               ; preds = %9
  %14 = load ptr, ptr %0, align 8, !tbaa !12
  tail call void @free(ptr noundef nonnull %0) #14
  br label %22

15:                                               ; preds = %9, %15
  %16 = phi ptr [ %17, %15 ], [ %11, %9 ]
  %17 = load ptr, ptr %16, align 8, !tbaa !12
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %15, !llvm.loop !16

19:                                               ; preds = %15
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %21 = load i32, ptr %20, align 8, !tbaa !10
  store i32 %21, ptr %5, align 8, !tbaa !10
  br label %24

22:                                               ; preds = %13, %2, %24
  %23 = phi ptr [ %30, %24 ], [ %14, %13 ], [ null, %2 ]
  ret ptr %23

24:                                               ; preds = %19, %4
  %25 = phi i32 [ %21, %19 ], [ %1, %4 ]
  %26 = zext i1 %7 to i64
  %27 = getelementptr inbounds nuw ptr, ptr %0, i64 %26
  %28 = load ptr, ptr %27, align 8, !tbaa !12
  %29 = tail call ptr @erase(ptr noundef %28, i32 noundef %25)
  store ptr %29, ptr %27, align 8, !tbaa !12
  %30 = tail call fastcc ptr @balance(ptr noundef nonnull %0)
  br label %22
}

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local range(i32 0, 2) i32 @contains(ptr noundef readonly captures(address_is_null) %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %15, label %4

4:                                                ; preds = %2, %9
  %5 = phi ptr [ %13, %9 ], [ %0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %7 = load i32, ptr %6, align 8, !tbaa !10
  %8 = icmp eq i32 %7, %1
  br i1 %8, label %15, label %9

9:                                                ; preds = %4
  %10 = icmp ugt i32 %1, %7
  %11 = zext i1 %10 to i64
  %12 = getelementptr inbounds nuw ptr, ptr %5, i64 %11
  %13 = load ptr, ptr %12, align 8, !tbaa !12
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %4, !llvm.loop !18

15:                                               ; preds = %4, %9, %2
  %16 = phi i32 [ 0, %2 ], [ 0, %9 ], [ 1, %4 ]
  ret i32 %16
}

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #5 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !19
  br label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !21
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #14
  store i64 %8, ptr @random_state, align 8, !tbaa !19
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !21
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #14
  %14 = trunc i64 %13 to i32
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %16, label %73

16:                                               ; preds = %4, %5, %10
  %17 = phi i32 [ %14, %10 ], [ 600000, %5 ], [ 600000, %4 ]
  br label %20

18:                                               ; preds = %63
  %19 = icmp eq ptr %64, null
  br i1 %19, label %73, label %68

20:                                               ; preds = %16, %63
  %21 = phi i32 [ %65, %63 ], [ 0, %16 ]
  %22 = phi i32 [ %66, %63 ], [ 0, %16 ]
  %23 = phi ptr [ %64, %63 ], [ null, %16 ]
  %24 = load i64, ptr @random_state, align 8, !tbaa !19
  %25 = mul i64 %24, 6364136223846793005
  %26 = add i64 %25, 1442695040888963407
  %27 = lshr i64 %26, 49
  %28 = trunc nuw nsw i64 %27 to i32
  %29 = mul i64 %26, 6364136223846793005
  %30 = add i64 %29, 1442695040888963407
  store i64 %30, ptr @random_state, align 8, !tbaa !19
  %31 = lshr i64 %30, 32
  %32 = mul nuw nsw i64 %31, 5
  %33 = lshr i64 %32, 32
  %34 = trunc nuw nsw i64 %33 to i32
  switch i32 %34, label %41 [
    i32 0, label %35
    i32 1, label %38
  ]

35:                                               ; preds = %20
  %36 = tail call ptr @insert(ptr noundef %23, i32 noundef %28)
  %37 = getelementptr inbounds nuw i8, ptr @main.present, i64 %27
  store i8 1, ptr %37, align 1, !tbaa !23
  br label %63

38:                                               ; preds = %20
  %39 = tail call ptr @erase(ptr noundef %23, i32 noundef %28)
  %40 = getelementptr inbounds nuw i8, ptr @main.present, i64 %27
  store i8 0, ptr %40, align 1, !tbaa !23
  br label %63

41:                                               ; preds = %20
  %42 = icmp eq ptr %23, null
  br i1 %42, label %54, label %43

43:                                               ; preds = %41, %48
  %44 = phi ptr [ %52, %48 ], [ %23, %41 ]
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %46 = load i32, ptr %45, align 8, !tbaa !10
  %47 = icmp eq i32 %46, %28
  br i1 %47, label %54, label %48

48:                                               ; preds = %43
  %49 = icmp ult i32 %46, %28
  %50 = zext i1 %49 to i64
  %51 = getelementptr inbounds nuw ptr, ptr %44, i64 %50
  %52 = load ptr, ptr %51, align 8, !tbaa !12
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %43, !llvm.loop !18

54:                                               ; preds = %43, %48, %41
  %55 = phi i32 [ 0, %41 ], [ 1, %43 ], [ 0, %48 ]
  %56 = getelementptr inbounds nuw i8, ptr @main.present, i64 %27
  %57 = load i8, ptr %56, align 1, !tbaa !23
  %58 = zext i8 %57 to i32
  %59 = icmp eq i32 %55, %58
  br i1 %59, label %61, label %60

60:                                               ; preds = %54
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

61:                                               ; preds = %54
  %62 = add nsw i32 %21, %55
  br label %63

63:                                               ; preds = %61, %38, %35
  %64 = phi ptr [ %23, %61 ], [ %36, %35 ], [ %39, %38 ]
  %65 = phi i32 [ %62, %61 ], [ %21, %35 ], [ %21, %38 ]
  %66 = add nuw nsw i32 %22, 1
  %67 = icmp eq i32 %66, %17
  br i1 %67, label %18, label %20, !llvm.loop !24

68:                                               ; preds = %18
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 20
  %70 = load i32, ptr %69, align 4, !tbaa !15
  %71 = getelementptr inbounds nuw i8, ptr %64, i64 16
  %72 = load i32, ptr %71, align 8, !tbaa !10
  br label %73

73:                                               ; preds = %10, %18, %68
  %74 = phi i32 [ %65, %68 ], [ %65, %18 ], [ 0, %10 ]
  %75 = phi i32 [ %70, %68 ], [ 0, %18 ], [ 0, %10 ]
  %76 = phi i32 [ %72, %68 ], [ 0, %18 ], [ 0, %10 ]
  %77 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %74, i32 noundef %75, i32 noundef %76)
  ret i32 0
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #6 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !25
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %2, ptr noundef nonnull @.str.3, ptr noundef %0) #15
  tail call void @exit(i32 noundef 1) #16
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #7

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #9

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #7

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #11

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #12

attributes #0 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #11 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #12 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nounwind allocsize(0,1) }
attributes #14 = { nounwind }
attributes #15 = { cold nounwind }
attributes #16 = { cold noreturn nounwind }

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
!10 = !{!11, !7, i64 16}
!11 = !{!"node", !8, i64 0, !7, i64 16, !7, i64 20}
!12 = !{!13, !13, i64 0}
!13 = !{!"p1 _ZTS4node", !14, i64 0}
!14 = !{!"any pointer", !8, i64 0}
!15 = !{!11, !7, i64 20}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
!19 = !{!20, !20, i64 0}
!20 = !{!"long", !8, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 omnipotent char", !14, i64 0}
!23 = !{!8, !8, i64 0}
!24 = distinct !{!24, !17}
!25 = !{!26, !26, i64 0}
!26 = !{!"p1 _ZTS8_IO_FILE", !14, i64 0}
