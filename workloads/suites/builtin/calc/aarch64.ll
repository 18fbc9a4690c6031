; ModuleID = 'calc.c'
source_filename = "calc.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, ptr, i32 }
%struct.parser = type { ptr, ptr }
%struct.operator = type { i8, i32, ptr }

@.str = private unnamed_addr constant [21 x i8] c"*parser->at++ == ')'\00", align 1
@.str.1 = private unnamed_addr constant [15 x i8] c"abcdabcd123579\00", align 1
@main.text = internal global [1024 x i8] zeroinitializer, align 1
@main.nodes = internal global [512 x %struct.node] zeroinitializer, align 8
@__const.main.parser = private unnamed_addr constant %struct.parser { ptr @main.text, ptr @main.nodes }, align 8
@.str.2 = private unnamed_addr constant [19 x i8] c"*parser.at == '\\0'\00", align 1
@__const.main.variables = private unnamed_addr constant [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 4
@.str.3 = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.4 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1
@operators = internal unnamed_addr constant [5 x { i8, [3 x i8], i32, ptr }] [{ i8, [3 x i8], i32, ptr } { i8 94, [3 x i8] zeroinitializer, i32 1, ptr @differ }, { i8, [3 x i8], i32, ptr } { i8 43, [3 x i8] zeroinitializer, i32 2, ptr @sum }, { i8, [3 x i8], i32, ptr } { i8 45, [3 x i8] zeroinitializer, i32 2, ptr @difference }, { i8, [3 x i8], i32, ptr } { i8 42, [3 x i8] zeroinitializer, i32 3, ptr @product }, { i8, [3 x i8], i32, ptr } { i8 47, [3 x i8] zeroinitializer, i32 3, ptr @quotient }], align 8
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree nounwind uwtable
define dso_local ptr @parse_operand(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !10
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 1
  store ptr %3, ptr %0, align 8, !tbaa !10
  %4 = load i8, ptr %2, align 1, !tbaa !15
  %5 = icmp eq i8 %4, 40
  br i1 %5, label %6, label %13

6:                                                ; preds = %1
  %7 = tail call ptr @parse_formula(ptr noundef nonnull %0, i32 noundef 1)
  %8 = load ptr, ptr %0, align 8, !tbaa !10
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  store ptr %9, ptr %0, align 8, !tbaa !10
  %10 = load i8, ptr %8, align 1, !tbaa !15
  %11 = icmp eq i8 %10, 41
  br i1 %11, label %26, label %12

12:                                               ; preds = %6
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

13:                                               ; preds = %1
  %14 = zext i8 %4 to i32
  %15 = icmp ugt i8 %4, 96
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load ptr, ptr %16, align 8, !tbaa !16
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 28
  %21 = select i1 %15, i32 -97, i32 -48
  %22 = select i1 %15, ptr @variable, ptr @constant
  %23 = add nsw i32 %21, %14
  store ptr %22, ptr %17, align 8, !tbaa !17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %18, i8 0, i64 16, i1 false)
  store i32 %23, ptr %19, align 8, !tbaa !6
  store i32 0, ptr %20, align 4
  %24 = load ptr, ptr %16, align 8, !tbaa !16
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 32
  store ptr %25, ptr %16, align 8, !tbaa !16
  br label %26

26:                                               ; preds = %13, %6
  %27 = phi ptr [ %7, %6 ], [ %24, %13 ]
  ret ptr %27
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind uwtable
define dso_local ptr @parse_formula(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = load ptr, ptr %0, align 8, !tbaa !10
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %4, ptr %0, align 8, !tbaa !10
  %5 = load i8, ptr %3, align 1, !tbaa !15
  %6 = icmp eq i8 %5, 40
  br i1 %6, label %7, label %14

7:                                                ; preds = %2
  %8 = tail call ptr @parse_formula(ptr noundef nonnull %0, i32 noundef 1)
  %9 = load ptr, ptr %0, align 8, !tbaa !10
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %10, ptr %0, align 8, !tbaa !10
  %11 = load i8, ptr %9, align 1, !tbaa !15
  %12 = icmp eq i8 %11, 41
  br i1 %12, label %27, label %13

13:                                               ; preds = %7
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

14:                                               ; preds = %2
  %15 = zext i8 %5 to i32
  %16 = icmp ugt i8 %5, 96
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load ptr, ptr %17, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 28
  %22 = select i1 %16, i32 -97, i32 -48
  %23 = select i1 %16, ptr @variable, ptr @constant
  %24 = add nsw i32 %22, %15
  store ptr %23, ptr %18, align 8, !tbaa !17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %19, i8 0, i64 16, i1 false)
  store i32 %24, ptr %20, align 8, !tbaa !6
  store i32 0, ptr %21, align 4
  %25 = load ptr, ptr %17, align 8, !tbaa !16
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  store ptr %26, ptr %17, align 8, !tbaa !16
  br label %27

27:                                               ; preds = %14, %7
  %28 = phi ptr [ %8, %7 ], [ %25, %14 ]
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %30

30:                                               ; preds = %43, %27
  %31 = phi ptr [ %28, %27 ], [ %53, %43 ]
  %32 = load ptr, ptr %0, align 8, !tbaa !10
  %33 = load i8, ptr %32, align 1, !tbaa !15
  switch i8 %33, label %55 [
    i8 94, label %38
    i8 43, label %34
    i8 45, label %35
    i8 42, label %36
    i8 47, label %37
  ]

34:                                               ; preds = %30
  br label %38

35:                                               ; preds = %30
  br label %38

36:                                               ; preds = %30
  br label %38

37:                                               ; preds = %30
  br label %38

38:                                               ; preds = %30, %37, %36, %35, %34
  %39 = phi ptr [ @operators, %30 ], [ getelementptr inbounds nuw (i8, ptr @operators, i64 48), %36 ], [ getelementptr inbounds nuw (i8, ptr @operators, i64 16), %34 ], [ getelementptr inbounds nuw (i8, ptr @operators, i64 32), %35 ], [ getelementptr inbounds nuw (i8, ptr @operators, i64 64), %37 ]
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 4
  %41 = load i32, ptr %40, align 4, !tbaa !18
  %42 = icmp slt i32 %41, %1
  br i1 %42, label %55, label %43

43:                                               ; preds = %38
  %44 = getelementptr inbounds nuw i8, ptr %32, i64 1
  store ptr %44, ptr %0, align 8, !tbaa !10
  %45 = add nsw i32 %41, 1
  %46 = tail call ptr @parse_formula(ptr noundef nonnull %0, i32 noundef %45)
  %47 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %48 = load ptr, ptr %47, align 8, !tbaa !20
  %49 = load ptr, ptr %29, align 8, !tbaa !16
  store ptr %48, ptr %49, align 8, !tbaa !17
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 8
  store ptr %31, ptr %50, align 8, !tbaa !21
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 16
  store ptr %46, ptr %51, align 8, !tbaa !21
  %52 = getelementptr inbounds nuw i8, ptr %49, i64 24
  store <2 x i32> zeroinitializer, ptr %52, align 8
  %53 = load ptr, ptr %29, align 8, !tbaa !16
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 32
  store ptr %54, ptr %29, align 8, !tbaa !16
  br label %30

55:                                               ; preds = %30, %38
  ret ptr %31
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #2 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !22
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %2, ptr noundef nonnull @.str.4, ptr noundef %0) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @variable(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i32, ptr %3, align 8, !tbaa !24
  %5 = zext i32 %4 to i64
  %6 = getelementptr inbounds nuw i32, ptr %1, i64 %5
  %7 = load i32, ptr %6, align 4, !tbaa !6
  ret i32 %7
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @constant(ptr noundef readonly captures(none) %0, ptr readnone captures(none) %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i32, ptr %3, align 8, !tbaa !24
  ret i32 %4
}

; Function Attrs: nofree nosync nounwind memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local nonnull ptr @invent(ptr noundef %0, i32 noundef %1) local_unnamed_addr #5 {
  %3 = icmp eq i32 %1, 0
  %4 = load i64, ptr @random_state, align 8, !tbaa !26
  br i1 %3, label %9, label %5

5:                                                ; preds = %2
  %6 = mul i64 %4, 6364136223846793005
  %7 = add i64 %6, 1442695040888963407
  %8 = icmp ult i64 %7, 1844674409088942080
  br i1 %8, label %9, label %19

9:                                                ; preds = %5, %2
  %10 = phi i64 [ %7, %5 ], [ %4, %2 ]
  %11 = mul i64 %10, 6364136223846793005
  %12 = add i64 %11, 1442695040888963407
  store i64 %12, ptr @random_state, align 8, !tbaa !26
  %13 = lshr i64 %12, 32
  %14 = mul nuw nsw i64 %13, 14
  %15 = lshr i64 %14, 32
  %16 = getelementptr inbounds nuw i8, ptr @.str.1, i64 %15
  %17 = load i8, ptr %16, align 1, !tbaa !15
  store i8 %17, ptr %0, align 1, !tbaa !15
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 1
  br label %41

19:                                               ; preds = %5
  %20 = mul i64 %7, 6364136223846793005
  %21 = add i64 %20, 1442695040888963407
  store i64 %21, ptr @random_state, align 8, !tbaa !26
  %22 = icmp sgt i64 %21, -1
  br i1 %22, label %25, label %23

23:                                               ; preds = %19
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1
  store i8 40, ptr %0, align 1, !tbaa !15
  br label %25

25:                                               ; preds = %23, %19
  %26 = phi ptr [ %24, %23 ], [ %0, %19 ]
  %27 = add nsw i32 %1, -1
  %28 = tail call ptr @invent(ptr noundef %26, i32 noundef %27)
  %29 = load i64, ptr @random_state, align 8, !tbaa !26
  %30 = mul i64 %29, 6364136223846793005
  %31 = add i64 %30, 1442695040888963407
  store i64 %31, ptr @random_state, align 8, !tbaa !26
  %32 = lshr i64 %31, 32
  %33 = mul nuw nsw i64 %32, 5
  %34 = lshr i64 %33, 32
  %35 = getelementptr inbounds nuw %struct.operator, ptr @operators, i64 %34
  %36 = load i8, ptr %35, align 8, !tbaa !28
  store i8 %36, ptr %28, align 1, !tbaa !15
  %37 = getelementptr inbounds nuw i8, ptr %28, i64 1
  %38 = tail call ptr @invent(ptr noundef nonnull %37, i32 noundef %27)
  br i1 %22, label %41, label %39

39:                                               ; preds = %25
  %40 = getelementptr inbounds nuw i8, ptr %38, i64 1
  store i8 41, ptr %38, align 1, !tbaa !15
  br label %41

41:                                               ; preds = %25, %39, %9
  %42 = phi ptr [ %18, %9 ], [ %40, %39 ], [ %38, %25 ]
  ret ptr %42
}

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #6 {
  %3 = alloca %struct.parser, align 8
  %4 = alloca [4 x i32], align 4
  %5 = icmp sgt i32 %0, 1
  br i1 %5, label %7, label %6

6:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !26
  br label %18

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !29
  %10 = tail call i64 @strtoull(ptr noundef captures(none) %9, ptr noundef null, i32 noundef 10) #13
  store i64 %10, ptr @random_state, align 8, !tbaa !26
  %11 = icmp eq i32 %0, 2
  br i1 %11, label %18, label %12

12:                                               ; preds = %7
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %14 = load ptr, ptr %13, align 8, !tbaa !29
  %15 = tail call i64 @strtol(ptr noundef nonnull captures(none) %14, ptr noundef null, i32 noundef 10) #13
  %16 = trunc i64 %15 to i32
  %17 = icmp sgt i32 %16, 0
  br i1 %17, label %18, label %20

18:                                               ; preds = %6, %7, %12
  %19 = phi i32 [ %16, %12 ], [ 700, %7 ], [ 700, %6 ]
  br label %23

20:                                               ; preds = %33, %12
  %21 = phi i64 [ 0, %12 ], [ %54, %33 ]
  %22 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, i64 noundef %21)
  ret i32 0

23:                                               ; preds = %18, %33
  %24 = phi i32 [ %34, %33 ], [ 0, %18 ]
  %25 = phi i64 [ %54, %33 ], [ 0, %18 ]
  %26 = call ptr @invent(ptr noundef nonnull @main.text, i32 noundef 8)
  store i8 0, ptr %26, align 1, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %3, ptr noundef nonnull align 8 dereferenceable(16) @__const.main.parser, i64 16, i1 false)
  %27 = call ptr @parse_formula(ptr noundef nonnull %3, i32 noundef 1)
  %28 = load ptr, ptr %3, align 8, !tbaa !10
  %29 = load i8, ptr %28, align 1, !tbaa !15
  %30 = icmp eq i8 %29, 0
  br i1 %30, label %32, label %31

