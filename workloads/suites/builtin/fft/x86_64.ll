; ModuleID = 'fft.c'
source_filename = "fft.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.complex = type { double, double }

@roots = internal unnamed_addr global [4096 x %struct.complex] zeroinitializer, align 16
@main.a = internal global [4096 x %struct.complex] zeroinitializer, align 16
@main.b = internal global [4096 x %struct.complex] zeroinitializer, align 16
@main.spare = internal global [4096 x %struct.complex] zeroinitializer, align 16
@.str = private unnamed_addr constant [27 x i8] c"total == total_a * total_b\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"checksum %016lx\0A\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @transform(ptr noundef captures(none) %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  br label %3

3:                                                ; preds = %2, %446
  %4 = phi ptr [ %0, %2 ], [ %5, %446 ]
  %5 = phi ptr [ %1, %2 ], [ %4, %446 ]
  %6 = phi i64 [ 1024, %2 ], [ %447, %446 ]
  %7 = phi i64 [ 1, %2 ], [ %10, %446 ]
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
  %49 = getelementptr i8, ptr %4, <4 x i64> <i64 8, i64 16384, i64 16392, i64 32768>
  %50 = getelementptr i8, ptr %4, <2 x i64> <i64 8, i64 16392>
  %51 = getelementptr i8, ptr %4, <2 x i64> <i64 32768, i64 8>
  %52 = getelementptr i8, ptr %4, <4 x i64> <i64 8, i64 16384, i64 16392, i64 32768>
  %53 = getelementptr nuw i8, ptr %4, i64 8
  %54 = getelementptr i8, ptr %4, i64 %47
  %55 = getelementptr i8, ptr %4, <2 x i64> <i64 16384, i64 32768>
  %56 = getelementptr i8, ptr %4, <2 x i64> <i64 32776, i64 16384>
  %57 = getelementptr i8, ptr %4, i64 16384
  %58 = getelementptr i8, ptr %4, i64 16376
  %59 = getelementptr i8, ptr %58, i64 %47
  %60 = getelementptr i8, ptr %4, <2 x i64> <i64 16392, i64 32776>
  %61 = getelementptr nuw i8, ptr %4, i64 16392
  %62 = getelementptr i8, ptr %57, i64 %47
  %63 = getelementptr i8, ptr %4, i64 32768
  %64 = getelementptr i8, ptr %4, i64 32760
  %65 = getelementptr i8, ptr %64, i64 %47
  %66 = getelementptr i8, ptr %4, <2 x i64> <i64 32776, i64 49152>
  %67 = getelementptr nuw i8, ptr %4, i64 32776
  %68 = getelementptr i8, ptr %63, i64 %47
  %69 = getelementptr i8, ptr %4, i64 49152
  %70 = getelementptr i8, ptr %4, i64 49144
  %71 = getelementptr i8, ptr %70, i64 %47
  %72 = getelementptr nuw i8, ptr %4, i64 49160
  %73 = getelementptr i8, ptr %69, i64 %47
  %74 = insertelement <8 x ptr> poison, ptr %5, i64 0
  %75 = shufflevector <8 x ptr> %74, <8 x ptr> poison, <8 x i32> zeroinitializer
  %76 = insertelement <8 x ptr> poison, ptr %19, i64 0
  %77 = insertelement <8 x ptr> %76, ptr %25, i64 1
  %78 = insertelement <8 x ptr> %77, ptr %28, i64 2
  %79 = insertelement <8 x ptr> %78, ptr %33, i64 3
  %80 = insertelement <8 x ptr> %79, ptr %36, i64 4
  %81 = insertelement <8 x ptr> %80, ptr %41, i64 5
  %82 = insertelement <8 x ptr> %81, ptr %44, i64 6
  %83 = insertelement <8 x ptr> %82, ptr %48, i64 7
  %84 = insertelement <8 x ptr> poison, ptr %18, i64 0
  %85 = insertelement <8 x ptr> %84, ptr %21, i64 1
  %86 = insertelement <8 x ptr> %85, ptr %27, i64 2
  %87 = insertelement <8 x ptr> %86, ptr %29, i64 3
  %88 = insertelement <8 x ptr> %87, ptr %35, i64 4
  %89 = insertelement <8 x ptr> %88, ptr %37, i64 5
  %90 = insertelement <8 x ptr> %89, ptr %43, i64 6
  %91 = insertelement <8 x ptr> %90, ptr %4, i64 7
  %92 = insertelement <8 x ptr> poison, ptr %17, i64 0
  %93 = shufflevector <8 x ptr> %92, <8 x ptr> poison, <8 x i32> zeroinitializer
  %94 = insertelement <8 x ptr> poison, ptr %21, i64 0
  %95 = insertelement <8 x ptr> %94, ptr %5, i64 1
  %96 = shufflevector <8 x ptr> %95, <8 x ptr> poison, <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 0>
  %97 = insertelement <8 x ptr> poison, ptr %54, i64 0
  %98 = insertelement <8 x ptr> %97, ptr %59, i64 1
  %99 = insertelement <8 x ptr> %98, ptr %62, i64 2
  %100 = insertelement <8 x ptr> %99, ptr %65, i64 3
  %101 = insertelement <8 x ptr> %100, ptr %68, i64 4
  %102 = insertelement <8 x ptr> %101, ptr %71, i64 5
  %103 = insertelement <8 x ptr> %102, ptr %73, i64 6
  %104 = insertelement <8 x ptr> %103, ptr %19, i64 7
  %105 = insertelement <4 x ptr> poison, ptr %19, i64 0
  %106 = insertelement <4 x ptr> %105, ptr %73, i64 1
  %107 = insertelement <4 x ptr> %106, ptr %25, i64 2
  %108 = insertelement <4 x ptr> %107, ptr %33, i64 3
  %109 = insertelement <4 x ptr> poison, ptr %18, i64 0
  %110 = insertelement <4 x ptr> %109, ptr %72, i64 1
  %111 = insertelement <4 x ptr> %110, ptr %21, i64 2
  %112 = insertelement <4 x ptr> %111, ptr %29, i64 3
  %113 = insertelement <4 x ptr> poison, ptr %71, i64 0
  %114 = insertelement <4 x ptr> %113, ptr %19, i64 1
  %115 = insertelement <4 x ptr> %114, ptr %28, i64 2
  %116 = insertelement <4 x ptr> %115, ptr %25, i64 3
  %117 = insertelement <4 x ptr> poison, ptr %25, i64 0
  %118 = insertelement <4 x ptr> %117, ptr %73, i64 1
  %119 = insertelement <4 x ptr> %118, ptr %28, i64 2
  %120 = insertelement <4 x ptr> %119, ptr %36, i64 3
  %121 = insertelement <4 x ptr> poison, ptr %21, i64 0
  %122 = insertelement <4 x ptr> %121, ptr %72, i64 1
  %123 = insertelement <4 x ptr> %122, ptr %27, i64 2
  %124 = insertelement <4 x ptr> %123, ptr %35, i64 3
  %125 = insertelement <4 x ptr> %113, ptr %25, i64 1
  %126 = insertelement <4 x ptr> %125, ptr %33, i64 2
  %127 = insertelement <4 x ptr> %126, ptr %28, i64 3
  %128 = insertelement <4 x ptr> poison, ptr %28, i64 0
  %129 = insertelement <4 x ptr> %128, ptr %73, i64 1
  %130 = insertelement <4 x ptr> %129, ptr %33, i64 2
  %131 = insertelement <4 x ptr> %130, ptr %41, i64 3
  %132 = insertelement <4 x ptr> poison, ptr %27, i64 0
  %133 = insertelement <4 x ptr> %132, ptr %72, i64 1
  %134 = insertelement <4 x ptr> %133, ptr %29, i64 2
  %135 = insertelement <4 x ptr> %134, ptr %37, i64 3
  %136 = insertelement <4 x ptr> %113, ptr %28, i64 1
  %137 = insertelement <4 x ptr> %136, ptr %36, i64 2
  %138 = insertelement <4 x ptr> %137, ptr %33, i64 3
  %139 = insertelement <4 x ptr> poison, ptr %33, i64 0
  %140 = insertelement <4 x ptr> %139, ptr %73, i64 1
  %141 = insertelement <4 x ptr> %140, ptr %36, i64 2
  %142 = insertelement <4 x ptr> %141, ptr %44, i64 3
  %143 = insertelement <4 x ptr> poison, ptr %29, i64 0
  %144 = insertelement <4 x ptr> %143, ptr %72, i64 1
  %145 = insertelement <4 x ptr> %144, ptr %35, i64 2
  %146 = insertelement <4 x ptr> %145, ptr %43, i64 3
  %147 = insertelement <4 x ptr> %113, ptr %33, i64 1
  %148 = insertelement <4 x ptr> %147, ptr %41, i64 2
  %149 = insertelement <4 x ptr> %148, ptr %36, i64 3
  %150 = insertelement <4 x ptr> poison, ptr %36, i64 0
  %151 = insertelement <4 x ptr> %150, ptr %73, i64 1
  %152 = insertelement <4 x ptr> %151, ptr %41, i64 2
  %153 = insertelement <4 x ptr> %152, ptr %48, i64 3
  %154 = insertelement <4 x ptr> poison, ptr %35, i64 0
  %155 = insertelement <4 x ptr> %154, ptr %72, i64 1
  %156 = insertelement <4 x ptr> %155, ptr %37, i64 2
  %157 = insertelement <4 x ptr> %156, ptr %4, i64 3
  %158 = insertelement <4 x ptr> %113, ptr %36, i64 1
  %159 = insertelement <4 x ptr> %158, ptr %44, i64 2
  %160 = insertelement <4 x ptr> %159, ptr %41, i64 3
  %161 = insertelement <4 x ptr> poison, ptr %43, i64 0
  %162 = shufflevector <4 x ptr> %161, <4 x ptr> poison, <4 x i32> zeroinitializer
  %163 = insertelement <4 x ptr> poison, ptr %54, i64 0
  %164 = insertelement <4 x ptr> %163, ptr %59, i64 1
  %165 = insertelement <4 x ptr> %164, ptr %62, i64 2
  %166 = insertelement <4 x ptr> %165, ptr %65, i64 3
  %167 = shufflevector <4 x ptr> %161, <4 x ptr> poison, <2 x i32> zeroinitializer
  %168 = insertelement <2 x ptr> poison, ptr %68, i64 0
  %169 = insertelement <2 x ptr> %168, ptr %71, i64 1
  %170 = insertelement <4 x ptr> poison, ptr %44, i64 0
  %171 = shufflevector <4 x ptr> %170, <4 x ptr> poison, <4 x i32> zeroinitializer
  %172 = shufflevector <4 x ptr> %170, <4 x ptr> poison, <2 x i32> zeroinitializer
  %173 = shufflevector <2 x ptr> %66, <2 x ptr> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %174 = insertelement <2 x ptr> poison, ptr %33, i64 0
  %175 = insertelement <2 x ptr> %174, ptr %59, i64 1
  %176 = insertelement <2 x ptr> poison, ptr %36, i64 0
  %177 = insertelement <2 x ptr> %176, ptr %62, i64 1
  %178 = insertelement <2 x ptr> poison, ptr %18, i64 0
  %179 = insertelement <2 x ptr> %178, ptr %29, i64 1
  %180 = insertelement <2 x ptr> poison, ptr %28, i64 0
  %181 = insertelement <2 x ptr> %180, ptr %68, i64 1
  %182 = insertelement <2 x ptr> poison, ptr %19, i64 0
  %183 = insertelement <2 x ptr> %182, ptr %33, i64 1
  %184 = insertelement <2 x ptr> poison, ptr %41, i64 0
  %185 = insertelement <2 x ptr> %184, ptr %48, i64 1
  %186 = insertelement <2 x ptr> poison, ptr %37, i64 0
  %187 = insertelement <2 x ptr> %186, ptr %4, i64 1
  %188 = insertelement <2 x ptr> %182, ptr %36, i64 1
  %189 = insertelement <2 x ptr> poison, ptr %44, i64 0
  %190 = insertelement <2 x ptr> %189, ptr %54, i64 1
  %191 = insertelement <2 x ptr> poison, ptr %48, i64 0
  %192 = insertelement <2 x ptr> %191, ptr %59, i64 1
  %193 = insertelement <2 x ptr> poison, ptr %54, i64 0
  %194 = insertelement <2 x ptr> %193, ptr %62, i64 1
  %195 = insertelement <2 x ptr> poison, ptr %59, i64 0
  %196 = insertelement <2 x ptr> %195, ptr %65, i64 1
  %197 = insertelement <2 x ptr> poison, ptr %62, i64 0
  %198 = insertelement <2 x ptr> %197, ptr %68, i64 1
  %199 = insertelement <2 x ptr> %178, ptr %37, i64 1
  %200 = insertelement <2 x ptr> poison, ptr %65, i64 0
  %201 = insertelement <2 x ptr> %200, ptr %54, i64 1
  %202 = insertelement <2 x ptr> %182, ptr %41, i64 1
  %203 = insertelement <2 x ptr> %168, ptr %59, i64 1
  %204 = insertelement <2 x ptr> poison, ptr %21, i64 0
  %205 = insertelement <2 x ptr> %204, ptr %37, i64 1
  %206 = insertelement <2 x ptr> poison, ptr %25, i64 0
  %207 = insertelement <2 x ptr> %206, ptr %41, i64 1
  %208 = insertelement <2 x ptr> %184, ptr %65, i64 1
  %209 = insertelement <2 x ptr> %55, ptr %37, i64 0
  %210 = insertelement <2 x ptr> %189, ptr %68, i64 1
  %211 = insertelement <2 x ptr> poison, ptr %48, i64 0
  %212 = insertelement <2 x ptr> %211, ptr %71, i64 1
  %213 = insertelement <2 x ptr> poison, ptr %4, i64 0
  %214 = insertelement <2 x ptr> %213, ptr %69, i64 1
  %215 = shufflevector <2 x ptr> %179, <2 x ptr> %55, <2 x i32> <i32 1, i32 2>
  %216 = insertelement <2 x ptr> %50, ptr %35, i64 0
  %217 = insertelement <2 x ptr> %60, ptr %27, i64 0
  %218 = shufflevector <2 x ptr> %50, <2 x ptr> poison, <2 x i32> <i32 poison, i32 0>
  %219 = insertelement <2 x ptr> %218, ptr %43, i64 0
  %220 = insertelement <4 x ptr> poison, ptr %17, i64 0
  %221 = shufflevector <4 x ptr> %220, <4 x ptr> poison, <4 x i32> zeroinitializer
  %222 = icmp ult i64 %7, 22
  %223 = icmp ult <8 x ptr> %75, %83
  %224 = icmp ult <8 x ptr> %91, %93
  %225 = and <8 x i1> %223, %224
  %226 = icmp ult <8 x ptr> %96, %104
  %227 = icmp ult <4 x ptr> %52, %221
  %228 = icmp ult ptr %67, %17
  %229 = icmp ult ptr %69, %17
  %230 = icmp ult ptr %72, %17
  %231 = icmp ult ptr %18, %25
  %232 = shufflevector <4 x i1> %227, <4 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %233 = insertelement <8 x i1> %232, i1 %228, i64 4
  %234 = insertelement <8 x i1> %233, i1 %229, i64 5
  %235 = insertelement <8 x i1> %234, i1 %230, i64 6
  %236 = insertelement <8 x i1> %235, i1 %231, i64 7
  %237 = and <8 x i1> %236, %226
  %238 = icmp ult <2 x ptr> %179, %181
  %239 = icmp ult <2 x ptr> %217, %183
  %240 = icmp ult <2 x ptr> %179, %175
  %241 = icmp ult <2 x ptr> %215, %183
  %242 = icmp ult <2 x ptr> %179, %177
  %243 = icmp ult <2 x ptr> %216, %183
  %244 = insertelement <2 x ptr> %178, ptr %35, i64 1
  %245 = icmp ult <2 x ptr> %244, %185
  %246 = icmp ult <2 x ptr> %187, %188
  %247 = icmp ult <2 x ptr> %244, %190
  %248 = icmp ult <2 x ptr> %219, %188
  %249 = icmp ult <2 x ptr> %244, %192
  %250 = shufflevector <2 x ptr> %187, <2 x ptr> %55, <2 x i32> <i32 1, i32 2>
  %251 = icmp ult <2 x ptr> %250, %188
  %252 = icmp ult <2 x ptr> %244, %194
  %253 = icmp ult <2 x ptr> %50, %188
  %254 = icmp ult <2 x ptr> %244, %196
  %255 = icmp ult <2 x ptr> %55, %188
  %256 = icmp ult <2 x ptr> %244, %198
  %257 = icmp ult <2 x ptr> %60, %188
  %258 = icmp ult <2 x ptr> %199, %201
  %259 = icmp ult <2 x ptr> %51, %202
  %260 = icmp ult <2 x ptr> %199, %203
  %261 = icmp ult <2 x ptr> %56, %202
  %262 = icmp ult <4 x ptr> %112, %116
  %263 = insertelement <4 x ptr> %173, ptr %18, i64 1
  %264 = insertelement <4 x ptr> %263, ptr %27, i64 2
  %265 = insertelement <4 x ptr> %264, ptr %21, i64 3
  %266 = icmp ult <4 x ptr> %265, %108
  %267 = and <4 x i1> %266, %262
  %268 = icmp ult <2 x ptr> %205, %177
  %269 = icmp ult <2 x ptr> %216, %207
  %270 = icmp ult <2 x ptr> %205, %208
  %271 = icmp ult <2 x ptr> %209, %207
  %272 = icmp ult <2 x ptr> %205, %210
  %273 = insertelement <2 x ptr> %60, ptr %43, i64 0
  %274 = icmp ult <2 x ptr> %273, %207
  %275 = icmp ult <2 x ptr> %205, %212
  %276 = icmp ult <2 x ptr> %214, %207
  %277 = icmp ult ptr %21, %54
  %278 = icmp ult ptr %53, %25
  %279 = and i1 %277, %278
  %280 = icmp ult ptr %21, %59
  %281 = icmp ult ptr %57, %25
  %282 = and i1 %280, %281
  %283 = icmp ult ptr %21, %62
  %284 = icmp ult ptr %61, %25
  %285 = and i1 %283, %284
  %286 = icmp ult ptr %21, %65
  %287 = icmp ult ptr %63, %25
  %288 = and i1 %286, %287
  %289 = icmp ult ptr %21, %68
  %290 = icmp ult ptr %67, %25
  %291 = and i1 %289, %290
  %292 = icmp ult <4 x ptr> %124, %127
  %293 = insertelement <4 x ptr> %173, ptr %21, i64 1
  %294 = insertelement <4 x ptr> %293, ptr %29, i64 2
  %295 = insertelement <4 x ptr> %294, ptr %27, i64 3
  %296 = icmp ult <4 x ptr> %295, %120
  %297 = and <4 x i1> %296, %292
  %298 = icmp ult ptr %27, %41
  %299 = icmp ult ptr %37, %28
  %300 = and i1 %298, %299
  %301 = icmp ult ptr %27, %44
  %302 = icmp ult ptr %43, %28
  %303 = and i1 %301, %302
  %304 = icmp ult ptr %27, %48
  %305 = icmp ult ptr %4, %28
  %306 = and i1 %304, %305
  %307 = icmp ult ptr %27, %54
  %308 = icmp ult ptr %53, %28
  %309 = and i1 %307, %308
  %310 = icmp ult ptr %27, %59
  %311 = icmp ult ptr %57, %28
  %312 = and i1 %310, %311
  %313 = icmp ult ptr %27, %62
  %314 = icmp ult ptr %61, %28
  %315 = and i1 %313, %314
  %316 = icmp ult ptr %27, %65
  %317 = icmp ult ptr %63, %28
  %318 = and i1 %316, %317
  %319 = icmp ult ptr %27, %68
  %320 = icmp ult ptr %67, %28
  %321 = and i1 %319, %320
  %322 = icmp ult <4 x ptr> %135, %138
  %323 = insertelement <4 x ptr> %173, ptr %27, i64 1
  %324 = insertelement <4 x ptr> %323, ptr %35, i64 2
  %325 = insertelement <4 x ptr> %324, ptr %29, i64 3
  %326 = icmp ult <4 x ptr> %325, %131
  %327 = and <4 x i1> %326, %322
  %328 = icmp ult ptr %29, %44
  %329 = icmp ult ptr %43, %33
  %330 = and i1 %328, %329
  %331 = icmp ult ptr %29, %48
  %332 = icmp ult ptr %4, %33
  %333 = and i1 %331, %332
  %334 = icmp ult ptr %29, %54
  %335 = icmp ult ptr %53, %33
  %336 = and i1 %334, %335
  %337 = icmp ult ptr %29, %65
  %338 = icmp ult ptr %63, %33
  %339 = and i1 %337, %338
  %340 = icmp ult <4 x ptr> %146, %149
  %341 = insertelement <4 x ptr> %173, ptr %29, i64 1
  %342 = insertelement <4 x ptr> %341, ptr %37, i64 2
  %343 = insertelement <4 x ptr> %342, ptr %35, i64 3
  %344 = icmp ult <4 x ptr> %343, %142
  %345 = and <4 x i1> %344, %340
  %346 = icmp ult <4 x ptr> %157, %160
  %347 = insertelement <4 x ptr> %173, ptr %35, i64 1
  %348 = insertelement <4 x ptr> %347, ptr %43, i64 2
  %349 = insertelement <4 x ptr> %348, ptr %37, i64 3
  %350 = icmp ult <4 x ptr> %349, %153
  %351 = and <4 x i1> %350, %346
  %352 = icmp ult ptr %37, %73
  %353 = icmp ult ptr %72, %41
  %354 = and i1 %352, %353
  %355 = icmp ult ptr %43, %48
  %356 = icmp ult ptr %4, %44
  %357 = and i1 %355, %356
  %358 = icmp ult <4 x ptr> %162, %166
  %359 = icmp ult <4 x ptr> %49, %171
  %360 = icmp ult <2 x ptr> %167, %169
  %361 = icmp ult <2 x ptr> %66, %172
  %362 = icmp ult ptr %43, %73
  %363 = icmp ult ptr %72, %44
  %364 = or <8 x i1> %225, %237
  %365 = or <4 x i1> %267, %297
  %366 = or <4 x i1> %365, %327
  %367 = or <4 x i1> %366, %345
  %368 = or <4 x i1> %367, %351
  %369 = shufflevector <4 x i1> %368, <4 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %370 = or <8 x i1> %369, %364
  %371 = shufflevector <8 x i1> %370, <8 x i1> %364, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15>
  %372 = bitcast <8 x i1> %371 to i8
  %373 = icmp ne i8 %372, 0
  %374 = insertelement <8 x i1> poison, i1 %362, i64 6
  %375 = insertelement <8 x i1> %374, i1 %373, i64 7
  %376 = shufflevector <4 x i1> %358, <4 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %377 = shufflevector <8 x i1> %376, <8 x i1> %375, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 14, i32 15>
  %378 = shufflevector <2 x i1> %360, <2 x i1> poison, <8 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %379 = shufflevector <8 x i1> %377, <8 x i1> %378, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 6, i32 7>
  %380 = insertelement <8 x i1> <i1 poison, i1 poison, i1 poison, i1 poison, i1 poison, i1 poison, i1 poison, i1 true>, i1 %363, i64 6
  %381 = shufflevector <4 x i1> %359, <4 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %382 = shufflevector <8 x i1> %381, <8 x i1> %380, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 14, i32 15>
  %383 = shufflevector <2 x i1> %361, <2 x i1> poison, <8 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %384 = shufflevector <8 x i1> %382, <8 x i1> %383, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 6, i32 7>
  %385 = and <8 x i1> %379, %384
  %386 = bitcast <8 x i1> %385 to i8
  %387 = icmp ne i8 %386, 0
  %388 = or i1 %279, %282
  %389 = or i1 %285, %288
  %390 = or i1 %291, %300
  %391 = or i1 %303, %306
  %392 = or i1 %309, %312
  %393 = or i1 %315, %318
  %394 = or i1 %321, %330
  %395 = or i1 %333, %336
  %396 = or i1 %388, %389
  %397 = or i1 %390, %391
  %398 = or i1 %392, %393
  %399 = or i1 %394, %395
  %400 = or i1 %396, %397
  %401 = or i1 %398, %399
  %402 = and <2 x i1> %240, %241
  %403 = and <2 x i1> %242, %243
  %404 = and <2 x i1> %238, %239
  %405 = and <2 x i1> %245, %246
  %406 = and <2 x i1> %247, %248
  %407 = and <2 x i1> %249, %251
  %408 = and <2 x i1> %252, %253
  %409 = and <2 x i1> %254, %255
  %410 = and <2 x i1> %256, %257
  %411 = and <2 x i1> %258, %259
  %412 = and <2 x i1> %260, %261
  %413 = and <2 x i1> %268, %269
  %414 = and <2 x i1> %270, %271
  %415 = and <2 x i1> %272, %274
  %416 = and <2 x i1> %275, %276
  %417 = or <2 x i1> %402, %403
  %418 = insertelement <2 x i1> poison, i1 %387, i64 0
  %419 = insertelement <2 x i1> %418, i1 %339, i64 1
  %420 = or <2 x i1> %419, %404
  %421 = or <2 x i1> %405, %406
  %422 = or <2 x i1> %407, %408
  %423 = or <2 x i1> %409, %410
  %424 = or <2 x i1> %411, %412
  %425 = or <2 x i1> %413, %414
  %426 = or <2 x i1> %415, %416
  %427 = or <2 x i1> %417, %420
  %428 = or <2 x i1> %421, %422
  %429 = or <2 x i1> %423, %424
  %430 = or <2 x i1> %425, %426
  %431 = or <2 x i1> %427, %428
  %432 = or <2 x i1> %429, %430
  %433 = insertelement <2 x i1> poison, i1 %400, i64 0
  %434 = insertelement <2 x i1> %433, i1 %354, i64 1
  %435 = insertelement <2 x i1> poison, i1 %401, i64 0
  %436 = insertelement <2 x i1> %435, i1 %357, i64 1
  %437 = or <2 x i1> %434, %436
  %438 = or <2 x i1> %431, %432
  %439 = or <2 x i1> %438, %437
  %440 = shufflevector <2 x i1> %439, <2 x i1> poison, <2 x i32> <i32 1, i32 poison>
  %441 = or <2 x i1> %439, %440
  %442 = extractelement <2 x i1> %441, i64 0
  %443 = and i64 %7, -4
  %444 = icmp eq i64 %7, %443
  br label %449

445:                                              ; preds = %446
  ret void

446:                                              ; preds = %557
  %447 = lshr i64 %6, 2
  %448 = icmp eq i64 %447, 0
  br i1 %448, label %445, label %3, !llvm.loop !9

449:                                              ; preds = %557, %3
  %450 = phi i64 [ 0, %3 ], [ %558, %557 ]
  %451 = mul nuw nsw i64 %450, %7
  %452 = getelementptr inbounds %struct.complex, ptr @roots, i64 %451
  %453 = load double, ptr %452, align 16, !tbaa !11
  %454 = getelementptr inbounds nuw i8, ptr %452, i64 8
  %455 = load double, ptr %454, align 8, !tbaa !11
  %456 = mul nuw nsw i64 %8, %450
  %457 = getelementptr inbounds %struct.complex, ptr @roots, i64 %456
  %458 = load double, ptr %457, align 16, !tbaa !11
  %459 = getelementptr inbounds nuw i8, ptr %457, i64 8
  %460 = load double, ptr %459, align 8, !tbaa !11
  %461 = mul nuw nsw i64 %9, %450
  %462 = getelementptr inbounds nuw %struct.complex, ptr @roots, i64 %461
  %463 = load double, ptr %462, align 16, !tbaa !11
  %464 = getelementptr inbounds nuw i8, ptr %462, i64 8
  %465 = load double, ptr %464, align 8, !tbaa !11
  %466 = getelementptr %struct.complex, ptr %4, i64 %451
  %467 = mul nuw nsw i64 %10, %450
  %468 = getelementptr %struct.complex, ptr %5, i64 %467
  %469 = select i1 %222, i1 true, i1 %442
  br i1 %469, label %543, label %470

470:                                              ; preds = %449
  %471 = insertelement <2 x double> poison, double %453, i64 0
  %472 = shufflevector <2 x double> %471, <2 x double> poison, <2 x i32> zeroinitializer
  %473 = insertelement <2 x double> poison, double %455, i64 0
  %474 = shufflevector <2 x double> %473, <2 x double> poison, <2 x i32> zeroinitializer
  %475 = insertelement <2 x double> poison, double %458, i64 0
  %476 = shufflevector <2 x double> %475, <2 x double> poison, <2 x i32> zeroinitializer
  %477 = insertelement <2 x double> poison, double %460, i64 0
  %478 = shufflevector <2 x double> %477, <2 x double> poison, <2 x i32> zeroinitializer
  %479 = insertelement <2 x double> poison, double %463, i64 0
  %480 = shufflevector <2 x double> %479, <2 x double> poison, <2 x i32> zeroinitializer
  %481 = insertelement <2 x double> poison, double %465, i64 0
  %482 = shufflevector <2 x double> %481, <2 x double> poison, <2 x i32> zeroinitializer
  br label %483

483:                                              ; preds = %483, %470
  %484 = phi i64 [ 0, %470 ], [ %540, %483 ]
  %485 = getelementptr %struct.complex, ptr %466, i64 %484
  %486 = load <4 x double>, ptr %485, align 8, !tbaa !11
  %487 = shufflevector <4 x double> %486, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %488 = shufflevector <4 x double> %486, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %489 = getelementptr inbounds nuw i8, ptr %485, i64 16384
  %490 = load <4 x double>, ptr %489, align 8, !tbaa !11
  %491 = shufflevector <4 x double> %490, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %492 = shufflevector <4 x double> %490, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %493 = getelementptr inbounds nuw i8, ptr %485, i64 32768
  %494 = load <4 x double>, ptr %493, align 8, !tbaa !11
  %495 = shufflevector <4 x double> %494, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %496 = shufflevector <4 x double> %494, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %497 = getelementptr inbounds nuw i8, ptr %485, i64 49152
  %498 = load <4 x double>, ptr %497, align 8, !tbaa !11
  %499 = shufflevector <4 x double> %498, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %500 = shufflevector <4 x double> %498, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %501 = fadd <2 x double> %487, %495
  %502 = fadd <2 x double> %488, %496
  %503 = fadd <2 x double> %491, %499
  %504 = fadd <2 x double> %492, %500
  %505 = fsub <2 x double> %487, %495
  %506 = fsub <2 x double> %488, %496
  %507 = fsub <2 x double> %500, %492
  %508 = fsub <2 x double> %491, %499
  %509 = getelementptr %struct.complex, ptr %468, i64 %484
  %510 = fadd <2 x double> %501, %503
  %511 = fadd <2 x double> %502, %504
  %512 = shufflevector <2 x double> %510, <2 x double> %511, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %512, ptr %509, align 8, !tbaa !11
  %513 = getelementptr inbounds nuw %struct.complex, ptr %509, i64 %7
  %514 = fsub <2 x double> %505, %507
  %515 = fsub <2 x double> %506, %508
  %516 = fneg <2 x double> %515
  %517 = fmul <2 x double> %474, %516
  %518 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %472, <2 x double> %514, <2 x double> %517)
  %519 = fmul <2 x double> %474, %514
  %520 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %472, <2 x double> %515, <2 x double> %519)
  %521 = shufflevector <2 x double> %518, <2 x double> %520, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %521, ptr %513, align 8, !tbaa !11
  %522 = getelementptr inbounds nuw i8, ptr %509, i64 %11
  %523 = fsub <2 x double> %501, %503
  %524 = fsub <2 x double> %502, %504
  %525 = fneg <2 x double> %524
  %526 = fmul <2 x double> %478, %525
  %527 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %476, <2 x double> %523, <2 x double> %526)
  %528 = fmul <2 x double> %478, %523
  %529 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %476, <2 x double> %524, <2 x double> %528)
  %530 = shufflevector <2 x double> %527, <2 x double> %529, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %530, ptr %522, align 8, !tbaa !11
  %531 = getelementptr inbounds nuw i8, ptr %509, i64 %12
  %532 = fadd <2 x double> %505, %507
  %533 = fadd <2 x double> %506, %508
  %534 = fneg <2 x double> %533
  %535 = fmul <2 x double> %482, %534
  %536 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %480, <2 x double> %532, <2 x double> %535)
  %537 = fmul <2 x double> %482, %532
  %538 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %480, <2 x double> %533, <2 x double> %537)
  %539 = shufflevector <2 x double> %536, <2 x double> %538, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %539, ptr %531, align 8, !tbaa !11
  %540 = add nuw i64 %484, 2
  %541 = icmp eq i64 %540, %443
  br i1 %541, label %542, label %483, !llvm.loop !13

