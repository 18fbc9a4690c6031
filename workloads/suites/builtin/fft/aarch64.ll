; ModuleID = 'fft.c'
source_filename = "fft.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.complex = type { double, double }

@roots = internal unnamed_addr global [4096 x %struct.complex] zeroinitializer, align 8
@main.a = internal global [4096 x %struct.complex] zeroinitializer, align 8
@main.b = internal global [4096 x %struct.complex] zeroinitializer, align 8
@main.spare = internal global [4096 x %struct.complex] zeroinitializer, align 8
@.str = private unnamed_addr constant [27 x i8] c"total == total_a * total_b\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @transform(ptr noundef captures(none) %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  br label %3

3:                                                ; preds = %2, %234
  %4 = phi ptr [ %0, %2 ], [ %5, %234 ]
  %5 = phi ptr [ %1, %2 ], [ %4, %234 ]
  %6 = phi i64 [ 1024, %2 ], [ %235, %234 ]
  %7 = phi i64 [ 1, %2 ], [ %10, %234 ]
  %8 = shl i64 %7, 1
  %9 = mul nuw nsw i64 %7, 3
  %10 = shl i64 %7, 2
  %11 = shl i64 %7, 5
  %12 = mul nuw nsw i64 %7, 48
  %13 = getelementptr i8, ptr %5, i64 -8
  %14 = shl nuw nsw i64 %6, 6
  %15 = add nsw i64 %14, -48
  %16 = mul i64 %7, %15
  %17 = getelementptr i8, ptr %13, i64 %16
  %18 = getelementptr nuw i8, ptr %5, i64 8
  %19 = getelementptr i8, ptr %5, i64 %16
  %20 = shl nuw nsw i64 %7, 4
  %21 = getelementptr nuw i8, ptr %5, i64 %20
  %22 = getelementptr i8, ptr %5, i64 -8
  %23 = add nsw i64 %14, -32
  %24 = mul i64 %7, %23
  %25 = getelementptr i8, ptr %22, i64 %24
  %26 = getelementptr i8, ptr %5, i64 8
  %27 = getelementptr i8, ptr %26, i64 %20
  %28 = getelementptr i8, ptr %5, i64 %24
  %29 = getelementptr i8, ptr %5, i64 %11
  %30 = getelementptr i8, ptr %5, i64 -8
  %31 = add nsw i64 %14, -16
  %32 = mul i64 %7, %31
  %33 = getelementptr i8, ptr %30, i64 %32
  %34 = getelementptr i8, ptr %5, i64 8
  %35 = getelementptr i8, ptr %34, i64 %11
  %36 = getelementptr i8, ptr %5, i64 %32
  %37 = getelementptr i8, ptr %5, i64 %12
  %38 = getelementptr i8, ptr %5, i64 -8
  %39 = shl nuw nsw i64 %6, 6
  %40 = mul i64 %39, %7
  %41 = getelementptr i8, ptr %38, i64 %40
  %42 = getelementptr i8, ptr %5, i64 8
  %43 = getelementptr i8, ptr %42, i64 %12
  %44 = getelementptr i8, ptr %5, i64 %40
  %45 = getelementptr i8, ptr %4, i64 -8
  %46 = shl nuw nsw i64 %6, 4
  %47 = mul i64 %46, %7
  %48 = getelementptr i8, ptr %45, i64 %47
  %49 = getelementptr nuw i8, ptr %4, i64 8
  %50 = getelementptr i8, ptr %4, i64 %47
  %51 = getelementptr i8, ptr %4, <2 x i64> <i64 16384, i64 32768>
  %52 = getelementptr i8, ptr %4, i64 16376
  %53 = getelementptr i8, ptr %52, i64 %47
  %54 = getelementptr nuw i8, ptr %4, i64 16392
  %55 = extractelement <2 x ptr> %51, i64 0
  %56 = getelementptr i8, ptr %55, i64 %47
  %57 = getelementptr i8, ptr %4, i64 32760
  %58 = getelementptr i8, ptr %57, i64 %47
  %59 = getelementptr nuw i8, ptr %4, i64 32776
  %60 = extractelement <2 x ptr> %51, i64 1
  %61 = getelementptr i8, ptr %60, i64 %47
  %62 = getelementptr i8, ptr %4, i64 49152
  %63 = getelementptr i8, ptr %4, i64 49144
  %64 = getelementptr i8, ptr %63, i64 %47
  %65 = getelementptr nuw i8, ptr %4, i64 49160
  %66 = getelementptr i8, ptr %62, i64 %47
  %67 = insertelement <64 x ptr> poison, ptr %18, i64 0
  %68 = insertelement <64 x ptr> %67, ptr %62, i64 1
  %69 = insertelement <64 x ptr> %68, ptr %27, i64 2
  %70 = insertelement <64 x ptr> %69, ptr %21, i64 3
  %71 = insertelement <64 x ptr> %70, ptr %35, i64 4
  %72 = insertelement <64 x ptr> %71, ptr %43, i64 5
  %73 = insertelement <64 x ptr> poison, ptr %61, i64 0
  %74 = insertelement <64 x ptr> %73, ptr %19, i64 1
  %75 = insertelement <64 x ptr> %74, ptr %66, i64 2
  %76 = insertelement <64 x ptr> %75, ptr %25, i64 3
  %77 = insertelement <64 x ptr> %76, ptr %33, i64 4
  %78 = insertelement <64 x ptr> %77, ptr %41, i64 5
  %79 = insertelement <64 x ptr> %78, ptr %48, i64 6
  %80 = insertelement <64 x ptr> %79, ptr %50, i64 7
  %81 = insertelement <64 x ptr> %80, ptr %56, i64 8
  %82 = insertelement <64 x ptr> %81, ptr %28, i64 9
  %83 = insertelement <64 x ptr> %82, ptr %36, i64 10
  %84 = insertelement <64 x ptr> %83, ptr %44, i64 11
  %85 = shufflevector <64 x ptr> %84, <64 x ptr> poison, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 3, i32 5, i32 3, i32 6, i32 7, i32 3, i32 8, i32 3, i32 0, i32 3, i32 2, i32 4, i32 9, i32 5, i32 9, i32 6, i32 7, i32 9, i32 8, i32 9, i32 0, i32 9, i32 2, i32 4, i32 5, i32 4, i32 6, i32 7, i32 4, i32 8, i32 4, i32 0, i32 4, i32 2, i32 5, i32 10, i32 6, i32 7, i32 10, i32 8, i32 10, i32 0, i32 10, i32 2, i32 5, i32 6, i32 7, i32 5, i32 8, i32 5, i32 0, i32 5, i32 2, i32 6, i32 7, i32 11, i32 8, i32 11, i32 0>
  %86 = shufflevector <64 x ptr> %82, <64 x ptr> poison, <16 x i32> <i32 poison, i32 poison, i32 9, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 4, i32 5, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %87 = insertelement <16 x ptr> %86, ptr %19, i64 0
  %88 = insertelement <16 x ptr> %87, ptr %64, i64 1
  %89 = insertelement <16 x ptr> %88, ptr %36, i64 4
  %90 = insertelement <16 x ptr> %89, ptr %44, i64 5
  %91 = insertelement <16 x ptr> %90, ptr %53, i64 6
  %92 = insertelement <16 x ptr> %91, ptr %58, i64 7
  %93 = shufflevector <16 x ptr> %92, <16 x ptr> poison, <64 x i32> <i32 0, i32 1, i32 0, i32 2, i32 3, i32 4, i32 3, i32 5, i32 3, i32 3, i32 6, i32 3, i32 7, i32 3, i32 1, i32 3, i32 2, i32 4, i32 2, i32 5, i32 2, i32 2, i32 6, i32 2, i32 7, i32 2, i32 1, i32 2, i32 4, i32 8, i32 5, i32 8, i32 8, i32 6, i32 8, i32 7, i32 8, i32 1, i32 8, i32 4, i32 5, i32 4, i32 4, i32 6, i32 4, i32 7, i32 4, i32 1, i32 4, i32 5, i32 9, i32 9, i32 6, i32 9, i32 7, i32 9, i32 1, i32 9, i32 5, i32 5, i32 6, i32 5, i32 7, i32 5>
  %94 = shufflevector <2 x ptr> %51, <2 x ptr> poison, <64 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %95 = shufflevector <64 x ptr> %72, <64 x ptr> %94, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 64, i32 65, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %96 = icmp ult i64 %7, 24
  %97 = icmp ult ptr %5, %19
  %98 = icmp ult ptr %18, %17
  %99 = and i1 %97, %98
  %100 = icmp ult ptr %5, %25
  %101 = icmp ult ptr %21, %17
  %102 = and i1 %100, %101
  %103 = icmp ult ptr %5, %28
  %104 = icmp ult ptr %27, %17
  %105 = and i1 %103, %104
  %106 = icmp ult ptr %5, %33
  %107 = icmp ult ptr %29, %17
  %108 = and i1 %106, %107
  %109 = icmp ult ptr %5, %36
  %110 = icmp ult ptr %35, %17
  %111 = and i1 %109, %110
  %112 = icmp ult ptr %5, %41
  %113 = icmp ult ptr %37, %17
  %114 = and i1 %112, %113
  %115 = icmp ult ptr %5, %44
  %116 = icmp ult ptr %43, %17
  %117 = and i1 %115, %116
  %118 = icmp ult ptr %5, %48
  %119 = icmp ult ptr %4, %17
  %120 = and i1 %118, %119
  %121 = icmp ult ptr %5, %50
  %122 = icmp ult ptr %49, %17
  %123 = and i1 %121, %122
  %124 = icmp ult ptr %5, %53
  %125 = icmp ult ptr %55, %17
  %126 = and i1 %124, %125
  %127 = icmp ult ptr %5, %56
  %128 = icmp ult ptr %54, %17
  %129 = and i1 %127, %128
  %130 = icmp ult ptr %5, %58
  %131 = icmp ult ptr %60, %17
  %132 = and i1 %130, %131
  %133 = icmp ult ptr %5, %61
  %134 = icmp ult ptr %59, %17
  %135 = and i1 %133, %134
  %136 = icmp ult ptr %5, %64
  %137 = icmp ult ptr %62, %17
  %138 = and i1 %136, %137
  %139 = icmp ult ptr %5, %66
  %140 = icmp ult ptr %65, %17
  %141 = and i1 %139, %140
  %142 = icmp ult ptr %18, %25
  %143 = icmp ult ptr %21, %19
  %144 = and i1 %142, %143
  %145 = icmp ult ptr %18, %28
  %146 = icmp ult ptr %27, %19
  %147 = and i1 %145, %146
  %148 = icmp ult ptr %18, %33
  %149 = icmp ult ptr %29, %19
  %150 = and i1 %148, %149
  %151 = icmp ult ptr %18, %36
  %152 = icmp ult ptr %35, %19
  %153 = and i1 %151, %152
  %154 = icmp ult ptr %18, %41
  %155 = icmp ult ptr %37, %19
  %156 = and i1 %154, %155
  %157 = icmp ult ptr %18, %44
  %158 = icmp ult ptr %43, %19
  %159 = and i1 %157, %158
  %160 = icmp ult ptr %18, %48
  %161 = icmp ult ptr %4, %19
  %162 = and i1 %160, %161
  %163 = icmp ult ptr %18, %50
  %164 = icmp ult ptr %49, %19
  %165 = and i1 %163, %164
  %166 = icmp ult ptr %18, %53
  %167 = icmp ult ptr %55, %19
  %168 = and i1 %166, %167
  %169 = icmp ult ptr %18, %56
  %170 = icmp ult ptr %54, %19
  %171 = and i1 %169, %170
  %172 = icmp ult ptr %18, %58
  %173 = icmp ult ptr %60, %19
  %174 = and i1 %172, %173
  %175 = insertelement <64 x ptr> %95, ptr %29, i64 8
  %176 = insertelement <64 x ptr> %175, ptr %37, i64 9
  %177 = shufflevector <64 x ptr> %176, <64 x ptr> poison, <64 x i32> <i32 0, i32 1, i32 0, i32 2, i32 3, i32 4, i32 3, i32 5, i32 3, i32 3, i32 6, i32 3, i32 7, i32 3, i32 1, i32 3, i32 2, i32 4, i32 2, i32 5, i32 2, i32 2, i32 6, i32 2, i32 7, i32 2, i32 1, i32 2, i32 4, i32 8, i32 5, i32 8, i32 8, i32 6, i32 8, i32 7, i32 8, i32 1, i32 8, i32 4, i32 5, i32 4, i32 4, i32 6, i32 4, i32 7, i32 4, i32 1, i32 4, i32 5, i32 9, i32 9, i32 6, i32 9, i32 7, i32 9, i32 1, i32 9, i32 5, i32 5, i32 6, i32 5, i32 7, i32 5>
  %178 = icmp ult <64 x ptr> %177, %85
  %179 = shufflevector <64 x ptr> %175, <64 x ptr> poison, <64 x i32> <i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 8, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %180 = insertelement <64 x ptr> %179, ptr %59, i64 0
  %181 = insertelement <64 x ptr> %180, ptr %18, i64 1
  %182 = insertelement <64 x ptr> %181, ptr %65, i64 2
  %183 = insertelement <64 x ptr> %182, ptr %21, i64 3
  %184 = insertelement <64 x ptr> %183, ptr %29, i64 4
  %185 = insertelement <64 x ptr> %184, ptr %37, i64 6
  %186 = insertelement <64 x ptr> %185, ptr %4, i64 8
  %187 = insertelement <64 x ptr> %186, ptr %49, i64 9
  %188 = insertelement <64 x ptr> %187, ptr %54, i64 11
  %189 = insertelement <64 x ptr> %188, ptr %27, i64 17
  %190 = insertelement <64 x ptr> %189, ptr %35, i64 43
  %191 = insertelement <64 x ptr> %190, ptr %43, i64 60
  %192 = shufflevector <64 x ptr> %191, <64 x ptr> poison, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 3, i32 6, i32 3, i32 8, i32 9, i32 3, i32 11, i32 3, i32 0, i32 3, i32 2, i32 4, i32 17, i32 6, i32 17, i32 8, i32 9, i32 17, i32 11, i32 17, i32 0, i32 17, i32 2, i32 4, i32 6, i32 30, i32 8, i32 9, i32 4, i32 11, i32 4, i32 0, i32 4, i32 2, i32 6, i32 40, i32 8, i32 9, i32 43, i32 11, i32 43, i32 0, i32 43, i32 2, i32 6, i32 8, i32 9, i32 6, i32 11, i32 6, i32 0, i32 6, i32 2, i32 8, i32 9, i32 60, i32 11, i32 60, i32 0>
  %193 = icmp ult <64 x ptr> %192, %93
  %194 = and <64 x i1> %178, %193
  %195 = icmp ult ptr %43, %64
  %196 = icmp ult ptr %62, %44
  %197 = and i1 %195, %196
  %198 = icmp ult ptr %43, %66
  %199 = icmp ult ptr %65, %44
  %200 = and i1 %198, %199
  %201 = bitcast <64 x i1> %194 to i64
  %202 = icmp ne i64 %201, 0
  %203 = or i1 %202, %99
  %204 = or i1 %102, %105
  %205 = or i1 %108, %111
  %206 = or i1 %114, %117
  %207 = or i1 %120, %123
  %208 = or i1 %126, %129
  %209 = or i1 %132, %135
  %210 = or i1 %138, %141
  %211 = or i1 %144, %147
  %212 = or i1 %150, %153
  %213 = or i1 %156, %159
  %214 = or i1 %162, %165
  %215 = or i1 %168, %171
  %216 = or i1 %174, %197
  %217 = or i1 %203, %204
  %218 = or i1 %205, %206
  %219 = or i1 %207, %208
  %220 = or i1 %209, %210
  %221 = or i1 %211, %212
  %222 = or i1 %213, %214
  %223 = or i1 %215, %216
  %224 = or i1 %217, %218
  %225 = or i1 %219, %220
  %226 = or i1 %221, %222
  %227 = or i1 %223, %200
  %228 = or i1 %224, %225
  %229 = or i1 %226, %227
  %230 = or i1 %228, %229
  %231 = and i64 %7, -4
  %232 = icmp eq i64 %7, %231
  br label %237

