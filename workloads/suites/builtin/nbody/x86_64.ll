; ModuleID = 'nbody.c'
source_filename = "nbody.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.body = type { double, double, double, double, double, double, double }

@.str = private unnamed_addr constant [49 x i8] c"fabs(energy(bodies, BODIES) / before - 1) < 1e-3\00", align 1
@.str.1 = private unnamed_addr constant [16 x i8] c"%.4f %.4f %.4f\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @advance(ptr noundef captures(address) %0, i32 noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = sext i32 %1 to i64
  %5 = mul nsw i64 %4, 56
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = icmp sgt i32 %1, 0
  br i1 %7, label %8, label %19

8:                                                ; preds = %3
  %9 = insertelement <2 x double> poison, double %2, i64 0
  %10 = shufflevector <2 x double> %9, <2 x double> poison, <2 x i32> zeroinitializer
  br label %20

11:                                               ; preds = %20
  %12 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %13 = load <2 x double>, ptr %12, align 8, !tbaa !9
  %14 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %13, <2 x double> %10, <2 x double> %24)
  store <2 x double> %14, ptr %21, align 8, !tbaa !9
  %15 = getelementptr inbounds nuw i8, ptr %21, i64 40
  %16 = load double, ptr %15, align 8, !tbaa !11
  %17 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %18 = tail call double @llvm.fmuladd.f64(double %16, double %2, double %26)
  store double %18, ptr %17, align 8, !tbaa !13
  br label %19

19:                                               ; preds = %11, %32, %3
  ret void

20:                                               ; preds = %8, %32
  %21 = phi ptr [ %22, %32 ], [ %0, %8 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 56
  %23 = icmp ult ptr %22, %6
  %24 = load <2 x double>, ptr %21, align 8, !tbaa !9
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %26 = load double, ptr %25, align 8, !tbaa !13
  br i1 %23, label %27, label %11

27:                                               ; preds = %20
  %28 = getelementptr inbounds nuw i8, ptr %21, i64 48
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %31 = getelementptr inbounds nuw i8, ptr %21, i64 40
  br label %40

32:                                               ; preds = %40
  %33 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %34 = load <2 x double>, ptr %33, align 8, !tbaa !9
  %35 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %34, <2 x double> %10, <2 x double> %24)
  store <2 x double> %35, ptr %21, align 8, !tbaa !9
  %36 = getelementptr inbounds nuw i8, ptr %21, i64 40
  %37 = load double, ptr %36, align 8, !tbaa !11
  %38 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %39 = tail call double @llvm.fmuladd.f64(double %37, double %2, double %26)
  store double %39, ptr %38, align 8, !tbaa !13
  br i1 %23, label %20, label %19, !llvm.loop !15