542:                                              ; preds = %483
  br i1 %444, label %557, label %543

543:                                              ; preds = %449, %542
  %544 = phi i64 [ %443, %542 ], [ 0, %449 ]
  %545 = insertelement <2 x double> poison, double %455, i64 0
  %546 = shufflevector <2 x double> %545, <2 x double> poison, <2 x i32> zeroinitializer
  %547 = insertelement <2 x double> poison, double %453, i64 0
  %548 = shufflevector <2 x double> %547, <2 x double> poison, <2 x i32> zeroinitializer
  %549 = insertelement <2 x double> poison, double %460, i64 0
  %550 = shufflevector <2 x double> %549, <2 x double> poison, <2 x i32> zeroinitializer
  %551 = insertelement <2 x double> poison, double %458, i64 0
  %552 = shufflevector <2 x double> %551, <2 x double> poison, <2 x i32> zeroinitializer
  %553 = insertelement <2 x double> poison, double %465, i64 0
  %554 = shufflevector <2 x double> %553, <2 x double> poison, <2 x i32> zeroinitializer
  %555 = insertelement <2 x double> poison, double %463, i64 0
  %556 = shufflevector <2 x double> %555, <2 x double> poison, <2 x i32> zeroinitializer
  br label %560

557:                                              ; preds = %560, %542
  %558 = add nuw nsw i64 %450, 1
  %559 = icmp eq i64 %558, %6
  br i1 %559, label %446, label %449, !llvm.loop !16

