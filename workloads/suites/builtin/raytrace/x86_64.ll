; ModuleID = 'raytrace.c'
source_filename = "raytrace.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.sphere = type { %struct.vec, %struct.vec, double, double }
%struct.vec = type { double, double, double }

@scene = internal global [14 x %struct.sphere] zeroinitializer, align 16
@.str = private unnamed_addr constant [7 x i8] c"%.3f%c\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree noinline norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local ptr @nearest(ptr noundef readonly byval(%struct.vec) align 8 captures(none) %0, ptr noundef readonly byval(%struct.vec) align 8 captures(none) %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #0 {
  store double 1.000000e+09, ptr %2, align 8, !tbaa !9
  %4 = load double, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load double, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load double, ptr %7, align 8
  %9 = load double, ptr %1, align 8, !tbaa !11
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load double, ptr %10, align 8, !tbaa !13
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load double, ptr %12, align 8, !tbaa !14
  br label %15

14:                                               ; preds = %47
  ret ptr %49

15:                                               ; preds = %3, %47
  %16 = phi double [ 1.000000e+09, %3 ], [ %48, %47 ]
  %17 = phi ptr [ null, %3 ], [ %49, %47 ]
  %18 = phi i64 [ 0, %3 ], [ %50, %47 ]
  %19 = getelementptr inbounds nuw i8, ptr @scene, i64 %18
  %20 = load double, ptr %19, align 16
  %21 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %24 = load double, ptr %23, align 16
  %25 = fsub double %20, %4
  %26 = fsub double %22, %6
  %27 = fsub double %24, %8
  %28 = fmul double %26, %11
  %29 = tail call double @llvm.fmuladd.f64(double %25, double %9, double %28)
  %30 = tail call double @llvm.fmuladd.f64(double %27, double %13, double %29)
  %31 = fmul double %26, %26
  %32 = tail call double @llvm.fmuladd.f64(double %25, double %25, double %31)
  %33 = tail call double @llvm.fmuladd.f64(double %27, double %27, double %32)
  %34 = fneg double %33
  %35 = tail call double @llvm.fmuladd.f64(double %30, double %30, double %34)
  %36 = getelementptr inbounds nuw i8, ptr %19, i64 48
  %37 = load double, ptr %36, align 16, !tbaa !15
  %38 = tail call double @llvm.fmuladd.f64(double %37, double %37, double %35)
  %39 = fcmp olt double %38, 0.000000e+00
  br i1 %39, label %47, label %40

40:                                               ; preds = %15
  %41 = tail call double @sqrt(double noundef %38) #10, !tbaa !5
  %42 = fsub double %30, %41
  %43 = fcmp ogt double %42, 0x3EB0C6F7A0B5ED8D
  %44 = fcmp olt double %42, %16
  %45 = select i1 %43, i1 %44, i1 false
  br i1 %45, label %46, label %47

46:                                               ; preds = %40
  store double %42, ptr %2, align 8, !tbaa !9
  br label %47