40:                                               ; preds = %27, %40
  %41 = phi ptr [ %22, %27 ], [ %75, %40 ]
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %43 = load double, ptr %42, align 8, !tbaa !13
  %44 = fsub double %26, %43
  %45 = getelementptr inbounds nuw i8, ptr %41, i64 48
  %46 = load double, ptr %45, align 8, !tbaa !14
  %47 = load <2 x double>, ptr %41, align 8, !tbaa !9
  %48 = fsub <2 x double> %24, %47
  %49 = fmul <2 x double> %48, %48
  %50 = extractelement <2 x double> %49, i64 1
  %51 = extractelement <2 x double> %48, i64 0
  %52 = tail call double @llvm.fmuladd.f64(double %51, double %51, double %50)
  %53 = tail call double @llvm.fmuladd.f64(double %44, double %44, double %52)
  %54 = tail call double @llvm.sqrt.f64(double %53)
  %55 = fmul double %53, %54
  %56 = fdiv double %2, %55
  %57 = fmul double %46, %56
  %58 = fmul double %29, %56
  %59 = load <2 x double>, ptr %30, align 8, !tbaa !9
  %60 = fneg <2 x double> %48
  %61 = insertelement <2 x double> poison, double %57, i64 0
  %62 = shufflevector <2 x double> %61, <2 x double> poison, <2 x i32> zeroinitializer
  %63 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %60, <2 x double> %62, <2 x double> %59)
  store <2 x double> %63, ptr %30, align 8, !tbaa !9
  %64 = load double, ptr %31, align 8, !tbaa !11
  %65 = fneg double %44
  %66 = tail call double @llvm.fmuladd.f64(double %65, double %57, double %64)
  store double %66, ptr %31, align 8, !tbaa !11
  %67 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %68 = load <2 x double>, ptr %67, align 8, !tbaa !9
  %69 = insertelement <2 x double> poison, double %58, i64 0
  %70 = shufflevector <2 x double> %69, <2 x double> poison, <2 x i32> zeroinitializer
  %71 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %48, <2 x double> %70, <2 x double> %68)
  store <2 x double> %71, ptr %67, align 8, !tbaa !9
  %72 = getelementptr inbounds nuw i8, ptr %41, i64 40
  %73 = load double, ptr %72, align 8, !tbaa !11
  %74 = tail call double @llvm.fmuladd.f64(double %44, double %58, double %73)
  store double %74, ptr %72, align 8, !tbaa !11
  %75 = getelementptr inbounds nuw i8, ptr %41, i64 56
  %76 = icmp ult ptr %75, %6
  br i1 %76, label %40, label %32, !llvm.loop !17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sqrt(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = sext i32 %1 to i64
  %4 = mul nsw i64 %3, 56
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = icmp sgt i32 %1, 0
  br i1 %6, label %7, label %25

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = load double, ptr %8, align 8, !tbaa !14
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load double, ptr %10, align 8, !tbaa !18
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %13 = load double, ptr %12, align 8, !tbaa !19
  %14 = fmul double %13, %13
  %15 = tail call double @llvm.fmuladd.f64(double %11, double %11, double %14)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load double, ptr %16, align 8, !tbaa !11
  %18 = tail call double @llvm.fmuladd.f64(double %17, double %17, double %15)
  %19 = fmul double %9, %18
  %20 = fmul double %19, 5.000000e-01
  %21 = fadd double %20, 0.000000e+00
  %22 = icmp eq i32 %1, 1
  br i1 %22, label %25, label %23

23:                                               ; preds = %7
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 56
  br label %44

25:                                               ; preds = %27, %7, %2
  %26 = phi double [ 0.000000e+00, %2 ], [ %21, %7 ], [ %41, %27 ]
  ret double %26

27:                                               ; preds = %54
  %28 = getelementptr inbounds nuw i8, ptr %45, i64 48
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %31 = load double, ptr %30, align 8, !tbaa !18
  %32 = getelementptr inbounds nuw i8, ptr %45, i64 32
  %33 = load double, ptr %32, align 8, !tbaa !19
  %34 = fmul double %33, %33
  %35 = tail call double @llvm.fmuladd.f64(double %31, double %31, double %34)
  %36 = getelementptr inbounds nuw i8, ptr %45, i64 40
  %37 = load double, ptr %36, align 8, !tbaa !11
  %38 = tail call double @llvm.fmuladd.f64(double %37, double %37, double %35)
  %39 = fmul double %29, %38
  %40 = fmul double %39, 5.000000e-01
  %41 = fadd double %73, %40
  %42 = getelementptr inbounds nuw i8, ptr %45, i64 56
  %43 = icmp ult ptr %42, %5
  br i1 %43, label %44, label %25, !llvm.loop !20

44:                                               ; preds = %23, %27
  %45 = phi ptr [ %24, %23 ], [ %42, %27 ]
  %46 = phi double [ %21, %23 ], [ %41, %27 ]
  %47 = phi double [ %9, %23 ], [ %29, %27 ]
  %48 = phi ptr [ %0, %23 ], [ %45, %27 ]
  %49 = load double, ptr %48, align 8, !tbaa !21
  %50 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %51 = load double, ptr %50, align 8, !tbaa !22
  %52 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %53 = load double, ptr %52, align 8, !tbaa !13
  br label %54

54:                                               ; preds = %44, %54
  %55 = phi double [ %46, %44 ], [ %73, %54 ]
  %56 = phi ptr [ %45, %44 ], [ %74, %54 ]
  %57 = load double, ptr %56, align 8, !tbaa !21
  %58 = fsub double %49, %57
  %59 = getelementptr inbounds nuw i8, ptr %56, i64 8
  %60 = load double, ptr %59, align 8, !tbaa !22
  %61 = fsub double %51, %60
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %63 = load double, ptr %62, align 8, !tbaa !13
  %64 = fsub double %53, %63
  %65 = getelementptr inbounds nuw i8, ptr %56, i64 48
  %66 = load double, ptr %65, align 8, !tbaa !14
  %67 = fmul double %47, %66
  %68 = fmul double %61, %61
  %69 = tail call double @llvm.fmuladd.f64(double %58, double %58, double %68)
  %70 = tail call double @llvm.fmuladd.f64(double %64, double %64, double %69)
  %71 = tail call double @llvm.sqrt.f64(double %70)
  %72 = fdiv double %67, %71
  %73 = fsub double %55, %72
  %74 = getelementptr inbounds nuw i8, ptr %56, i64 56
  %75 = icmp ult ptr %74, %5
  br i1 %75, label %54, label %27, !llvm.loop !20
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #5 {
  %3 = alloca [7 x %struct.body], align 16
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %5, label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !23
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #12
  store i64 %8, ptr @random_state, align 8, !tbaa !26
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !23
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #12
  %14 = trunc i64 %13 to i32
  %15 = load i64, ptr @random_state, align 8, !tbaa !26
  br label %16

16:                                               ; preds = %2, %5, %10
  %17 = phi i64 [ %15, %10 ], [ %8, %5 ], [ 1, %2 ]
  %18 = phi i32 [ %14, %10 ], [ 600000, %5 ], [ 600000, %2 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(392) %3, i8 0, i64 48, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %20 = mul i64 %17, 6364136223846793005
  %21 = add i64 %20, 1442695040888963407
  %22 = lshr i64 %21, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = uitofp i32 %23 to double
  %25 = fmul double %24, 0x3DF0000000000000
  %26 = fdiv double %25, 2.000000e+01
  store <2 x double> splat (double 1.000000e+00), ptr %19, align 16
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store double 0.000000e+00, ptr %27, align 16, !tbaa !9
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store double %26, ptr %28, align 8, !tbaa !9
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store <2 x double> <double 0.000000e+00, double 1.000000e+00>, ptr %29, align 16, !tbaa !9
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %30, align 16, !tbaa !9
  %31 = mul i64 %21, 6364136223846793005
  %32 = add i64 %31, 1442695040888963407
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = uitofp i32 %34 to double
  %36 = fmul double %35, 0x3DF0000000000000
  %37 = fmul double %36, 2.500000e-01
  %38 = fadd double %37, 1.600000e+00
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 112
  %40 = mul i64 %32, 6364136223846793005
  %41 = add i64 %40, 1442695040888963407
  %42 = lshr i64 %41, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = uitofp i32 %43 to double
  %45 = fmul double %44, 0x3DF0000000000000
  %46 = fdiv double %45, 2.000000e+01
  %47 = tail call double @sqrt(double noundef %38) #12, !tbaa !5
  %48 = fdiv double 1.000000e+00, %47
  store double %38, ptr %39, align 16, !tbaa !9
  %49 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store double 0.000000e+00, ptr %49, align 8, !tbaa !9
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double %46, ptr %50, align 16, !tbaa !9
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 136
  store double 0.000000e+00, ptr %51, align 8, !tbaa !9
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 144
  store double %48, ptr %52, align 16, !tbaa !9
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 152
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %53, align 8, !tbaa !9
  %54 = mul i64 %41, 6364136223846793005
  %55 = add i64 %54, 1442695040888963407
  %56 = lshr i64 %55, 32
  %57 = trunc nuw i64 %56 to i32
  %58 = uitofp i32 %57 to double
  %59 = fmul double %58, 0x3DF0000000000000
  %60 = fmul double %59, 2.500000e-01
  %61 = fadd double %60, 1.600000e+00
  %62 = fmul double %38, %61
  %63 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %64 = mul i64 %55, 6364136223846793005
  %65 = add i64 %64, 1442695040888963407
  %66 = lshr i64 %65, 32
  %67 = trunc nuw i64 %66 to i32
  %68 = uitofp i32 %67 to double
  %69 = fmul double %68, 0x3DF0000000000000
  %70 = fdiv double %69, 2.000000e+01
  %71 = tail call double @sqrt(double noundef %62) #12, !tbaa !5
  %72 = fdiv double 1.000000e+00, %71
  store double %62, ptr %63, align 8, !tbaa !9
  %73 = getelementptr inbounds nuw i8, ptr %3, i64 176
  store double 0.000000e+00, ptr %73, align 16, !tbaa !9
  %74 = getelementptr inbounds nuw i8, ptr %3, i64 184
  store double %70, ptr %74, align 8, !tbaa !9
  %75 = getelementptr inbounds nuw i8, ptr %3, i64 192
  store double 0.000000e+00, ptr %75, align 16, !tbaa !9
  %76 = getelementptr inbounds nuw i8, ptr %3, i64 200
  store double %72, ptr %76, align 8, !tbaa !9
  %77 = getelementptr inbounds nuw i8, ptr %3, i64 208
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %77, align 16, !tbaa !9
  %78 = mul i64 %65, 6364136223846793005
  %79 = add i64 %78, 1442695040888963407
  %80 = lshr i64 %79, 32
  %81 = trunc nuw i64 %80 to i32
  %82 = uitofp i32 %81 to double
  %83 = fmul double %82, 0x3DF0000000000000
  %84 = fmul double %83, 2.500000e-01
  %85 = fadd double %84, 1.600000e+00
  %86 = fmul double %62, %85
  %87 = getelementptr inbounds nuw i8, ptr %3, i64 224
  %88 = mul i64 %79, 6364136223846793005
  %89 = add i64 %88, 1442695040888963407
  %90 = lshr i64 %89, 32
  %91 = trunc nuw i64 %90 to i32
  %92 = uitofp i32 %91 to double
  %93 = fmul double %92, 0x3DF0000000000000
  %94 = fdiv double %93, 2.000000e+01
  %95 = tail call double @sqrt(double noundef %86) #12, !tbaa !5
  %96 = fdiv double 1.000000e+00, %95
  store double %86, ptr %87, align 16, !tbaa !9
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 232
  store double 0.000000e+00, ptr %97, align 8, !tbaa !9
  %98 = getelementptr inbounds nuw i8, ptr %3, i64 240
  store double %94, ptr %98, align 16, !tbaa !9
  %99 = getelementptr inbounds nuw i8, ptr %3, i64 248
  store double 0.000000e+00, ptr %99, align 8, !tbaa !9
  %100 = getelementptr inbounds nuw i8, ptr %3, i64 256
  store double %96, ptr %100, align 16, !tbaa !9
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 264
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %101, align 8, !tbaa !9
  %102 = mul i64 %89, 6364136223846793005
  %103 = add i64 %102, 1442695040888963407
  %104 = lshr i64 %103, 32
  %105 = trunc nuw i64 %104 to i32
  %106 = uitofp i32 %105 to double
  %107 = fmul double %106, 0x3DF0000000000000
  %108 = fmul double %107, 2.500000e-01
  %109 = fadd double %108, 1.600000e+00
  %110 = fmul double %86, %109
  %111 = getelementptr inbounds nuw i8, ptr %3, i64 280
  %112 = mul i64 %103, 6364136223846793005
  %113 = add i64 %112, 1442695040888963407
  %114 = lshr i64 %113, 32
  %115 = trunc nuw i64 %114 to i32
  %116 = uitofp i32 %115 to double
  %117 = fmul double %116, 0x3DF0000000000000
  %118 = fdiv double %117, 2.000000e+01
  %119 = tail call double @sqrt(double noundef %110) #12, !tbaa !5
  %120 = fdiv double 1.000000e+00, %119
  store double %110, ptr %111, align 8, !tbaa !9
  %121 = getelementptr inbounds nuw i8, ptr %3, i64 288
  store double 0.000000e+00, ptr %121, align 16, !tbaa !9
  %122 = getelementptr inbounds nuw i8, ptr %3, i64 296
  store double %118, ptr %122, align 8, !tbaa !9
  %123 = getelementptr inbounds nuw i8, ptr %3, i64 304
  store double 0.000000e+00, ptr %123, align 16, !tbaa !9
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 312
  store double %120, ptr %124, align 8, !tbaa !9
  %125 = getelementptr inbounds nuw i8, ptr %3, i64 320
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %125, align 16, !tbaa !9
  %126 = mul i64 %113, 6364136223846793005
  %127 = add i64 %126, 1442695040888963407
  %128 = lshr i64 %127, 32
  %129 = trunc nuw i64 %128 to i32
  %130 = uitofp i32 %129 to double
  %131 = fmul double %130, 0x3DF0000000000000
  %132 = fmul double %131, 2.500000e-01
  %133 = fadd double %132, 1.600000e+00
  %134 = fmul double %110, %133
  %135 = getelementptr inbounds nuw i8, ptr %3, i64 336
  %136 = mul i64 %127, 6364136223846793005
  %137 = add i64 %136, 1442695040888963407
  %138 = lshr i64 %137, 32
  %139 = trunc nuw i64 %138 to i32
  %140 = uitofp i32 %139 to double
  %141 = fmul double %140, 0x3DF0000000000000
  %142 = fdiv double %141, 2.000000e+01
  %143 = tail call double @sqrt(double noundef %134) #12, !tbaa !5
  %144 = fdiv double 1.000000e+00, %143
  store double %134, ptr %135, align 16, !tbaa !9
  %145 = getelementptr inbounds nuw i8, ptr %3, i64 344
  store double 0.000000e+00, ptr %145, align 8, !tbaa !9
  %146 = getelementptr inbounds nuw i8, ptr %3, i64 352
  store double %142, ptr %146, align 16, !tbaa !9
  %147 = getelementptr inbounds nuw i8, ptr %3, i64 360
  store double 0.000000e+00, ptr %147, align 8, !tbaa !9
  %148 = getelementptr inbounds nuw i8, ptr %3, i64 368
  store double %144, ptr %148, align 16, !tbaa !9
  %149 = getelementptr inbounds nuw i8, ptr %3, i64 376
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %149, align 8, !tbaa !9
  %150 = mul i64 %137, 6364136223846793005
  %151 = add i64 %150, 1442695040888963407
  store i64 %151, ptr @random_state, align 8, !tbaa !26
  %152 = load double, ptr %19, align 16, !tbaa !14
  %153 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %154 = load double, ptr %153, align 8, !tbaa !18
  %155 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %156 = load double, ptr %155, align 16, !tbaa !19
  %157 = fmul double %156, %156
  %158 = tail call double @llvm.fmuladd.f64(double %154, double %154, double %157)
  %159 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %160 = load double, ptr %159, align 8, !tbaa !11
  %161 = tail call double @llvm.fmuladd.f64(double %160, double %160, double %158)
  %162 = fmul double %152, %161
  %163 = fmul double %162, 5.000000e-01
  %164 = fadd double %163, 0.000000e+00
  br label %186

165:                                              ; preds = %299, %278, %257, %236, %215, %186
  %166 = phi double [ %213, %186 ], [ %234, %215 ], [ %255, %236 ], [ %276, %257 ], [ %297, %278 ], [ %318, %299 ]
  %167 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 48
  %169 = load double, ptr %168, align 8, !tbaa !14
  %170 = getelementptr inbounds nuw i8, ptr %167, i64 24
  %171 = load double, ptr %170, align 8, !tbaa !18
  %172 = getelementptr inbounds nuw i8, ptr %167, i64 32
  %173 = load double, ptr %172, align 8, !tbaa !19
  %174 = fmul double %173, %173
  %175 = tail call double @llvm.fmuladd.f64(double %171, double %171, double %174)
  %176 = getelementptr inbounds nuw i8, ptr %167, i64 40
  %177 = load double, ptr %176, align 8, !tbaa !11
  %178 = tail call double @llvm.fmuladd.f64(double %177, double %177, double %175)
  %179 = fmul double %169, %178
  %180 = fmul double %179, 5.000000e-01
  %181 = fadd double %166, %180
  %182 = add nuw nsw i64 %187, 56
  %183 = icmp samesign ult i64 %187, 336
  br i1 %183, label %186, label %184, !llvm.loop !20

184:                                              ; preds = %165
  %185 = icmp sgt i32 %18, 0
  br i1 %185, label %522, label %330

186:                                              ; preds = %16, %165
  %187 = phi i64 [ 56, %16 ], [ %182, %165 ]
  %188 = phi double [ %164, %16 ], [ %181, %165 ]
  %189 = phi double [ %152, %16 ], [ %169, %165 ]
  %190 = phi ptr [ %3, %16 ], [ %167, %165 ]
  %191 = load double, ptr %190, align 8, !tbaa !21
  %192 = getelementptr inbounds nuw i8, ptr %190, i64 8
  %193 = load double, ptr %192, align 8, !tbaa !22
  %194 = getelementptr inbounds nuw i8, ptr %190, i64 16
  %195 = load double, ptr %194, align 8, !tbaa !13
  %196 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %197 = load double, ptr %196, align 8, !tbaa !21
  %198 = fsub double %191, %197
  %199 = getelementptr inbounds nuw i8, ptr %196, i64 8
  %200 = load double, ptr %199, align 8, !tbaa !22
  %201 = fsub double %193, %200
  %202 = getelementptr inbounds nuw i8, ptr %196, i64 16
  %203 = load double, ptr %202, align 8, !tbaa !13
  %204 = fsub double %195, %203
  %205 = getelementptr inbounds nuw i8, ptr %196, i64 48
  %206 = load double, ptr %205, align 8, !tbaa !14
  %207 = fmul double %189, %206
  %208 = fmul double %201, %201
  %209 = tail call double @llvm.fmuladd.f64(double %198, double %198, double %208)
  %210 = tail call double @llvm.fmuladd.f64(double %204, double %204, double %209)
  %211 = tail call double @llvm.sqrt.f64(double %210)
  %212 = fdiv double %207, %211
  %213 = fsub double %188, %212
  %214 = icmp samesign ult i64 %187, 336
  br i1 %214, label %215, label %165, !llvm.loop !20

215:                                              ; preds = %186
  %216 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %217 = getelementptr inbounds nuw i8, ptr %216, i64 56
  %218 = load double, ptr %217, align 8, !tbaa !21
  %219 = fsub double %191, %218
  %220 = getelementptr inbounds nuw i8, ptr %216, i64 64
  %221 = load double, ptr %220, align 8, !tbaa !22
  %222 = fsub double %193, %221
  %223 = getelementptr inbounds nuw i8, ptr %216, i64 72
  %224 = load double, ptr %223, align 8, !tbaa !13
  %225 = fsub double %195, %224
  %226 = getelementptr inbounds nuw i8, ptr %216, i64 104
  %227 = load double, ptr %226, align 8, !tbaa !14
  %228 = fmul double %189, %227
  %229 = fmul double %222, %222
  %230 = tail call double @llvm.fmuladd.f64(double %219, double %219, double %229)
  %231 = tail call double @llvm.fmuladd.f64(double %225, double %225, double %230)
  %232 = tail call double @llvm.sqrt.f64(double %231)
  %233 = fdiv double %228, %232
  %234 = fsub double %213, %233
  %235 = icmp samesign ult i64 %187, 280
  br i1 %235, label %236, label %165, !llvm.loop !20

236:                                              ; preds = %215
  %237 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 112
  %239 = load double, ptr %238, align 8, !tbaa !21
  %240 = fsub double %191, %239
  %241 = getelementptr inbounds nuw i8, ptr %237, i64 120
  %242 = load double, ptr %241, align 8, !tbaa !22
  %243 = fsub double %193, %242
  %244 = getelementptr inbounds nuw i8, ptr %237, i64 128
  %245 = load double, ptr %244, align 8, !tbaa !13
  %246 = fsub double %195, %245
  %247 = getelementptr inbounds nuw i8, ptr %237, i64 160
  %248 = load double, ptr %247, align 8, !tbaa !14
  %249 = fmul double %189, %248
  %250 = fmul double %243, %243
  %251 = tail call double @llvm.fmuladd.f64(double %240, double %240, double %250)
  %252 = tail call double @llvm.fmuladd.f64(double %246, double %246, double %251)
  %253 = tail call double @llvm.sqrt.f64(double %252)
  %254 = fdiv double %249, %253
  %255 = fsub double %234, %254
  %256 = icmp samesign ult i64 %187, 224
  br i1 %256, label %257, label %165, !llvm.loop !20

257:                                              ; preds = %236
  %258 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %259 = getelementptr inbounds nuw i8, ptr %258, i64 168
  %260 = load double, ptr %259, align 8, !tbaa !21
  %261 = fsub double %191, %260
  %262 = getelementptr inbounds nuw i8, ptr %258, i64 176
  %263 = load double, ptr %262, align 8, !tbaa !22
  %264 = fsub double %193, %263
  %265 = getelementptr inbounds nuw i8, ptr %258, i64 184
  %266 = load double, ptr %265, align 8, !tbaa !13
  %267 = fsub double %195, %266
  %268 = getelementptr inbounds nuw i8, ptr %258, i64 216
  %269 = load double, ptr %268, align 8, !tbaa !14
  %270 = fmul double %189, %269
  %271 = fmul double %264, %264
  %272 = tail call double @llvm.fmuladd.f64(double %261, double %261, double %271)
  %273 = tail call double @llvm.fmuladd.f64(double %267, double %267, double %272)
  %274 = tail call double @llvm.sqrt.f64(double %273)
  %275 = fdiv double %270, %274
  %276 = fsub double %255, %275
  %277 = icmp samesign ult i64 %187, 168
  br i1 %277, label %278, label %165, !llvm.loop !20

278:                                              ; preds = %257
  %279 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %280 = getelementptr inbounds nuw i8, ptr %279, i64 224
  %281 = load double, ptr %280, align 8, !tbaa !21
  %282 = fsub double %191, %281
  %283 = getelementptr inbounds nuw i8, ptr %279, i64 232
  %284 = load double, ptr %283, align 8, !tbaa !22
  %285 = fsub double %193, %284
  %286 = getelementptr inbounds nuw i8, ptr %279, i64 240
  %287 = load double, ptr %286, align 8, !tbaa !13
  %288 = fsub double %195, %287
  %289 = getelementptr inbounds nuw i8, ptr %279, i64 272
  %290 = load double, ptr %289, align 8, !tbaa !14
  %291 = fmul double %189, %290
  %292 = fmul double %285, %285
  %293 = tail call double @llvm.fmuladd.f64(double %282, double %282, double %292)
  %294 = tail call double @llvm.fmuladd.f64(double %288, double %288, double %293)
  %295 = tail call double @llvm.sqrt.f64(double %294)
  %296 = fdiv double %291, %295
  %297 = fsub double %276, %296
  %298 = icmp samesign ult i64 %187, 112
  br i1 %298, label %299, label %165, !llvm.loop !20

299:                                              ; preds = %278
  %300 = getelementptr inbounds nuw i8, ptr %3, i64 %187
  %301 = getelementptr inbounds nuw i8, ptr %300, i64 280
  %302 = load double, ptr %301, align 8, !tbaa !21
  %303 = fsub double %191, %302
  %304 = getelementptr inbounds nuw i8, ptr %300, i64 288
  %305 = load double, ptr %304, align 8, !tbaa !22
  %306 = fsub double %193, %305
  %307 = getelementptr inbounds nuw i8, ptr %300, i64 296
  %308 = load double, ptr %307, align 8, !tbaa !13
  %309 = fsub double %195, %308
  %310 = getelementptr inbounds nuw i8, ptr %300, i64 328
  %311 = load double, ptr %310, align 8, !tbaa !14
  %312 = fmul double %189, %311
  %313 = fmul double %306, %306
  %314 = tail call double @llvm.fmuladd.f64(double %303, double %303, double %313)
  %315 = tail call double @llvm.fmuladd.f64(double %309, double %309, double %314)
  %316 = tail call double @llvm.sqrt.f64(double %315)
  %317 = fdiv double %312, %316
  %318 = fsub double %297, %317
  br label %165

319:                                              ; preds = %522
  %320 = load double, ptr %19, align 16, !tbaa !14
  %321 = load double, ptr %153, align 8, !tbaa !18
  %322 = load double, ptr %155, align 16, !tbaa !19
  %323 = load double, ptr %159, align 8, !tbaa !11
  %324 = fmul double %322, %322
  %325 = call double @llvm.fmuladd.f64(double %321, double %321, double %324)
  %326 = call double @llvm.fmuladd.f64(double %323, double %323, double %325)
  %327 = fmul double %320, %326
  %328 = fmul double %327, 5.000000e-01
  %329 = fadd double %328, 0.000000e+00
  br label %330

330:                                              ; preds = %319, %184
  %331 = phi double [ %164, %184 ], [ %329, %319 ]
  %332 = phi double [ %152, %184 ], [ %320, %319 ]
  br label %352

333:                                              ; preds = %465, %444, %423, %402, %381, %352
  %334 = phi double [ %379, %352 ], [ %400, %381 ], [ %421, %402 ], [ %442, %423 ], [ %463, %444 ], [ %484, %465 ]
  %335 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %336 = getelementptr inbounds nuw i8, ptr %335, i64 48
  %337 = load double, ptr %336, align 8, !tbaa !14
  %338 = getelementptr inbounds nuw i8, ptr %335, i64 24
  %339 = load double, ptr %338, align 8, !tbaa !18
  %340 = getelementptr inbounds nuw i8, ptr %335, i64 32
  %341 = load double, ptr %340, align 8, !tbaa !19
  %342 = fmul double %341, %341
  %343 = call double @llvm.fmuladd.f64(double %339, double %339, double %342)
  %344 = getelementptr inbounds nuw i8, ptr %335, i64 40
  %345 = load double, ptr %344, align 8, !tbaa !11
  %346 = call double @llvm.fmuladd.f64(double %345, double %345, double %343)
  %347 = fmul double %337, %346
  %348 = fmul double %347, 5.000000e-01
  %349 = fadd double %334, %348
  %350 = add nuw nsw i64 %353, 56
  %351 = icmp samesign ult i64 %353, 336
  br i1 %351, label %352, label %485, !llvm.loop !20

352:                                              ; preds = %330, %333
  %353 = phi i64 [ %350, %333 ], [ 56, %330 ]
  %354 = phi double [ %349, %333 ], [ %331, %330 ]
  %355 = phi double [ %337, %333 ], [ %332, %330 ]
  %356 = phi ptr [ %335, %333 ], [ %3, %330 ]
  %357 = load double, ptr %356, align 8, !tbaa !21
  %358 = getelementptr inbounds nuw i8, ptr %356, i64 8
  %359 = load double, ptr %358, align 8, !tbaa !22
  %360 = getelementptr inbounds nuw i8, ptr %356, i64 16
  %361 = load double, ptr %360, align 8, !tbaa !13
  %362 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %363 = load double, ptr %362, align 8, !tbaa !21
  %364 = fsub double %357, %363
  %365 = getelementptr inbounds nuw i8, ptr %362, i64 8
  %366 = load double, ptr %365, align 8, !tbaa !22
  %367 = fsub double %359, %366
  %368 = getelementptr inbounds nuw i8, ptr %362, i64 16
  %369 = load double, ptr %368, align 8, !tbaa !13
  %370 = fsub double %361, %369
  %371 = getelementptr inbounds nuw i8, ptr %362, i64 48
  %372 = load double, ptr %371, align 8, !tbaa !14
  %373 = fmul double %355, %372
  %374 = fmul double %367, %367
  %375 = call double @llvm.fmuladd.f64(double %364, double %364, double %374)
  %376 = call double @llvm.fmuladd.f64(double %370, double %370, double %375)
  %377 = call double @llvm.sqrt.f64(double %376)
  %378 = fdiv double %373, %377
  %379 = fsub double %354, %378
  %380 = icmp samesign ult i64 %353, 336
  br i1 %380, label %381, label %333, !llvm.loop !20

381:                                              ; preds = %352
  %382 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %383 = getelementptr inbounds nuw i8, ptr %382, i64 56
  %384 = load double, ptr %383, align 8, !tbaa !21
  %385 = fsub double %357, %384
  %386 = getelementptr inbounds nuw i8, ptr %382, i64 64
  %387 = load double, ptr %386, align 8, !tbaa !22
  %388 = fsub double %359, %387
  %389 = getelementptr inbounds nuw i8, ptr %382, i64 72
  %390 = load double, ptr %389, align 8, !tbaa !13
  %391 = fsub double %361, %390
  %392 = getelementptr inbounds nuw i8, ptr %382, i64 104
  %393 = load double, ptr %392, align 8, !tbaa !14
  %394 = fmul double %355, %393
  %395 = fmul double %388, %388
  %396 = call double @llvm.fmuladd.f64(double %385, double %385, double %395)
  %397 = call double @llvm.fmuladd.f64(double %391, double %391, double %396)
  %398 = call double @llvm.sqrt.f64(double %397)
  %399 = fdiv double %394, %398
  %400 = fsub double %379, %399
  %401 = icmp samesign ult i64 %353, 280
  br i1 %401, label %402, label %333, !llvm.loop !20

402:                                              ; preds = %381
  %403 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %404 = getelementptr inbounds nuw i8, ptr %403, i64 112
  %405 = load double, ptr %404, align 8, !tbaa !21
  %406 = fsub double %357, %405
  %407 = getelementptr inbounds nuw i8, ptr %403, i64 120
  %408 = load double, ptr %407, align 8, !tbaa !22
  %409 = fsub double %359, %408
  %410 = getelementptr inbounds nuw i8, ptr %403, i64 128
  %411 = load double, ptr %410, align 8, !tbaa !13
  %412 = fsub double %361, %411
  %413 = getelementptr inbounds nuw i8, ptr %403, i64 160
  %414 = load double, ptr %413, align 8, !tbaa !14
  %415 = fmul double %355, %414
  %416 = fmul double %409, %409
  %417 = call double @llvm.fmuladd.f64(double %406, double %406, double %416)
  %418 = call double @llvm.fmuladd.f64(double %412, double %412, double %417)
  %419 = call double @llvm.sqrt.f64(double %418)
  %420 = fdiv double %415, %419
  %421 = fsub double %400, %420
  %422 = icmp samesign ult i64 %353, 224
  br i1 %422, label %423, label %333, !llvm.loop !20

423:                                              ; preds = %402
  %424 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %425 = getelementptr inbounds nuw i8, ptr %424, i64 168
  %426 = load double, ptr %425, align 8, !tbaa !21
  %427 = fsub double %357, %426
  %428 = getelementptr inbounds nuw i8, ptr %424, i64 176
  %429 = load double, ptr %428, align 8, !tbaa !22
  %430 = fsub double %359, %429
  %431 = getelementptr inbounds nuw i8, ptr %424, i64 184
  %432 = load double, ptr %431, align 8, !tbaa !13
  %433 = fsub double %361, %432
  %434 = getelementptr inbounds nuw i8, ptr %424, i64 216
  %435 = load double, ptr %434, align 8, !tbaa !14
  %436 = fmul double %355, %435
  %437 = fmul double %430, %430
  %438 = call double @llvm.fmuladd.f64(double %427, double %427, double %437)
  %439 = call double @llvm.fmuladd.f64(double %433, double %433, double %438)
  %440 = call double @llvm.sqrt.f64(double %439)
  %441 = fdiv double %436, %440
  %442 = fsub double %421, %441
  %443 = icmp samesign ult i64 %353, 168
  br i1 %443, label %444, label %333, !llvm.loop !20

444:                                              ; preds = %423
  %445 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %446 = getelementptr inbounds nuw i8, ptr %445, i64 224
  %447 = load double, ptr %446, align 8, !tbaa !21
  %448 = fsub double %357, %447
  %449 = getelementptr inbounds nuw i8, ptr %445, i64 232
  %450 = load double, ptr %449, align 8, !tbaa !22
  %451 = fsub double %359, %450
  %452 = getelementptr inbounds nuw i8, ptr %445, i64 240
  %453 = load double, ptr %452, align 8, !tbaa !13
  %454 = fsub double %361, %453
  %455 = getelementptr inbounds nuw i8, ptr %445, i64 272
  %456 = load double, ptr %455, align 8, !tbaa !14
  %457 = fmul double %355, %456
  %458 = fmul double %451, %451
  %459 = call double @llvm.fmuladd.f64(double %448, double %448, double %458)
  %460 = call double @llvm.fmuladd.f64(double %454, double %454, double %459)
  %461 = call double @llvm.sqrt.f64(double %460)
  %462 = fdiv double %457, %461
  %463 = fsub double %442, %462
  %464 = icmp samesign ult i64 %353, 112
  br i1 %464, label %465, label %333, !llvm.loop !20

465:                                              ; preds = %444
  %466 = getelementptr inbounds nuw i8, ptr %3, i64 %353
  %467 = getelementptr inbounds nuw i8, ptr %466, i64 280
  %468 = load double, ptr %467, align 8, !tbaa !21
  %469 = fsub double %357, %468
  %470 = getelementptr inbounds nuw i8, ptr %466, i64 288
  %471 = load double, ptr %470, align 8, !tbaa !22
  %472 = fsub double %359, %471
  %473 = getelementptr inbounds nuw i8, ptr %466, i64 296
  %474 = load double, ptr %473, align 8, !tbaa !13
  %475 = fsub double %361, %474
  %476 = getelementptr inbounds nuw i8, ptr %466, i64 328
  %477 = load double, ptr %476, align 8, !tbaa !14
  %478 = fmul double %355, %477
  %479 = fmul double %472, %472
  %480 = call double @llvm.fmuladd.f64(double %469, double %469, double %479)
  %481 = call double @llvm.fmuladd.f64(double %475, double %475, double %480)
  %482 = call double @llvm.sqrt.f64(double %481)
  %483 = fdiv double %478, %482
  %484 = fsub double %463, %483
  br label %333

485:                                              ; preds = %333
  %486 = fdiv double %349, %181
  %487 = fadd double %486, -1.000000e+00
  %488 = call double @llvm.fabs.f64(double %487)
  %489 = fcmp olt double %488, 1.000000e-03
  br i1 %489, label %490, label %526

490:                                              ; preds = %485
  %491 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %492 = load double, ptr %3, align 16, !tbaa !21
  %493 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %494 = load double, ptr %493, align 8, !tbaa !22
  %495 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %496 = load double, ptr %495, align 16, !tbaa !13
  %497 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %492, double noundef %494, double noundef %496)
  %498 = load double, ptr %491, align 8, !tbaa !21
  %499 = load double, ptr %27, align 16, !tbaa !22
  %500 = load double, ptr %28, align 8, !tbaa !13
  %501 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %498, double noundef %499, double noundef %500)
  %502 = load double, ptr %39, align 16, !tbaa !21
  %503 = load double, ptr %49, align 8, !tbaa !22
  %504 = load double, ptr %50, align 16, !tbaa !13
  %505 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %502, double noundef %503, double noundef %504)
  %506 = load double, ptr %63, align 8, !tbaa !21
  %507 = load double, ptr %73, align 16, !tbaa !22
  %508 = load double, ptr %74, align 8, !tbaa !13
  %509 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %506, double noundef %507, double noundef %508)
  %510 = load double, ptr %87, align 16, !tbaa !21
  %511 = load double, ptr %97, align 8, !tbaa !22
  %512 = load double, ptr %98, align 16, !tbaa !13
  %513 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %510, double noundef %511, double noundef %512)
  %514 = load double, ptr %111, align 8, !tbaa !21
  %515 = load double, ptr %121, align 16, !tbaa !22
  %516 = load double, ptr %122, align 8, !tbaa !13
  %517 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %514, double noundef %515, double noundef %516)
  %518 = load double, ptr %135, align 16, !tbaa !21
  %519 = load double, ptr %145, align 8, !tbaa !22
  %520 = load double, ptr %146, align 16, !tbaa !13
  %521 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %518, double noundef %519, double noundef %520)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  ret i32 0