233:                                              ; preds = %234
  ret void

234:                                              ; preds = %327
  %235 = lshr i64 %6, 2
  %236 = icmp eq i64 %235, 0
  br i1 %236, label %233, label %3, !llvm.loop !10

237:                                              ; preds = %327, %3
  %238 = phi i64 [ 0, %3 ], [ %328, %327 ]
  %239 = mul nuw nsw i64 %238, %7
  %240 = getelementptr inbounds %struct.complex, ptr @roots, i64 %239
  %241 = load <2 x double>, ptr %240, align 8, !tbaa !12
  %242 = mul nuw nsw i64 %8, %238
  %243 = getelementptr inbounds %struct.complex, ptr @roots, i64 %242
  %244 = load <2 x double>, ptr %243, align 8, !tbaa !12
  %245 = mul nuw nsw i64 %9, %238
  %246 = getelementptr inbounds nuw %struct.complex, ptr @roots, i64 %245
  %247 = load <2 x double>, ptr %246, align 8, !tbaa !12
  %248 = getelementptr %struct.complex, ptr %4, i64 %239
  %249 = mul nuw nsw i64 %10, %238
  %250 = getelementptr %struct.complex, ptr %5, i64 %249
  %251 = select i1 %96, i1 true, i1 %230
  br i1 %251, label %322, label %252