47:                                               ; preds = %40, %46, %15
  %48 = phi double [ %16, %15 ], [ %42, %46 ], [ %16, %40 ]
  %49 = phi ptr [ %17, %15 ], [ %19, %46 ], [ %17, %40 ]
  %50 = add nuw nsw i64 %18, 64
  %51 = icmp samesign ult i64 %18, 832
  br i1 %51, label %15, label %14, !llvm.loop !17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sqrt(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind memory(read, argmem: readwrite, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local void @trace(ptr dead_on_unwind noalias writable writeonly sret(%struct.vec) align 8 captures(none) initializes((0, 24)) %0, ptr noundef readonly byval(%struct.vec) align 8 captures(none) %1, ptr noundef readonly byval(%struct.vec) align 8 captures(none) %2, i32 noundef %3) local_unnamed_addr #4 {
  %5 = alloca double, align 8
  %6 = alloca %struct.vec, align 16
  %7 = alloca %struct.vec, align 16
  %8 = alloca %struct.vec, align 16
  %9 = alloca %struct.vec, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #10
  %10 = call ptr @nearest(ptr noundef nonnull byval(%struct.vec) align 8 %1, ptr noundef nonnull byval(%struct.vec) align 8 %2, ptr noundef nonnull %5)
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %17

12:                                               ; preds = %4
  store <2 x double> <double 3.000000e-01, double 4.000000e-01>, ptr %0, align 8, !tbaa !9
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %15 = load double, ptr %14, align 8, !tbaa !13
  %16 = tail call double @llvm.fmuladd.f64(double %15, double 3.000000e-01, double 6.000000e-01)
  store double %16, ptr %13, align 8, !tbaa !14
  br label %146

17:                                               ; preds = %4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #10
  %18 = load double, ptr %5, align 8, !tbaa !9
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %20 = load double, ptr %19, align 8
  %21 = fmul double %18, %20
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %23 = load double, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %25 = fadd double %21, %23
  store double %25, ptr %24, align 16, !tbaa !14, !alias.scope !19
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %27 = load double, ptr %26, align 8
  %28 = fsub double %25, %27
  %29 = load <2 x double>, ptr %2, align 8
  %30 = insertelement <2 x double> poison, double %18, i64 0
  %31 = shufflevector <2 x double> %30, <2 x double> poison, <2 x i32> zeroinitializer
  %32 = fmul <2 x double> %31, %29
  %33 = load <2 x double>, ptr %1, align 8
  %34 = fadd <2 x double> %32, %33
  store <2 x double> %34, ptr %6, align 16, !tbaa !9, !alias.scope !19
  %35 = load <2 x double>, ptr %10, align 8
  %36 = fsub <2 x double> %34, %35
  %37 = fmul <2 x double> %36, %36
  %38 = extractelement <2 x double> %37, i64 1
  %39 = extractelement <2 x double> %36, i64 0
  %40 = tail call double @llvm.fmuladd.f64(double %39, double %39, double %38)
  %41 = tail call double @llvm.fmuladd.f64(double %28, double %28, double %40)
  %42 = tail call double @llvm.sqrt.f64(double %41)
  %43 = fdiv double 1.000000e+00, %42
  %44 = insertelement <2 x double> poison, double %43, i64 0
  %45 = shufflevector <2 x double> %44, <2 x double> poison, <2 x i32> zeroinitializer
  %46 = fmul <2 x double> %36, %45
  %47 = fmul double %28, %43
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 16
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #10
  %49 = fsub double 0.000000e+00, %25
  %50 = fsub <2 x double> <double -9.000000e+00, double 1.200000e+01>, %34
  %51 = fmul <2 x double> %50, %50
  %52 = extractelement <2 x double> %51, i64 1
  %53 = extractelement <2 x double> %50, i64 0
  %54 = tail call double @llvm.fmuladd.f64(double %53, double %53, double %52)
  %55 = tail call double @llvm.fmuladd.f64(double %49, double %49, double %54)
  %56 = tail call double @llvm.sqrt.f64(double %55)
  %57 = fdiv double 1.000000e+00, %56
  %58 = insertelement <2 x double> poison, double %57, i64 0
  %59 = shufflevector <2 x double> %58, <2 x double> poison, <2 x i32> zeroinitializer
  %60 = fmul <2 x double> %50, %59
  store <2 x double> %60, ptr %7, align 16, !tbaa !9, !alias.scope !22
  %61 = fmul double %49, %57
  store double %61, ptr %48, align 16, !tbaa !14, !alias.scope !22
  %62 = fmul <2 x double> %46, %60
  %63 = extractelement <2 x double> %62, i64 1
  %64 = extractelement <2 x double> %46, i64 0
  %65 = extractelement <2 x double> %60, i64 0
  %66 = tail call double @llvm.fmuladd.f64(double %64, double %65, double %63)
  %67 = tail call double @llvm.fmuladd.f64(double %47, double %61, double %66)
  %68 = fcmp ogt double %67, 0.000000e+00
  br i1 %68, label %69, label %75

69:                                               ; preds = %17
  %70 = call ptr @nearest(ptr noundef nonnull byval(%struct.vec) align 8 %6, ptr noundef nonnull byval(%struct.vec) align 8 %7, ptr noundef nonnull %5)
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %75

72:                                               ; preds = %69
  %73 = fmul double %67, 5.000000e-01
  %74 = fadd double %73, 1.000000e-01
  br label %75

75:                                               ; preds = %72, %69, %17
  %76 = phi double [ 1.000000e-01, %69 ], [ %74, %72 ], [ 1.000000e-01, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #10
  %77 = fsub double 2.000000e+00, %25
  %78 = fsub <2 x double> <double 8.000000e+00, double 6.000000e+00>, %34
  %79 = fmul <2 x double> %78, %78
  %80 = extractelement <2 x double> %79, i64 1
  %81 = extractelement <2 x double> %78, i64 0
  %82 = tail call double @llvm.fmuladd.f64(double %81, double %81, double %80)
  %83 = tail call double @llvm.fmuladd.f64(double %77, double %77, double %82)
  %84 = tail call double @llvm.sqrt.f64(double %83)
  %85 = fdiv double 1.000000e+00, %84
  %86 = insertelement <2 x double> poison, double %85, i64 0
  %87 = shufflevector <2 x double> %86, <2 x double> poison, <2 x i32> zeroinitializer
  %88 = fmul <2 x double> %78, %87
  store <2 x double> %88, ptr %7, align 16, !tbaa !9, !alias.scope !22
  %89 = fmul double %77, %85
  store double %89, ptr %48, align 16, !tbaa !14, !alias.scope !22
  %90 = fmul <2 x double> %46, %88
  %91 = extractelement <2 x double> %90, i64 1
  %92 = extractelement <2 x double> %88, i64 0
  %93 = tail call double @llvm.fmuladd.f64(double %64, double %92, double %91)
  %94 = tail call double @llvm.fmuladd.f64(double %47, double %89, double %93)
  %95 = fcmp ogt double %94, 0.000000e+00
  br i1 %95, label %96, label %102

96:                                               ; preds = %75
  %97 = call ptr @nearest(ptr noundef nonnull byval(%struct.vec) align 8 %6, ptr noundef nonnull byval(%struct.vec) align 8 %7, ptr noundef nonnull %5)
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %102

99:                                               ; preds = %96
  %100 = fmul double %94, 5.000000e-01
  %101 = fadd double %76, %100
  br label %102

102:                                              ; preds = %99, %96, %75
  %103 = phi double [ %76, %96 ], [ %101, %99 ], [ %76, %75 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #10
  %104 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %105 = getelementptr inbounds nuw i8, ptr %10, i64 56
  %106 = load double, ptr %105, align 8, !tbaa !27
  %107 = fsub double 1.000000e+00, %106
  %108 = fmul double %103, %107
  %109 = load <2 x double>, ptr %104, align 8
  %110 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %111 = load double, ptr %110, align 8
  %112 = insertelement <2 x double> poison, double %108, i64 0
  %113 = shufflevector <2 x double> %112, <2 x double> poison, <2 x i32> zeroinitializer
  %114 = fmul <2 x double> %109, %113
  %115 = fmul double %108, %111
  %116 = icmp eq i32 %3, 0
  br i1 %116, label %142, label %117

117:                                              ; preds = %102
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #10
  %118 = fmul <2 x double> %29, %46
  %119 = extractelement <2 x double> %118, i64 1
  %120 = extractelement <2 x double> %29, i64 0
  %121 = tail call double @llvm.fmuladd.f64(double %120, double %64, double %119)
  %122 = tail call double @llvm.fmuladd.f64(double %20, double %47, double %121)
  %123 = fmul double %122, 2.000000e+00
  %124 = fmul double %47, %123
  %125 = insertelement <2 x double> poison, double %123, i64 0
  %126 = shufflevector <2 x double> %125, <2 x double> poison, <2 x i32> zeroinitializer
  %127 = fmul <2 x double> %46, %126
  %128 = fsub <2 x double> %29, %127
  store <2 x double> %128, ptr %8, align 16, !tbaa !9, !alias.scope !28
  %129 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %130 = fsub double %20, %124
  store double %130, ptr %129, align 16, !tbaa !14, !alias.scope !28
  %131 = add nsw i32 %3, -1
  call void @trace(ptr dead_on_unwind nonnull writable sret(%struct.vec) align 8 %9, ptr noundef nonnull byval(%struct.vec) align 8 %6, ptr noundef nonnull byval(%struct.vec) align 8 %8, i32 noundef %131)
  %132 = load double, ptr %105, align 8, !tbaa !27
  %133 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %134 = load double, ptr %133, align 16
  %135 = load <2 x double>, ptr %9, align 16
  %136 = insertelement <2 x double> poison, double %132, i64 0
  %137 = shufflevector <2 x double> %136, <2 x double> poison, <2 x i32> zeroinitializer
  %138 = fmul <2 x double> %137, %135
  %139 = fmul double %132, %134
  %140 = fadd <2 x double> %114, %138
  %141 = fadd double %115, %139
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #10
  br label %142

142:                                              ; preds = %102, %117
  %143 = phi double [ %141, %117 ], [ %115, %102 ]
  %144 = phi <2 x double> [ %140, %117 ], [ %114, %102 ]
  store <2 x double> %144, ptr %0, align 8, !tbaa !9
  %145 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store double %143, ptr %145, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #10
  br label %146

146:                                              ; preds = %142, %12
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #10
  ret void
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #5 {
  %3 = alloca [8 x [8 x double]], align 16
  %4 = alloca %struct.vec, align 16
  %5 = alloca %struct.vec, align 8
  %6 = alloca %struct.vec, align 8
  %7 = icmp sgt i32 %0, 1
  br i1 %7, label %9, label %8

8:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !33
  br label %20

9:                                                ; preds = %2
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load ptr, ptr %10, align 8, !tbaa !35
  %12 = tail call i64 @strtoull(ptr noundef captures(none) %11, ptr noundef null, i32 noundef 10) #10
  store i64 %12, ptr @random_state, align 8, !tbaa !33
  %13 = icmp eq i32 %0, 2
  br i1 %13, label %20, label %14

14:                                               ; preds = %9
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %16 = load ptr, ptr %15, align 8, !tbaa !35
  %17 = tail call i64 @strtol(ptr noundef nonnull captures(none) %16, ptr noundef null, i32 noundef 10) #10
  %18 = trunc i64 %17 to i32
  %19 = load i64, ptr @random_state, align 8, !tbaa !33
  br label %20

20:                                               ; preds = %8, %9, %14
  %21 = phi i64 [ %19, %14 ], [ %12, %9 ], [ 1, %8 ]
  %22 = phi i32 [ %18, %14 ], [ 720, %9 ], [ 720, %8 ]
  store <2 x double> <double 0.000000e+00, double -1.003000e+03>, ptr @scene, align 16, !tbaa !9
  store <2 x double> <double 1.000000e+01, double 8.000000e-01>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 16), align 16, !tbaa !9
  store <2 x double> <double 8.000000e-01, double 0x3FE6666666666666>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 32), align 16, !tbaa !9
  store <2 x double> <double 1.000000e+03, double 2.000000e-01>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 48), align 16, !tbaa !9
  br label %32

23:                                               ; preds = %32
  store i64 %85, ptr @random_state, align 8, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(512) %3, i8 0, i64 512, i1 false)
  %24 = icmp sgt i32 %22, 0
  br i1 %24, label %27, label %25