31:                                               ; preds = %23
  call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

32:                                               ; preds = %23
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %4, ptr noundef nonnull align 4 dereferenceable(16) @__const.main.variables, i64 16, i1 false)
  br label %36

33:                                               ; preds = %36
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %34 = add nuw nsw i32 %24, 1
  %35 = icmp eq i32 %34, %19
  br i1 %35, label %20, label %23, !llvm.loop !30

36:                                               ; preds = %32, %36
  %37 = phi i32 [ 0, %32 ], [ %55, %36 ]
  %38 = phi i64 [ %25, %32 ], [ %54, %36 ]
  %39 = load i64, ptr @random_state, align 8, !tbaa !26
  %40 = mul i64 %39, 6364136223846793005
  %41 = add i64 %40, 1442695040888963407
  store i64 %41, ptr @random_state, align 8, !tbaa !26
  %42 = lshr i64 %41, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = and i32 %37, 3
  %45 = zext nneg i32 %44 to i64
  %46 = getelementptr inbounds nuw i32, ptr %4, i64 %45
  store i32 %43, ptr %46, align 4, !tbaa !6
  %47 = load ptr, ptr %27, align 8, !tbaa !32
  %48 = call i32 %47(ptr noundef nonnull %27, ptr noundef nonnull %4) #13
  %49 = zext i32 %48 to i64
  %50 = lshr i64 %38, 29
  %51 = xor i64 %50, %49
  %52 = xor i64 %51, %38
  %53 = mul i64 %52, 1099511628211
  %54 = add i64 %53, 1
  %55 = add nuw nsw i32 %37, 1
  %56 = icmp eq i32 %55, 150
  br i1 %56, label %33, label %36, !llvm.loop !33
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #7

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #8