560:                                              ; preds = %543, %560
  %561 = phi i64 [ %596, %560 ], [ %544, %543 ]
  %562 = getelementptr %struct.complex, ptr %466, i64 %561
  %563 = getelementptr inbounds nuw i8, ptr %562, i64 16384
  %564 = getelementptr inbounds nuw i8, ptr %562, i64 32768
  %565 = getelementptr inbounds nuw i8, ptr %562, i64 49152
  %566 = getelementptr %struct.complex, ptr %468, i64 %561
  %567 = load <2 x double>, ptr %562, align 8, !tbaa !11
  %568 = load <2 x double>, ptr %563, align 8, !tbaa !11
  %569 = load <2 x double>, ptr %564, align 8, !tbaa !11
  %570 = load <2 x double>, ptr %565, align 8, !tbaa !11
  %571 = fadd <2 x double> %567, %569
  %572 = fadd <2 x double> %568, %570
  %573 = fadd <2 x double> %571, %572
  store <2 x double> %573, ptr %566, align 8, !tbaa !11
  %574 = getelementptr inbounds nuw %struct.complex, ptr %566, i64 %7
  %575 = getelementptr inbounds nuw i8, ptr %566, i64 %11
  %576 = getelementptr inbounds nuw i8, ptr %566, i64 %12
  %577 = fsub <2 x double> %567, %569
  %578 = shufflevector <2 x double> %570, <2 x double> %568, <2 x i32> <i32 1, i32 2>
  %579 = shufflevector <2 x double> %568, <2 x double> %570, <2 x i32> <i32 1, i32 2>
  %580 = fsub <2 x double> %578, %579
  %581 = fsub <2 x double> %577, %580
  %582 = fneg <2 x double> %581
  %583 = shufflevector <2 x double> %582, <2 x double> %581, <2 x i32> <i32 1, i32 2>
  %584 = fmul <2 x double> %546, %583
  %585 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %548, <2 x double> %581, <2 x double> %584)
  store <2 x double> %585, ptr %574, align 8, !tbaa !11
  %586 = fsub <2 x double> %571, %572
  %587 = fneg <2 x double> %586
  %588 = shufflevector <2 x double> %587, <2 x double> %586, <2 x i32> <i32 1, i32 2>
  %589 = fmul <2 x double> %550, %588
  %590 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %552, <2 x double> %586, <2 x double> %589)
  store <2 x double> %590, ptr %575, align 8, !tbaa !11
  %591 = fadd <2 x double> %577, %580
  %592 = fneg <2 x double> %591
  %593 = shufflevector <2 x double> %592, <2 x double> %591, <2 x i32> <i32 1, i32 2>
  %594 = fmul <2 x double> %554, %593
  %595 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %556, <2 x double> %591, <2 x double> %594)
  store <2 x double> %595, ptr %576, align 8, !tbaa !11
  %596 = add nuw nsw i64 %561, 1
  %597 = icmp eq i64 %596, %7
  br i1 %597, label %557, label %560, !llvm.loop !17
}

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 {
  %3 = icmp sgt i32 %0, 1
  br i1 %3, label %5, label %4

4:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !18
  br label %15

5:                                                ; preds = %2
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !20
  %8 = tail call i64 @strtoull(ptr noundef captures(none) %7, ptr noundef null, i32 noundef 10) #8
  store i64 %8, ptr @random_state, align 8, !tbaa !18
  %9 = icmp eq i32 %0, 2
  br i1 %9, label %15, label %10

10:                                               ; preds = %5
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !20
  %13 = tail call i64 @strtol(ptr noundef nonnull captures(none) %12, ptr noundef null, i32 noundef 10) #8
  %14 = trunc i64 %13 to i32
  br label %15

15:                                               ; preds = %4, %5, %10
  %16 = phi i32 [ %14, %10 ], [ 900, %5 ], [ 900, %4 ]
  br label %21

17:                                               ; preds = %21
  %18 = icmp sgt i32 %16, 0
  br i1 %18, label %19, label %51

19:                                               ; preds = %17
  %20 = load i64, ptr @random_state, align 8
  br label %47

21:                                               ; preds = %21, %15
  %22 = phi i64 [ 0, %15 ], [ %42, %21 ]
  %23 = getelementptr inbounds nuw %struct.complex, ptr @roots, i64 %22
  %24 = trunc nuw nsw i64 %22 to i32
  %25 = uitofp nneg i32 %24 to double
  %26 = fmul double %25, 0x401921FB54442D18
  %27 = fmul double %26, 0x3F30000000000000
  %28 = tail call double @cos(double noundef %27) #8, !tbaa !5
  %29 = tail call double @sin(double noundef %27) #8, !tbaa !5
  %30 = fneg double %29
  store double %28, ptr %23, align 16, !tbaa !11
  %31 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store double %30, ptr %31, align 8, !tbaa !11
  %32 = or disjoint i64 %22, 1
  %33 = getelementptr inbounds nuw %struct.complex, ptr @roots, i64 %32
  %34 = trunc nuw nsw i64 %32 to i32
  %35 = uitofp nneg i32 %34 to double
  %36 = fmul double %35, 0x401921FB54442D18
  %37 = fmul double %36, 0x3F30000000000000
  %38 = tail call double @cos(double noundef %37) #8, !tbaa !5
  %39 = tail call double @sin(double noundef %37) #8, !tbaa !5
  %40 = fneg double %39
  store double %38, ptr %33, align 16, !tbaa !11
  %41 = getelementptr inbounds nuw i8, ptr %33, i64 8
  store double %40, ptr %41, align 8, !tbaa !11
  %42 = add nuw nsw i64 %22, 2
  %43 = icmp eq i64 %42, 4096
  br i1 %43, label %17, label %21, !llvm.loop !23

44:                                               ; preds = %97
  %45 = add nuw nsw i32 %49, 1
  %46 = icmp eq i32 %45, %16
  br i1 %46, label %51, label %47, !llvm.loop !24

47:                                               ; preds = %19, %44
  %48 = phi i64 [ %126, %44 ], [ 0, %19 ]
  %49 = phi i32 [ %45, %44 ], [ 0, %19 ]
  %50 = phi i64 [ %79, %44 ], [ %20, %19 ]
  br label %73

51:                                               ; preds = %44, %17
  %52 = phi i64 [ 0, %17 ], [ %126, %44 ]
  %53 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %52)
  ret i32 0