252:                                              ; preds = %237
  %253 = shufflevector <2 x double> %241, <2 x double> poison, <2 x i32> zeroinitializer
  %254 = shufflevector <2 x double> %241, <2 x double> poison, <2 x i32> <i32 1, i32 1>
  %255 = shufflevector <2 x double> %244, <2 x double> poison, <2 x i32> zeroinitializer
  %256 = shufflevector <2 x double> %244, <2 x double> poison, <2 x i32> <i32 1, i32 1>
  %257 = shufflevector <2 x double> %247, <2 x double> poison, <2 x i32> zeroinitializer
  %258 = shufflevector <2 x double> %247, <2 x double> poison, <2 x i32> <i32 1, i32 1>
  br label %259

259:                                              ; preds = %259, %252
  %260 = phi i64 [ 0, %252 ], [ %319, %259 ]
  %261 = getelementptr %struct.complex, ptr %248, i64 %260
  %262 = load <4 x double>, ptr %261, align 8, !tbaa !12
  %263 = shufflevector <4 x double> %262, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %264 = shufflevector <4 x double> %262, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %265 = getelementptr inbounds nuw i8, ptr %261, i64 16384
  %266 = load <4 x double>, ptr %265, align 8, !tbaa !12
  %267 = shufflevector <4 x double> %266, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %268 = shufflevector <4 x double> %266, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %269 = getelementptr inbounds nuw i8, ptr %261, i64 32768
  %270 = load <4 x double>, ptr %269, align 8, !tbaa !12
  %271 = shufflevector <4 x double> %270, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %272 = shufflevector <4 x double> %270, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %273 = getelementptr inbounds nuw i8, ptr %261, i64 49152
  %274 = load <4 x double>, ptr %273, align 8, !tbaa !12
  %275 = shufflevector <4 x double> %274, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %276 = shufflevector <4 x double> %274, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %277 = fadd <2 x double> %263, %271
  %278 = fadd <2 x double> %264, %272
  %279 = fadd <2 x double> %267, %275
  %280 = fadd <2 x double> %268, %276
  %281 = fsub <2 x double> %263, %271
  %282 = fsub <2 x double> %264, %272
  %283 = fsub <2 x double> %276, %268
  %284 = fsub <2 x double> %267, %275
  %285 = getelementptr %struct.complex, ptr %250, i64 %260
  %286 = fadd <2 x double> %277, %279
  %287 = fadd <2 x double> %278, %280
  %288 = shufflevector <2 x double> %286, <2 x double> %287, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %288, ptr %285, align 8, !tbaa !12
  %289 = getelementptr inbounds nuw %struct.complex, ptr %285, i64 %7
  %290 = fsub <2 x double> %281, %283
  %291 = fsub <2 x double> %282, %284
  %292 = fmul <2 x double> %253, %290
  %293 = fmul <2 x double> %254, %291
  %294 = fsub <2 x double> %292, %293
  %295 = fmul <2 x double> %253, %291
  %296 = fmul <2 x double> %254, %290
  %297 = fadd <2 x double> %295, %296
  %298 = shufflevector <2 x double> %294, <2 x double> %297, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %298, ptr %289, align 8, !tbaa !12
  %299 = getelementptr inbounds nuw i8, ptr %285, i64 %11
  %300 = fsub <2 x double> %277, %279
  %301 = fsub <2 x double> %278, %280
  %302 = fmul <2 x double> %255, %300
  %303 = fmul <2 x double> %256, %301
  %304 = fsub <2 x double> %302, %303
  %305 = fmul <2 x double> %255, %301
  %306 = fmul <2 x double> %256, %300
  %307 = fadd <2 x double> %306, %305
  %308 = shufflevector <2 x double> %304, <2 x double> %307, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %308, ptr %299, align 8, !tbaa !12
  %309 = getelementptr inbounds nuw i8, ptr %285, i64 %12
  %310 = fadd <2 x double> %281, %283
  %311 = fadd <2 x double> %282, %284
  %312 = fmul <2 x double> %257, %310
  %313 = fmul <2 x double> %258, %311
  %314 = fsub <2 x double> %312, %313
  %315 = fmul <2 x double> %257, %311
  %316 = fmul <2 x double> %258, %310
  %317 = fadd <2 x double> %315, %316
  %318 = shufflevector <2 x double> %314, <2 x double> %317, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %318, ptr %309, align 8, !tbaa !12
  %319 = add nuw i64 %260, 2
  %320 = icmp eq i64 %319, %231
  br i1 %320, label %321, label %259, !llvm.loop !14

