; ModuleID = 'nbody.c'
source_filename = "nbody.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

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
  br i1 %7, label %8, label %11

8:                                                ; preds = %3
  %9 = insertelement <2 x double> poison, double %2, i64 0
  %10 = shufflevector <2 x double> %9, <2 x double> poison, <2 x i32> zeroinitializer
  br label %12

11:                                               ; preds = %24, %3
  ret void

12:                                               ; preds = %8, %24
  %13 = phi ptr [ %14, %24 ], [ %0, %8 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %15 = icmp ult ptr %14, %6
  %16 = load <2 x double>, ptr %13, align 8, !tbaa !10
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %18 = load double, ptr %17, align 8, !tbaa !12
  br i1 %15, label %19, label %24

19:                                               ; preds = %12
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %21 = load double, ptr %20, align 8, !tbaa !14
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 40
  br label %34

24:                                               ; preds = %34, %12
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %26 = load <2 x double>, ptr %25, align 8, !tbaa !10
  %27 = fmul <2 x double> %10, %26
  %28 = fadd <2 x double> %16, %27
  store <2 x double> %28, ptr %13, align 8, !tbaa !10
  %29 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %30 = load double, ptr %29, align 8, !tbaa !15
  %31 = fmul double %2, %30
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %33 = fadd double %18, %31
  store double %33, ptr %32, align 8, !tbaa !12
  br i1 %15, label %12, label %11, !llvm.loop !16

34:                                               ; preds = %19, %34
  %35 = phi ptr [ %14, %19 ], [ %72, %34 ]
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %37 = load double, ptr %36, align 8, !tbaa !12
  %38 = fsub double %18, %37
  %39 = fmul double %38, %38
  %40 = getelementptr inbounds nuw i8, ptr %35, i64 48
  %41 = load double, ptr %40, align 8, !tbaa !14
  %42 = load <2 x double>, ptr %35, align 8, !tbaa !10
  %43 = fsub <2 x double> %16, %42
  %44 = fmul <2 x double> %43, %43
  %45 = shufflevector <2 x double> %44, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %46 = fadd <2 x double> %44, %45
  %47 = extractelement <2 x double> %46, i64 0
  %48 = fadd double %47, %39
  %49 = tail call double @llvm.sqrt.f64(double %48)
  %50 = fmul double %48, %49
  %51 = fdiv double %2, %50
  %52 = fmul double %41, %51
  %53 = fmul double %21, %51
  %54 = insertelement <2 x double> poison, double %52, i64 0
  %55 = shufflevector <2 x double> %54, <2 x double> poison, <2 x i32> zeroinitializer
  %56 = fmul <2 x double> %43, %55
  %57 = load <2 x double>, ptr %22, align 8, !tbaa !10
  %58 = fsub <2 x double> %57, %56
  store <2 x double> %58, ptr %22, align 8, !tbaa !10
  %59 = fmul double %38, %52
  %60 = load double, ptr %23, align 8, !tbaa !15
  %61 = fsub double %60, %59
  store double %61, ptr %23, align 8, !tbaa !15
  %62 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %63 = insertelement <2 x double> poison, double %53, i64 0
  %64 = shufflevector <2 x double> %63, <2 x double> poison, <2 x i32> zeroinitializer
  %65 = fmul <2 x double> %43, %64
  %66 = load <2 x double>, ptr %62, align 8, !tbaa !10
  %67 = fadd <2 x double> %65, %66
  store <2 x double> %67, ptr %62, align 8, !tbaa !10
  %68 = fmul double %38, %53
  %69 = getelementptr inbounds nuw i8, ptr %35, i64 40
  %70 = load double, ptr %69, align 8, !tbaa !15
  %71 = fadd double %68, %70
  store double %71, ptr %69, align 8, !tbaa !15
  %72 = getelementptr inbounds nuw i8, ptr %35, i64 56
  %73 = icmp ult ptr %72, %6
  br i1 %73, label %34, label %24, !llvm.loop !18
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sqrt(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = sext i32 %1 to i64
  %4 = mul nsw i64 %3, 56
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = icmp sgt i32 %1, 0
  br i1 %6, label %7, label %26

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = load double, ptr %8, align 8, !tbaa !14
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load double, ptr %10, align 8, !tbaa !19
  %12 = fmul double %11, %11
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %14 = load <2 x double>, ptr %13, align 8, !tbaa !10
  %15 = fmul <2 x double> %14, %14
  %16 = extractelement <2 x double> %15, i64 0
  %17 = fadd double %12, %16
  %18 = extractelement <2 x double> %15, i64 1
  %19 = fadd double %17, %18
  %20 = fmul double %9, %19
  %21 = fmul double %20, 5.000000e-01
  %22 = fadd double %21, 0.000000e+00
  %23 = icmp eq i32 %1, 1
  br i1 %23, label %26, label %24

24:                                               ; preds = %7
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 56
  br label %46

26:                                               ; preds = %28, %7, %2
  %27 = phi double [ 0.000000e+00, %2 ], [ %22, %7 ], [ %43, %28 ]
  ret double %27

28:                                               ; preds = %54
  %29 = getelementptr inbounds nuw i8, ptr %47, i64 48
  %30 = load double, ptr %29, align 8, !tbaa !14
  %31 = getelementptr inbounds nuw i8, ptr %47, i64 24
  %32 = load double, ptr %31, align 8, !tbaa !19
  %33 = fmul double %32, %32
  %34 = getelementptr inbounds nuw i8, ptr %47, i64 32
  %35 = load <2 x double>, ptr %34, align 8, !tbaa !10
  %36 = fmul <2 x double> %35, %35
  %37 = extractelement <2 x double> %36, i64 0
  %38 = fadd double %33, %37
  %39 = extractelement <2 x double> %36, i64 1
  %40 = fadd double %38, %39
  %41 = fmul double %30, %40
  %42 = fmul double %41, 5.000000e-01
  %43 = fadd double %73, %42
  %44 = getelementptr inbounds nuw i8, ptr %47, i64 56
  %45 = icmp ult ptr %44, %5
  br i1 %45, label %46, label %26, !llvm.loop !20

46:                                               ; preds = %24, %28
  %47 = phi ptr [ %25, %24 ], [ %44, %28 ]
  %48 = phi double [ %22, %24 ], [ %43, %28 ]
  %49 = phi double [ %9, %24 ], [ %30, %28 ]
  %50 = phi ptr [ %0, %24 ], [ %47, %28 ]
  %51 = load <2 x double>, ptr %50, align 8, !tbaa !10
  %52 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %53 = load double, ptr %52, align 8, !tbaa !12
  br label %54

54:                                               ; preds = %46, %54
  %55 = phi double [ %48, %46 ], [ %73, %54 ]
  %56 = phi ptr [ %47, %46 ], [ %74, %54 ]
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %58 = load double, ptr %57, align 8, !tbaa !12
  %59 = fsub double %53, %58
  %60 = getelementptr inbounds nuw i8, ptr %56, i64 48
  %61 = load double, ptr %60, align 8, !tbaa !14
  %62 = fmul double %49, %61
  %63 = load <2 x double>, ptr %56, align 8, !tbaa !10
  %64 = fsub <2 x double> %51, %63
  %65 = fmul <2 x double> %64, %64
  %66 = shufflevector <2 x double> %65, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %67 = fadd <2 x double> %65, %66
  %68 = extractelement <2 x double> %67, i64 0
  %69 = fmul double %59, %59
  %70 = fadd double %68, %69
  %71 = tail call double @llvm.sqrt.f64(double %70)
  %72 = fdiv double %62, %71
  %73 = fsub double %55, %72
  %74 = getelementptr inbounds nuw i8, ptr %56, i64 56
  %75 = icmp ult ptr %74, %5
  br i1 %75, label %54, label %28, !llvm.loop !20
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #4 {
  %3 = alloca [7 x %struct.body], align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %5, label %16

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !21
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #12
  store i64 %8, ptr @random_state, align 8, !tbaa !24
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %16, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !21
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #12
  %14 = trunc i64 %13 to i32
  %15 = load i64, ptr @random_state, align 8, !tbaa !24
  br label %16

16:                                               ; preds = %2, %5, %10
  %17 = phi i64 [ %15, %10 ], [ %8, %5 ], [ 1, %2 ]
  %18 = phi i32 [ %14, %10 ], [ 600000, %5 ], [ 600000, %2 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(392) %3, i8 0, i64 48, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %20 = mul i64 %17, 6364136223846793005
  %21 = add i64 %20, 1442695040888963407
  %22 = lshr i64 %21, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = uitofp i32 %23 to double
  %25 = fmul double %24, 0x3DF0000000000000
  %26 = fdiv double %25, 2.000000e+01
  store <2 x double> splat (double 1.000000e+00), ptr %19, align 8
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store double 0.000000e+00, ptr %27, align 8, !tbaa !10
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store double %26, ptr %28, align 8, !tbaa !10
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store <2 x double> <double 0.000000e+00, double 1.000000e+00>, ptr %29, align 8, !tbaa !10
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %30, align 8, !tbaa !10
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
  %47 = tail call double @sqrt(double noundef %38) #12, !tbaa !6
  %48 = fdiv double 1.000000e+00, %47
  store double %38, ptr %39, align 8, !tbaa !10
  %49 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store double 0.000000e+00, ptr %49, align 8, !tbaa !10
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double %46, ptr %50, align 8, !tbaa !10
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 136
  store double 0.000000e+00, ptr %51, align 8, !tbaa !10
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 144
  store double %48, ptr %52, align 8, !tbaa !10
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 152
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %53, align 8, !tbaa !10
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
  %71 = tail call double @sqrt(double noundef %62) #12, !tbaa !6
  %72 = fdiv double 1.000000e+00, %71
  store double %62, ptr %63, align 8, !tbaa !10
  %73 = getelementptr inbounds nuw i8, ptr %3, i64 176
  store double 0.000000e+00, ptr %73, align 8, !tbaa !10
  %74 = getelementptr inbounds nuw i8, ptr %3, i64 184
  store double %70, ptr %74, align 8, !tbaa !10
  %75 = getelementptr inbounds nuw i8, ptr %3, i64 192
  store double 0.000000e+00, ptr %75, align 8, !tbaa !10
  %76 = getelementptr inbounds nuw i8, ptr %3, i64 200
  store double %72, ptr %76, align 8, !tbaa !10
  %77 = getelementptr inbounds nuw i8, ptr %3, i64 208
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %77, align 8, !tbaa !10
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
  %95 = tail call double @sqrt(double noundef %86) #12, !tbaa !6
  %96 = fdiv double 1.000000e+00, %95
  store double %86, ptr %87, align 8, !tbaa !10
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 232
  store double 0.000000e+00, ptr %97, align 8, !tbaa !10
  %98 = getelementptr inbounds nuw i8, ptr %3, i64 240
  store double %94, ptr %98, align 8, !tbaa !10
  %99 = getelementptr inbounds nuw i8, ptr %3, i64 248
  store double 0.000000e+00, ptr %99, align 8, !tbaa !10
  %100 = getelementptr inbounds nuw i8, ptr %3, i64 256
  store double %96, ptr %100, align 8, !tbaa !10
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 264
  store double 0.000000e+00, ptr %101, align 8, !tbaa !10
  %102 = getelementptr inbounds nuw i8, ptr %3, i64 272
  store double 1.000000e-05, ptr %102, align 8, !tbaa !10
  %103 = mul i64 %89, 6364136223846793005
  %104 = add i64 %103, 1442695040888963407
  %105 = lshr i64 %104, 32
  %106 = trunc nuw i64 %105 to i32
  %107 = uitofp i32 %106 to double
  %108 = fmul double %107, 0x3DF0000000000000
  %109 = fmul double %108, 2.500000e-01
  %110 = fadd double %109, 1.600000e+00
  %111 = fmul double %86, %110
  %112 = getelementptr inbounds nuw i8, ptr %3, i64 280
  %113 = mul i64 %104, 6364136223846793005
  %114 = add i64 %113, 1442695040888963407
  %115 = lshr i64 %114, 32
  %116 = trunc nuw i64 %115 to i32
  %117 = uitofp i32 %116 to double
  %118 = fmul double %117, 0x3DF0000000000000
  %119 = fdiv double %118, 2.000000e+01
  %120 = tail call double @sqrt(double noundef %111) #12, !tbaa !6
  %121 = fdiv double 1.000000e+00, %120
  store double %111, ptr %112, align 8, !tbaa !10
  %122 = getelementptr inbounds nuw i8, ptr %3, i64 288
  store double 0.000000e+00, ptr %122, align 8, !tbaa !10
  %123 = getelementptr inbounds nuw i8, ptr %3, i64 296
  store double %119, ptr %123, align 8, !tbaa !10
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 304
  store double 0.000000e+00, ptr %124, align 8, !tbaa !10
  %125 = getelementptr inbounds nuw i8, ptr %3, i64 312
  store double %121, ptr %125, align 8, !tbaa !10
  %126 = getelementptr inbounds nuw i8, ptr %3, i64 320
  store <2 x double> <double 0.000000e+00, double 1.000000e-05>, ptr %126, align 8, !tbaa !10
  %127 = mul i64 %114, 6364136223846793005
  %128 = add i64 %127, 1442695040888963407
  %129 = lshr i64 %128, 32
  %130 = trunc nuw i64 %129 to i32
  %131 = uitofp i32 %130 to double
  %132 = fmul double %131, 0x3DF0000000000000
  %133 = fmul double %132, 2.500000e-01
  %134 = fadd double %133, 1.600000e+00
  %135 = fmul double %111, %134
  %136 = getelementptr inbounds nuw i8, ptr %3, i64 336
  %137 = mul i64 %128, 6364136223846793005
  %138 = add i64 %137, 1442695040888963407
  %139 = lshr i64 %138, 32
  %140 = trunc nuw i64 %139 to i32
  %141 = uitofp i32 %140 to double
  %142 = fmul double %141, 0x3DF0000000000000
  %143 = fdiv double %142, 2.000000e+01
  %144 = tail call double @sqrt(double noundef %135) #12, !tbaa !6
  %145 = fdiv double 1.000000e+00, %144
  store double %135, ptr %136, align 8, !tbaa !10
  %146 = getelementptr inbounds nuw i8, ptr %3, i64 344
  store double 0.000000e+00, ptr %146, align 8, !tbaa !10
  %147 = getelementptr inbounds nuw i8, ptr %3, i64 352
  store double %143, ptr %147, align 8, !tbaa !10
  %148 = getelementptr inbounds nuw i8, ptr %3, i64 360
  store double 0.000000e+00, ptr %148, align 8, !tbaa !10
  %149 = getelementptr inbounds nuw i8, ptr %3, i64 368
  store double %145, ptr %149, align 8, !tbaa !10
  %150 = getelementptr inbounds nuw i8, ptr %3, i64 376
  store double 0.000000e+00, ptr %150, align 8, !tbaa !10
  %151 = getelementptr inbounds nuw i8, ptr %3, i64 384
  store double 1.000000e-05, ptr %151, align 8, !tbaa !10
  %152 = mul i64 %138, 6364136223846793005
  %153 = add i64 %152, 1442695040888963407
  store i64 %153, ptr @random_state, align 8, !tbaa !24
  %154 = load double, ptr %19, align 8, !tbaa !14
  %155 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %156 = load double, ptr %155, align 8, !tbaa !19
  %157 = fmul double %156, %156
  %158 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %159 = load <2 x double>, ptr %158, align 8, !tbaa !10
  %160 = fmul <2 x double> %159, %159
  %161 = extractelement <2 x double> %160, i64 0
  %162 = fadd double %157, %161
  %163 = extractelement <2 x double> %160, i64 1
  %164 = fadd double %162, %163
  %165 = fmul double %154, %164
  %166 = fmul double %165, 5.000000e-01
  %167 = fadd double %166, 0.000000e+00
  br label %190

168:                                              ; preds = %301, %280, %259, %238, %217, %190
  %169 = phi double [ %215, %190 ], [ %236, %217 ], [ %257, %238 ], [ %278, %259 ], [ %299, %280 ], [ %320, %301 ]
  %170 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 48
  %172 = load double, ptr %171, align 8, !tbaa !14
  %173 = getelementptr inbounds nuw i8, ptr %170, i64 24
  %174 = load double, ptr %173, align 8, !tbaa !19
  %175 = fmul double %174, %174
  %176 = getelementptr inbounds nuw i8, ptr %170, i64 32
  %177 = load <2 x double>, ptr %176, align 8, !tbaa !10
  %178 = fmul <2 x double> %177, %177
  %179 = extractelement <2 x double> %178, i64 0
  %180 = fadd double %175, %179
  %181 = extractelement <2 x double> %178, i64 1
  %182 = fadd double %180, %181
  %183 = fmul double %172, %182
  %184 = fmul double %183, 5.000000e-01
  %185 = fadd double %169, %184
  %186 = add nuw nsw i64 %191, 56
  %187 = icmp samesign ult i64 %191, 336
  br i1 %187, label %190, label %188, !llvm.loop !20

188:                                              ; preds = %168
  %189 = icmp sgt i32 %18, 0
  br i1 %189, label %525, label %334

190:                                              ; preds = %16, %168
  %191 = phi i64 [ 56, %16 ], [ %186, %168 ]
  %192 = phi double [ %167, %16 ], [ %185, %168 ]
  %193 = phi double [ %154, %16 ], [ %172, %168 ]
  %194 = phi ptr [ %3, %16 ], [ %170, %168 ]
  %195 = load <2 x double>, ptr %194, align 8, !tbaa !10
  %196 = getelementptr inbounds nuw i8, ptr %194, i64 16
  %197 = load double, ptr %196, align 8, !tbaa !12
  %198 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %199 = getelementptr inbounds nuw i8, ptr %198, i64 16
  %200 = load double, ptr %199, align 8, !tbaa !12
  %201 = fsub double %197, %200
  %202 = getelementptr inbounds nuw i8, ptr %198, i64 48
  %203 = load double, ptr %202, align 8, !tbaa !14
  %204 = fmul double %193, %203
  %205 = load <2 x double>, ptr %198, align 8, !tbaa !10
  %206 = fsub <2 x double> %195, %205
  %207 = fmul <2 x double> %206, %206
  %208 = shufflevector <2 x double> %207, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %209 = fadd <2 x double> %207, %208
  %210 = extractelement <2 x double> %209, i64 0
  %211 = fmul double %201, %201
  %212 = fadd double %210, %211
  %213 = tail call double @llvm.sqrt.f64(double %212)
  %214 = fdiv double %204, %213
  %215 = fsub double %192, %214
  %216 = icmp samesign ult i64 %191, 336
  br i1 %216, label %217, label %168, !llvm.loop !20

217:                                              ; preds = %190
  %218 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %219 = getelementptr inbounds nuw i8, ptr %218, i64 56
  %220 = getelementptr inbounds nuw i8, ptr %218, i64 72
  %221 = load double, ptr %220, align 8, !tbaa !12
  %222 = fsub double %197, %221
  %223 = getelementptr inbounds nuw i8, ptr %218, i64 104
  %224 = load double, ptr %223, align 8, !tbaa !14
  %225 = fmul double %193, %224
  %226 = load <2 x double>, ptr %219, align 8, !tbaa !10
  %227 = fsub <2 x double> %195, %226
  %228 = fmul <2 x double> %227, %227
  %229 = shufflevector <2 x double> %228, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %230 = fadd <2 x double> %228, %229
  %231 = extractelement <2 x double> %230, i64 0
  %232 = fmul double %222, %222
  %233 = fadd double %231, %232
  %234 = tail call double @llvm.sqrt.f64(double %233)
  %235 = fdiv double %225, %234
  %236 = fsub double %215, %235
  %237 = icmp samesign ult i64 %191, 280
  br i1 %237, label %238, label %168, !llvm.loop !20

238:                                              ; preds = %217
  %239 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %240 = getelementptr inbounds nuw i8, ptr %239, i64 112
  %241 = getelementptr inbounds nuw i8, ptr %239, i64 128
  %242 = load double, ptr %241, align 8, !tbaa !12
  %243 = fsub double %197, %242
  %244 = getelementptr inbounds nuw i8, ptr %239, i64 160
  %245 = load double, ptr %244, align 8, !tbaa !14
  %246 = fmul double %193, %245
  %247 = load <2 x double>, ptr %240, align 8, !tbaa !10
  %248 = fsub <2 x double> %195, %247
  %249 = fmul <2 x double> %248, %248
  %250 = shufflevector <2 x double> %249, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %251 = fadd <2 x double> %249, %250
  %252 = extractelement <2 x double> %251, i64 0
  %253 = fmul double %243, %243
  %254 = fadd double %252, %253
  %255 = tail call double @llvm.sqrt.f64(double %254)
  %256 = fdiv double %246, %255
  %257 = fsub double %236, %256
  %258 = icmp samesign ult i64 %191, 224
  br i1 %258, label %259, label %168, !llvm.loop !20

259:                                              ; preds = %238
  %260 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %261 = getelementptr inbounds nuw i8, ptr %260, i64 168
  %262 = getelementptr inbounds nuw i8, ptr %260, i64 184
  %263 = load double, ptr %262, align 8, !tbaa !12
  %264 = fsub double %197, %263
  %265 = getelementptr inbounds nuw i8, ptr %260, i64 216
  %266 = load double, ptr %265, align 8, !tbaa !14
  %267 = fmul double %193, %266
  %268 = load <2 x double>, ptr %261, align 8, !tbaa !10
  %269 = fsub <2 x double> %195, %268
  %270 = fmul <2 x double> %269, %269
  %271 = shufflevector <2 x double> %270, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %272 = fadd <2 x double> %270, %271
  %273 = extractelement <2 x double> %272, i64 0
  %274 = fmul double %264, %264
  %275 = fadd double %273, %274
  %276 = tail call double @llvm.sqrt.f64(double %275)
  %277 = fdiv double %267, %276
  %278 = fsub double %257, %277
  %279 = icmp samesign ult i64 %191, 168
  br i1 %279, label %280, label %168, !llvm.loop !20

280:                                              ; preds = %259
  %281 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %282 = getelementptr inbounds nuw i8, ptr %281, i64 224
  %283 = getelementptr inbounds nuw i8, ptr %281, i64 240
  %284 = load double, ptr %283, align 8, !tbaa !12
  %285 = fsub double %197, %284
  %286 = getelementptr inbounds nuw i8, ptr %281, i64 272
  %287 = load double, ptr %286, align 8, !tbaa !14
  %288 = fmul double %193, %287
  %289 = load <2 x double>, ptr %282, align 8, !tbaa !10
  %290 = fsub <2 x double> %195, %289
  %291 = fmul <2 x double> %290, %290
  %292 = shufflevector <2 x double> %291, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %293 = fadd <2 x double> %291, %292
  %294 = extractelement <2 x double> %293, i64 0
  %295 = fmul double %285, %285
  %296 = fadd double %294, %295
  %297 = tail call double @llvm.sqrt.f64(double %296)
  %298 = fdiv double %288, %297
  %299 = fsub double %278, %298
  %300 = icmp samesign ult i64 %191, 112
  br i1 %300, label %301, label %168, !llvm.loop !20

301:                                              ; preds = %280
  %302 = getelementptr inbounds nuw i8, ptr %3, i64 %191
  %303 = getelementptr inbounds nuw i8, ptr %302, i64 280
  %304 = getelementptr inbounds nuw i8, ptr %302, i64 296
  %305 = load double, ptr %304, align 8, !tbaa !12
  %306 = fsub double %197, %305
  %307 = getelementptr inbounds nuw i8, ptr %302, i64 328
  %308 = load double, ptr %307, align 8, !tbaa !14
  %309 = fmul double %193, %308
  %310 = load <2 x double>, ptr %303, align 8, !tbaa !10
  %311 = fsub <2 x double> %195, %310
  %312 = fmul <2 x double> %311, %311
  %313 = shufflevector <2 x double> %312, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %314 = fadd <2 x double> %312, %313
  %315 = extractelement <2 x double> %314, i64 0
  %316 = fmul double %306, %306
  %317 = fadd double %315, %316
  %318 = tail call double @llvm.sqrt.f64(double %317)
  %319 = fdiv double %309, %318
  %320 = fsub double %299, %319
  br label %168

321:                                              ; preds = %525
  %322 = load double, ptr %19, align 8, !tbaa !14
  %323 = load double, ptr %155, align 8, !tbaa !19
  %324 = fmul double %323, %323
  %325 = load <2 x double>, ptr %158, align 8, !tbaa !10
  %326 = fmul <2 x double> %325, %325
  %327 = extractelement <2 x double> %326, i64 0
  %328 = fadd double %324, %327
  %329 = extractelement <2 x double> %326, i64 1
  %330 = fadd double %328, %329
  %331 = fmul double %322, %330
  %332 = fmul double %331, 5.000000e-01
  %333 = fadd double %332, 0.000000e+00
  br label %334

334:                                              ; preds = %321, %188
  %335 = phi double [ %167, %188 ], [ %333, %321 ]
  %336 = phi double [ %154, %188 ], [ %322, %321 ]
  br label %357

337:                                              ; preds = %468, %447, %426, %405, %384, %357
  %338 = phi double [ %382, %357 ], [ %403, %384 ], [ %424, %405 ], [ %445, %426 ], [ %466, %447 ], [ %487, %468 ]
  %339 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %340 = getelementptr inbounds nuw i8, ptr %339, i64 48
  %341 = load double, ptr %340, align 8, !tbaa !14
  %342 = getelementptr inbounds nuw i8, ptr %339, i64 24
  %343 = load double, ptr %342, align 8, !tbaa !19
  %344 = fmul double %343, %343
  %345 = getelementptr inbounds nuw i8, ptr %339, i64 32
  %346 = load <2 x double>, ptr %345, align 8, !tbaa !10
  %347 = fmul <2 x double> %346, %346
  %348 = extractelement <2 x double> %347, i64 0
  %349 = fadd double %344, %348
  %350 = extractelement <2 x double> %347, i64 1
  %351 = fadd double %349, %350
  %352 = fmul double %341, %351
  %353 = fmul double %352, 5.000000e-01
  %354 = fadd double %338, %353
  %355 = add nuw nsw i64 %358, 56
  %356 = icmp samesign ult i64 %358, 336
  br i1 %356, label %357, label %488, !llvm.loop !20

357:                                              ; preds = %334, %337
  %358 = phi i64 [ %355, %337 ], [ 56, %334 ]
  %359 = phi double [ %354, %337 ], [ %335, %334 ]
  %360 = phi double [ %341, %337 ], [ %336, %334 ]
  %361 = phi ptr [ %339, %337 ], [ %3, %334 ]
  %362 = load <2 x double>, ptr %361, align 8, !tbaa !10
  %363 = getelementptr inbounds nuw i8, ptr %361, i64 16
  %364 = load double, ptr %363, align 8, !tbaa !12
  %365 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %366 = getelementptr inbounds nuw i8, ptr %365, i64 16
  %367 = load double, ptr %366, align 8, !tbaa !12
  %368 = fsub double %364, %367
  %369 = getelementptr inbounds nuw i8, ptr %365, i64 48
  %370 = load double, ptr %369, align 8, !tbaa !14
  %371 = fmul double %360, %370
  %372 = load <2 x double>, ptr %365, align 8, !tbaa !10
  %373 = fsub <2 x double> %362, %372
  %374 = fmul <2 x double> %373, %373
  %375 = shufflevector <2 x double> %374, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %376 = fadd <2 x double> %374, %375
  %377 = extractelement <2 x double> %376, i64 0
  %378 = fmul double %368, %368
  %379 = fadd double %377, %378
  %380 = call double @llvm.sqrt.f64(double %379)
  %381 = fdiv double %371, %380
  %382 = fsub double %359, %381
  %383 = icmp samesign ult i64 %358, 336
  br i1 %383, label %384, label %337, !llvm.loop !20

384:                                              ; preds = %357
  %385 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %386 = getelementptr inbounds nuw i8, ptr %385, i64 56
  %387 = getelementptr inbounds nuw i8, ptr %385, i64 72
  %388 = load double, ptr %387, align 8, !tbaa !12
  %389 = fsub double %364, %388
  %390 = getelementptr inbounds nuw i8, ptr %385, i64 104
  %391 = load double, ptr %390, align 8, !tbaa !14
  %392 = fmul double %360, %391
  %393 = load <2 x double>, ptr %386, align 8, !tbaa !10
  %394 = fsub <2 x double> %362, %393
  %395 = fmul <2 x double> %394, %394
  %396 = shufflevector <2 x double> %395, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %397 = fadd <2 x double> %395, %396
  %398 = extractelement <2 x double> %397, i64 0
  %399 = fmul double %389, %389
  %400 = fadd double %398, %399
  %401 = call double @llvm.sqrt.f64(double %400)
  %402 = fdiv double %392, %401
  %403 = fsub double %382, %402
  %404 = icmp samesign ult i64 %358, 280
  br i1 %404, label %405, label %337, !llvm.loop !20

405:                                              ; preds = %384
  %406 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %407 = getelementptr inbounds nuw i8, ptr %406, i64 112
  %408 = getelementptr inbounds nuw i8, ptr %406, i64 128
  %409 = load double, ptr %408, align 8, !tbaa !12
  %410 = fsub double %364, %409
  %411 = getelementptr inbounds nuw i8, ptr %406, i64 160
  %412 = load double, ptr %411, align 8, !tbaa !14
  %413 = fmul double %360, %412
  %414 = load <2 x double>, ptr %407, align 8, !tbaa !10
  %415 = fsub <2 x double> %362, %414
  %416 = fmul <2 x double> %415, %415
  %417 = shufflevector <2 x double> %416, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %418 = fadd <2 x double> %416, %417
  %419 = extractelement <2 x double> %418, i64 0
  %420 = fmul double %410, %410
  %421 = fadd double %419, %420
  %422 = call double @llvm.sqrt.f64(double %421)
  %423 = fdiv double %413, %422
  %424 = fsub double %403, %423
  %425 = icmp samesign ult i64 %358, 224
  br i1 %425, label %426, label %337, !llvm.loop !20

426:                                              ; preds = %405
  %427 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %428 = getelementptr inbounds nuw i8, ptr %427, i64 168
  %429 = getelementptr inbounds nuw i8, ptr %427, i64 184
  %430 = load double, ptr %429, align 8, !tbaa !12
  %431 = fsub double %364, %430
  %432 = getelementptr inbounds nuw i8, ptr %427, i64 216
  %433 = load double, ptr %432, align 8, !tbaa !14
  %434 = fmul double %360, %433
  %435 = load <2 x double>, ptr %428, align 8, !tbaa !10
  %436 = fsub <2 x double> %362, %435
  %437 = fmul <2 x double> %436, %436
  %438 = shufflevector <2 x double> %437, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %439 = fadd <2 x double> %437, %438
  %440 = extractelement <2 x double> %439, i64 0
  %441 = fmul double %431, %431
  %442 = fadd double %440, %441
  %443 = call double @llvm.sqrt.f64(double %442)
  %444 = fdiv double %434, %443
  %445 = fsub double %424, %444
  %446 = icmp samesign ult i64 %358, 168
  br i1 %446, label %447, label %337, !llvm.loop !20

447:                                              ; preds = %426
  %448 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %449 = getelementptr inbounds nuw i8, ptr %448, i64 224
  %450 = getelementptr inbounds nuw i8, ptr %448, i64 240
  %451 = load double, ptr %450, align 8, !tbaa !12
  %452 = fsub double %364, %451
  %453 = getelementptr inbounds nuw i8, ptr %448, i64 272
  %454 = load double, ptr %453, align 8, !tbaa !14
  %455 = fmul double %360, %454
  %456 = load <2 x double>, ptr %449, align 8, !tbaa !10
  %457 = fsub <2 x double> %362, %456
  %458 = fmul <2 x double> %457, %457
  %459 = shufflevector <2 x double> %458, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %460 = fadd <2 x double> %458, %459
  %461 = extractelement <2 x double> %460, i64 0
  %462 = fmul double %452, %452
  %463 = fadd double %461, %462
  %464 = call double @llvm.sqrt.f64(double %463)
  %465 = fdiv double %455, %464
  %466 = fsub double %445, %465
  %467 = icmp samesign ult i64 %358, 112
  br i1 %467, label %468, label %337, !llvm.loop !20

468:                                              ; preds = %447
  %469 = getelementptr inbounds nuw i8, ptr %3, i64 %358
  %470 = getelementptr inbounds nuw i8, ptr %469, i64 280
  %471 = getelementptr inbounds nuw i8, ptr %469, i64 296
  %472 = load double, ptr %471, align 8, !tbaa !12
  %473 = fsub double %364, %472
  %474 = getelementptr inbounds nuw i8, ptr %469, i64 328
  %475 = load double, ptr %474, align 8, !tbaa !14
  %476 = fmul double %360, %475
  %477 = load <2 x double>, ptr %470, align 8, !tbaa !10
  %478 = fsub <2 x double> %362, %477
  %479 = fmul <2 x double> %478, %478
  %480 = shufflevector <2 x double> %479, <2 x double> poison, <2 x i32> <i32 1, i32 poison>
  %481 = fadd <2 x double> %479, %480
  %482 = extractelement <2 x double> %481, i64 0
  %483 = fmul double %473, %473
  %484 = fadd double %482, %483
  %485 = call double @llvm.sqrt.f64(double %484)
  %486 = fdiv double %476, %485
  %487 = fsub double %466, %486
  br label %337

488:                                              ; preds = %337
  %489 = fdiv double %354, %185
  %490 = fadd double %489, -1.000000e+00
  %491 = call double @llvm.fabs.f64(double %490)
  %492 = fcmp olt double %491, 1.000000e-03
  br i1 %492, label %493, label %529

493:                                              ; preds = %488
  %494 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %495 = load double, ptr %3, align 8, !tbaa !26
  %496 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %497 = load double, ptr %496, align 8, !tbaa !27
  %498 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %499 = load double, ptr %498, align 8, !tbaa !12
  %500 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %495, double noundef %497, double noundef %499)
  %501 = load double, ptr %494, align 8, !tbaa !26
  %502 = load double, ptr %27, align 8, !tbaa !27
  %503 = load double, ptr %28, align 8, !tbaa !12
  %504 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %501, double noundef %502, double noundef %503)
  %505 = load double, ptr %39, align 8, !tbaa !26
  %506 = load double, ptr %49, align 8, !tbaa !27
  %507 = load double, ptr %50, align 8, !tbaa !12
  %508 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %505, double noundef %506, double noundef %507)
  %509 = load double, ptr %63, align 8, !tbaa !26
  %510 = load double, ptr %73, align 8, !tbaa !27
  %511 = load double, ptr %74, align 8, !tbaa !12
  %512 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %509, double noundef %510, double noundef %511)
  %513 = load double, ptr %87, align 8, !tbaa !26
  %514 = load double, ptr %97, align 8, !tbaa !27
  %515 = load double, ptr %98, align 8, !tbaa !12
  %516 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %513, double noundef %514, double noundef %515)
  %517 = load double, ptr %112, align 8, !tbaa !26
  %518 = load double, ptr %122, align 8, !tbaa !27
  %519 = load double, ptr %123, align 8, !tbaa !12
  %520 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %517, double noundef %518, double noundef %519)
  %521 = load double, ptr %136, align 8, !tbaa !26
  %522 = load double, ptr %146, align 8, !tbaa !27
  %523 = load double, ptr %147, align 8, !tbaa !12
  %524 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, double noundef %521, double noundef %522, double noundef %523)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  ret i32 0