54:                                               ; preds = %73
  store i64 %79, ptr @random_state, align 8, !tbaa !18
  tail call void @transform(ptr noundef nonnull @main.a, ptr noundef nonnull @main.spare)
  tail call void @transform(ptr noundef nonnull @main.b, ptr noundef nonnull @main.spare)
  br label %55

55:                                               ; preds = %55, %54
  %56 = phi i64 [ 0, %54 ], [ %71, %55 ]
  %57 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %56
  %58 = getelementptr inbounds nuw %struct.complex, ptr @main.b, i64 %56
  %59 = load <4 x double>, ptr %57, align 16
  %60 = shufflevector <4 x double> %59, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %61 = shufflevector <4 x double> %59, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %62 = load <4 x double>, ptr %58, align 16
  %63 = shufflevector <4 x double> %62, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %64 = shufflevector <4 x double> %62, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %65 = fneg <2 x double> %64
  %66 = fmul <2 x double> %61, %65
  %67 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %60, <2 x double> %63, <2 x double> %66)
  %68 = fmul <2 x double> %61, %63
  %69 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %60, <2 x double> %64, <2 x double> %68)
  %70 = shufflevector <2 x double> %67, <2 x double> %69, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x double> %70, ptr %57, align 16, !tbaa !11
  %71 = add nuw i64 %56, 2
  %72 = icmp eq i64 %71, 4096
  br i1 %72, label %96, label %55, !llvm.loop !25

