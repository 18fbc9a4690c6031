; ModuleID = 'dijkstra.c'
source_filename = "dijkstra.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.search = type { ptr, ptr, ptr, ptr, ptr, ptr, ptr, i32 }

@.str = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.1 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @shortest_paths(ptr dead_on_return noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load ptr, ptr %3, align 8, !tbaa !10
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(40000) %4, i8 -1, i64 40000, i1 false)
  %5 = load ptr, ptr %3, align 8, !tbaa !10
  %6 = zext i32 %1 to i64
  %7 = getelementptr inbounds nuw i32, ptr %5, i64 %6
  store i32 0, ptr %7, align 4, !tbaa !6
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = load ptr, ptr %8, align 8, !tbaa !14
  %10 = getelementptr inbounds nuw i32, ptr %9, i64 %6
  %11 = load i32, ptr %10, align 4, !tbaa !6
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %17

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %15 = load i32, ptr %14, align 8, !tbaa !15
  %16 = add i32 %15, 1
  store i32 %16, ptr %14, align 8, !tbaa !15
  br label %17

17:                                               ; preds = %13, %2
  %18 = phi i32 [ %16, %13 ], [ %11, %2 ]
  %19 = icmp ugt i32 %18, 1
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %21 = load ptr, ptr %20, align 8, !tbaa !16
  br i1 %19, label %22, label %38

22:                                               ; preds = %17, %33
  %23 = phi i32 [ %24, %33 ], [ %18, %17 ]
  %24 = lshr i32 %23, 1
  %25 = zext nneg i32 %24 to i64
  %26 = getelementptr inbounds nuw i32, ptr %21, i64 %25
  %27 = load i32, ptr %26, align 4, !tbaa !6
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw i32, ptr %5, i64 %28
  %30 = load i32, ptr %29, align 4, !tbaa !6
  %31 = load i32, ptr %7, align 4, !tbaa !6
  %32 = icmp ugt i32 %30, %31
  br i1 %32, label %33, label %38

33:                                               ; preds = %22
  %34 = zext i32 %23 to i64
  %35 = getelementptr inbounds nuw i32, ptr %21, i64 %34
  store i32 %27, ptr %35, align 4, !tbaa !6
  %36 = getelementptr inbounds nuw i32, ptr %9, i64 %28
  store i32 %23, ptr %36, align 4, !tbaa !6
  %37 = icmp ugt i32 %23, 3
  br i1 %37, label %22, label %38, !llvm.loop !17

38:                                               ; preds = %22, %33, %17
  %39 = phi i32 [ %18, %17 ], [ %24, %33 ], [ %23, %22 ]
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw i32, ptr %21, i64 %40
  store i32 %1, ptr %41, align 4, !tbaa !6
  store i32 %39, ptr %10, align 4, !tbaa !6
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %43 = load i32, ptr %42, align 8, !tbaa !15
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %174, label %45

45:                                               ; preds = %38
  %46 = getelementptr inbounds nuw i8, ptr %21, i64 4
  %47 = load ptr, ptr %0, align 8, !tbaa !19
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %54

51:                                               ; preds = %169, %104
  %52 = load i32, ptr %42, align 8, !tbaa !15
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %174, label %54, !llvm.loop !20

54:                                               ; preds = %45, %51
  %55 = phi i32 [ %43, %45 ], [ %52, %51 ]
  %56 = load i32, ptr %46, align 4, !tbaa !6
  %57 = add i32 %55, -1
  store i32 %57, ptr %42, align 8, !tbaa !15
  %58 = zext i32 %55 to i64
  %59 = getelementptr inbounds nuw i32, ptr %21, i64 %58
  %60 = load i32, ptr %59, align 4, !tbaa !6
  %61 = icmp ult i32 %55, 3
  %62 = zext i32 %60 to i64
  br i1 %61, label %104, label %63

63:                                               ; preds = %54
  %64 = getelementptr inbounds nuw i32, ptr %5, i64 %62
  br label %65

65:                                               ; preds = %97, %63
  %66 = phi i32 [ %57, %63 ], [ %102, %97 ]
  %67 = phi i32 [ 2, %63 ], [ %101, %97 ]
  %68 = phi i32 [ 1, %63 ], [ %88, %97 ]
  %69 = icmp ult i32 %67, %66
  br i1 %69, label %70, label %87

70:                                               ; preds = %65
  %71 = or disjoint i32 %67, 1
  %72 = zext i32 %71 to i64
  %73 = getelementptr inbounds nuw i32, ptr %21, i64 %72
  %74 = load i32, ptr %73, align 4, !tbaa !6
  %75 = zext i32 %74 to i64
  %76 = getelementptr inbounds nuw i32, ptr %5, i64 %75
  %77 = load i32, ptr %76, align 4, !tbaa !6
  %78 = zext i32 %67 to i64
  %79 = getelementptr inbounds nuw i32, ptr %21, i64 %78
  %80 = load i32, ptr %79, align 4, !tbaa !6
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds nuw i32, ptr %5, i64 %81
  %83 = load i32, ptr %82, align 4, !tbaa !6
  %84 = icmp ult i32 %77, %83
  %85 = zext i1 %84 to i32
  %86 = or disjoint i32 %67, %85
  br label %87

