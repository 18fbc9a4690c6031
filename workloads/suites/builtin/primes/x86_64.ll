; ModuleID = 'primes.c'
source_filename = "primes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@is_prime.bases = internal unnamed_addr constant [12 x i8] c"\02\03\05\07\0B\0D\11\13\17\1D\1F%", align 1
@.str = private unnamed_addr constant [69 x i8] c"is_prime(((uint64_t)1 << 61) - 1) && !is_prime(3825123056546413051u)\00", align 1
@.str.1 = private unnamed_addr constant [50 x i8] c"%d primes, product of %zu limbs, checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(none) uwtable
define dso_local range(i32 0, 2) i32 @is_prime(i64 noundef %0) local_unnamed_addr #0 {
  br label %36

2:                                                ; preds = %36
  %3 = icmp samesign ult i64 %37, 58
  br i1 %3, label %4, label %10, !llvm.loop !9

4:                                                ; preds = %2
  %5 = add nuw nsw i64 %37, 2
  %6 = urem i64 %0, %5
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %119, label %8

8:                                                ; preds = %4
  %9 = add nuw nsw i64 %37, 4
  br label %36

10:                                               ; preds = %2
  %11 = mul i64 %0, %0
  %12 = sub i64 2, %11
  %13 = mul i64 %12, %0
  %14 = mul i64 %13, %0
  %15 = sub i64 2, %14
  %16 = mul i64 %15, %13
  %17 = mul i64 %16, %0
  %18 = sub i64 2, %17
  %19 = mul i64 %18, %16
  %20 = mul i64 %19, %0
  %21 = sub i64 2, %20
  %22 = mul i64 %21, %19
  %23 = mul i64 %22, %0
  %24 = sub i64 2, %23
  %25 = mul i64 %24, %22
  %26 = add i64 %0, -1
  %27 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %26, i1 true)
  %28 = trunc nuw nsw i64 %27 to i32
  %29 = sub i64 0, %0
  %30 = urem i64 %29, %0
  %31 = zext i64 %30 to i128
  %32 = zext i64 %0 to i128
  %33 = lshr exact i64 %26, %27
  %34 = icmp eq i64 %26, 0
  %35 = sub i64 %0, %30
  br label %40

36:                                               ; preds = %8, %1
  %37 = phi i64 [ 3, %1 ], [ %9, %8 ]
  %38 = urem i64 %0, %37
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %119, label %2

40:                                               ; preds = %10, %116
  %41 = phi i64 [ 0, %10 ], [ %117, %116 ]
  br i1 %34, label %116, label %42

42:                                               ; preds = %40
  %43 = getelementptr inbounds nuw i8, ptr @is_prime.bases, i64 %41
  %44 = load i8, ptr %43, align 1, !tbaa !11
  %45 = zext i8 %44 to i128
  %46 = mul nuw nsw i128 %45, %31
  %47 = urem i128 %46, %32
  %48 = trunc nuw i128 %47 to i64
  br label %53

49:                                               ; preds = %77
  %50 = icmp eq i64 %79, %30
  %51 = icmp eq i64 %79, %35
  %52 = or i1 %50, %51
  br i1 %52, label %116, label %95

53:                                               ; preds = %42, %77
  %54 = phi i64 [ %80, %77 ], [ %33, %42 ]
  %55 = phi i64 [ %93, %77 ], [ %48, %42 ]
  %56 = phi i64 [ %79, %77 ], [ %30, %42 ]
  %57 = and i64 %54, 1
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %59, label %61

59:                                               ; preds = %53
  %60 = zext i64 %55 to i128
  br label %77

61:                                               ; preds = %53
  %62 = zext i64 %56 to i128
  %63 = zext i64 %55 to i128
  %64 = mul nuw i128 %63, %62
  %65 = lshr i128 %64, 64
  %66 = trunc nuw i128 %65 to i64
  %67 = trunc i128 %64 to i64
  %68 = mul i64 %25, %67
  %69 = zext i64 %68 to i128
  %70 = mul nuw i128 %69, %32
  %71 = lshr i128 %70, 64
  %72 = trunc nuw i128 %71 to i64
  %73 = icmp ult i64 %66, %72
  %74 = sub i64 %66, %72
  %75 = select i1 %73, i64 %0, i64 0
  %76 = add i64 %74, %75
  br label %77