73:                                               ; preds = %47, %73
  %74 = phi i64 [ 0, %47 ], [ %94, %73 ]
  %75 = phi i64 [ 0, %47 ], [ %87, %73 ]
  %76 = phi i64 [ 0, %47 ], [ %93, %73 ]
  %77 = phi i64 [ %50, %47 ], [ %79, %73 ]
  %78 = mul i64 %77, 6364136223846793005
  %79 = add i64 %78, 1442695040888963407
  %80 = lshr i64 %79, 32
  %81 = trunc nuw i64 %80 to i32
  %82 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %74
  %83 = lshr i32 %81, 24
  %84 = uitofp nneg i32 %83 to double
  store double %84, ptr %82, align 16, !tbaa !11
  %85 = getelementptr inbounds nuw i8, ptr %82, i64 8
  store double 0.000000e+00, ptr %85, align 8, !tbaa !11
  %86 = zext nneg i32 %83 to i64
  %87 = add nuw nsw i64 %75, %86
  %88 = getelementptr inbounds nuw %struct.complex, ptr @main.b, i64 %74
  %89 = and i32 %81, 255
  %90 = uitofp nneg i32 %89 to double
  store double %90, ptr %88, align 16, !tbaa !11
  %91 = getelementptr inbounds nuw i8, ptr %88, i64 8
  store double 0.000000e+00, ptr %91, align 8, !tbaa !11
  %92 = and i64 %80, 255
  %93 = add nuw nsw i64 %92, %76
  %94 = add nuw nsw i64 %74, 1
  %95 = icmp eq i64 %94, 4096
  br i1 %95, label %54, label %73, !llvm.loop !26