25:                                               ; preds = %23
  %26 = sitofp i32 %22 to double
  br label %107

27:                                               ; preds = %23
  %28 = uitofp nneg i32 %22 to double
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br label %100

32:                                               ; preds = %20, %32
  %33 = phi i64 [ 1, %20 ], [ %98, %32 ]
  %34 = phi i64 [ %21, %20 ], [ %85, %32 ]
  %35 = getelementptr inbounds nuw %struct.sphere, ptr @scene, i64 %33
  %36 = mul i64 %34, 6364136223846793005
  %37 = add i64 %36, 1442695040888963407
  %38 = mul i64 %37, 6364136223846793005
  %39 = add i64 %38, 1442695040888963407
  %40 = lshr i64 %39, 32
  %41 = lshr i64 %37, 32
  %42 = trunc nuw i64 %40 to i32
  %43 = trunc nuw i64 %41 to i32
  %44 = uitofp i32 %42 to double
  %45 = uitofp i32 %43 to double
  %46 = insertelement <2 x double> poison, double %45, i64 0
  %47 = insertelement <2 x double> %46, double %44, i64 1
  %48 = fmul <2 x double> %47, splat (double 0x3DF0000000000000)
  %49 = mul i64 %39, 6364136223846793005
  %50 = add i64 %49, 1442695040888963407
  %51 = lshr i64 %50, 32
  %52 = trunc nuw i64 %51 to i32
  %53 = uitofp i32 %52 to double
  %54 = fmul double %53, 0x3DF0000000000000
  %55 = fmul <2 x double> %48, splat (double 8.000000e+00)
  %56 = fmul double %54, 8.000000e+00
  %57 = fadd <2 x double> %55, <double -4.000000e+00, double -3.000000e+00>
  %58 = fadd double %56, 7.000000e+00
  store <2 x double> %57, ptr %35, align 16, !tbaa !9
  %59 = getelementptr inbounds nuw i8, ptr %35, i64 16
  store double %58, ptr %59, align 16, !tbaa !9
  %60 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %61 = mul i64 %50, 6364136223846793005
  %62 = add i64 %61, 1442695040888963407
  %63 = mul i64 %62, 6364136223846793005
  %64 = add i64 %63, 1442695040888963407
  %65 = lshr i64 %64, 32
  %66 = lshr i64 %62, 32
  %67 = trunc nuw i64 %65 to i32
  %68 = trunc nuw i64 %66 to i32
  %69 = uitofp i32 %67 to double
  %70 = uitofp i32 %68 to double
  %71 = insertelement <2 x double> poison, double %70, i64 0
  %72 = insertelement <2 x double> %71, double %69, i64 1
  %73 = fmul <2 x double> %72, splat (double 0x3DF0000000000000)
  %74 = mul i64 %64, 6364136223846793005
  %75 = add i64 %74, 1442695040888963407
  %76 = lshr i64 %75, 32
  %77 = trunc nuw i64 %76 to i32
  %78 = uitofp i32 %77 to double
  %79 = fmul double %78, 0x3DF0000000000000
  store <2 x double> %73, ptr %60, align 8, !tbaa !9
  %80 = getelementptr inbounds nuw i8, ptr %35, i64 40
  store double %79, ptr %80, align 8, !tbaa !9
  %81 = mul i64 %75, 6364136223846793005
  %82 = getelementptr inbounds nuw i8, ptr %35, i64 48
  %83 = add i64 %81, 1442695040888963407
  %84 = mul i64 %83, 6364136223846793005
  %85 = add i64 %84, 1442695040888963407
  %86 = lshr i64 %85, 32
  %87 = lshr i64 %83, 32
  %88 = trunc nuw i64 %86 to i32
  %89 = trunc nuw i64 %87 to i32
  %90 = uitofp i32 %88 to double
  %91 = uitofp i32 %89 to double
  %92 = insertelement <2 x double> poison, double %91, i64 0
  %93 = insertelement <2 x double> %92, double %90, i64 1
  %94 = fmul <2 x double> %93, splat (double 0x3DF0000000000000)
  %95 = fadd <2 x double> %94, <double 6.000000e-01, double poison>
  %96 = fmul <2 x double> %94, <double poison, double 8.000000e-01>
  %97 = shufflevector <2 x double> %95, <2 x double> %96, <2 x i32> <i32 0, i32 3>
  store <2 x double> %97, ptr %82, align 16, !tbaa !9
  %98 = add nuw nsw i64 %33, 1
  %99 = icmp eq i64 %98, 14
  br i1 %99, label %23, label %32, !llvm.loop !38