522:                                              ; preds = %184, %522
  %523 = phi i32 [ %524, %522 ], [ 0, %184 ]
  call void @advance(ptr noundef nonnull %3, i32 noundef 7, double noundef 1.000000e-03)
  %524 = add nuw nsw i32 %523, 1
  %525 = icmp eq i32 %524, %18
  br i1 %525, label %319, label %522, !llvm.loop !28

526:                                              ; preds = %485
  call fastcc void @fail()
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #7 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !29
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str) #13
  tail call void @exit(i32 noundef 1) #14
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #8

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #11

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #11

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { cold inlinehint nofree noreturn nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind }
attributes #13 = { cold nounwind }
attributes #14 = { cold noreturn nounwind }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"double", !7, i64 0}
!11 = !{!12, !10, i64 40}
!12 = !{!"body", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !10, i64 32, !10, i64 40, !10, i64 48}
!13 = !{!12, !10, i64 16}
!14 = !{!12, !10, i64 48}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
!18 = !{!12, !10, i64 24}
!19 = !{!12, !10, i64 32}
!20 = distinct !{!20, !16}
!21 = !{!12, !10, i64 0}
!22 = !{!12, !10, i64 8}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 omnipotent char", !25, i64 0}
!25 = !{!"any pointer", !7, i64 0}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !7, i64 0}
!28 = distinct !{!28, !16}
!29 = !{!30, !30, i64 0}
!30 = !{!"p1 _ZTS8_IO_FILE", !25, i64 0}