321:                                              ; preds = %259
  br i1 %232, label %327, label %322

322:                                              ; preds = %237, %321
  %323 = phi i64 [ %231, %321 ], [ 0, %237 ]
  %324 = shufflevector <2 x double> %241, <2 x double> poison, <2 x i32> <i32 1, i32 0>
  %325 = shufflevector <2 x double> %244, <2 x double> poison, <2 x i32> <i32 1, i32 0>
  %326 = shufflevector <2 x double> %247, <2 x double> poison, <2 x i32> <i32 1, i32 0>
  br label %330

327:                                              ; preds = %330, %321
  %328 = add nuw nsw i64 %238, 1
  %329 = icmp eq i64 %328, %6
  br i1 %329, label %234, label %237, !llvm.loop !17

330:                                              ; preds = %322, %330
  %331 = phi i64 [ %396, %330 ], [ %323, %322 ]
  %332 = getelementptr %struct.complex, ptr %248, i64 %331
  %333 = load double, ptr %332, align 8, !tbaa !12
  %334 = getelementptr inbounds nuw i8, ptr %332, i64 8
  %335 = load double, ptr %334, align 8, !tbaa !12
  %336 = getelementptr inbounds nuw i8, ptr %332, i64 16384
  %337 = load double, ptr %336, align 8, !tbaa !12
  %338 = getelementptr inbounds nuw i8, ptr %332, i64 16392
  %339 = load double, ptr %338, align 8, !tbaa !12
  %340 = getelementptr inbounds nuw i8, ptr %332, i64 32768
  %341 = load double, ptr %340, align 8, !tbaa !12
  %342 = getelementptr inbounds nuw i8, ptr %332, i64 32776
  %343 = load double, ptr %342, align 8, !tbaa !12
  %344 = getelementptr inbounds nuw i8, ptr %332, i64 49152
  %345 = load double, ptr %344, align 8, !tbaa !12
  %346 = getelementptr inbounds nuw i8, ptr %332, i64 49160
  %347 = load double, ptr %346, align 8, !tbaa !12
  %348 = fadd double %333, %341
  %349 = fadd double %335, %343
  %350 = fadd double %337, %345
  %351 = fadd double %339, %347
  %352 = fsub double %333, %341
  %353 = fsub double %335, %343
  %354 = fsub double %347, %339
  %355 = fsub double %337, %345
  %356 = getelementptr %struct.complex, ptr %250, i64 %331
  %357 = fadd double %348, %350
  %358 = fadd double %349, %351
  store double %357, ptr %356, align 8, !tbaa !12
  %359 = getelementptr inbounds nuw i8, ptr %356, i64 8
  store double %358, ptr %359, align 8, !tbaa !12
  %360 = getelementptr inbounds nuw %struct.complex, ptr %356, i64 %7
  %361 = fsub double %352, %354
  %362 = fsub double %353, %355
  %363 = insertelement <2 x double> poison, double %362, i64 0
  %364 = shufflevector <2 x double> %363, <2 x double> poison, <2 x i32> zeroinitializer
  %365 = fmul <2 x double> %324, %364
  %366 = insertelement <2 x double> poison, double %361, i64 0
  %367 = shufflevector <2 x double> %366, <2 x double> poison, <2 x i32> zeroinitializer
  %368 = fmul <2 x double> %241, %367
  %369 = fsub <2 x double> %368, %365
  %370 = fadd <2 x double> %368, %365
  %371 = shufflevector <2 x double> %369, <2 x double> %370, <2 x i32> <i32 0, i32 3>
  store <2 x double> %371, ptr %360, align 8, !tbaa !12
  %372 = getelementptr inbounds nuw i8, ptr %356, i64 %11
  %373 = fsub double %348, %350
  %374 = fsub double %349, %351
  %375 = insertelement <2 x double> poison, double %374, i64 0
  %376 = shufflevector <2 x double> %375, <2 x double> poison, <2 x i32> zeroinitializer
  %377 = fmul <2 x double> %325, %376
  %378 = insertelement <2 x double> poison, double %373, i64 0
  %379 = shufflevector <2 x double> %378, <2 x double> poison, <2 x i32> zeroinitializer
  %380 = fmul <2 x double> %244, %379
  %381 = fsub <2 x double> %380, %377
  %382 = fadd <2 x double> %380, %377
  %383 = shufflevector <2 x double> %381, <2 x double> %382, <2 x i32> <i32 0, i32 3>
  store <2 x double> %383, ptr %372, align 8, !tbaa !12
  %384 = getelementptr inbounds nuw i8, ptr %356, i64 %12
  %385 = fadd double %352, %354
  %386 = fadd double %353, %355
  %387 = insertelement <2 x double> poison, double %386, i64 0
  %388 = shufflevector <2 x double> %387, <2 x double> poison, <2 x i32> zeroinitializer
  %389 = fmul <2 x double> %326, %388
  %390 = insertelement <2 x double> poison, double %385, i64 0
  %391 = shufflevector <2 x double> %390, <2 x double> poison, <2 x i32> zeroinitializer
  %392 = fmul <2 x double> %247, %391
  %393 = fsub <2 x double> %392, %389
  %394 = fadd <2 x double> %392, %389
  %395 = shufflevector <2 x double> %393, <2 x double> %394, <2 x i32> <i32 0, i32 3>
  store <2 x double> %395, ptr %384, align 8, !tbaa !12
  %396 = add nuw nsw i64 %331, 1
  %397 = icmp eq i64 %396, %7
  br i1 %397, label %327, label %330, !llvm.loop !18
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !19
  br label %15

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !21
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #7
  store i64 %8, ptr @random_state, align 8, !tbaa !19
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %15, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !21
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #7
  %14 = trunc i64 %13 to i32
  br label %15