100:                                              ; preds = %109, %27
  %101 = phi i32 [ 0, %27 ], [ %110, %109 ]
  %102 = uitofp nneg i32 %101 to double
  %103 = fdiv double %102, %28
  %104 = fsub double 5.000000e-01, %103
  %105 = fmul double %104, %104
  %106 = shl nsw i32 %101, 3
  br label %112

107:                                              ; preds = %109, %25
  %108 = phi double [ %26, %25 ], [ %28, %109 ]
  br label %143

109:                                              ; preds = %112
  %110 = add nuw nsw i32 %101, 1
  %111 = icmp eq i32 %110, %22
  br i1 %111, label %107, label %100, !llvm.loop !39

112:                                              ; preds = %100, %112
  %113 = phi i32 [ 0, %100 ], [ %141, %112 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  %114 = uitofp nneg i32 %113 to double
  %115 = fdiv double %114, %28
  %116 = fadd double %115, -5.000000e-01
  %117 = tail call double @llvm.fmuladd.f64(double %116, double %116, double %105)
  %118 = fadd double %117, 1.000000e+00
  %119 = tail call double @llvm.sqrt.f64(double %118)
  %120 = fdiv double 1.000000e+00, %119
  %121 = insertelement <2 x double> poison, double %116, i64 0
  %122 = insertelement <2 x double> %121, double %104, i64 1
  %123 = insertelement <2 x double> poison, double %120, i64 0
  %124 = shufflevector <2 x double> %123, <2 x double> poison, <2 x i32> zeroinitializer
  %125 = fmul <2 x double> %122, %124
  store <2 x double> %125, ptr %4, align 16, !tbaa !9, !alias.scope !40
  store double %120, ptr %29, align 16, !tbaa !14, !alias.scope !40
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #10
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %6, i8 0, i64 24, i1 false)
  call void @trace(ptr dead_on_unwind nonnull writable sret(%struct.vec) align 8 %5, ptr noundef nonnull byval(%struct.vec) align 8 %6, ptr noundef nonnull byval(%struct.vec) align 8 %4, i32 noundef 4)
  %126 = load double, ptr %5, align 8, !tbaa !11
  %127 = load double, ptr %30, align 8, !tbaa !13
  %128 = fmul double %127, 0x3FE6666666666666
  %129 = tail call double @llvm.fmuladd.f64(double %126, double 2.000000e-01, double %128)
  %130 = load double, ptr %31, align 8, !tbaa !14
  %131 = tail call double @llvm.fmuladd.f64(double %130, double 1.000000e-01, double %129)
  %132 = udiv i32 %106, %22
  %133 = zext nneg i32 %132 to i64
  %134 = getelementptr inbounds nuw [8 x double], ptr %3, i64 %133
  %135 = shl nsw i32 %113, 3
  %136 = udiv i32 %135, %22
  %137 = zext nneg i32 %136 to i64
  %138 = getelementptr inbounds nuw double, ptr %134, i64 %137
  %139 = load double, ptr %138, align 8, !tbaa !9
  %140 = fadd double %131, %139
  store double %140, ptr %138, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  %141 = add nuw nsw i32 %113, 1
  %142 = icmp eq i32 %141, %22
  br i1 %142, label %109, label %112, !llvm.loop !45