96:                                               ; preds = %55
  tail call void @transform(ptr noundef nonnull @main.a, ptr noundef nonnull @main.spare)
  br label %100

97:                                               ; preds = %100
  %98 = mul nuw nsw i64 %87, %93
  %99 = icmp eq i64 %121, %98
  br i1 %99, label %44, label %129

100:                                              ; preds = %100, %96
  %101 = phi i64 [ 0, %96 ], [ %127, %100 ]
  %102 = phi i64 [ %48, %96 ], [ %126, %100 ]
  %103 = phi i64 [ 0, %96 ], [ %121, %100 ]
  %104 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %101
  %105 = load double, ptr %104, align 16, !tbaa !27
  %106 = fmul double %105, 0x3F30000000000000
  %107 = fadd double %106, 5.000000e-01
  %108 = fptosi double %107 to i64
  %109 = add nsw i64 %103, %108
  %110 = lshr i64 %102, 29
  %111 = xor i64 %110, %102
  %112 = xor i64 %111, %108
  %113 = mul i64 %112, 1099511628211
  %114 = add i64 %113, 1
  %115 = getelementptr inbounds nuw %struct.complex, ptr @main.a, i64 %101
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 16
  %117 = load double, ptr %116, align 16, !tbaa !27
  %118 = fmul double %117, 0x3F30000000000000
  %119 = fadd double %118, 5.000000e-01
  %120 = fptosi double %119 to i64
  %121 = add nsw i64 %109, %120
  %122 = lshr i64 %114, 29
  %123 = xor i64 %122, %114
  %124 = xor i64 %123, %120
  %125 = mul i64 %124, 1099511628211
  %126 = add i64 %125, 1
  %127 = add nuw nsw i64 %101, 2
  %128 = icmp eq i64 %127, 4096
  br i1 %128, label %97, label %100, !llvm.loop !29

