; ModuleID = 'raytrace.c'
source_filename = "raytrace.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.sphere = type { %struct.vec, %struct.vec, double, double }
%struct.vec = type { double, double, double }

@scene = internal global [14 x %struct.sphere] zeroinitializer, align 16
@.str = private unnamed_addr constant [7 x i8] c"%.3f%c\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8

; Function Attrs: nofree noinline norecurse nounwind memory(read, argmem: write, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local ptr @nearest([3 x double] alignstack(8) %0, [3 x double] alignstack(8) %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #0 {
  store double 1.000000e+09, ptr %2, align 8, !tbaa !10
  %4 = extractvalue [3 x double] %0, 0
  %5 = extractvalue [3 x double] %0, 1
  %6 = extractvalue [3 x double] %0, 2
  %7 = extractvalue [3 x double] %1, 0
  %8 = extractvalue [3 x double] %1, 1
  %9 = extractvalue [3 x double] %1, 2
  br label %11

10:                                               ; preds = %48
  ret ptr %50

11:                                               ; preds = %3, %48
  %12 = phi double [ 1.000000e+09, %3 ], [ %49, %48 ]
  %13 = phi ptr [ null, %3 ], [ %50, %48 ]
  %14 = phi i64 [ 0, %3 ], [ %51, %48 ]
  %15 = getelementptr inbounds nuw i8, ptr @scene, i64 %14
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %20 = load double, ptr %19, align 8
  %21 = fsub double %16, %4
  %22 = fsub double %18, %5
  %23 = fsub double %20, %6
  %24 = fmul double %7, %21
  %25 = fmul double %8, %22
  %26 = fadd double %24, %25
  %27 = fmul double %9, %23
  %28 = fadd double %27, %26
  %29 = fmul double %28, %28
  %30 = fmul double %21, %21
  %31 = fmul double %22, %22
  %32 = fadd double %30, %31
  %33 = fmul double %23, %23
  %34 = fadd double %33, %32
  %35 = fsub double %29, %34
  %36 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %37 = load double, ptr %36, align 8, !tbaa !12
  %38 = fmul double %37, %37
  %39 = fadd double %38, %35
  %40 = fcmp olt double %39, 0.000000e+00
  br i1 %40, label %48, label %41

41:                                               ; preds = %11
  %42 = tail call double @sqrt(double noundef %39) #9, !tbaa !6
  %43 = fsub double %28, %42
  %44 = fcmp ogt double %43, 0x3EB0C6F7A0B5ED8D
  %45 = fcmp olt double %43, %12
  %46 = select i1 %44, i1 %45, i1 false
  br i1 %46, label %47, label %48

47:                                               ; preds = %41
  store double %43, ptr %2, align 8, !tbaa !10
  br label %48

48:                                               ; preds = %41, %47, %11
  %49 = phi double [ %12, %11 ], [ %43, %47 ], [ %12, %41 ]
  %50 = phi ptr [ %13, %11 ], [ %15, %47 ], [ %13, %41 ]
  %51 = add nuw nsw i64 %14, 64
  %52 = icmp samesign ult i64 %14, 832
  br i1 %52, label %11, label %10, !llvm.loop !15
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sqrt(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind memory(read, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local %struct.vec @trace([3 x double] alignstack(8) %0, [3 x double] alignstack(8) %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #9
  %5 = call ptr @nearest([3 x double] alignstack(8) %0, [3 x double] alignstack(8) %1, ptr noundef nonnull %4)
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:                                                ; preds = %3
  %8 = extractvalue [3 x double] %1, 1
  %9 = fmul double %8, 3.000000e-01
  %10 = fadd double %9, 6.000000e-01
  br label %147

11:                                               ; preds = %3
  %12 = load double, ptr %4, align 8, !tbaa !10
  %13 = extractvalue [3 x double] %1, 0
  %14 = extractvalue [3 x double] %1, 1
  %15 = extractvalue [3 x double] %1, 2
  %16 = fmul double %13, %12
  %17 = fmul double %14, %12
  %18 = fmul double %15, %12
  %19 = extractvalue [3 x double] %0, 0
  %20 = extractvalue [3 x double] %0, 1
  %21 = extractvalue [3 x double] %0, 2
  %22 = fadd double %19, %16
  %23 = fadd double %20, %17
  %24 = fadd double %21, %18
  %25 = insertvalue [3 x double] poison, double %22, 0
  %26 = insertvalue [3 x double] %25, double %23, 1
  %27 = insertvalue [3 x double] %26, double %24, 2
  %28 = load double, ptr %5, align 8
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %32 = load double, ptr %31, align 8
  %33 = fsub double %22, %28
  %34 = fsub double %23, %30
  %35 = fsub double %24, %32
  %36 = fmul double %33, %33
  %37 = fmul double %34, %34
  %38 = fadd double %36, %37
  %39 = fmul double %35, %35
  %40 = fadd double %39, %38
  %41 = tail call double @llvm.sqrt.f64(double %40)
  %42 = fdiv double 1.000000e+00, %41
  %43 = fmul double %33, %42
  %44 = fmul double %34, %42
  %45 = fmul double %35, %42
  %46 = fsub double -9.000000e+00, %22
  %47 = fsub double 1.200000e+01, %23
  %48 = fsub double 0.000000e+00, %24
  %49 = fmul double %46, %46
  %50 = fmul double %47, %47
  %51 = fadd double %49, %50
  %52 = fmul double %48, %48
  %53 = fadd double %52, %51
  %54 = tail call double @llvm.sqrt.f64(double %53)
  %55 = fdiv double 1.000000e+00, %54
  %56 = fmul double %46, %55
  %57 = fmul double %47, %55
  %58 = fmul double %48, %55
  %59 = fmul double %43, %56
  %60 = fmul double %44, %57
  %61 = fadd double %59, %60
  %62 = fmul double %45, %58
  %63 = fadd double %62, %61
  %64 = fcmp ogt double %63, 0.000000e+00
  br i1 %64, label %65, label %74

65:                                               ; preds = %11
  %66 = insertvalue [3 x double] poison, double %56, 0
  %67 = insertvalue [3 x double] %66, double %57, 1
  %68 = insertvalue [3 x double] %67, double %58, 2
  %69 = call ptr @nearest([3 x double] alignstack(8) %27, [3 x double] alignstack(8) %68, ptr noundef nonnull %4)
  %70 = icmp eq ptr %69, null
  br i1 %70, label %71, label %74

71:                                               ; preds = %65
  %72 = fmul double %63, 5.000000e-01
  %73 = fadd double %72, 1.000000e-01
  br label %74

74:                                               ; preds = %71, %65, %11
  %75 = phi double [ 1.000000e-01, %65 ], [ %73, %71 ], [ 1.000000e-01, %11 ]
  %76 = fsub double 8.000000e+00, %22
  %77 = fsub double 6.000000e+00, %23
  %78 = fsub double 2.000000e+00, %24
  %79 = fmul double %76, %76
  %80 = fmul double %77, %77
  %81 = fadd double %79, %80
  %82 = fmul double %78, %78
  %83 = fadd double %82, %81
  %84 = tail call double @llvm.sqrt.f64(double %83)
  %85 = fdiv double 1.000000e+00, %84
  %86 = fmul double %76, %85
  %87 = fmul double %77, %85
  %88 = fmul double %78, %85
  %89 = fmul double %43, %86
  %90 = fmul double %44, %87
  %91 = fadd double %89, %90
  %92 = fmul double %45, %88
  %93 = fadd double %92, %91
  %94 = fcmp ogt double %93, 0.000000e+00
  br i1 %94, label %95, label %104

95:                                               ; preds = %74
  %96 = insertvalue [3 x double] poison, double %86, 0
  %97 = insertvalue [3 x double] %96, double %87, 1
  %98 = insertvalue [3 x double] %97, double %88, 2
  %99 = call ptr @nearest([3 x double] alignstack(8) %27, [3 x double] alignstack(8) %98, ptr noundef nonnull %4)
  %100 = icmp eq ptr %99, null
  br i1 %100, label %101, label %104

101:                                              ; preds = %95
  %102 = fmul double %93, 5.000000e-01
  %103 = fadd double %75, %102
  br label %104

104:                                              ; preds = %101, %95, %74
  %105 = phi double [ %75, %95 ], [ %103, %101 ], [ %75, %74 ]
  %106 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %107 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %108 = load double, ptr %107, align 8, !tbaa !17
  %109 = fsub double 1.000000e+00, %108
  %110 = fmul double %105, %109
  %111 = load double, ptr %106, align 8
  %112 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %113 = load double, ptr %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %115 = load double, ptr %114, align 8
  %116 = fmul double %111, %110
  %117 = fmul double %113, %110
  %118 = fmul double %110, %115
  %119 = icmp eq i32 %2, 0
  br i1 %119, label %147, label %120

120:                                              ; preds = %104
  %121 = fmul double %13, %43
  %122 = fmul double %14, %44
  %123 = fadd double %121, %122
  %124 = fmul double %15, %45
  %125 = fadd double %124, %123
  %126 = fmul double %125, 2.000000e+00
  %127 = fmul double %43, %126
  %128 = fmul double %44, %126
  %129 = fmul double %45, %126
  %130 = fsub double %13, %127
  %131 = fsub double %14, %128
  %132 = fsub double %15, %129
  %133 = add nsw i32 %2, -1
  %134 = insertvalue [3 x double] poison, double %130, 0
  %135 = insertvalue [3 x double] %134, double %131, 1
  %136 = insertvalue [3 x double] %135, double %132, 2
  %137 = tail call %struct.vec @trace([3 x double] alignstack(8) %27, [3 x double] alignstack(8) %136, i32 noundef %133)
  %138 = extractvalue %struct.vec %137, 0
  %139 = extractvalue %struct.vec %137, 1
  %140 = extractvalue %struct.vec %137, 2
  %141 = fmul double %108, %138
  %142 = fmul double %108, %139
  %143 = fmul double %108, %140
  %144 = fadd double %116, %141
  %145 = fadd double %117, %142
  %146 = fadd double %118, %143
  br label %147

147:                                              ; preds = %120, %104, %7
  %148 = phi double [ 3.000000e-01, %7 ], [ %144, %120 ], [ %116, %104 ]
  %149 = phi double [ 4.000000e-01, %7 ], [ %145, %120 ], [ %117, %104 ]
  %150 = phi double [ %10, %7 ], [ %146, %120 ], [ %118, %104 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #9
  %151 = insertvalue %struct.vec poison, double %148, 0
  %152 = insertvalue %struct.vec %151, double %149, 1
  %153 = insertvalue %struct.vec %152, double %150, 2
  ret %struct.vec %153
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #4 {
  %3 = alloca [8 x [8 x double]], align 8
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !18
  br label %17

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !20
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #9
  store i64 %9, ptr @random_state, align 8, !tbaa !18
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %17, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !20
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #9
  %15 = trunc i64 %14 to i32
  %16 = load i64, ptr @random_state, align 8, !tbaa !18
  br label %17

17:                                               ; preds = %5, %6, %11
  %18 = phi i64 [ %16, %11 ], [ %9, %6 ], [ 1, %5 ]
  %19 = phi i32 [ %15, %11 ], [ 720, %6 ], [ 720, %5 ]
  store <2 x double> <double 0.000000e+00, double -1.003000e+03>, ptr @scene, align 16, !tbaa !10
  store <2 x double> <double 1.000000e+01, double 8.000000e-01>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 16), align 16, !tbaa !10
  store <2 x double> <double 8.000000e-01, double 0x3FE6666666666666>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 32), align 16, !tbaa !10
  store <2 x double> <double 1.000000e+03, double 2.000000e-01>, ptr getelementptr inbounds nuw (i8, ptr @scene, i64 48), align 16, !tbaa !10
  br label %26

20:                                               ; preds = %26
  store i64 %84, ptr @random_state, align 8, !tbaa !18
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %3, i8 0, i64 512, i1 false)
  %21 = icmp sgt i32 %19, 0
  br i1 %21, label %24, label %22

22:                                               ; preds = %20
  %23 = sitofp i32 %19 to double
  br label %100

24:                                               ; preds = %20
  %25 = uitofp nneg i32 %19 to double
  br label %93

26:                                               ; preds = %17, %26
  %27 = phi i64 [ 1, %17 ], [ %91, %26 ]
  %28 = phi i64 [ %18, %17 ], [ %84, %26 ]
  %29 = getelementptr inbounds nuw %struct.sphere, ptr @scene, i64 %27
  %30 = mul i64 %28, 6364136223846793005
  %31 = add i64 %30, 1442695040888963407
  %32 = mul i64 %31, 6364136223846793005
  %33 = add i64 %32, 1442695040888963407
  %34 = lshr i64 %33, 32
  %35 = lshr i64 %31, 32
  %36 = trunc nuw i64 %34 to i32
  %37 = trunc nuw i64 %35 to i32
  %38 = uitofp i32 %36 to double
  %39 = uitofp i32 %37 to double
  %40 = insertelement <2 x double> poison, double %39, i64 0
  %41 = insertelement <2 x double> %40, double %38, i64 1
  %42 = fmul <2 x double> %41, splat (double 0x3DF0000000000000)
  %43 = mul i64 %33, 6364136223846793005
  %44 = add i64 %43, 1442695040888963407
  %45 = lshr i64 %44, 32
  %46 = trunc nuw i64 %45 to i32
  %47 = uitofp i32 %46 to double
  %48 = fmul double %47, 0x3DF0000000000000
  %49 = fmul <2 x double> %42, splat (double 8.000000e+00)
  %50 = fmul double %48, 8.000000e+00
  %51 = fadd <2 x double> %49, <double -4.000000e+00, double -3.000000e+00>
  %52 = fadd double %50, 7.000000e+00
  store <2 x double> %51, ptr %29, align 16, !tbaa !10
  %53 = getelementptr inbounds nuw i8, ptr %29, i64 16
  store double %52, ptr %53, align 16, !tbaa !10
  %54 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %55 = mul i64 %44, 6364136223846793005
  %56 = add i64 %55, 1442695040888963407
  %57 = mul i64 %56, 6364136223846793005
  %58 = add i64 %57, 1442695040888963407
  %59 = lshr i64 %58, 32
  %60 = lshr i64 %56, 32
  %61 = trunc nuw i64 %59 to i32
  %62 = trunc nuw i64 %60 to i32
  %63 = uitofp i32 %61 to double
  %64 = uitofp i32 %62 to double
  %65 = insertelement <2 x double> poison, double %64, i64 0
  %66 = insertelement <2 x double> %65, double %63, i64 1
  %67 = fmul <2 x double> %66, splat (double 0x3DF0000000000000)
  %68 = mul i64 %58, 6364136223846793005
  %69 = add i64 %68, 1442695040888963407
  %70 = lshr i64 %69, 32
  %71 = trunc nuw i64 %70 to i32
  %72 = uitofp i32 %71 to double
  %73 = fmul double %72, 0x3DF0000000000000
  store <2 x double> %67, ptr %54, align 8, !tbaa !10
  %74 = getelementptr inbounds nuw i8, ptr %29, i64 40
  store double %73, ptr %74, align 8, !tbaa !10
  %75 = mul i64 %69, 6364136223846793005
  %76 = add i64 %75, 1442695040888963407
  %77 = lshr i64 %76, 32
  %78 = trunc nuw i64 %77 to i32
  %79 = uitofp i32 %78 to double
  %80 = fmul double %79, 0x3DF0000000000000
  %81 = fadd double %80, 6.000000e-01
  %82 = getelementptr inbounds nuw i8, ptr %29, i64 48
  store double %81, ptr %82, align 16, !tbaa !12
  %83 = mul i64 %76, 6364136223846793005
  %84 = add i64 %83, 1442695040888963407
  %85 = lshr i64 %84, 32
  %86 = trunc nuw i64 %85 to i32
  %87 = uitofp i32 %86 to double
  %88 = fmul double %87, 0x3DF0000000000000
  %89 = fmul double %88, 8.000000e-01
  %90 = getelementptr inbounds nuw i8, ptr %29, i64 56
  store double %89, ptr %90, align 8, !tbaa !17
  %91 = add nuw nsw i64 %27, 1
  %92 = icmp eq i64 %91, 14
  br i1 %92, label %20, label %26, !llvm.loop !23

93:                                               ; preds = %102, %24
  %94 = phi i32 [ 0, %24 ], [ %103, %102 ]
  %95 = uitofp nneg i32 %94 to double
  %96 = fdiv double %95, %25
  %97 = fsub double 5.000000e-01, %96
  %98 = fmul double %97, %97
  %99 = shl nsw i32 %94, 3
  br label %105

100:                                              ; preds = %102, %22
  %101 = phi double [ %23, %22 ], [ %25, %102 ]
  br label %140

102:                                              ; preds = %105
  %103 = add nuw nsw i32 %94, 1
  %104 = icmp eq i32 %103, %19
  br i1 %104, label %100, label %93, !llvm.loop !24

105:                                              ; preds = %93, %105
  %106 = phi i32 [ 0, %93 ], [ %138, %105 ]
  %107 = uitofp nneg i32 %106 to double
  %108 = fdiv double %107, %25
  %109 = fadd double %108, -5.000000e-01
  %110 = fmul double %109, %109
  %111 = fadd double %98, %110
  %112 = fadd double %111, 1.000000e+00
  %113 = tail call double @llvm.sqrt.f64(double %112)
  %114 = fdiv double 1.000000e+00, %113
  %115 = fmul double %109, %114
  %116 = fmul double %97, %114
  %117 = insertvalue [3 x double] poison, double %115, 0
  %118 = insertvalue [3 x double] %117, double %116, 1
  %119 = insertvalue [3 x double] %118, double %114, 2
  %120 = tail call %struct.vec @trace([3 x double] alignstack(8) zeroinitializer, [3 x double] alignstack(8) %119, i32 noundef 4)
  %121 = extractvalue %struct.vec %120, 0
  %122 = extractvalue %struct.vec %120, 1
  %123 = extractvalue %struct.vec %120, 2
  %124 = fmul double %121, 2.000000e-01
  %125 = fmul double %122, 0x3FE6666666666666
  %126 = fadd double %124, %125
  %127 = fmul double %123, 1.000000e-01
  %128 = fadd double %127, %126
  %129 = udiv i32 %99, %19
  %130 = zext nneg i32 %129 to i64
  %131 = getelementptr inbounds nuw [8 x double], ptr %3, i64 %130
  %132 = shl nsw i32 %106, 3
  %133 = udiv i32 %132, %19
  %134 = zext nneg i32 %133 to i64
  %135 = getelementptr inbounds nuw double, ptr %131, i64 %134
  %136 = load double, ptr %135, align 8, !tbaa !10
  %137 = fadd double %136, %128
  store double %137, ptr %135, align 8, !tbaa !10
  %138 = add nuw nsw i32 %106, 1
  %139 = icmp eq i32 %138, %19
  br i1 %139, label %102, label %105, !llvm.loop !25

140:                                              ; preds = %100, %140
  %141 = phi i64 [ 0, %100 ], [ %198, %140 ]
  %142 = getelementptr inbounds nuw [8 x double], ptr %3, i64 %141
  %143 = load double, ptr %142, align 8, !tbaa !10
  %144 = fmul double %143, 8.000000e+00
  %145 = fmul double %144, 8.000000e+00
  %146 = fdiv double %145, %101
  %147 = fdiv double %146, %101
  %148 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %147, i32 noundef 32)
  %149 = getelementptr inbounds nuw i8, ptr %142, i64 8
  %150 = load double, ptr %149, align 8, !tbaa !10
  %151 = fmul double %150, 8.000000e+00
  %152 = fmul double %151, 8.000000e+00
  %153 = fdiv double %152, %101
  %154 = fdiv double %153, %101
  %155 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %154, i32 noundef 32)
  %156 = getelementptr inbounds nuw i8, ptr %142, i64 16
  %157 = load double, ptr %156, align 8, !tbaa !10
  %158 = fmul double %157, 8.000000e+00
  %159 = fmul double %158, 8.000000e+00
  %160 = fdiv double %159, %101
  %161 = fdiv double %160, %101
  %162 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %161, i32 noundef 32)
  %163 = getelementptr inbounds nuw i8, ptr %142, i64 24
  %164 = load double, ptr %163, align 8, !tbaa !10
  %165 = fmul double %164, 8.000000e+00
  %166 = fmul double %165, 8.000000e+00
  %167 = fdiv double %166, %101
  %168 = fdiv double %167, %101
  %169 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %168, i32 noundef 32)
  %170 = getelementptr inbounds nuw i8, ptr %142, i64 32
  %171 = load double, ptr %170, align 8, !tbaa !10
  %172 = fmul double %171, 8.000000e+00
  %173 = fmul double %172, 8.000000e+00
  %174 = fdiv double %173, %101
  %175 = fdiv double %174, %101
  %176 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %175, i32 noundef 32)
  %177 = getelementptr inbounds nuw i8, ptr %142, i64 40
  %178 = load double, ptr %177, align 8, !tbaa !10
  %179 = fmul double %178, 8.000000e+00
  %180 = fmul double %179, 8.000000e+00
  %181 = fdiv double %180, %101
  %182 = fdiv double %181, %101
  %183 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %182, i32 noundef 32)
  %184 = getelementptr inbounds nuw i8, ptr %142, i64 48
  %185 = load double, ptr %184, align 8, !tbaa !10
  %186 = fmul double %185, 8.000000e+00
  %187 = fmul double %186, 8.000000e+00
  %188 = fdiv double %187, %101
  %189 = fdiv double %188, %101
  %190 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %189, i32 noundef 32)
  %191 = getelementptr inbounds nuw i8, ptr %142, i64 56
  %192 = load double, ptr %191, align 8, !tbaa !10
  %193 = fmul double %192, 8.000000e+00
  %194 = fmul double %193, 8.000000e+00
  %195 = fdiv double %194, %101
  %196 = fdiv double %195, %101
  %197 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %196, i32 noundef 10)
  %198 = add nuw nsw i64 %141, 1
  %199 = icmp eq i64 %198, 8
  br i1 %199, label %200, label %140, !llvm.loop !26

200:                                              ; preds = %140
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  ret i32 0
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #8

attributes #0 = { nofree noinline norecurse nounwind memory(read, argmem: write, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nofree nounwind memory(read, inaccessiblemem: none, errnomem: readwrite, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!10 = !{!11, !11, i64 0}
!11 = !{!"double", !8, i64 0}
!12 = !{!13, !11, i64 48}
!13 = !{!"sphere", !14, i64 0, !14, i64 24, !11, i64 48, !11, i64 56}
!14 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!13, !11, i64 56}
!18 = !{!19, !19, i64 0}
!19 = !{!"long", !8, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 omnipotent char", !22, i64 0}
!22 = !{!"any pointer", !8, i64 0}
!23 = distinct !{!23, !16}
!24 = distinct !{!24, !16}
!25 = distinct !{!25, !16}
!26 = distinct !{!26, !16}
