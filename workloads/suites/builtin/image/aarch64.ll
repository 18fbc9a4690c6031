; ModuleID = 'image.c'
source_filename = "image.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@main.picture = internal global [384 x [512 x i8]] zeroinitializer, align 1
@main.smooth = internal global [384 x [512 x i8]] zeroinitializer, align 1
@main.edges = internal global [384 x [512 x i8]] zeroinitializer, align 1
@.str = private unnamed_addr constant [4 x i8] c"%u \00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @blur(ptr noalias noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [512 x i16], align 2
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 2
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 992
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 996
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 994
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 998
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 996
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 1000
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 998
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 1002
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 1000
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 1004
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 1002
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 1006
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 1004
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 1008
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 1006
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 1010
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 1008
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 1012
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 1010
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 1014
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 1012
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 1016
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 1014
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 1018
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 1016
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 1020
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 1018
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 1022
  br label %34

33:                                               ; preds = %93
  ret void

34:                                               ; preds = %2, %93
  %35 = phi i64 [ 1, %2 ], [ %221, %93 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  %36 = getelementptr [512 x i8], ptr %1, i64 %35
  %37 = getelementptr i8, ptr %36, i64 -512
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 512
  br label %39

39:                                               ; preds = %39, %34
  %40 = phi i64 [ 0, %34 ], [ %67, %39 ]
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 %40
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %43 = load <16 x i8>, ptr %41, align 1, !tbaa !10
  %44 = load <16 x i8>, ptr %42, align 1, !tbaa !10
  %45 = zext <16 x i8> %43 to <16 x i16>
  %46 = zext <16 x i8> %44 to <16 x i16>
  %47 = getelementptr inbounds nuw i8, ptr %36, i64 %40
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 16
  %49 = load <16 x i8>, ptr %47, align 1, !tbaa !10
  %50 = load <16 x i8>, ptr %48, align 1, !tbaa !10
  %51 = zext <16 x i8> %49 to <16 x i16>
  %52 = zext <16 x i8> %50 to <16 x i16>
  %53 = shl nuw nsw <16 x i16> %51, splat (i16 1)
  %54 = shl nuw nsw <16 x i16> %52, splat (i16 1)
  %55 = add nuw nsw <16 x i16> %53, %45
  %56 = add nuw nsw <16 x i16> %54, %46
  %57 = getelementptr inbounds nuw i8, ptr %38, i64 %40
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 16
  %59 = load <16 x i8>, ptr %57, align 1, !tbaa !10
  %60 = load <16 x i8>, ptr %58, align 1, !tbaa !10
  %61 = zext <16 x i8> %59 to <16 x i16>
  %62 = zext <16 x i8> %60 to <16 x i16>
  %63 = add nuw nsw <16 x i16> %55, %61
  %64 = add nuw nsw <16 x i16> %56, %62
  %65 = getelementptr inbounds nuw i16, ptr %3, i64 %40
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 32
  store <16 x i16> %63, ptr %65, align 2, !tbaa !11
  store <16 x i16> %64, ptr %66, align 2, !tbaa !11
  %67 = add nuw i64 %40, 32
  %68 = icmp eq i64 %67, 512
  br i1 %68, label %69, label %39, !llvm.loop !13

69:                                               ; preds = %39
  %70 = getelementptr inbounds nuw [512 x i8], ptr %0, i64 %35
  %71 = load i16, ptr %4, align 2, !tbaa !11
  %72 = insertelement <16 x i16> poison, i16 %71, i64 15
  br label %73

73:                                               ; preds = %73, %69
  %74 = phi i64 [ 0, %69 ], [ %91, %73 ]
  %75 = phi <16 x i16> [ %72, %69 ], [ %82, %73 ]
  %76 = or disjoint i64 %74, 1
  %77 = getelementptr i16, ptr %3, i64 %76
  %78 = getelementptr i8, ptr %77, i64 -2
  %79 = load <16 x i16>, ptr %78, align 2, !tbaa !11
  %80 = getelementptr inbounds nuw i16, ptr %3, i64 %74
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 4
  %82 = load <16 x i16>, ptr %81, align 2, !tbaa !11
  %83 = shufflevector <16 x i16> %75, <16 x i16> %82, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %84 = shl <16 x i16> %83, splat (i16 1)
  %85 = add <16 x i16> %79, splat (i16 8)
  %86 = add <16 x i16> %85, %84
  %87 = add <16 x i16> %86, %82
  %88 = lshr <16 x i16> %87, splat (i16 4)
  %89 = trunc <16 x i16> %88 to <16 x i8>
  %90 = getelementptr inbounds nuw i8, ptr %70, i64 %76
  store <16 x i8> %89, ptr %90, align 1, !tbaa !10
  %91 = add nuw i64 %74, 16
  %92 = icmp eq i64 %91, 496
  br i1 %92, label %93, label %73, !llvm.loop !17

93:                                               ; preds = %73
  %94 = extractelement <16 x i16> %82, i64 15
  %95 = load i16, ptr %5, align 2, !tbaa !11
  %96 = shl i16 %94, 1
  %97 = load i16, ptr %6, align 2, !tbaa !11
  %98 = add i16 %95, 8
  %99 = add i16 %98, %96
  %100 = add i16 %99, %97
  %101 = lshr i16 %100, 4
  %102 = trunc i16 %101 to i8
  %103 = getelementptr inbounds nuw i8, ptr %70, i64 497
  store i8 %102, ptr %103, align 1, !tbaa !10
  %104 = load i16, ptr %7, align 2, !tbaa !11
  %105 = shl i16 %97, 1
  %106 = load i16, ptr %8, align 2, !tbaa !11
  %107 = add i16 %104, 8
  %108 = add i16 %107, %105
  %109 = add i16 %108, %106
  %110 = lshr i16 %109, 4
  %111 = trunc i16 %110 to i8
  %112 = getelementptr inbounds nuw i8, ptr %70, i64 498
  store i8 %111, ptr %112, align 1, !tbaa !10
  %113 = load i16, ptr %9, align 2, !tbaa !11
  %114 = shl i16 %106, 1
  %115 = load i16, ptr %10, align 2, !tbaa !11
  %116 = add i16 %113, 8
  %117 = add i16 %116, %114
  %118 = add i16 %117, %115
  %119 = lshr i16 %118, 4
  %120 = trunc i16 %119 to i8
  %121 = getelementptr inbounds nuw i8, ptr %70, i64 499
  store i8 %120, ptr %121, align 1, !tbaa !10
  %122 = load i16, ptr %11, align 2, !tbaa !11
  %123 = shl i16 %115, 1
  %124 = load i16, ptr %12, align 2, !tbaa !11
  %125 = add i16 %122, 8
  %126 = add i16 %125, %123
  %127 = add i16 %126, %124
  %128 = lshr i16 %127, 4
  %129 = trunc i16 %128 to i8
  %130 = getelementptr inbounds nuw i8, ptr %70, i64 500
  store i8 %129, ptr %130, align 1, !tbaa !10
  %131 = load i16, ptr %13, align 2, !tbaa !11
  %132 = shl i16 %124, 1
  %133 = load i16, ptr %14, align 2, !tbaa !11
  %134 = add i16 %131, 8
  %135 = add i16 %134, %132
  %136 = add i16 %135, %133
  %137 = lshr i16 %136, 4
  %138 = trunc i16 %137 to i8
  %139 = getelementptr inbounds nuw i8, ptr %70, i64 501
  store i8 %138, ptr %139, align 1, !tbaa !10
  %140 = load i16, ptr %15, align 2, !tbaa !11
  %141 = shl i16 %133, 1
  %142 = load i16, ptr %16, align 2, !tbaa !11
  %143 = add i16 %140, 8
  %144 = add i16 %143, %141
  %145 = add i16 %144, %142
  %146 = lshr i16 %145, 4
  %147 = trunc i16 %146 to i8
  %148 = getelementptr inbounds nuw i8, ptr %70, i64 502
  store i8 %147, ptr %148, align 1, !tbaa !10
  %149 = load i16, ptr %17, align 2, !tbaa !11
  %150 = shl i16 %142, 1
  %151 = load i16, ptr %18, align 2, !tbaa !11
  %152 = add i16 %149, 8
  %153 = add i16 %152, %150
  %154 = add i16 %153, %151
  %155 = lshr i16 %154, 4
  %156 = trunc i16 %155 to i8
  %157 = getelementptr inbounds nuw i8, ptr %70, i64 503
  store i8 %156, ptr %157, align 1, !tbaa !10
  %158 = load i16, ptr %19, align 2, !tbaa !11
  %159 = shl i16 %151, 1
  %160 = load i16, ptr %20, align 2, !tbaa !11
  %161 = add i16 %158, 8
  %162 = add i16 %161, %159
  %163 = add i16 %162, %160
  %164 = lshr i16 %163, 4
  %165 = trunc i16 %164 to i8
  %166 = getelementptr inbounds nuw i8, ptr %70, i64 504
  store i8 %165, ptr %166, align 1, !tbaa !10
  %167 = load i16, ptr %21, align 2, !tbaa !11
  %168 = shl i16 %160, 1
  %169 = load i16, ptr %22, align 2, !tbaa !11
  %170 = add i16 %167, 8
  %171 = add i16 %170, %168
  %172 = add i16 %171, %169
  %173 = lshr i16 %172, 4
  %174 = trunc i16 %173 to i8
  %175 = getelementptr inbounds nuw i8, ptr %70, i64 505
  store i8 %174, ptr %175, align 1, !tbaa !10
  %176 = load i16, ptr %23, align 2, !tbaa !11
  %177 = shl i16 %169, 1
  %178 = load i16, ptr %24, align 2, !tbaa !11
  %179 = add i16 %176, 8
  %180 = add i16 %179, %177
  %181 = add i16 %180, %178
  %182 = lshr i16 %181, 4
  %183 = trunc i16 %182 to i8
  %184 = getelementptr inbounds nuw i8, ptr %70, i64 506
  store i8 %183, ptr %184, align 1, !tbaa !10
  %185 = load i16, ptr %25, align 2, !tbaa !11
  %186 = shl i16 %178, 1
  %187 = load i16, ptr %26, align 2, !tbaa !11
  %188 = add i16 %185, 8
  %189 = add i16 %188, %186
  %190 = add i16 %189, %187
  %191 = lshr i16 %190, 4
  %192 = trunc i16 %191 to i8
  %193 = getelementptr inbounds nuw i8, ptr %70, i64 507
  store i8 %192, ptr %193, align 1, !tbaa !10
  %194 = load i16, ptr %27, align 2, !tbaa !11
  %195 = shl i16 %187, 1
  %196 = load i16, ptr %28, align 2, !tbaa !11
  %197 = add i16 %194, 8
  %198 = add i16 %197, %195
  %199 = add i16 %198, %196
  %200 = lshr i16 %199, 4
  %201 = trunc i16 %200 to i8
  %202 = getelementptr inbounds nuw i8, ptr %70, i64 508
  store i8 %201, ptr %202, align 1, !tbaa !10
  %203 = load i16, ptr %29, align 2, !tbaa !11
  %204 = shl i16 %196, 1
  %205 = load i16, ptr %30, align 2, !tbaa !11
  %206 = add i16 %203, 8
  %207 = add i16 %206, %204
  %208 = add i16 %207, %205
  %209 = lshr i16 %208, 4
  %210 = trunc i16 %209 to i8
  %211 = getelementptr inbounds nuw i8, ptr %70, i64 509
  store i8 %210, ptr %211, align 1, !tbaa !10
  %212 = load i16, ptr %31, align 2, !tbaa !11
  %213 = shl i16 %205, 1
  %214 = load i16, ptr %32, align 2, !tbaa !11
  %215 = add i16 %212, 8
  %216 = add i16 %215, %213
  %217 = add i16 %216, %214
  %218 = lshr i16 %217, 4
  %219 = trunc i16 %218 to i8
  %220 = getelementptr inbounds nuw i8, ptr %70, i64 510
  store i8 %219, ptr %220, align 1, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  %221 = add nuw nsw i64 %35, 1
  %222 = icmp eq i64 %221, 383
  br i1 %222, label %33, label %34, !llvm.loop !18
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @sobel(ptr noalias noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  br label %6

3:                                                ; preds = %77
  %4 = icmp eq i64 %10, 383
  br i1 %4, label %5, label %6, !llvm.loop !19

5:                                                ; preds = %3
  ret void

6:                                                ; preds = %2, %3
  %7 = phi i64 [ 1, %2 ], [ %10, %3 ]
  %8 = getelementptr [512 x i8], ptr %1, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -512
  %10 = add nuw nsw i64 %7, 1
  %11 = getelementptr inbounds nuw [512 x i8], ptr %1, i64 %10
  %12 = getelementptr inbounds nuw [512 x i8], ptr %0, i64 %7
  %13 = getelementptr i8, ptr %8, i64 -511
  %14 = load i8, ptr %13, align 1, !tbaa !10
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %16 = load i8, ptr %15, align 1, !tbaa !10
  %17 = load i8, ptr %11, align 1, !tbaa !10
  %18 = load i8, ptr %9, align 1, !tbaa !10
  %19 = insertelement <16 x i8> poison, i8 %14, i64 15
  %20 = insertelement <16 x i8> poison, i8 %16, i64 15
  %21 = insertelement <16 x i8> poison, i8 %17, i64 15
  %22 = insertelement <16 x i8> poison, i8 %18, i64 15
  br label %23

23:                                               ; preds = %23, %6
  %24 = phi i64 [ 0, %6 ], [ %70, %23 ]
  %25 = phi <16 x i8> [ %19, %6 ], [ %32, %23 ]
  %26 = phi <16 x i8> [ %20, %6 ], [ %48, %23 ]
  %27 = phi <16 x i8> [ %21, %6 ], [ %49, %23 ]
  %28 = phi <16 x i8> [ %22, %6 ], [ %33, %23 ]
  %29 = or disjoint i64 %24, 1
  %30 = or disjoint i64 %24, 2
  %31 = getelementptr inbounds nuw i8, ptr %9, i64 %30
  %32 = load <16 x i8>, ptr %31, align 1, !tbaa !10
  %33 = shufflevector <16 x i8> %25, <16 x i8> %32, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %34 = shufflevector <16 x i8> %28, <16 x i8> %33, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %35 = zext <16 x i8> %32 to <16 x i32>
  %36 = zext <16 x i8> %34 to <16 x i32>
  %37 = sub nsw <16 x i32> %35, %36
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 %30
  %39 = load <16 x i8>, ptr %38, align 1, !tbaa !10
  %40 = zext <16 x i8> %39 to <16 x i32>
  %41 = getelementptr i8, ptr %8, i64 %29
  %42 = getelementptr i8, ptr %41, i64 -1
  %43 = load <16 x i8>, ptr %42, align 1, !tbaa !10
  %44 = zext <16 x i8> %43 to <16 x i32>
  %45 = sub nsw <16 x i32> %40, %44
  %46 = shl nsw <16 x i32> %45, splat (i32 1)
  %47 = getelementptr inbounds nuw i8, ptr %11, i64 %30
  %48 = load <16 x i8>, ptr %47, align 1, !tbaa !10
  %49 = shufflevector <16 x i8> %26, <16 x i8> %48, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %50 = shufflevector <16 x i8> %27, <16 x i8> %49, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %51 = zext <16 x i8> %48 to <16 x i32>
  %52 = zext <16 x i8> %50 to <16 x i32>
  %53 = add nsw <16 x i32> %37, %51
  %54 = add nsw <16 x i32> %53, %46
  %55 = sub nsw <16 x i32> %54, %52
  %56 = zext <16 x i8> %49 to <16 x i32>
  %57 = zext <16 x i8> %33 to <16 x i32>
  %58 = sub nsw <16 x i32> %56, %57
  %59 = shl nsw <16 x i32> %58, splat (i32 1)
  %60 = add nuw nsw <16 x i32> %36, %35
  %61 = sub nsw <16 x i32> %51, %60
  %62 = add nsw <16 x i32> %61, %52
  %63 = add nsw <16 x i32> %62, %59
  %64 = tail call <16 x i32> @llvm.abs.v16i32(<16 x i32> %55, i1 true)
  %65 = tail call <16 x i32> @llvm.abs.v16i32(<16 x i32> %63, i1 true)
  %66 = add nuw nsw <16 x i32> %65, %64
  %67 = tail call <16 x i32> @llvm.umin.v16i32(<16 x i32> %66, <16 x i32> splat (i32 255))
  %68 = trunc nuw <16 x i32> %67 to <16 x i8>
  %69 = getelementptr inbounds nuw i8, ptr %12, i64 %29
  store <16 x i8> %68, ptr %69, align 1, !tbaa !10
  %70 = add nuw i64 %24, 16
  %71 = icmp eq i64 %70, 496
  br i1 %71, label %72, label %23, !llvm.loop !20

72:                                               ; preds = %23
  %73 = extractelement <16 x i8> %32, i64 14
  %74 = extractelement <16 x i8> %48, i64 14
  %75 = extractelement <16 x i8> %48, i64 15
  %76 = extractelement <16 x i8> %32, i64 15
  br label %77

77:                                               ; preds = %72, %77
  %78 = phi i8 [ %76, %72 ], [ %85, %77 ]
  %79 = phi i8 [ %75, %72 ], [ %99, %77 ]
  %80 = phi i8 [ %74, %72 ], [ %79, %77 ]
  %81 = phi i8 [ %73, %72 ], [ %78, %77 ]
  %82 = phi i64 [ 497, %72 ], [ %83, %77 ]
  %83 = add nuw nsw i64 %82, 1
  %84 = getelementptr inbounds nuw i8, ptr %9, i64 %83
  %85 = load i8, ptr %84, align 1, !tbaa !10
  %86 = zext i8 %85 to i32
  %87 = zext i8 %81 to i32
  %88 = sub nsw i32 %86, %87
  %89 = getelementptr inbounds nuw i8, ptr %8, i64 %83
  %90 = load i8, ptr %89, align 1, !tbaa !10
  %91 = zext i8 %90 to i32
  %92 = getelementptr i8, ptr %8, i64 %82
  %93 = getelementptr i8, ptr %92, i64 -1
  %94 = load i8, ptr %93, align 1, !tbaa !10
  %95 = zext i8 %94 to i32
  %96 = sub nsw i32 %91, %95
  %97 = shl nsw i32 %96, 1
  %98 = getelementptr inbounds nuw i8, ptr %11, i64 %83
  %99 = load i8, ptr %98, align 1, !tbaa !10
  %100 = zext i8 %99 to i32
  %101 = zext i8 %80 to i32
  %102 = add nsw i32 %88, %100
  %103 = add nsw i32 %102, %97
  %104 = sub nsw i32 %103, %101
  %105 = zext i8 %79 to i32
  %106 = zext i8 %78 to i32
  %107 = sub nsw i32 %105, %106
  %108 = shl nsw i32 %107, 1
  %109 = add nuw nsw i32 %87, %86
  %110 = sub nsw i32 %100, %109
  %111 = add nsw i32 %110, %101
  %112 = add nsw i32 %111, %108
  %113 = tail call i32 @llvm.abs.i32(i32 %104, i1 true)
  %114 = tail call i32 @llvm.abs.i32(i32 %112, i1 true)
  %115 = add nuw nsw i32 %114, %113
  %116 = tail call i32 @llvm.umin.i32(i32 %115, i32 255)
  %117 = trunc nuw i32 %116 to i8
  %118 = getelementptr inbounds nuw i8, ptr %12, i64 %82
  store i8 %117, ptr %118, align 1, !tbaa !10
  %119 = icmp eq i64 %83, 511
  br i1 %119, label %3, label %77, !llvm.loop !21
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #2

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i32 @blend(ptr noalias noundef captures(none) %0, ptr noundef readonly captures(none) %1, i8 noundef %2) local_unnamed_addr #0 {
  %4 = zext i8 %2 to i32
  %5 = sub nuw nsw i32 256, %4
  %6 = insertelement <16 x i32> poison, i32 %4, i64 0
  %7 = shufflevector <16 x i32> %6, <16 x i32> poison, <16 x i32> zeroinitializer
  %8 = insertelement <16 x i32> poison, i32 %5, i64 0
  %9 = shufflevector <16 x i32> %8, <16 x i32> poison, <16 x i32> zeroinitializer
  br label %10

10:                                               ; preds = %3, %36
  %11 = phi i64 [ 0, %3 ], [ %38, %36 ]
  %12 = phi i32 [ 0, %3 ], [ %37, %36 ]
  %13 = getelementptr inbounds nuw [512 x i8], ptr %0, i64 %11
  %14 = getelementptr inbounds nuw [512 x i8], ptr %1, i64 %11
  %15 = insertelement <16 x i32> <i32 poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, i32 %12, i64 0
  br label %16

16:                                               ; preds = %16, %10
  %17 = phi i64 [ 0, %10 ], [ %33, %16 ]
  %18 = phi <16 x i32> [ %15, %10 ], [ %32, %16 ]
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 %17
  %20 = load <16 x i8>, ptr %19, align 1, !tbaa !10
  %21 = zext <16 x i8> %20 to <16 x i32>
  %22 = mul nuw nsw <16 x i32> %9, %21
  %23 = getelementptr inbounds nuw i8, ptr %14, i64 %17
  %24 = load <16 x i8>, ptr %23, align 1, !tbaa !10
  %25 = zext <16 x i8> %24 to <16 x i32>
  %26 = mul nuw nsw <16 x i32> %7, %25
  %27 = add nuw nsw <16 x i32> %26, %22
  %28 = lshr <16 x i32> %27, splat (i32 8)
  %29 = trunc nuw <16 x i32> %28 to <16 x i8>
  %30 = sub nsw <16 x i32> %28, %21
  %31 = tail call <16 x i32> @llvm.abs.v16i32(<16 x i32> %30, i1 true)
  %32 = add <16 x i32> %31, %18
  store <16 x i8> %29, ptr %19, align 1, !tbaa !10
  %33 = add nuw i64 %17, 16
  %34 = icmp eq i64 %33, 512
  br i1 %34, label %36, label %16, !llvm.loop !22

35:                                               ; preds = %36
  ret i32 %37

36:                                               ; preds = %16
  %37 = tail call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %32)
  %38 = add nuw nsw i64 %11, 1
  %39 = icmp eq i64 %38, 384
  br i1 %39, label %35, label %10, !llvm.loop !23
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = alloca [8 x i32], align 4
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %5, label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !24
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #9
  store i64 %8, ptr @random_state, align 8, !tbaa !27
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !24
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #9
  %14 = trunc i64 %13 to i32
  %15 = load i64, ptr @random_state, align 8, !tbaa !27
  br label %16

16:                                               ; preds = %2, %5, %10
  %17 = phi i64 [ %15, %10 ], [ %8, %5 ], [ 1, %2 ]
  %18 = phi i32 [ %14, %10 ], [ 200, %5 ], [ 200, %2 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(32) %3, i8 0, i64 32, i1 false)
  br label %19

19:                                               ; preds = %16, %26
  %20 = phi i64 [ 0, %16 ], [ %27, %26 ]
  %21 = phi i64 [ %17, %16 ], [ %37, %26 ]
  %22 = mul nuw nsw i64 %20, %20
  %23 = getelementptr inbounds nuw [512 x i8], ptr @main.picture, i64 %20
  br label %29

24:                                               ; preds = %26
  store i64 %37, ptr @random_state, align 8, !tbaa !27
  %25 = icmp sgt i32 %18, 0
  br i1 %25, label %47, label %45

26:                                               ; preds = %29
  %27 = add nuw nsw i64 %20, 1
  %28 = icmp eq i64 %27, 384
  br i1 %28, label %24, label %19, !llvm.loop !29

29:                                               ; preds = %19, %29
  %30 = phi i64 [ 0, %19 ], [ %43, %29 ]
  %31 = phi i64 [ %21, %19 ], [ %37, %29 ]
  %32 = mul nuw nsw i64 %30, %30
  %33 = add nuw nsw i64 %32, %22
  %34 = trunc nuw i64 %33 to i32
  %35 = udiv i32 %34, 300
  %36 = mul i64 %31, 6364136223846793005
  %37 = add i64 %36, 1442695040888963407
  %38 = lshr i64 %37, 59
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = add nuw nsw i32 %35, %39
  %41 = trunc i32 %40 to i8
  %42 = getelementptr inbounds nuw i8, ptr %23, i64 %30
  store i8 %41, ptr %42, align 1, !tbaa !10
  %43 = add nuw nsw i64 %30, 1
  %44 = icmp eq i64 %43, 512
  br i1 %44, label %26, label %29, !llvm.loop !30

45:                                               ; preds = %47, %24
  %46 = phi i64 [ 0, %24 ], [ %62, %47 ]
  br label %65

47:                                               ; preds = %24, %47
  %48 = phi i32 [ %63, %47 ], [ 0, %24 ]
  %49 = phi i64 [ %62, %47 ], [ 0, %24 ]
  %50 = phi i64 [ %52, %47 ], [ %37, %24 ]
  tail call void @blur(ptr noundef nonnull @main.smooth, ptr noundef nonnull @main.picture)
  tail call void @sobel(ptr noundef nonnull @main.edges, ptr noundef nonnull @main.smooth)
  %51 = mul i64 %50, 6364136223846793005
  %52 = add i64 %51, 1442695040888963407
  store i64 %52, ptr @random_state, align 8, !tbaa !27
  %53 = lshr i64 %52, 59
  %54 = trunc nuw nsw i64 %53 to i8
  %55 = add nuw nsw i8 %54, 8
  %56 = tail call i32 @blend(ptr noundef nonnull @main.picture, ptr noundef nonnull @main.edges, i8 noundef %55)
  %57 = zext i32 %56 to i64
  %58 = lshr i64 %49, 29
  %59 = xor i64 %58, %57
  %60 = xor i64 %59, %49
  %61 = mul i64 %60, 1099511628211
  %62 = add i64 %61, 1
  %63 = add nuw nsw i32 %48, 1
  %64 = icmp eq i32 %63, %18
  br i1 %64, label %45, label %47, !llvm.loop !31

65:                                               ; preds = %45, %68
  %66 = phi i64 [ 0, %45 ], [ %69, %68 ]
  %67 = getelementptr inbounds nuw [512 x i8], ptr @main.picture, i64 %66
  br label %96

68:                                               ; preds = %96
  %69 = add nuw nsw i64 %66, 1
  %70 = icmp eq i64 %69, 384
  br i1 %70, label %71, label %65, !llvm.loop !32

71:                                               ; preds = %68
  %72 = load i32, ptr %3, align 4, !tbaa !6
  %73 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %72)
  %74 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %75 = load i32, ptr %74, align 4, !tbaa !6
  %76 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %75)
  %77 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %78 = load i32, ptr %77, align 4, !tbaa !6
  %79 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %78)
  %80 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %81 = load i32, ptr %80, align 4, !tbaa !6
  %82 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %81)
  %83 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %84 = load i32, ptr %83, align 4, !tbaa !6
  %85 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %84)
  %86 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %87 = load i32, ptr %86, align 4, !tbaa !6
  %88 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %87)
  %89 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %90 = load i32, ptr %89, align 4, !tbaa !6
  %91 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %90)
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %93 = load i32, ptr %92, align 4, !tbaa !6
  %94 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %93)
  %95 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %46)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  ret i32 0