129:                                              ; preds = %97
  tail call fastcc void @fail()
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @cos(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sin(double noundef) local_unnamed_addr #2

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #3 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !30
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str) #9
  tail call void @exit(i32 noundef 1) #10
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #7

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold inlinehint nofree noreturn nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { cold nounwind }
attributes #10 = { cold noreturn nounwind }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !7, i64 0}
!13 = distinct !{!13, !10, !14, !15}
!14 = !{!"llvm.loop.isvectorized", i32 1}
!15 = !{!"llvm.loop.unroll.runtime.disable"}
!16 = distinct !{!16, !10}
!17 = distinct !{!17, !10, !14}
!18 = !{!19, !19, i64 0}
!19 = !{!"long", !7, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 omnipotent char", !22, i64 0}
!22 = !{!"any pointer", !7, i64 0}
!23 = distinct !{!23, !10}
!24 = distinct !{!24, !10}
!25 = distinct !{!25, !10, !14, !15}
!26 = distinct !{!26, !10}
!27 = !{!28, !12, i64 0}
!28 = !{!"", !12, i64 0, !12, i64 8}
!29 = distinct !{!29, !10}
!30 = !{!31, !31, i64 0}
!31 = !{!"p1 _ZTS8_IO_FILE", !22, i64 0}