77:                                               ; preds = %59, %61
  %78 = phi i128 [ %60, %59 ], [ %63, %61 ]
  %79 = phi i64 [ %56, %59 ], [ %76, %61 ]
  %80 = lshr i64 %54, 1
  %81 = mul nuw i128 %78, %78
  %82 = lshr i128 %81, 64
  %83 = trunc nuw i128 %82 to i64
  %84 = trunc i128 %81 to i64
  %85 = mul i64 %25, %84
  %86 = zext i64 %85 to i128
  %87 = mul nuw i128 %86, %32
  %88 = lshr i128 %87, 64
  %89 = trunc nuw i128 %88 to i64
  %90 = icmp ult i64 %83, %89
  %91 = sub i64 %83, %89
  %92 = select i1 %90, i64 %0, i64 0
  %93 = add i64 %91, %92
  %94 = icmp eq i64 %80, 0
  br i1 %94, label %49, label %53, !llvm.loop !12

95:                                               ; preds = %49, %100
  %96 = phi i32 [ %98, %100 ], [ %28, %49 ]
  %97 = phi i64 [ %114, %100 ], [ %79, %49 ]
  %98 = add nsw i32 %96, -1
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %119, label %100

100:                                              ; preds = %95
  %101 = zext i64 %97 to i128
  %102 = mul nuw i128 %101, %101
  %103 = lshr i128 %102, 64
  %104 = trunc nuw i128 %103 to i64
  %105 = trunc i128 %102 to i64
  %106 = mul i64 %25, %105
  %107 = zext i64 %106 to i128
  %108 = mul nuw i128 %107, %32
  %109 = lshr i128 %108, 64
  %110 = trunc nuw i128 %109 to i64
  %111 = icmp ult i64 %104, %110
  %112 = sub i64 %104, %110
  %113 = select i1 %111, i64 %0, i64 0
  %114 = add i64 %112, %113
  %115 = icmp eq i64 %114, %35
  br i1 %115, label %116, label %95, !llvm.loop !13

116:                                              ; preds = %100, %40, %49
  %117 = add nuw nsw i64 %41, 1
  %118 = icmp eq i64 %117, 12
  br i1 %118, label %119, label %40, !llvm.loop !14