15:                                               ; preds = %4, %5, %10
  %16 = phi i32 [ %14, %10 ], [ 900, %5 ], [ 900, %4 ]
  br label %21

17:                                               ; preds = %21
  %18 = icmp sgt i32 %16, 0
  br i1 %18, label %19, label %41

19:                                               ; preds = %17
  %20 = load i64, ptr @random_state, align 8
  br label %37

21:                                               ; preds = %15, %21
  %22 = phi i64 [ 0, %15 ], [ %32, %21 ]
  %23 = getelementptr inbounds nuw %struct.complex, ptr @roots, i64 %22
  %24 = trunc nuw nsw i64 %22 to i32
  %25 = uitofp nneg i32 %24 to double
  %26 = fmul double %25, 0x401921FB54442D18
  %27 = fmul double %26, 0x3F30000000000000
  %28 = tail call double @cos(double noundef %27) #7, !tbaa !6
  %29 = tail call double @sin(double noundef %27) #7, !tbaa !6
  %30 = fneg double %29
  store double %28, ptr %23, align 8, !tbaa !12
  %31 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store double %30, ptr %31, align 8, !tbaa !12
  %32 = add nuw nsw i64 %22, 1
  %33 = icmp eq i64 %32, 4096
  br i1 %33, label %17, label %21, !llvm.loop !24