525:                                              ; preds = %188, %525
  %526 = phi i32 [ %527, %525 ], [ 0, %188 ]
  call void @advance(ptr noundef nonnull %3, i32 noundef 7, double noundef 1.000000e-03)
  %527 = add nuw nsw i32 %526, 1
  %528 = icmp eq i32 %527, %18
  br i1 %528, label %321, label %525, !llvm.loop !28

529:                                              ; preds = %488
  call fastcc void @fail()
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #6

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

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #10 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind }
attributes #13 = { cold nounwind }
attributes #14 = { cold noreturn nounwind }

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
!10 = !{!11, !11, i64 0}
!11 = !{!"double", !8, i64 0}
!12 = !{!13, !11, i64 16}
!13 = !{!"body", !11, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40, !11, i64 48}
!14 = !{!13, !11, i64 48}
!15 = !{!13, !11, i64 40}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
!19 = !{!13, !11, i64 24}
!20 = distinct !{!20, !17}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 omnipotent char", !23, i64 0}
!23 = !{!"any pointer", !8, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"long", !8, i64 0}
!26 = !{!13, !11, i64 0}
!27 = !{!13, !11, i64 8}
!28 = distinct !{!28, !17}
!29 = !{!30, !30, i64 0}
!30 = !{!"p1 _ZTS8_IO_FILE", !23, i64 0}