119:                                              ; preds = %36, %4, %116, %95
  %120 = phi i32 [ 1, %116 ], [ 0, %95 ], [ 0, %4 ], [ 0, %36 ]
  ret i32 %120
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i64 @scale(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq i64 %1, 0
  br i1 %4, label %24, label %5

5:                                                ; preds = %3
  %6 = zext i64 %2 to i128
  %7 = and i64 %1, 1
  %8 = icmp eq i64 %1, 1
  br i1 %8, label %13, label %9

9:                                                ; preds = %5
  %10 = and i64 %1, -2
  br label %31

11:                                               ; preds = %31
  %12 = icmp eq i64 %7, 0
  br i1 %12, label %24, label %13

13:                                               ; preds = %11, %5
  %14 = phi i64 [ 0, %5 ], [ %49, %11 ]
  %15 = phi i128 [ 0, %5 ], [ %50, %11 ]
  %16 = icmp ne i64 %7, 0
  tail call void @llvm.assume(i1 %16)
  %17 = getelementptr inbounds nuw i64, ptr %0, i64 %14
  %18 = load i64, ptr %17, align 8, !tbaa !15
  %19 = zext i64 %18 to i128
  %20 = mul nuw i128 %19, %6
  %21 = add nuw i128 %20, %15
  %22 = trunc i128 %21 to i64
  store i64 %22, ptr %17, align 8, !tbaa !15
  %23 = lshr i128 %21, 64
  br label %24

24:                                               ; preds = %13, %11, %3
  %25 = phi i128 [ 0, %3 ], [ %50, %11 ], [ %23, %13 ]
  %26 = trunc nuw i128 %25 to i64
  %27 = getelementptr inbounds nuw i64, ptr %0, i64 %1
  store i64 %26, ptr %27, align 8, !tbaa !15
  %28 = icmp ne i128 %25, 0
  %29 = zext i1 %28 to i64
  %30 = add i64 %1, %29
  ret i64 %30

31:                                               ; preds = %31, %9
  %32 = phi i64 [ 0, %9 ], [ %49, %31 ]
  %33 = phi i128 [ 0, %9 ], [ %50, %31 ]
  %34 = phi i64 [ 0, %9 ], [ %51, %31 ]
  %35 = getelementptr inbounds nuw i64, ptr %0, i64 %32
  %36 = load i64, ptr %35, align 8, !tbaa !15
  %37 = zext i64 %36 to i128
  %38 = mul nuw i128 %37, %6
  %39 = add nuw i128 %38, %33
  %40 = trunc i128 %39 to i64
  store i64 %40, ptr %35, align 8, !tbaa !15
  %41 = lshr i128 %39, 64
  %42 = getelementptr inbounds nuw i64, ptr %0, i64 %32
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %44 = load i64, ptr %43, align 8, !tbaa !15
  %45 = zext i64 %44 to i128
  %46 = mul nuw i128 %45, %6
  %47 = add nuw i128 %46, %41
  %48 = trunc i128 %47 to i64
  store i64 %48, ptr %43, align 8, !tbaa !15
  %49 = add nuw i64 %32, 2
  %50 = lshr i128 %47, 64
  %51 = add i64 %34, 2
  %52 = icmp eq i64 %51, %10
  br i1 %52, label %11, label %31, !llvm.loop !17
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !15
  br label %15

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !18
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #10
  store i64 %8, ptr @random_state, align 8, !tbaa !15
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %15, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !18
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #10
  %14 = trunc i64 %13 to i32
  br label %15

15:                                               ; preds = %4, %5, %10
  %16 = phi i32 [ %14, %10 ], [ 160000, %5 ], [ 160000, %4 ]
  %17 = add nsw i32 %16, 2
  %18 = sext i32 %17 to i64
  %19 = tail call noalias ptr @calloc(i64 noundef range(i64 -2147483646, 2147483648) %18, i64 noundef 8) #11
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:                                               ; preds = %15
  tail call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

22:                                               ; preds = %15
  %23 = load i64, ptr @random_state, align 8, !tbaa !15
  %24 = mul i64 %23, 6364136223846793005
  %25 = add i64 %24, 1442695040888963407
  store i64 %25, ptr @random_state, align 8, !tbaa !15
  %26 = lshr i64 %25, 12
  %27 = and i64 %26, 4503599626321920
  %28 = or disjoint i64 %27, 2305843009213693953
  store i64 1, ptr %19, align 8, !tbaa !15
  %29 = tail call i32 @is_prime(i64 noundef 2305843009213693951)
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %39, label %31

31:                                               ; preds = %22
  %32 = tail call i32 @is_prime(i64 noundef 3825123056546413051)
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %39

34:                                               ; preds = %31
  %35 = sext i32 %16 to i64
  %36 = shl nsw i64 %35, 1
  %37 = add nsw i64 %28, %36
  %38 = icmp samesign ult i64 %28, %37
  br i1 %38, label %49, label %42

39:                                               ; preds = %31, %22
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

40:                                               ; preds = %106
  %41 = icmp eq i64 %108, 0
  br i1 %41, label %124, label %42

42:                                               ; preds = %34, %40
  %43 = phi i64 [ %108, %40 ], [ 1, %34 ]
  %44 = phi i32 [ %107, %40 ], [ 0, %34 ]
  %45 = and i64 %43, 1
  %46 = icmp eq i64 %43, 1
  br i1 %46, label %113, label %47

47:                                               ; preds = %42
  %48 = and i64 %43, -2
  br label %129

49:                                               ; preds = %34, %106
  %50 = phi i64 [ %109, %106 ], [ %28, %34 ]
  %51 = phi i64 [ %108, %106 ], [ 1, %34 ]
  %52 = phi i32 [ %107, %106 ], [ 0, %34 ]
  %53 = tail call i32 @is_prime(i64 noundef %50)
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %106, label %55

55:                                               ; preds = %49
  %56 = add nsw i32 %52, 1
  %57 = icmp eq i64 %51, 0
  br i1 %57, label %99, label %58

58:                                               ; preds = %55
  %59 = zext nneg i64 %50 to i128
  %60 = and i64 %51, 1
  %61 = icmp eq i64 %51, 1
  br i1 %61, label %88, label %62

62:                                               ; preds = %58
  %63 = and i64 %51, -2
  br label %64

64:                                               ; preds = %64, %62
  %65 = phi i64 [ 0, %62 ], [ %82, %64 ]
  %66 = phi i128 [ 0, %62 ], [ %83, %64 ]
  %67 = phi i64 [ 0, %62 ], [ %84, %64 ]
  %68 = getelementptr inbounds nuw i64, ptr %19, i64 %65
  %69 = load i64, ptr %68, align 8, !tbaa !15
  %70 = zext i64 %69 to i128
  %71 = mul nuw nsw i128 %70, %59
  %72 = add nuw i128 %71, %66
  %73 = trunc i128 %72 to i64
  store i64 %73, ptr %68, align 8, !tbaa !15
  %74 = lshr i128 %72, 64
  %75 = getelementptr inbounds nuw i64, ptr %19, i64 %65
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %77 = load i64, ptr %76, align 8, !tbaa !15
  %78 = zext i64 %77 to i128
  %79 = mul nuw nsw i128 %78, %59
  %80 = add nuw i128 %79, %74
  %81 = trunc i128 %80 to i64
  store i64 %81, ptr %76, align 8, !tbaa !15
  %82 = add nuw i64 %65, 2
  %83 = lshr i128 %80, 64
  %84 = add i64 %67, 2
  %85 = icmp eq i64 %84, %63
  br i1 %85, label %86, label %64, !llvm.loop !17

86:                                               ; preds = %64
  %87 = icmp eq i64 %60, 0
  br i1 %87, label %99, label %88

88:                                               ; preds = %86, %58
  %89 = phi i64 [ 0, %58 ], [ %82, %86 ]
  %90 = phi i128 [ 0, %58 ], [ %83, %86 ]
  %91 = icmp ne i64 %60, 0
  tail call void @llvm.assume(i1 %91)
  %92 = getelementptr inbounds nuw i64, ptr %19, i64 %89
  %93 = load i64, ptr %92, align 8, !tbaa !15
  %94 = zext i64 %93 to i128
  %95 = mul nuw nsw i128 %94, %59
  %96 = add nuw i128 %95, %90
  %97 = trunc i128 %96 to i64
  store i64 %97, ptr %92, align 8, !tbaa !15
  %98 = lshr i128 %96, 64
  br label %99

99:                                               ; preds = %88, %86, %55
  %100 = phi i128 [ 0, %55 ], [ %83, %86 ], [ %98, %88 ]
  %101 = trunc nuw i128 %100 to i64
  %102 = getelementptr inbounds nuw i64, ptr %19, i64 %51
  store i64 %101, ptr %102, align 8, !tbaa !15
  %103 = icmp ne i128 %100, 0
  %104 = zext i1 %103 to i64
  %105 = add i64 %51, %104
  br label %106

106:                                              ; preds = %49, %99
  %107 = phi i32 [ %56, %99 ], [ %52, %49 ]
  %108 = phi i64 [ %105, %99 ], [ %51, %49 ]
  %109 = add nuw nsw i64 %50, 2
  %110 = icmp ult i64 %109, %37
  br i1 %110, label %49, label %40, !llvm.loop !21

111:                                              ; preds = %129
  %112 = icmp eq i64 %45, 0
  br i1 %112, label %124, label %113

113:                                              ; preds = %111, %42
  %114 = phi i64 [ 0, %42 ], [ %148, %111 ]
  %115 = phi i64 [ 0, %42 ], [ %147, %111 ]
  %116 = icmp ne i64 %45, 0
  tail call void @llvm.assume(i1 %116)
  %117 = getelementptr inbounds nuw i64, ptr %19, i64 %114
  %118 = load i64, ptr %117, align 8, !tbaa !15
  %119 = lshr i64 %115, 29
  %120 = xor i64 %119, %118
  %121 = xor i64 %120, %115
  %122 = mul i64 %121, 1099511628211
  %123 = add i64 %122, 1
  br label %124

124:                                              ; preds = %113, %111, %40
  %125 = phi i64 [ 0, %40 ], [ %43, %111 ], [ %43, %113 ]
  %126 = phi i32 [ %107, %40 ], [ %44, %111 ], [ %44, %113 ]
  %127 = phi i64 [ 0, %40 ], [ %147, %111 ], [ %123, %113 ]
  %128 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %126, i64 noundef %125, i64 noundef %127)
  ret i32 0

