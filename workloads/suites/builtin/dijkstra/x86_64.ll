; ModuleID = 'dijkstra.c'
source_filename = "dijkstra.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.search = type { ptr, ptr, ptr, ptr, ptr, ptr, ptr, i32 }

@.str = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.1 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @shortest_paths(ptr noundef byval(%struct.search) align 8 captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load ptr, ptr %3, align 8, !tbaa !9
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(40000) %4, i8 -1, i64 40000, i1 false)
  %5 = zext i32 %1 to i64
  %6 = getelementptr inbounds nuw i32, ptr %4, i64 %5
  store i32 0, ptr %6, align 4, !tbaa !5
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = load ptr, ptr %7, align 8, !tbaa !13
  %9 = getelementptr inbounds nuw i32, ptr %8, i64 %5
  %10 = load i32, ptr %9, align 4, !tbaa !5
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:                                               ; preds = %2
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i32, ptr %13, align 8, !tbaa !14
  %15 = add i32 %14, 1
  store i32 %15, ptr %13, align 8, !tbaa !14
  br label %16

16:                                               ; preds = %12, %2
  %17 = phi i32 [ %15, %12 ], [ %10, %2 ]
  %18 = icmp ugt i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %20 = load ptr, ptr %19, align 8, !tbaa !15
  br i1 %18, label %21, label %37

21:                                               ; preds = %16, %32
  %22 = phi i32 [ %23, %32 ], [ %17, %16 ]
  %23 = lshr i32 %22, 1
  %24 = zext nneg i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr %20, i64 %24
  %26 = load i32, ptr %25, align 4, !tbaa !5
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds nuw i32, ptr %4, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !5
  %30 = load i32, ptr %6, align 4, !tbaa !5
  %31 = icmp ugt i32 %29, %30
  br i1 %31, label %32, label %37

32:                                               ; preds = %21
  %33 = zext i32 %22 to i64
  %34 = getelementptr inbounds nuw i32, ptr %20, i64 %33
  store i32 %26, ptr %34, align 4, !tbaa !5
  %35 = getelementptr inbounds nuw i32, ptr %8, i64 %27
  store i32 %22, ptr %35, align 4, !tbaa !5
  %36 = icmp ugt i32 %22, 3
  br i1 %36, label %21, label %37, !llvm.loop !16

37:                                               ; preds = %21, %32, %16
  %38 = phi i32 [ %17, %16 ], [ %23, %32 ], [ %22, %21 ]
  %39 = zext i32 %38 to i64
  %40 = getelementptr inbounds nuw i32, ptr %20, i64 %39
  store i32 %1, ptr %40, align 4, !tbaa !5
  store i32 %38, ptr %9, align 4, !tbaa !5
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %42 = load i32, ptr %41, align 8
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %171, label %44

44:                                               ; preds = %37
  %45 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %46 = load ptr, ptr %0, align 8, !tbaa !18
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %48 = load ptr, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = load ptr, ptr %51, align 8
  br label %56

53:                                               ; preds = %165, %104
  %54 = phi i32 [ %59, %104 ], [ %167, %165 ]
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %171, label %56, !llvm.loop !19

56:                                               ; preds = %44, %53
  %57 = phi i32 [ %42, %44 ], [ %54, %53 ]
  %58 = load i32, ptr %45, align 4, !tbaa !5
  %59 = add i32 %57, -1
  %60 = zext i32 %57 to i64
  %61 = getelementptr inbounds nuw i32, ptr %20, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !5
  %63 = icmp ult i32 %57, 3
  %64 = zext i32 %62 to i64
  br i1 %63, label %104, label %65

65:                                               ; preds = %56
  %66 = getelementptr inbounds nuw i32, ptr %4, i64 %64
  br label %67

67:                                               ; preds = %98, %65
  %68 = phi i32 [ 2, %65 ], [ %102, %98 ]
  %69 = phi i32 [ 1, %65 ], [ %89, %98 ]
  %70 = icmp ult i32 %68, %59
  br i1 %70, label %71, label %88