143:                                              ; preds = %107, %143
  %144 = phi i64 [ 0, %107 ], [ %201, %143 ]
  %145 = getelementptr inbounds nuw [8 x double], ptr %3, i64 %144
  %146 = load double, ptr %145, align 16, !tbaa !9
  %147 = fmul double %146, 8.000000e+00
  %148 = fmul double %147, 8.000000e+00
  %149 = fdiv double %148, %108
  %150 = fdiv double %149, %108
  %151 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %150, i32 noundef 32)
  %152 = getelementptr inbounds nuw i8, ptr %145, i64 8
  %153 = load double, ptr %152, align 8, !tbaa !9
  %154 = fmul double %153, 8.000000e+00
  %155 = fmul double %154, 8.000000e+00
  %156 = fdiv double %155, %108
  %157 = fdiv double %156, %108
  %158 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %157, i32 noundef 32)
  %159 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %160 = load double, ptr %159, align 16, !tbaa !9
  %161 = fmul double %160, 8.000000e+00
  %162 = fmul double %161, 8.000000e+00
  %163 = fdiv double %162, %108
  %164 = fdiv double %163, %108
  %165 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %164, i32 noundef 32)
  %166 = getelementptr inbounds nuw i8, ptr %145, i64 24
  %167 = load double, ptr %166, align 8, !tbaa !9
  %168 = fmul double %167, 8.000000e+00
  %169 = fmul double %168, 8.000000e+00
  %170 = fdiv double %169, %108
  %171 = fdiv double %170, %108
  %172 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %171, i32 noundef 32)
  %173 = getelementptr inbounds nuw i8, ptr %145, i64 32
  %174 = load double, ptr %173, align 16, !tbaa !9
  %175 = fmul double %174, 8.000000e+00
  %176 = fmul double %175, 8.000000e+00
  %177 = fdiv double %176, %108
  %178 = fdiv double %177, %108
  %179 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %178, i32 noundef 32)
  %180 = getelementptr inbounds nuw i8, ptr %145, i64 40
  %181 = load double, ptr %180, align 8, !tbaa !9
  %182 = fmul double %181, 8.000000e+00
  %183 = fmul double %182, 8.000000e+00
  %184 = fdiv double %183, %108
  %185 = fdiv double %184, %108
  %186 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %185, i32 noundef 32)
  %187 = getelementptr inbounds nuw i8, ptr %145, i64 48
  %188 = load double, ptr %187, align 16, !tbaa !9
  %189 = fmul double %188, 8.000000e+00
  %190 = fmul double %189, 8.000000e+00
  %191 = fdiv double %190, %108
  %192 = fdiv double %191, %108
  %193 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %192, i32 noundef 32)
  %194 = getelementptr inbounds nuw i8, ptr %145, i64 56
  %195 = load double, ptr %194, align 8, !tbaa !9
  %196 = fmul double %195, 8.000000e+00
  %197 = fmul double %196, 8.000000e+00
  %198 = fdiv double %197, %108
  %199 = fdiv double %198, %108
  %200 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %199, i32 noundef 10)
  %201 = add nuw nsw i64 %144, 1
  %202 = icmp eq i64 %201, 8
  br i1 %202, label %203, label %143, !llvm.loop !46