34:                                               ; preds = %88
  %35 = add nuw nsw i32 %39, 1
  %36 = icmp eq i32 %35, %16
  br i1 %36, label %41, label %37, !llvm.loop !25

37:                                               ; preds = %19, %34
  %38 = phi i64 [ %105, %34 ], [ 0, %19 ]
  %39 = phi i32 [ %35, %34 ], [ 0, %19 ]
  %40 = phi i64 [ %70, %34 ], [ %20, %19 ]
  br label %64

41:                                               ; preds = %34, %17
  %42 = phi i64 [ 0, %17 ], [ %105, %34 ]
  %43 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %42)
  ret i32 0

44:                                               ; preds = %64
  store i64 %70, ptr @random_state, align 8, !tbaa !19
  tail call void @transform(ptr noundef nonnull @main.a, ptr noundef nonnull @main.spare)
  tail call void @transform(ptr noundef nonnull @main.b, ptr noundef nonnull @main.spare)
  br label %45

45:                                               ; preds = %45, %44
  %46 = phi i64 [ 0, %44 ], [ %62, %45 ]
  %47 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %46
  %48 = getelementptr inbounds nuw %struct.complex, ptr @main.b, i64 %46
  %49 = load <4 x double>, ptr %47, align 8
  %50 = shufflevector <4 x double> %49, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %51 = shufflevector <4 x double> %49, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %52 = load <4 x double>, ptr %48, align 8
  %53 = shufflevector <4 x double> %52, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %54 = shufflevector <4 x double> %52, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %55 = fmul <2 x double> %50, %53
  %56 = fmul <2 x double> %51, %54
  %57 = fsub <2 x double> %55, %56
  %58 = fmul <2 x double> %50, %54
  %59 = fmul <2 x double> %51, %53
  %60 = fadd <2 x double> %59, %58
  %61 = shufflevector <2 x double> %57, <2 x double> %60, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %61, ptr %47, align 8, !tbaa !12
  %62 = add nuw i64 %46, 2
  %63 = icmp eq i64 %62, 4096
  br i1 %63, label %87, label %45, !llvm.loop !26