71:                                               ; preds = %67
  %72 = or disjoint i32 %68, 1
  %73 = zext i32 %72 to i64
  %74 = getelementptr inbounds nuw i32, ptr %20, i64 %73
  %75 = load i32, ptr %74, align 4, !tbaa !5
  %76 = zext i32 %75 to i64
  %77 = getelementptr inbounds nuw i32, ptr %4, i64 %76
  %78 = load i32, ptr %77, align 4, !tbaa !5
  %79 = zext i32 %68 to i64
  %80 = getelementptr inbounds nuw i32, ptr %20, i64 %79
  %81 = load i32, ptr %80, align 4, !tbaa !5
  %82 = zext i32 %81 to i64
  %83 = getelementptr inbounds nuw i32, ptr %4, i64 %82
  %84 = load i32, ptr %83, align 4, !tbaa !5
  %85 = icmp ult i32 %78, %84
  %86 = zext i1 %85 to i32
  %87 = or disjoint i32 %68, %86
  br label %88

88:                                               ; preds = %71, %67
  %89 = phi i32 [ %68, %67 ], [ %87, %71 ]
  %90 = load i32, ptr %66, align 4, !tbaa !5
  %91 = zext i32 %89 to i64
  %92 = getelementptr inbounds nuw i32, ptr %20, i64 %91
  %93 = load i32, ptr %92, align 4, !tbaa !5
  %94 = zext i32 %93 to i64
  %95 = getelementptr inbounds nuw i32, ptr %4, i64 %94
  %96 = load i32, ptr %95, align 4, !tbaa !5
  %97 = icmp ugt i32 %90, %96
  br i1 %97, label %98, label %104

98:                                               ; preds = %88
  %99 = zext i32 %69 to i64
  %100 = getelementptr inbounds nuw i32, ptr %20, i64 %99
  store i32 %93, ptr %100, align 4, !tbaa !5
  %101 = getelementptr inbounds nuw i32, ptr %8, i64 %94
  store i32 %69, ptr %101, align 4, !tbaa !5
  %102 = shl i32 %89, 1
  %103 = icmp ugt i32 %102, %59
  br i1 %103, label %104, label %67, !llvm.loop !20

104:                                              ; preds = %88, %98, %56
  %105 = phi i32 [ 1, %56 ], [ %89, %98 ], [ %69, %88 ]
  %106 = zext i32 %105 to i64
  %107 = getelementptr inbounds nuw i32, ptr %20, i64 %106
  store i32 %62, ptr %107, align 4, !tbaa !5
  %108 = getelementptr inbounds nuw i32, ptr %8, i64 %64
  store i32 %105, ptr %108, align 4, !tbaa !5
  %109 = zext i32 %58 to i64
  %110 = getelementptr inbounds nuw i32, ptr %8, i64 %109
  store i32 0, ptr %110, align 4, !tbaa !5
  %111 = getelementptr inbounds nuw i32, ptr %46, i64 %109
  %112 = load i32, ptr %111, align 4, !tbaa !5
  %113 = add i32 %58, 1
  %114 = zext i32 %113 to i64
  %115 = getelementptr inbounds nuw i32, ptr %46, i64 %114
  %116 = load i32, ptr %115, align 4, !tbaa !5
  %117 = icmp ult i32 %112, %116
  br i1 %117, label %118, label %53

118:                                              ; preds = %104
  %119 = getelementptr inbounds nuw i32, ptr %4, i64 %109
  %120 = zext i32 %112 to i64
  br label %121