87:                                               ; preds = %70, %65
  %88 = phi i32 [ %67, %65 ], [ %86, %70 ]
  %89 = load i32, ptr %64, align 4, !tbaa !6
  %90 = zext i32 %88 to i64
  %91 = getelementptr inbounds nuw i32, ptr %21, i64 %90
  %92 = load i32, ptr %91, align 4, !tbaa !6
  %93 = zext i32 %92 to i64
  %94 = getelementptr inbounds nuw i32, ptr %5, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !6
  %96 = icmp ugt i32 %89, %95
  br i1 %96, label %97, label %104

97:                                               ; preds = %87
  %98 = zext i32 %68 to i64
  %99 = getelementptr inbounds nuw i32, ptr %21, i64 %98
  store i32 %92, ptr %99, align 4, !tbaa !6
  %100 = getelementptr inbounds nuw i32, ptr %9, i64 %93
  store i32 %68, ptr %100, align 4, !tbaa !6
  %101 = shl i32 %88, 1
  %102 = load i32, ptr %42, align 8, !tbaa !15
  %103 = icmp ugt i32 %101, %102
  br i1 %103, label %104, label %65, !llvm.loop !21

104:                                              ; preds = %87, %97, %54
  %105 = phi i32 [ 1, %54 ], [ %88, %97 ], [ %68, %87 ]
  %106 = zext i32 %105 to i64
  %107 = getelementptr inbounds nuw i32, ptr %21, i64 %106
  store i32 %60, ptr %107, align 4, !tbaa !6
  %108 = getelementptr inbounds nuw i32, ptr %9, i64 %62
  store i32 %105, ptr %108, align 4, !tbaa !6
  %109 = zext i32 %56 to i64
  %110 = getelementptr inbounds nuw i32, ptr %9, i64 %109
  store i32 0, ptr %110, align 4, !tbaa !6
  %111 = getelementptr inbounds nuw i32, ptr %47, i64 %109
  %112 = load i32, ptr %111, align 4, !tbaa !6
  %113 = add i32 %56, 1
  %114 = zext i32 %113 to i64
  %115 = getelementptr inbounds nuw i32, ptr %47, i64 %114
  %116 = load i32, ptr %115, align 4, !tbaa !6
  %117 = icmp ult i32 %112, %116
  br i1 %117, label %118, label %51

118:                                              ; preds = %104
  %119 = load ptr, ptr %48, align 8, !tbaa !22
  %120 = getelementptr inbounds nuw i32, ptr %5, i64 %109
  %121 = load ptr, ptr %49, align 8, !tbaa !23
  %122 = zext i32 %112 to i64
  br label %123

123:                                              ; preds = %118, %169
  %124 = phi i32 [ %116, %118 ], [ %170, %169 ]
  %125 = phi i64 [ %122, %118 ], [ %171, %169 ]
  %126 = getelementptr inbounds nuw i32, ptr %119, i64 %125
  %127 = load i32, ptr %126, align 4, !tbaa !6
  %128 = load i32, ptr %120, align 4, !tbaa !6
  %129 = getelementptr inbounds nuw i32, ptr %121, i64 %125
  %130 = load i32, ptr %129, align 4, !tbaa !6
  %131 = add i32 %130, %128
  %132 = zext i32 %127 to i64
  %133 = getelementptr inbounds nuw i32, ptr %5, i64 %132
  %134 = load i32, ptr %133, align 4, !tbaa !6
  %135 = icmp ult i32 %131, %134
  br i1 %135, label %136, label %169

136:                                              ; preds = %123
  store i32 %131, ptr %133, align 4, !tbaa !6
  %137 = load ptr, ptr %50, align 8, !tbaa !24
  %138 = getelementptr inbounds nuw i32, ptr %137, i64 %132
  store i32 %56, ptr %138, align 4, !tbaa !6
  %139 = getelementptr inbounds nuw i32, ptr %9, i64 %132
  %140 = load i32, ptr %139, align 4, !tbaa !6
  %141 = icmp eq i32 %140, 0
  br i1 %141, label %142, label %145

142:                                              ; preds = %136
  %143 = load i32, ptr %42, align 8, !tbaa !15
  %144 = add i32 %143, 1
  store i32 %144, ptr %42, align 8, !tbaa !15
  br label %145

