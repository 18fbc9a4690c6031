; ModuleID = 'image.c'
source_filename = "image.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@main.picture = internal global [384 x [512 x i8]] zeroinitializer, align 16
@main.smooth = internal global [384 x [512 x i8]] zeroinitializer, align 16
@main.edges = internal global [384 x [512 x i8]] zeroinitializer, align 16
@.str = private unnamed_addr constant [4 x i8] c"%u \00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @blur(ptr noalias noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [512 x i16], align 16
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

33:                                               ; preds = %105
  ret void

34:                                               ; preds = %2, %105
  %35 = phi i64 [ 1, %2 ], [ %233, %105 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  %36 = getelementptr [512 x i8], ptr %1, i64 %35
  %37 = getelementptr i8, ptr %36, i64 -512
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 512
  br label %39

39:                                               ; preds = %39, %34
  %40 = phi i64 [ 0, %34 ], [ %67, %39 ]
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 %40
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %43 = load <8 x i8>, ptr %41, align 1, !tbaa !9
  %44 = load <8 x i8>, ptr %42, align 1, !tbaa !9
  %45 = zext <8 x i8> %43 to <8 x i16>
  %46 = zext <8 x i8> %44 to <8 x i16>
  %47 = getelementptr inbounds nuw i8, ptr %36, i64 %40
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %49 = load <8 x i8>, ptr %47, align 1, !tbaa !9
  %50 = load <8 x i8>, ptr %48, align 1, !tbaa !9
  %51 = zext <8 x i8> %49 to <8 x i16>
  %52 = zext <8 x i8> %50 to <8 x i16>
  %53 = shl nuw nsw <8 x i16> %51, splat (i16 1)
  %54 = shl nuw nsw <8 x i16> %52, splat (i16 1)
  %55 = add nuw nsw <8 x i16> %53, %45
  %56 = add nuw nsw <8 x i16> %54, %46
  %57 = getelementptr inbounds nuw i8, ptr %38, i64 %40
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %59 = load <8 x i8>, ptr %57, align 1, !tbaa !9
  %60 = load <8 x i8>, ptr %58, align 1, !tbaa !9
  %61 = zext <8 x i8> %59 to <8 x i16>
  %62 = zext <8 x i8> %60 to <8 x i16>
  %63 = add nuw nsw <8 x i16> %55, %61
  %64 = add nuw nsw <8 x i16> %56, %62
  %65 = getelementptr inbounds nuw i16, ptr %3, i64 %40
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 16
  store <8 x i16> %63, ptr %65, align 16, !tbaa !10
  store <8 x i16> %64, ptr %66, align 16, !tbaa !10
  %67 = add nuw i64 %40, 16
  %68 = icmp eq i64 %67, 512
  br i1 %68, label %69, label %39, !llvm.loop !12

69:                                               ; preds = %39
  %70 = getelementptr inbounds nuw [512 x i8], ptr %0, i64 %35
  %71 = load i16, ptr %4, align 2, !tbaa !10
  %72 = insertelement <8 x i16> poison, i16 %71, i64 7
  br label %73

73:                                               ; preds = %73, %69
  %74 = phi i64 [ 0, %69 ], [ %103, %73 ]
  %75 = phi <8 x i16> [ %72, %69 ], [ %86, %73 ]
  %76 = or disjoint i64 %74, 1
  %77 = getelementptr i16, ptr %3, i64 %76
  %78 = getelementptr i8, ptr %77, i64 -2
  %79 = getelementptr i8, ptr %77, i64 14
  %80 = load <8 x i16>, ptr %78, align 16, !tbaa !10
  %81 = load <8 x i16>, ptr %79, align 16, !tbaa !10
  %82 = getelementptr inbounds nuw i16, ptr %3, i64 %74
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 4
  %84 = getelementptr inbounds nuw i8, ptr %82, i64 20
  %85 = load <8 x i16>, ptr %83, align 4, !tbaa !10
  %86 = load <8 x i16>, ptr %84, align 4, !tbaa !10
  %87 = shufflevector <8 x i16> %75, <8 x i16> %85, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %88 = shufflevector <8 x i16> %85, <8 x i16> %86, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %89 = shl <8 x i16> %87, splat (i16 1)
  %90 = shl <8 x i16> %88, splat (i16 1)
  %91 = add <8 x i16> %80, splat (i16 8)
  %92 = add <8 x i16> %81, splat (i16 8)
  %93 = add <8 x i16> %91, %89
  %94 = add <8 x i16> %92, %90
  %95 = add <8 x i16> %93, %85
  %96 = add <8 x i16> %94, %86
  %97 = lshr <8 x i16> %95, splat (i16 4)
  %98 = lshr <8 x i16> %96, splat (i16 4)
  %99 = trunc <8 x i16> %97 to <8 x i8>
  %100 = trunc <8 x i16> %98 to <8 x i8>
  %101 = getelementptr inbounds nuw i8, ptr %70, i64 %76
  %102 = getelementptr inbounds nuw i8, ptr %101, i64 8
  store <8 x i8> %99, ptr %101, align 1, !tbaa !9
  store <8 x i8> %100, ptr %102, align 1, !tbaa !9
  %103 = add nuw i64 %74, 16
  %104 = icmp eq i64 %103, 496
  br i1 %104, label %105, label %73, !llvm.loop !16

105:                                              ; preds = %73
  %106 = extractelement <8 x i16> %86, i64 7
  %107 = load i16, ptr %5, align 16, !tbaa !10
  %108 = shl i16 %106, 1
  %109 = load i16, ptr %6, align 4, !tbaa !10
  %110 = add i16 %107, 8
  %111 = add i16 %110, %108
  %112 = add i16 %111, %109
  %113 = lshr i16 %112, 4
  %114 = trunc i16 %113 to i8
  %115 = getelementptr inbounds nuw i8, ptr %70, i64 497
  store i8 %114, ptr %115, align 1, !tbaa !9
  %116 = load i16, ptr %7, align 2, !tbaa !10
  %117 = shl i16 %109, 1
  %118 = load i16, ptr %8, align 2, !tbaa !10
  %119 = add i16 %116, 8
  %120 = add i16 %119, %117
  %121 = add i16 %120, %118
  %122 = lshr i16 %121, 4
  %123 = trunc i16 %122 to i8
  %124 = getelementptr inbounds nuw i8, ptr %70, i64 498
  store i8 %123, ptr %124, align 1, !tbaa !9
  %125 = load i16, ptr %9, align 4, !tbaa !10
  %126 = shl i16 %118, 1
  %127 = load i16, ptr %10, align 8, !tbaa !10
  %128 = add i16 %125, 8
  %129 = add i16 %128, %126
  %130 = add i16 %129, %127
  %131 = lshr i16 %130, 4
  %132 = trunc i16 %131 to i8
  %133 = getelementptr inbounds nuw i8, ptr %70, i64 499
  store i8 %132, ptr %133, align 1, !tbaa !9
  %134 = load i16, ptr %11, align 2, !tbaa !10
  %135 = shl i16 %127, 1
  %136 = load i16, ptr %12, align 2, !tbaa !10
  %137 = add i16 %134, 8
  %138 = add i16 %137, %135
  %139 = add i16 %138, %136
  %140 = lshr i16 %139, 4
  %141 = trunc i16 %140 to i8
  %142 = getelementptr inbounds nuw i8, ptr %70, i64 500
  store i8 %141, ptr %142, align 1, !tbaa !9
  %143 = load i16, ptr %13, align 8, !tbaa !10
  %144 = shl i16 %136, 1
  %145 = load i16, ptr %14, align 4, !tbaa !10
  %146 = add i16 %143, 8
  %147 = add i16 %146, %144
  %148 = add i16 %147, %145
  %149 = lshr i16 %148, 4
  %150 = trunc i16 %149 to i8
  %151 = getelementptr inbounds nuw i8, ptr %70, i64 501
  store i8 %150, ptr %151, align 1, !tbaa !9
  %152 = load i16, ptr %15, align 2, !tbaa !10
  %153 = shl i16 %145, 1
  %154 = load i16, ptr %16, align 2, !tbaa !10
  %155 = add i16 %152, 8
  %156 = add i16 %155, %153
  %157 = add i16 %156, %154
  %158 = lshr i16 %157, 4
  %159 = trunc i16 %158 to i8
  %160 = getelementptr inbounds nuw i8, ptr %70, i64 502
  store i8 %159, ptr %160, align 1, !tbaa !9
  %161 = load i16, ptr %17, align 4, !tbaa !10
  %162 = shl i16 %154, 1
  %163 = load i16, ptr %18, align 16, !tbaa !10
  %164 = add i16 %161, 8
  %165 = add i16 %164, %162
  %166 = add i16 %165, %163
  %167 = lshr i16 %166, 4
  %168 = trunc i16 %167 to i8
  %169 = getelementptr inbounds nuw i8, ptr %70, i64 503
  store i8 %168, ptr %169, align 1, !tbaa !9
  %170 = load i16, ptr %19, align 2, !tbaa !10
  %171 = shl i16 %163, 1
  %172 = load i16, ptr %20, align 2, !tbaa !10
  %173 = add i16 %170, 8
  %174 = add i16 %173, %171
  %175 = add i16 %174, %172
  %176 = lshr i16 %175, 4
  %177 = trunc i16 %176 to i8
  %178 = getelementptr inbounds nuw i8, ptr %70, i64 504
  store i8 %177, ptr %178, align 1, !tbaa !9
  %179 = load i16, ptr %21, align 16, !tbaa !10
  %180 = shl i16 %172, 1
  %181 = load i16, ptr %22, align 4, !tbaa !10
  %182 = add i16 %179, 8
  %183 = add i16 %182, %180
  %184 = add i16 %183, %181
  %185 = lshr i16 %184, 4
  %186 = trunc i16 %185 to i8
  %187 = getelementptr inbounds nuw i8, ptr %70, i64 505
  store i8 %186, ptr %187, align 1, !tbaa !9
  %188 = load i16, ptr %23, align 2, !tbaa !10
  %189 = shl i16 %181, 1
  %190 = load i16, ptr %24, align 2, !tbaa !10
  %191 = add i16 %188, 8
  %192 = add i16 %191, %189
  %193 = add i16 %192, %190
  %194 = lshr i16 %193, 4
  %195 = trunc i16 %194 to i8
  %196 = getelementptr inbounds nuw i8, ptr %70, i64 506
  store i8 %195, ptr %196, align 1, !tbaa !9
  %197 = load i16, ptr %25, align 4, !tbaa !10
  %198 = shl i16 %190, 1
  %199 = load i16, ptr %26, align 8, !tbaa !10
  %200 = add i16 %197, 8
  %201 = add i16 %200, %198
  %202 = add i16 %201, %199
  %203 = lshr i16 %202, 4
  %204 = trunc i16 %203 to i8
  %205 = getelementptr inbounds nuw i8, ptr %70, i64 507
  store i8 %204, ptr %205, align 1, !tbaa !9
  %206 = load i16, ptr %27, align 2, !tbaa !10
  %207 = shl i16 %199, 1
  %208 = load i16, ptr %28, align 2, !tbaa !10
  %209 = add i16 %206, 8
  %210 = add i16 %209, %207
  %211 = add i16 %210, %208
  %212 = lshr i16 %211, 4
  %213 = trunc i16 %212 to i8
  %214 = getelementptr inbounds nuw i8, ptr %70, i64 508
  store i8 %213, ptr %214, align 1, !tbaa !9
  %215 = load i16, ptr %29, align 8, !tbaa !10
  %216 = shl i16 %208, 1
  %217 = load i16, ptr %30, align 4, !tbaa !10
  %218 = add i16 %215, 8
  %219 = add i16 %218, %216
  %220 = add i16 %219, %217
  %221 = lshr i16 %220, 4
  %222 = trunc i16 %221 to i8
  %223 = getelementptr inbounds nuw i8, ptr %70, i64 509
  store i8 %222, ptr %223, align 1, !tbaa !9
  %224 = load i16, ptr %31, align 2, !tbaa !10
  %225 = shl i16 %217, 1
  %226 = load i16, ptr %32, align 2, !tbaa !10
  %227 = add i16 %224, 8
  %228 = add i16 %227, %225
  %229 = add i16 %228, %226
  %230 = lshr i16 %229, 4
  %231 = trunc i16 %230 to i8
  %232 = getelementptr inbounds nuw i8, ptr %70, i64 510
  store i8 %231, ptr %232, align 1, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  %233 = add nuw nsw i64 %35, 1
  %234 = icmp eq i64 %233, 383
  br i1 %234, label %33, label %34, !llvm.loop !17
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
  br i1 %4, label %5, label %6, !llvm.loop !18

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
  %14 = load i8, ptr %13, align 1, !tbaa !9
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %16 = load i8, ptr %15, align 1, !tbaa !9
  %17 = load i8, ptr %11, align 1, !tbaa !9
  %18 = load i8, ptr %9, align 1, !tbaa !9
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
  %32 = load <16 x i8>, ptr %31, align 1, !tbaa !9
  %33 = shufflevector <16 x i8> %25, <16 x i8> %32, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %34 = shufflevector <16 x i8> %28, <16 x i8> %33, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %35 = zext <16 x i8> %32 to <16 x i32>
  %36 = zext <16 x i8> %34 to <16 x i32>
  %37 = sub nsw <16 x i32> %35, %36
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 %30
  %39 = load <16 x i8>, ptr %38, align 1, !tbaa !9
  %40 = zext <16 x i8> %39 to <16 x i32>
  %41 = getelementptr i8, ptr %8, i64 %29
  %42 = getelementptr i8, ptr %41, i64 -1
  %43 = load <16 x i8>, ptr %42, align 1, !tbaa !9
  %44 = zext <16 x i8> %43 to <16 x i32>
  %45 = sub nsw <16 x i32> %40, %44
  %46 = shl nsw <16 x i32> %45, splat (i32 1)
  %47 = getelementptr inbounds nuw i8, ptr %11, i64 %30
  %48 = load <16 x i8>, ptr %47, align 1, !tbaa !9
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
  store <16 x i8> %68, ptr %69, align 1, !tbaa !9
  %70 = add nuw i64 %24, 16
  %71 = icmp eq i64 %70, 496
  br i1 %71, label %72, label %23, !llvm.loop !19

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
  %85 = load i8, ptr %84, align 1, !tbaa !9
  %86 = zext i8 %85 to i32
  %87 = zext i8 %81 to i32
  %88 = sub nsw i32 %86, %87
  %89 = getelementptr inbounds nuw i8, ptr %8, i64 %83
  %90 = load i8, ptr %89, align 1, !tbaa !9
  %91 = zext i8 %90 to i32
  %92 = getelementptr i8, ptr %8, i64 %82
  %93 = getelementptr i8, ptr %92, i64 -1
  %94 = load i8, ptr %93, align 1, !tbaa !9
  %95 = zext i8 %94 to i32
  %96 = sub nsw i32 %91, %95
  %97 = shl nsw i32 %96, 1
  %98 = getelementptr inbounds nuw i8, ptr %11, i64 %83
  %99 = load i8, ptr %98, align 1, !tbaa !9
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
  store i8 %117, ptr %118, align 1, !tbaa !9
  %119 = icmp eq i64 %83, 511
  br i1 %119, label %3, label %77, !llvm.loop !20
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #2

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i32 @blend(ptr noalias noundef captures(none) %0, ptr noundef readonly captures(none) %1, i8 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = zext i8 %2 to i32
  %5 = sub nuw nsw i32 256, %4
  %6 = insertelement <4 x i32> poison, i32 %4, i64 0
  %7 = shufflevector <4 x i32> %6, <4 x i32> poison, <4 x i32> zeroinitializer
  %8 = insertelement <4 x i32> poison, i32 %5, i64 0
  %9 = shufflevector <4 x i32> %8, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %10

10:                                               ; preds = %3, %51
  %11 = phi i64 [ 0, %3 ], [ %54, %51 ]
  %12 = phi i32 [ 0, %3 ], [ %53, %51 ]
  %13 = getelementptr inbounds nuw [512 x i8], ptr %0, i64 %11
  %14 = getelementptr inbounds nuw [512 x i8], ptr %1, i64 %11
  %15 = insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %12, i64 0
  br label %16

16:                                               ; preds = %16, %10
  %17 = phi i64 [ 0, %10 ], [ %48, %16 ]
  %18 = phi <4 x i32> [ %15, %10 ], [ %46, %16 ]
  %19 = phi <4 x i32> [ zeroinitializer, %10 ], [ %47, %16 ]
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 %17
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %22 = load <4 x i8>, ptr %20, align 1, !tbaa !9
  %23 = load <4 x i8>, ptr %21, align 1, !tbaa !9
  %24 = zext <4 x i8> %22 to <4 x i32>
  %25 = zext <4 x i8> %23 to <4 x i32>
  %26 = mul nuw nsw <4 x i32> %9, %24
  %27 = mul nuw nsw <4 x i32> %9, %25
  %28 = getelementptr inbounds nuw i8, ptr %14, i64 %17
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 4
  %30 = load <4 x i8>, ptr %28, align 1, !tbaa !9
  %31 = load <4 x i8>, ptr %29, align 1, !tbaa !9
  %32 = zext <4 x i8> %30 to <4 x i32>
  %33 = zext <4 x i8> %31 to <4 x i32>
  %34 = mul nuw nsw <4 x i32> %7, %32
  %35 = mul nuw nsw <4 x i32> %7, %33
  %36 = add nuw nsw <4 x i32> %34, %26
  %37 = add nuw nsw <4 x i32> %35, %27
  %38 = lshr <4 x i32> %36, splat (i32 8)
  %39 = lshr <4 x i32> %37, splat (i32 8)
  %40 = trunc nuw <4 x i32> %38 to <4 x i8>
  %41 = trunc nuw <4 x i32> %39 to <4 x i8>
  %42 = sub nsw <4 x i32> %38, %24
  %43 = sub nsw <4 x i32> %39, %25
  %44 = tail call <4 x i32> @llvm.abs.v4i32(<4 x i32> %42, i1 true)
  %45 = tail call <4 x i32> @llvm.abs.v4i32(<4 x i32> %43, i1 true)
  %46 = add <4 x i32> %44, %18
  %47 = add <4 x i32> %45, %19
  store <4 x i8> %40, ptr %20, align 1, !tbaa !9
  store <4 x i8> %41, ptr %21, align 1, !tbaa !9
  %48 = add nuw i64 %17, 8
  %49 = icmp eq i64 %48, 512
  br i1 %49, label %51, label %16, !llvm.loop !21

50:                                               ; preds = %51
  ret i32 %53

51:                                               ; preds = %16
  %52 = add <4 x i32> %47, %46
  %53 = tail call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %52)
  %54 = add nuw nsw i64 %11, 1
  %55 = icmp eq i64 %54, 384
  br i1 %55, label %50, label %10, !llvm.loop !22
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = alloca [8 x i32], align 16
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %5, label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !23
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #9
  store i64 %8, ptr @random_state, align 8, !tbaa !26
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !23
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #9
  %14 = trunc i64 %13 to i32
  %15 = load i64, ptr @random_state, align 8, !tbaa !26
  br label %16

16:                                               ; preds = %2, %5, %10
  %17 = phi i64 [ %15, %10 ], [ %8, %5 ], [ 1, %2 ]
  %18 = phi i32 [ %14, %10 ], [ 200, %5 ], [ 200, %2 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(32) %3, i8 0, i64 32, i1 false)
  br label %19

19:                                               ; preds = %16, %26
  %20 = phi i64 [ 0, %16 ], [ %27, %26 ]
  %21 = phi i64 [ %17, %16 ], [ %49, %26 ]
  %22 = mul nuw nsw i64 %20, %20
  %23 = getelementptr inbounds nuw [512 x i8], ptr @main.picture, i64 %20
  br label %29

24:                                               ; preds = %26
  store i64 %49, ptr @random_state, align 8, !tbaa !26
  %25 = icmp sgt i32 %18, 0
  br i1 %25, label %59, label %57

26:                                               ; preds = %29
  %27 = add nuw nsw i64 %20, 1
  %28 = icmp eq i64 %27, 384
  br i1 %28, label %24, label %19, !llvm.loop !28

29:                                               ; preds = %29, %19
  %30 = phi i64 [ 0, %19 ], [ %55, %29 ]
  %31 = phi i64 [ %21, %19 ], [ %49, %29 ]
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
  store i8 %41, ptr %42, align 2, !tbaa !9
  %43 = or disjoint i64 %30, 1
  %44 = mul nuw nsw i64 %43, %43
  %45 = add nuw nsw i64 %44, %22
  %46 = trunc nuw i64 %45 to i32
  %47 = udiv i32 %46, 300
  %48 = mul i64 %37, 6364136223846793005
  %49 = add i64 %48, 1442695040888963407
  %50 = lshr i64 %49, 59
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = add nuw nsw i32 %47, %51
  %53 = trunc i32 %52 to i8
  %54 = getelementptr inbounds nuw i8, ptr %23, i64 %43
  store i8 %53, ptr %54, align 1, !tbaa !9
  %55 = add nuw nsw i64 %30, 2
  %56 = icmp eq i64 %55, 512
  br i1 %56, label %26, label %29, !llvm.loop !29

57:                                               ; preds = %59, %24
  %58 = phi i64 [ 0, %24 ], [ %74, %59 ]
  br label %77

59:                                               ; preds = %24, %59
  %60 = phi i32 [ %75, %59 ], [ 0, %24 ]
  %61 = phi i64 [ %74, %59 ], [ 0, %24 ]
  %62 = phi i64 [ %64, %59 ], [ %49, %24 ]
  tail call void @blur(ptr noundef nonnull @main.smooth, ptr noundef nonnull @main.picture)
  tail call void @sobel(ptr noundef nonnull @main.edges, ptr noundef nonnull @main.smooth)
  %63 = mul i64 %62, 6364136223846793005
  %64 = add i64 %63, 1442695040888963407
  store i64 %64, ptr @random_state, align 8, !tbaa !26
  %65 = lshr i64 %64, 59
  %66 = trunc nuw nsw i64 %65 to i8
  %67 = add nuw nsw i8 %66, 8
  %68 = tail call i32 @blend(ptr noundef nonnull @main.picture, ptr noundef nonnull @main.edges, i8 noundef zeroext %67)
  %69 = zext i32 %68 to i64
  %70 = lshr i64 %61, 29
  %71 = xor i64 %70, %69
  %72 = xor i64 %71, %61
  %73 = mul i64 %72, 1099511628211
  %74 = add i64 %73, 1
  %75 = add nuw nsw i32 %60, 1
  %76 = icmp eq i32 %75, %18
  br i1 %76, label %57, label %59, !llvm.loop !30

77:                                               ; preds = %57, %80
  %78 = phi i64 [ 0, %57 ], [ %81, %80 ]
  %79 = getelementptr inbounds nuw [512 x i8], ptr @main.picture, i64 %78
  br label %108

80:                                               ; preds = %108
  %81 = add nuw nsw i64 %78, 1
  %82 = icmp eq i64 %81, 384
  br i1 %82, label %83, label %77, !llvm.loop !31

83:                                               ; preds = %80
  %84 = load i32, ptr %3, align 16, !tbaa !5
  %85 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %84)
  %86 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %87 = load i32, ptr %86, align 4, !tbaa !5
  %88 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %87)
  %89 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %90 = load i32, ptr %89, align 8, !tbaa !5
  %91 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %90)
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %93 = load i32, ptr %92, align 4, !tbaa !5
  %94 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %93)
  %95 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %96 = load i32, ptr %95, align 16, !tbaa !5
  %97 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %96)
  %98 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %99 = load i32, ptr %98, align 4, !tbaa !5
  %100 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %99)
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %102 = load i32, ptr %101, align 8, !tbaa !5
  %103 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %102)
  %104 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %105 = load i32, ptr %104, align 4, !tbaa !5
  %106 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %105)
  %107 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %58)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  ret i32 0

