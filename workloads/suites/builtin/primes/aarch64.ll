; ModuleID = 'primes.c'
source_filename = "primes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@is_prime.bases = internal unnamed_addr constant [12 x i8] c"\02\03\05\07\0B\0D\11\13\17\1D\1F%", align 1
@.str = private unnamed_addr constant [69 x i8] c"is_prime(((uint64_t)1 << 61) - 1) && !is_prime(3825123056546413051u)\00", align 1
@.str.1 = private unnamed_addr constant [50 x i8] c"%d primes, product of %zu limbs, checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"memory\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(none) uwtable
define dso_local range(i32 0, 2) i32 @is_prime(i64 noundef %0) local_unnamed_addr #0 {
  br label %31

2:                                                ; preds = %31
  %3 = add nuw nsw i64 %32, 2
  %4 = icmp samesign ult i64 %32, 58
  br i1 %4, label %31, label %5, !llvm.loop !10

5:                                                ; preds = %2
  %6 = mul i64 %0, %0
  %7 = sub i64 2, %6
  %8 = mul i64 %7, %0
  %9 = mul i64 %8, %0
  %10 = sub i64 2, %9
  %11 = mul i64 %10, %8
  %12 = mul i64 %11, %0
  %13 = sub i64 2, %12
  %14 = mul i64 %13, %11
  %15 = mul i64 %14, %0
  %16 = sub i64 2, %15
  %17 = mul i64 %16, %14
  %18 = mul i64 %17, %0
  %19 = sub i64 2, %18
  %20 = mul i64 %19, %17
  %21 = add i64 %0, -1
  %22 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %21, i1 false)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = sub i64 0, %0
  %25 = urem i64 %24, %0
  %26 = zext i64 %25 to i128
  %27 = zext i64 %0 to i128
  %28 = lshr exact i64 %21, %22
  %29 = icmp eq i64 %21, 0
  %30 = sub i64 %0, %25
  br label %35

31:                                               ; preds = %1, %2
  %32 = phi i64 [ 3, %1 ], [ %3, %2 ]
  %33 = urem i64 %0, %32
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %114, label %2

35:                                               ; preds = %5, %111
  %36 = phi i64 [ 0, %5 ], [ %112, %111 ]
  br i1 %29, label %111, label %37

37:                                               ; preds = %35
  %38 = getelementptr inbounds nuw i8, ptr @is_prime.bases, i64 %36
  %39 = load i8, ptr %38, align 1, !tbaa !12
  %40 = zext i8 %39 to i128
  %41 = mul nuw nsw i128 %40, %26
  %42 = urem i128 %41, %27
  %43 = trunc nuw i128 %42 to i64
  br label %48

44:                                               ; preds = %72
  %45 = icmp eq i64 %74, %25
  %46 = icmp eq i64 %74, %30
  %47 = or i1 %45, %46
  br i1 %47, label %111, label %90

48:                                               ; preds = %37, %72
  %49 = phi i64 [ %75, %72 ], [ %28, %37 ]
  %50 = phi i64 [ %88, %72 ], [ %43, %37 ]
  %51 = phi i64 [ %74, %72 ], [ %25, %37 ]
  %52 = and i64 %49, 1
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %56

54:                                               ; preds = %48
  %55 = zext i64 %50 to i128
  br label %72

56:                                               ; preds = %48
  %57 = zext i64 %51 to i128
  %58 = zext i64 %50 to i128
  %59 = mul nuw i128 %58, %57
  %60 = lshr i128 %59, 64
  %61 = trunc nuw i128 %60 to i64
  %62 = trunc i128 %59 to i64
  %63 = mul i64 %20, %62
  %64 = zext i64 %63 to i128
  %65 = mul nuw i128 %64, %27
  %66 = lshr i128 %65, 64
  %67 = trunc nuw i128 %66 to i64
  %68 = icmp ult i64 %61, %67
  %69 = sub i64 %61, %67
  %70 = select i1 %68, i64 %0, i64 0
  %71 = add i64 %69, %70
  br label %72

72:                                               ; preds = %54, %56
  %73 = phi i128 [ %55, %54 ], [ %58, %56 ]
  %74 = phi i64 [ %51, %54 ], [ %71, %56 ]
  %75 = lshr i64 %49, 1
  %76 = mul nuw i128 %73, %73
  %77 = lshr i128 %76, 64
  %78 = trunc nuw i128 %77 to i64
  %79 = trunc i128 %76 to i64
  %80 = mul i64 %20, %79
  %81 = zext i64 %80 to i128
  %82 = mul nuw i128 %81, %27
  %83 = lshr i128 %82, 64
  %84 = trunc nuw i128 %83 to i64
  %85 = icmp ult i64 %78, %84
  %86 = sub i64 %78, %84
  %87 = select i1 %85, i64 %0, i64 0
  %88 = add i64 %86, %87
  %89 = icmp eq i64 %75, 0
  br i1 %89, label %44, label %48, !llvm.loop !13