129:                                              ; preds = %129, %47
  %130 = phi i64 [ 0, %47 ], [ %148, %129 ]
  %131 = phi i64 [ 0, %47 ], [ %147, %129 ]
  %132 = phi i64 [ 0, %47 ], [ %149, %129 ]
  %133 = getelementptr inbounds nuw i64, ptr %19, i64 %130
  %134 = load i64, ptr %133, align 8, !tbaa !15
  %135 = lshr i64 %131, 29
  %136 = xor i64 %135, %134
  %137 = xor i64 %136, %131
  %138 = mul i64 %137, 1099511628211
  %139 = add i64 %138, 1
  %140 = getelementptr inbounds nuw i64, ptr %19, i64 %130
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 8
  %142 = load i64, ptr %141, align 8, !tbaa !15
  %143 = lshr i64 %139, 29
  %144 = xor i64 %143, %142
  %145 = xor i64 %144, %139
  %146 = mul i64 %145, 1099511628211
  %147 = add i64 %146, 1
  %148 = add nuw i64 %130, 2
  %149 = add i64 %132, 2
  %150 = icmp eq i64 %149, %48
  br i1 %150, label %111, label %129, !llvm.loop !22
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #4 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !23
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

attributes #0 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!11 = !{!7, !7, i64 0}
!12 = distinct !{!12, !10}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
!15 = !{!16, !16, i64 0}
!16 = !{!"long", !7, i64 0}
!17 = distinct !{!17, !10}
!18 = !{!19, !19, i64 0}
!19 = !{!"p1 omnipotent char", !20, i64 0}
!20 = !{!"any pointer", !7, i64 0}
!21 = distinct !{!21, !10}
!22 = distinct !{!22, !10}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 _ZTS8_IO_FILE", !20, i64 0}