121:                                              ; preds = %118, %165
  %122 = phi i32 [ %116, %118 ], [ %166, %165 ]
  %123 = phi i64 [ %120, %118 ], [ %168, %165 ]
  %124 = phi i32 [ %59, %118 ], [ %167, %165 ]
  %125 = getelementptr inbounds nuw i32, ptr %48, i64 %123
  %126 = load i32, ptr %125, align 4, !tbaa !5
  %127 = load i32, ptr %119, align 4, !tbaa !5
  %128 = getelementptr inbounds nuw i32, ptr %50, i64 %123
  %129 = load i32, ptr %128, align 4, !tbaa !5
  %130 = add i32 %129, %127
  %131 = zext i32 %126 to i64
  %132 = getelementptr inbounds nuw i32, ptr %4, i64 %131
  %133 = load i32, ptr %132, align 4, !tbaa !5
  %134 = icmp ult i32 %130, %133
  br i1 %134, label %135, label %165

135:                                              ; preds = %121
  store i32 %130, ptr %132, align 4, !tbaa !5
  %136 = getelementptr inbounds nuw i32, ptr %52, i64 %131
  store i32 %58, ptr %136, align 4, !tbaa !5
  %137 = getelementptr inbounds nuw i32, ptr %8, i64 %131
  %138 = load i32, ptr %137, align 4, !tbaa !5
  %139 = icmp eq i32 %138, 0
  %140 = add i32 %124, 1
  %141 = select i1 %139, i32 %140, i32 %124
  %142 = select i1 %139, i32 %140, i32 %138
  %143 = icmp ugt i32 %142, 1
  br i1 %143, label %144, label %160

144:                                              ; preds = %135, %155
  %145 = phi i32 [ %146, %155 ], [ %142, %135 ]
  %146 = lshr i32 %145, 1
  %147 = zext nneg i32 %146 to i64
  %148 = getelementptr inbounds nuw i32, ptr %20, i64 %147
  %149 = load i32, ptr %148, align 4, !tbaa !5
  %150 = zext i32 %149 to i64
  %151 = getelementptr inbounds nuw i32, ptr %4, i64 %150
  %152 = load i32, ptr %151, align 4, !tbaa !5
  %153 = load i32, ptr %132, align 4, !tbaa !5
  %154 = icmp ugt i32 %152, %153
  br i1 %154, label %155, label %160

155:                                              ; preds = %144
  %156 = zext i32 %145 to i64
  %157 = getelementptr inbounds nuw i32, ptr %20, i64 %156
  store i32 %149, ptr %157, align 4, !tbaa !5
  %158 = getelementptr inbounds nuw i32, ptr %8, i64 %150
  store i32 %145, ptr %158, align 4, !tbaa !5
  %159 = icmp ugt i32 %145, 3
  br i1 %159, label %144, label %160, !llvm.loop !16

160:                                              ; preds = %144, %155, %135
  %161 = phi i32 [ %142, %135 ], [ %146, %155 ], [ %145, %144 ]
  %162 = zext i32 %161 to i64
  %163 = getelementptr inbounds nuw i32, ptr %20, i64 %162
  store i32 %126, ptr %163, align 4, !tbaa !5
  store i32 %161, ptr %137, align 4, !tbaa !5
  %164 = load i32, ptr %115, align 4, !tbaa !5
  br label %165

165:                                              ; preds = %160, %121
  %166 = phi i32 [ %164, %160 ], [ %122, %121 ]
  %167 = phi i32 [ %141, %160 ], [ %124, %121 ]
  %168 = add nuw nsw i64 %123, 1
  %169 = zext i32 %166 to i64
  %170 = icmp samesign ult i64 %168, %169
  br i1 %170, label %121, label %53, !llvm.loop !21

171:                                              ; preds = %53, %37
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = alloca %struct.search, align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !22
  br label %16

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !24
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #9
  store i64 %9, ptr @random_state, align 8, !tbaa !22
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %16, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !24
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #9
  %15 = trunc i64 %14 to i32
  br label %16