145:                                              ; preds = %142, %136
  %146 = phi i32 [ %144, %142 ], [ %140, %136 ]
  %147 = icmp ugt i32 %146, 1
  br i1 %147, label %148, label %164

148:                                              ; preds = %145, %159
  %149 = phi i32 [ %150, %159 ], [ %146, %145 ]
  %150 = lshr i32 %149, 1
  %151 = zext nneg i32 %150 to i64
  %152 = getelementptr inbounds nuw i32, ptr %21, i64 %151
  %153 = load i32, ptr %152, align 4, !tbaa !6
  %154 = zext i32 %153 to i64
  %155 = getelementptr inbounds nuw i32, ptr %5, i64 %154
  %156 = load i32, ptr %155, align 4, !tbaa !6
  %157 = load i32, ptr %133, align 4, !tbaa !6
  %158 = icmp ugt i32 %156, %157
  br i1 %158, label %159, label %164

159:                                              ; preds = %148
  %160 = zext i32 %149 to i64
  %161 = getelementptr inbounds nuw i32, ptr %21, i64 %160
  store i32 %153, ptr %161, align 4, !tbaa !6
  %162 = getelementptr inbounds nuw i32, ptr %9, i64 %154
  store i32 %149, ptr %162, align 4, !tbaa !6
  %163 = icmp ugt i32 %149, 3
  br i1 %163, label %148, label %164, !llvm.loop !17

164:                                              ; preds = %148, %159, %145
  %165 = phi i32 [ %146, %145 ], [ %150, %159 ], [ %149, %148 ]
  %166 = zext i32 %165 to i64
  %167 = getelementptr inbounds nuw i32, ptr %21, i64 %166
  store i32 %127, ptr %167, align 4, !tbaa !6
  store i32 %165, ptr %139, align 4, !tbaa !6
  %168 = load i32, ptr %115, align 4, !tbaa !6
  br label %169

169:                                              ; preds = %164, %123
  %170 = phi i32 [ %168, %164 ], [ %124, %123 ]
  %171 = add nuw nsw i64 %125, 1
  %172 = zext i32 %170 to i64
  %173 = icmp samesign ult i64 %171, %172
  br i1 %173, label %123, label %51, !llvm.loop !25

174:                                              ; preds = %51, %38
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
  store i64 1, ptr @random_state, align 8, !tbaa !26
  br label %16

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !28
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #9
  store i64 %9, ptr @random_state, align 8, !tbaa !26
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %16, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !28
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #9
  %15 = trunc i64 %14 to i32
  br label %16

16:                                               ; preds = %5, %6, %11
  %17 = phi i32 [ %15, %11 ], [ 45, %6 ], [ 45, %5 ]
  %18 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:                                               ; preds = %16
  tail call fastcc void @fail()
  unreachable

21:                                               ; preds = %16
  %22 = tail call noalias dereferenceable_or_null(640004) ptr @calloc(i64 noundef range(i64 10001, 160002) 160001, i64 noundef 4) #10
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:                                               ; preds = %21
  tail call fastcc void @fail()
  unreachable

25:                                               ; preds = %21
  %26 = tail call noalias dereferenceable_or_null(640004) ptr @calloc(i64 noundef range(i64 10001, 160002) 160001, i64 noundef 4) #10
  %27 = icmp eq ptr %26, null
  br i1 %27, label %28, label %29

28:                                               ; preds = %25
  tail call fastcc void @fail()
  unreachable

29:                                               ; preds = %25
  %30 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:                                               ; preds = %29
  tail call fastcc void @fail()
  unreachable

33:                                               ; preds = %29
  %34 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %37

36:                                               ; preds = %33
  tail call fastcc void @fail()
  unreachable

37:                                               ; preds = %33
  %38 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:                                               ; preds = %37
  tail call fastcc void @fail()
  unreachable

41:                                               ; preds = %37
  %42 = tail call noalias dereferenceable_or_null(40004) ptr @calloc(i64 noundef range(i64 10001, 160002) 10001, i64 noundef 4) #10
  %43 = icmp eq ptr %42, null
  br i1 %43, label %46, label %44

44:                                               ; preds = %41
  %45 = load i64, ptr @random_state, align 8, !tbaa !26
  br label %57

46:                                               ; preds = %41
  tail call fastcc void @fail()
  unreachable

47:                                               ; preds = %67
  store i64 %83, ptr @random_state, align 8, !tbaa !26
  %48 = icmp sgt i32 %17, 0
  br i1 %48, label %49, label %92

49:                                               ; preds = %47
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %55 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 56
  br label %95