203:                                              ; preds = %143
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret i32 0
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #7

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #9

attributes #0 = { nofree noinline norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nounwind memory(read, argmem: readwrite, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind }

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
!11 = !{!12, !10, i64 0}
!12 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16}
!13 = !{!12, !10, i64 8}
!14 = !{!12, !10, i64 16}
!15 = !{!16, !10, i64 48}
!16 = !{!"sphere", !12, i64 0, !12, i64 24, !10, i64 48, !10, i64 56}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"add: argument 0"}
!21 = distinct !{!21, !"add"}
!22 = !{!23, !25}
!23 = distinct !{!23, !24, !"scale: argument 0"}
!24 = distinct !{!24, !"scale"}
!25 = distinct !{!25, !26, !"unit: argument 0"}
!26 = distinct !{!26, !"unit"}
!27 = !{!16, !10, i64 56}
!28 = !{!29, !31}
!29 = distinct !{!29, !30, !"add: argument 0"}
!30 = distinct !{!30, !"add"}
!31 = distinct !{!31, !32, !"subtract: argument 0"}
!32 = distinct !{!32, !"subtract"}
!33 = !{!34, !34, i64 0}
!34 = !{!"long", !7, i64 0}
!35 = !{!36, !36, i64 0}
!36 = !{!"p1 omnipotent char", !37, i64 0}
!37 = !{!"any pointer", !7, i64 0}
!38 = distinct !{!38, !18}
!39 = distinct !{!39, !18}
!40 = !{!41, !43}
!41 = distinct !{!41, !42, !"scale: argument 0"}
!42 = distinct !{!42, !"scale"}
!43 = distinct !{!43, !44, !"unit: argument 0"}
!44 = distinct !{!44, !"unit"}
!45 = distinct !{!45, !18}
!46 = distinct !{!46, !18}