108:                                              ; preds = %108, %77
  %109 = phi i64 [ 0, %77 ], [ %125, %108 ]
  %110 = getelementptr inbounds nuw i8, ptr %79, i64 %109
  %111 = load i8, ptr %110, align 2, !tbaa !9
  %112 = lshr i8 %111, 5
  %113 = zext nneg i8 %112 to i64
  %114 = getelementptr inbounds nuw i32, ptr %3, i64 %113
  %115 = load i32, ptr %114, align 4, !tbaa !5
  %116 = add i32 %115, 1
  store i32 %116, ptr %114, align 4, !tbaa !5
  %117 = getelementptr inbounds nuw i8, ptr %79, i64 %109
  %118 = getelementptr inbounds nuw i8, ptr %117, i64 1
  %119 = load i8, ptr %118, align 1, !tbaa !9
  %120 = lshr i8 %119, 5
  %121 = zext nneg i8 %120 to i64
  %122 = getelementptr inbounds nuw i32, ptr %3, i64 %121
  %123 = load i32, ptr %122, align 4, !tbaa !5
  %124 = add i32 %123, 1
  store i32 %124, ptr %122, align 4, !tbaa !5
  %125 = add nuw nsw i64 %109, 2
  %126 = icmp eq i64 %125, 512
  br i1 %126, label %80, label %108, !llvm.loop !32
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
declare <4 x i32> @llvm.abs.v4i32(<4 x i32>, i1 immarg) #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #8

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind }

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
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"short", !7, i64 0}
!12 = distinct !{!12, !13, !14, !15}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.isvectorized", i32 1}
!15 = !{!"llvm.loop.unroll.runtime.disable"}
!16 = distinct !{!16, !13, !14, !15}
!17 = distinct !{!17, !13}
!18 = distinct !{!18, !13}
!19 = distinct !{!19, !13, !14, !15}
!20 = distinct !{!20, !13, !15, !14}
!21 = distinct !{!21, !13, !14, !15}
!22 = distinct !{!22, !13}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 omnipotent char", !25, i64 0}
!25 = !{!"any pointer", !7, i64 0}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !7, i64 0}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = distinct !{!30, !13}
!31 = distinct !{!31, !13}
!32 = distinct !{!32, !13}