57:                                               ; preds = %44, %67
  %58 = phi i64 [ 0, %44 ], [ %68, %67 ]
  %59 = phi i32 [ 0, %44 ], [ %66, %67 ]
  %60 = phi i64 [ %45, %44 ], [ %83, %67 ]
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
  store i32 %66, ptr %69, align 4, !tbaa !6
  %70 = icmp eq i64 %68, 10000
  br i1 %70, label %47, label %57, !llvm.loop !30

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
  store i32 %79, ptr %81, align 4, !tbaa !6
  %82 = mul i64 %75, 6364136223846793005
  %83 = add i64 %82, 1442695040888963407
  %84 = lshr i64 %83, 32
  %85 = mul nuw nsw i64 %84, 1000
  %86 = lshr i64 %85, 32
  %87 = trunc nuw nsw i64 %86 to i32
  %88 = add nuw nsw i32 %87, 1
  %89 = getelementptr inbounds nuw i32, ptr %26, i64 %80
  store i32 %88, ptr %89, align 4, !tbaa !6
  %90 = add i32 %72, 1
  %91 = icmp eq i32 %90, %66
  br i1 %91, label %67, label %71, !llvm.loop !31

92:                                               ; preds = %105, %47
  %93 = phi i64 [ 0, %47 ], [ %121, %105 ]
  %94 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %93)
  ret i32 0

95:                                               ; preds = %49, %105
  %96 = phi i32 [ 0, %49 ], [ %106, %105 ]
  %97 = phi i64 [ 0, %49 ], [ %121, %105 ]
  %98 = load i64, ptr @random_state, align 8, !tbaa !26
  %99 = mul i64 %98, 6364136223846793005
  %100 = add i64 %99, 1442695040888963407
  store i64 %100, ptr @random_state, align 8, !tbaa !26
  %101 = lshr i64 %100, 32
  %102 = mul nuw nsw i64 %101, 10000
  %103 = lshr i64 %102, 32
  %104 = trunc nuw nsw i64 %103 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  store ptr %18, ptr %3, align 8, !tbaa !32
  store ptr %22, ptr %50, align 8, !tbaa !32
  store ptr %26, ptr %51, align 8, !tbaa !32
  store ptr %30, ptr %52, align 8, !tbaa !32
  store ptr %34, ptr %53, align 8, !tbaa !32
  store ptr %38, ptr %54, align 8, !tbaa !32
  store ptr %42, ptr %55, align 8, !tbaa !32
  store <2 x i32> zeroinitializer, ptr %56, align 8
  call void @shortest_paths(ptr dead_on_return noundef nonnull %3, i32 noundef %104)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  br label %108

105:                                              ; preds = %108
  %106 = add nuw nsw i32 %96, 1
  %107 = icmp eq i32 %106, %17
  br i1 %107, label %92, label %95, !llvm.loop !33

108:                                              ; preds = %95, %108
  %109 = phi i64 [ 0, %95 ], [ %122, %108 ]
  %110 = phi i64 [ %97, %95 ], [ %121, %108 ]
  %111 = getelementptr inbounds nuw i32, ptr %30, i64 %109
  %112 = load i32, ptr %111, align 4, !tbaa !6
  %113 = getelementptr inbounds nuw i32, ptr %34, i64 %109
  %114 = load i32, ptr %113, align 4, !tbaa !6
  %115 = add i32 %114, %112
  %116 = zext i32 %115 to i64
  %117 = lshr i64 %110, 29
  %118 = xor i64 %117, %116
  %119 = xor i64 %118, %110
  %120 = mul i64 %119, 1099511628211
  %121 = add i64 %120, 1
  %122 = add nuw nsw i64 %109, 1
  %123 = icmp eq i64 %122, 10000
  br i1 %123, label %105, label %108, !llvm.loop !34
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
  %1 = load ptr, ptr @stderr, align 8, !tbaa !35
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str.1) #11
  tail call void @exit(i32 noundef 1) #12
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #8

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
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
!10 = !{!11, !12, i64 24}
!11 = !{!"search", !12, i64 0, !12, i64 8, !12, i64 16, !12, i64 24, !12, i64 32, !12, i64 40, !12, i64 48, !7, i64 56}
!12 = !{!"p1 int", !13, i64 0}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{!11, !12, i64 48}
!15 = !{!11, !7, i64 56}
!16 = !{!11, !12, i64 40}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!11, !12, i64 0}
!20 = distinct !{!20, !18}
!21 = distinct !{!21, !18}
!22 = !{!11, !12, i64 8}
!23 = !{!11, !12, i64 16}
!24 = !{!11, !12, i64 32}
!25 = distinct !{!25, !18}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !8, i64 0}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 omnipotent char", !13, i64 0}
!30 = distinct !{!30, !18}
!31 = distinct !{!31, !18}
!32 = !{!12, !12, i64 0}
!33 = distinct !{!33, !18}
!34 = distinct !{!34, !18}
!35 = !{!36, !36, i64 0}
!36 = !{!"p1 _ZTS8_IO_FILE", !13, i64 0}