90:                                               ; preds = %44, %95
  %91 = phi i32 [ %93, %95 ], [ %23, %44 ]
  %92 = phi i64 [ %109, %95 ], [ %74, %44 ]
  %93 = add nsw i32 %91, -1
  %94 = icmp eq i32 %93, 0
  br i1 %94, label %114, label %95

95:                                               ; preds = %90
  %96 = zext i64 %92 to i128
  %97 = mul nuw i128 %96, %96
  %98 = lshr i128 %97, 64
  %99 = trunc nuw i128 %98 to i64
  %100 = trunc i128 %97 to i64
  %101 = mul i64 %20, %100
  %102 = zext i64 %101 to i128
  %103 = mul nuw i128 %102, %27
  %104 = lshr i128 %103, 64
  %105 = trunc nuw i128 %104 to i64
  %106 = icmp ult i64 %99, %105
  %107 = sub i64 %99, %105
  %108 = select i1 %106, i64 %0, i64 0
  %109 = add i64 %107, %108
  %110 = icmp eq i64 %109, %30
  br i1 %110, label %111, label %90, !llvm.loop !14

111:                                              ; preds = %95, %35, %44
  %112 = add nuw nsw i64 %36, 1
  %113 = icmp eq i64 %112, 12
  br i1 %113, label %114, label %35, !llvm.loop !15