16:                                               ; preds = %5, %6, %11
  %17 = phi i32 [ %15, %11 ], [ 45, %6 ], [ 45, %5 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  %18 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:                                               ; preds = %16
  tail call fastcc void @fail()
  unreachable

21:                                               ; preds = %16
  store ptr %18, ptr %3, align 8, !tbaa !18
  %22 = tail call noalias dereferenceable_or_null(640004) ptr @calloc(i64 noundef range(i64 10001, 160002) 160001, i64 noundef 4) #10
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:                                               ; preds = %21
  tail call fastcc void @fail()
  unreachable

25:                                               ; preds = %21
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %22, ptr %26, align 8, !tbaa !26
  %27 = tail call noalias dereferenceable_or_null(640004) ptr @calloc(i64 noundef range(i64 10001, 160002) 160001, i64 noundef 4) #10
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %30

29:                                               ; preds = %25
  tail call fastcc void @fail()
  unreachable

30:                                               ; preds = %25
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %27, ptr %31, align 8, !tbaa !27
  %32 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:                                               ; preds = %30
  tail call fastcc void @fail()
  unreachable

35:                                               ; preds = %30
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %32, ptr %36, align 8, !tbaa !9
  %37 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %40

39:                                               ; preds = %35
  tail call fastcc void @fail()
  unreachable

40:                                               ; preds = %35
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %37, ptr %41, align 8, !tbaa !28
  %42 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:                                               ; preds = %40
  tail call fastcc void @fail()
  unreachable

45:                                               ; preds = %40
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store ptr %42, ptr %46, align 8, !tbaa !15
  %47 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %50

49:                                               ; preds = %45
  tail call fastcc void @fail()
  unreachable

50:                                               ; preds = %45
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store ptr %47, ptr %51, align 8, !tbaa !13
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i32 0, ptr %52, align 8, !tbaa !14
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 60
  store i32 0, ptr %53, align 4
  %54 = load i64, ptr @random_state, align 8, !tbaa !22
  br label %57

55:                                               ; preds = %67
  store i64 %83, ptr @random_state, align 8, !tbaa !22
  %56 = icmp sgt i32 %17, 0
  br i1 %56, label %95, label %92

57:                                               ; preds = %50, %67
  %58 = phi i64 [ 0, %50 ], [ %68, %67 ]
  %59 = phi i32 [ 0, %50 ], [ %66, %67 ]
  %60 = phi i64 [ %54, %50 ], [ %83, %67 ]
  %61 = mul i64 %60, 6364136223846793005
  %62 = add i64 %61, 1442695040888963407
  %63 = lshr i64 %62, 60
  %64 = trunc nuw nsw i64 %63 to i32
  %65 = add i32 %59, 1
  %66 = add i32 %65, %64
  br label %71

67:                                               ; preds = %71
  %68 = add nuw nsw i64 %58, 1
  %69 = getelementptr inbounds nuw i32, ptr %18, i64 %68
  store i32 %66, ptr %69, align 4, !tbaa !5
  %70 = icmp eq i64 %68, 10000
  br i1 %70, label %55, label %57, !llvm.loop !29

71:                                               ; preds = %57, %71
  %72 = phi i32 [ %59, %57 ], [ %90, %71 ]
  %73 = phi i64 [ %62, %57 ], [ %83, %71 ]
  %74 = mul i64 %73, 6364136223846793005
  %75 = add i64 %74, 1442695040888963407
  %76 = lshr i64 %75, 32
  %77 = mul nuw nsw i64 %76, 10000
  %78 = lshr i64 %77, 32
  %79 = trunc nuw nsw i64 %78 to i32
  %80 = zext i32 %72 to i64
  %81 = getelementptr inbounds nuw i32, ptr %22, i64 %80
  store i32 %79, ptr %81, align 4, !tbaa !5
  %82 = mul i64 %75, 6364136223846793005
  %83 = add i64 %82, 1442695040888963407
  %84 = lshr i64 %83, 32
  %85 = mul nuw nsw i64 %84, 1000
  %86 = lshr i64 %85, 32
  %87 = trunc nuw nsw i64 %86 to i32
  %88 = add nuw nsw i32 %87, 1
  %89 = getelementptr inbounds nuw i32, ptr %27, i64 %80
  store i32 %88, ptr %89, align 4, !tbaa !5
  %90 = add i32 %72, 1
  %91 = icmp eq i32 %90, %66
  br i1 %91, label %67, label %71, !llvm.loop !30

92:                                               ; preds = %105, %55
  %93 = phi i64 [ 0, %55 ], [ %133, %105 ]
  %94 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %93)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  ret i32 0