96:                                               ; preds = %65, %96
  %97 = phi i64 [ 0, %65 ], [ %105, %96 ]
  %98 = getelementptr inbounds nuw i8, ptr %67, i64 %97
  %99 = load i8, ptr %98, align 1, !tbaa !10
  %100 = lshr i8 %99, 5
  %101 = zext nneg i8 %100 to i64
  %102 = getelementptr inbounds nuw i32, ptr %3, i64 %101
  %103 = load i32, ptr %102, align 4, !tbaa !6
  %104 = add i32 %103, 1
  store i32 %104, ptr %102, align 4, !tbaa !6
  %105 = add nuw nsw i64 %97, 1
  %106 = icmp eq i64 %105, 512
  br i1 %106, label %68, label %96, !llvm.loop !33
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <16 x i32> @llvm.abs.v16i32(<16 x i32>, i1 immarg) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <16 x i32> @llvm.umin.v16i32(<16 x i32>, <16 x i32>) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v16i32(<16 x i32>) #8

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind }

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
!12 = !{!"short", !8, i64 0}
!13 = distinct !{!13, !14, !15, !16}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.isvectorized", i32 1}
!16 = !{!"llvm.loop.unroll.runtime.disable"}
!17 = distinct !{!17, !14, !15, !16}
!18 = distinct !{!18, !14}
!19 = distinct !{!19, !14}
!20 = distinct !{!20, !14, !15, !16}
!21 = distinct !{!21, !14, !16, !15}
!22 = distinct !{!22, !14, !15, !16}
!23 = distinct !{!23, !14}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 omnipotent char", !26, i64 0}
!26 = !{!"any pointer", !8, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"long", !8, i64 0}
!29 = distinct !{!29, !14}
!30 = distinct !{!30, !14}
!31 = distinct !{!31, !14}
!32 = distinct !{!32, !14}
!33 = distinct !{!33, !14}