; Function Attrs: nounwind uwtable
define internal i32 @differ(ptr noundef readonly captures(none) %0, ptr noundef %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !34
  %5 = load ptr, ptr %4, align 8, !tbaa !32
  %6 = tail call i32 %5(ptr noundef nonnull %4, ptr noundef %1) #13
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = tail call i32 %9(ptr noundef nonnull %8, ptr noundef %1) #13
  %11 = xor i32 %10, %6
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @sum(ptr noundef readonly captures(none) %0, ptr noundef %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !34
  %5 = load ptr, ptr %4, align 8, !tbaa !32
  %6 = tail call i32 %5(ptr noundef nonnull %4, ptr noundef %1) #13
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = tail call i32 %9(ptr noundef nonnull %8, ptr noundef %1) #13
  %11 = add i32 %10, %6
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @difference(ptr noundef readonly captures(none) %0, ptr noundef %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !34
  %5 = load ptr, ptr %4, align 8, !tbaa !32
  %6 = tail call i32 %5(ptr noundef nonnull %4, ptr noundef %1) #13
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = tail call i32 %9(ptr noundef nonnull %8, ptr noundef %1) #13
  %11 = sub i32 %6, %10
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @product(ptr noundef readonly captures(none) %0, ptr noundef %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !34
  %5 = load ptr, ptr %4, align 8, !tbaa !32
  %6 = tail call i32 %5(ptr noundef nonnull %4, ptr noundef %1) #13
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = tail call i32 %9(ptr noundef nonnull %8, ptr noundef %1) #13
  %11 = mul i32 %10, %6
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @quotient(ptr noundef readonly captures(none) %0, ptr noundef %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !34
  %5 = load ptr, ptr %4, align 8, !tbaa !32
  %6 = tail call i32 %5(ptr noundef nonnull %4, ptr noundef %1) #13
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !35
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = tail call i32 %9(ptr noundef nonnull %8, ptr noundef %1) #13
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %14, label %12

12:                                               ; preds = %2
  %13 = udiv i32 %6, %10
  br label %14

14:                                               ; preds = %2, %12
  %15 = phi i32 [ %13, %12 ], [ %6, %2 ]
  ret i32 %15
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

attributes #0 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nofree nosync nounwind memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #10 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { cold nounwind }
attributes #12 = { cold noreturn nounwind }
attributes #13 = { nounwind }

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
!10 = !{!11, !12, i64 0}
!11 = !{!"parser", !12, i64 0, !14, i64 8}
!12 = !{!"p1 omnipotent char", !13, i64 0}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{!"p1 _ZTS4node", !13, i64 0}
!15 = !{!8, !8, i64 0}
!16 = !{!11, !14, i64 8}
!17 = !{!13, !13, i64 0}
!18 = !{!19, !7, i64 4}
!19 = !{!"operator", !8, i64 0, !7, i64 4, !13, i64 8}
!20 = !{!19, !13, i64 8}
!21 = !{!14, !14, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 _ZTS8_IO_FILE", !13, i64 0}
!24 = !{!25, !7, i64 24}
!25 = !{!"node", !13, i64 0, !14, i64 8, !14, i64 16, !7, i64 24}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !8, i64 0}
!28 = !{!19, !8, i64 0}
!29 = !{!12, !12, i64 0}
!30 = distinct !{!30, !31}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!25, !13, i64 0}
!33 = distinct !{!33, !31}
!34 = !{!25, !14, i64 8}
!35 = !{!25, !14, i64 16}