64:                                               ; preds = %37, %64
  %65 = phi i64 [ 0, %37 ], [ %85, %64 ]
  %66 = phi i64 [ 0, %37 ], [ %78, %64 ]
  %67 = phi i64 [ 0, %37 ], [ %84, %64 ]
  %68 = phi i64 [ %40, %37 ], [ %70, %64 ]
  %69 = mul i64 %68, 6364136223846793005
  %70 = add i64 %69, 1442695040888963407
  %71 = lshr i64 %70, 32
  %72 = trunc nuw i64 %71 to i32
  %73 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %65
  %74 = lshr i32 %72, 24
  %75 = uitofp nneg i32 %74 to double
  store double %75, ptr %73, align 8, !tbaa !12
  %76 = getelementptr inbounds nuw i8, ptr %73, i64 8
  store double 0.000000e+00, ptr %76, align 8, !tbaa !12
  %77 = zext nneg i32 %74 to i64
  %78 = add nuw nsw i64 %66, %77
  %79 = getelementptr inbounds nuw %struct.complex, ptr @main.b, i64 %65
  %80 = and i32 %72, 255
  %81 = uitofp nneg i32 %80 to double
  store double %81, ptr %79, align 8, !tbaa !12
  %82 = getelementptr inbounds nuw i8, ptr %79, i64 8
  store double 0.000000e+00, ptr %82, align 8, !tbaa !12
  %83 = and i64 %71, 255
  %84 = add nuw nsw i64 %83, %67
  %85 = add nuw nsw i64 %65, 1
  %86 = icmp eq i64 %85, 4096
  br i1 %86, label %44, label %64, !llvm.loop !27