114:                                              ; preds = %31, %111, %90
  %115 = phi i32 [ 1, %111 ], [ 0, %90 ], [ 0, %31 ]
  ret i32 %115
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i64 @scale(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq i64 %1, 0
  br i1 %4, label %7, label %5

5:                                                ; preds = %3
  %6 = zext i64 %2 to i128
  br label %14

7:                                                ; preds = %14, %3
  %8 = phi i128 [ 0, %3 ], [ %24, %14 ]
  %9 = trunc nuw i128 %8 to i64
  %10 = getelementptr inbounds nuw i64, ptr %0, i64 %1
  store i64 %9, ptr %10, align 8, !tbaa !16
  %11 = icmp ne i128 %8, 0
  %12 = zext i1 %11 to i64
  %13 = add i64 %1, %12
  ret i64 %13

14:                                               ; preds = %5, %14
  %15 = phi i64 [ 0, %5 ], [ %23, %14 ]
  %16 = phi i128 [ 0, %5 ], [ %24, %14 ]
  %17 = getelementptr inbounds nuw i64, ptr %0, i64 %15
  %18 = load i64, ptr %17, align 8, !tbaa !16
  %19 = zext i64 %18 to i128
  %20 = mul nuw i128 %19, %6
  %21 = add nuw i128 %20, %16
  %22 = trunc i128 %21 to i64
  store i64 %22, ptr %17, align 8, !tbaa !16
  %23 = add nuw i64 %15, 1
  %24 = lshr i128 %21, 64
  %25 = icmp eq i64 %23, %1
  br i1 %25, label %7, label %14, !llvm.loop !18
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !16
  br label %15

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !19
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #9
  store i64 %8, ptr @random_state, align 8, !tbaa !16
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %15, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !19
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #9
  %14 = trunc i64 %13 to i32
  br label %15

15:                                               ; preds = %4, %5, %10
  %16 = phi i32 [ %14, %10 ], [ 160000, %5 ], [ 160000, %4 ]
  %17 = add nsw i32 %16, 2
  %18 = sext i32 %17 to i64
  %19 = tail call noalias ptr @calloc(i64 noundef range(i64 -2147483646, 2147483648) %18, i64 noundef 8) #10
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:                                               ; preds = %15
  tail call fastcc void @fail(ptr noundef nonnull @.str.2)
  unreachable

22:                                               ; preds = %15
  %23 = load i64, ptr @random_state, align 8, !tbaa !16
  %24 = mul i64 %23, 6364136223846793005
  %25 = add i64 %24, 1442695040888963407
  store i64 %25, ptr @random_state, align 8, !tbaa !16
  %26 = lshr i64 %25, 12
  %27 = and i64 %26, 4503599626321920
  %28 = or disjoint i64 %27, 2305843009213693953
  store i64 1, ptr %19, align 8, !tbaa !16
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
  br i1 %38, label %45, label %42

39:                                               ; preds = %31, %22
  tail call fastcc void @fail(ptr noundef nonnull @.str)
  unreachable

40:                                               ; preds = %75
  %41 = icmp eq i64 %77, 0
  br i1 %41, label %80, label %42

42:                                               ; preds = %34, %40
  %43 = phi i64 [ %77, %40 ], [ 1, %34 ]
  %44 = phi i32 [ %76, %40 ], [ 0, %34 ]
  br label %85

45:                                               ; preds = %34, %75
  %46 = phi i64 [ %78, %75 ], [ %28, %34 ]
  %47 = phi i64 [ %77, %75 ], [ 1, %34 ]
  %48 = phi i32 [ %76, %75 ], [ 0, %34 ]
  %49 = tail call i32 @is_prime(i64 noundef %46)
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %75, label %51

51:                                               ; preds = %45
  %52 = add nsw i32 %48, 1
  %53 = icmp eq i64 %47, 0
  br i1 %53, label %68, label %54

54:                                               ; preds = %51
  %55 = zext nneg i64 %46 to i128
  br label %56

56:                                               ; preds = %56, %54
  %57 = phi i64 [ 0, %54 ], [ %65, %56 ]
  %58 = phi i128 [ 0, %54 ], [ %66, %56 ]
  %59 = getelementptr inbounds nuw i64, ptr %19, i64 %57
  %60 = load i64, ptr %59, align 8, !tbaa !16
  %61 = zext i64 %60 to i128
  %62 = mul nuw nsw i128 %61, %55
  %63 = add nuw i128 %62, %58
  %64 = trunc i128 %63 to i64
  store i64 %64, ptr %59, align 8, !tbaa !16
  %65 = add nuw i64 %57, 1
  %66 = lshr i128 %63, 64
  %67 = icmp eq i64 %65, %47
  br i1 %67, label %68, label %56, !llvm.loop !18

68:                                               ; preds = %56, %51
  %69 = phi i128 [ 0, %51 ], [ %66, %56 ]
  %70 = trunc nuw i128 %69 to i64
  %71 = getelementptr inbounds nuw i64, ptr %19, i64 %47
  store i64 %70, ptr %71, align 8, !tbaa !16
  %72 = icmp ne i128 %69, 0
  %73 = zext i1 %72 to i64
  %74 = add i64 %47, %73
  br label %75

75:                                               ; preds = %45, %68
  %76 = phi i32 [ %52, %68 ], [ %48, %45 ]
  %77 = phi i64 [ %74, %68 ], [ %47, %45 ]
  %78 = add nuw nsw i64 %46, 2
  %79 = icmp ult i64 %78, %37
  br i1 %79, label %45, label %40, !llvm.loop !22

80:                                               ; preds = %85, %40
  %81 = phi i64 [ 0, %40 ], [ %43, %85 ]
  %82 = phi i32 [ %76, %40 ], [ %44, %85 ]
  %83 = phi i64 [ 0, %40 ], [ %94, %85 ]
  %84 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %82, i64 noundef %81, i64 noundef %83)
  ret i32 0

85:                                               ; preds = %42, %85
  %86 = phi i64 [ %95, %85 ], [ 0, %42 ]
  %87 = phi i64 [ %94, %85 ], [ 0, %42 ]
  %88 = getelementptr inbounds nuw i64, ptr %19, i64 %86
  %89 = load i64, ptr %88, align 8, !tbaa !16
  %90 = lshr i64 %87, 29
  %91 = xor i64 %90, %89
  %92 = xor i64 %91, %87
  %93 = mul i64 %92, 1099511628211
  %94 = add i64 %93, 1
  %95 = add nuw i64 %86, 1
  %96 = icmp eq i64 %95, %43
  br i1 %96, label %80, label %85, !llvm.loop !23
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail(ptr noundef %0) unnamed_addr #4 {
  %2 = load ptr, ptr @stderr, align 8, !tbaa !24
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %2, ptr noundef nonnull @.str.3, ptr noundef %0) #11
  tail call void @exit(i32 noundef 1) #12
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

attributes #0 = { nofree norecurse nosync nounwind memory(none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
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
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!8, !8, i64 0}
!13 = distinct !{!13, !11}
!14 = distinct !{!14, !11}
!15 = distinct !{!15, !11}
!16 = !{!17, !17, i64 0}
!17 = !{!"long", !8, i64 0}
!18 = distinct !{!18, !11}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 omnipotent char", !21, i64 0}
!21 = !{!"any pointer", !8, i64 0}
!22 = distinct !{!22, !11}
!23 = distinct !{!23, !11}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 _ZTS8_IO_FILE", !21, i64 0}