95:                                               ; preds = %55, %105
  %96 = phi i32 [ %106, %105 ], [ 0, %55 ]
  %97 = phi i64 [ %133, %105 ], [ 0, %55 ]
  %98 = load i64, ptr @random_state, align 8, !tbaa !22
  %99 = mul i64 %98, 6364136223846793005
  %100 = add i64 %99, 1442695040888963407
  store i64 %100, ptr @random_state, align 8, !tbaa !22
  %101 = lshr i64 %100, 32
  %102 = mul nuw nsw i64 %101, 10000
  %103 = lshr i64 %102, 32
  %104 = trunc nuw nsw i64 %103 to i32
  tail call void @shortest_paths(ptr noundef nonnull byval(%struct.search) align 8 %3, i32 noundef %104)
  br label %108

105:                                              ; preds = %108
  %106 = add nuw nsw i32 %96, 1
  %107 = icmp eq i32 %106, %17
  br i1 %107, label %92, label %95, !llvm.loop !31

108:                                              ; preds = %108, %95
  %109 = phi i64 [ 0, %95 ], [ %134, %108 ]
  %110 = phi i64 [ %97, %95 ], [ %133, %108 ]
  %111 = getelementptr inbounds nuw i32, ptr %32, i64 %109
  %112 = load i32, ptr %111, align 4, !tbaa !5
  %113 = getelementptr inbounds nuw i32, ptr %37, i64 %109
  %114 = load i32, ptr %113, align 4, !tbaa !5
  %115 = add i32 %114, %112
  %116 = zext i32 %115 to i64
  %117 = lshr i64 %110, 29
  %118 = xor i64 %117, %116
  %119 = xor i64 %118, %110
  %120 = mul i64 %119, 1099511628211
  %121 = add i64 %120, 1
  %122 = or disjoint i64 %109, 1
  %123 = getelementptr inbounds nuw i32, ptr %32, i64 %122
  %124 = load i32, ptr %123, align 4, !tbaa !5
  %125 = getelementptr inbounds nuw i32, ptr %37, i64 %122
  %126 = load i32, ptr %125, align 4, !tbaa !5
  %127 = add i32 %126, %124
  %128 = zext i32 %127 to i64
  %129 = lshr i64 %121, 29
  %130 = xor i64 %129, %128
  %131 = xor i64 %130, %121
  %132 = mul i64 %131, 1099511628211
  %133 = add i64 %132, 1
  %134 = add nuw nsw i64 %109, 2
  %135 = icmp eq i64 %134, 10000
  br i1 %135, label %105, label %108, !llvm.loop !32
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #6

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #7 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !33
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str.1) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #8

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { cold inlinehint nofree noreturn nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nounwind }
attributes #10 = { nounwind allocsize(0,1) }
attributes #11 = { cold nounwind }
attributes #12 = { cold noreturn nounwind }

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
!9 = !{!10, !11, i64 24}
!10 = !{!"search", !11, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40, !11, i64 48, !6, i64 56}
!11 = !{!"p1 int", !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{!10, !11, i64 48}
!14 = !{!10, !6, i64 56}
!15 = !{!10, !11, i64 40}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!10, !11, i64 0}
!19 = distinct !{!19, !17}
!20 = distinct !{!20, !17}
!21 = distinct !{!21, !17}
!22 = !{!23, !23, i64 0}
!23 = !{!"long", !7, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 omnipotent char", !12, i64 0}
!26 = !{!10, !11, i64 8}
!27 = !{!10, !11, i64 16}
!28 = !{!10, !11, i64 32}
!29 = distinct !{!29, !17}
!30 = distinct !{!30, !17}
!31 = distinct !{!31, !17}
!32 = distinct !{!32, !17}
!33 = !{!34, !34, i64 0}
!34 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