87:                                               ; preds = %45
  tail call void @transform(ptr noundef nonnull @main.a, ptr noundef nonnull @main.spare)
  br label %91

88:                                               ; preds = %91
  %89 = mul nuw nsw i64 %78, %84
  %90 = icmp eq i64 %100, %89
  br i1 %90, label %34, label %108

91:                                               ; preds = %87, %91
  %92 = phi i64 [ 0, %87 ], [ %106, %91 ]
  %93 = phi i64 [ %38, %87 ], [ %105, %91 ]
  %94 = phi i64 [ 0, %87 ], [ %100, %91 ]
  %95 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %92
  %96 = load double, ptr %95, align 8, !tbaa !28
  %97 = fmul double %96, 0x3F30000000000000
  %98 = fadd double %97, 5.000000e-01
  %99 = fptosi double %98 to i64
  %100 = add nsw i64 %94, %99
  %101 = lshr i64 %93, 29
  %102 = xor i64 %101, %93
  %103 = xor i64 %102, %99
  %104 = mul i64 %103, 1099511628211
  %105 = add i64 %104, 1
  %106 = add nuw nsw i64 %92, 1
  %107 = icmp eq i64 %106, 4096
  br i1 %107, label %88, label %91, !llvm.loop !30

108:                                              ; preds = %88
  tail call fastcc void @fail()
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @cos(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sin(double noundef) local_unnamed_addr #2

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #3 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !31
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str) #8
  tail call void @exit(i32 noundef 1) #9
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #5

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #6

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nounwind }
attributes #8 = { cold nounwind }
attributes #9 = { cold noreturn nounwind }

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
!12 = !{!13, !13, i64 0}
!13 = !{!"double", !8, i64 0}
!14 = distinct !{!14, !11, !15, !16}
!15 = !{!"llvm.loop.isvectorized", i32 1}
!16 = !{!"llvm.loop.unroll.runtime.disable"}
!17 = distinct !{!17, !11}
!18 = distinct !{!18, !11, !15}
!19 = !{!20, !20, i64 0}
!20 = !{!"long", !8, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 omnipotent char", !23, i64 0}
!23 = !{!"any pointer", !8, i64 0}
!24 = distinct !{!24, !11}
!25 = distinct !{!25, !11}
!26 = distinct !{!26, !11, !15, !16}
!27 = distinct !{!27, !11}
!28 = !{!29, !13, i64 0}
!29 = !{!"", !13, i64 0, !13, i64 8}
!30 = distinct !{!30, !11}
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 _ZTS8_IO_FILE", !23, i64 0}
