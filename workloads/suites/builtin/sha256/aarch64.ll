; ModuleID = 'sha256.c'
source_filename = "sha256.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@constants = internal unnamed_addr global [64 x i32] zeroinitializer, align 4
@main.message = internal global [16384 x i32] zeroinitializer, align 4
@main.padded_abc = internal constant [16 x i32] [i32 1633837952, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 24], align 4
@initial = internal unnamed_addr global [8 x i32] zeroinitializer, align 4
@.str = private unnamed_addr constant [49 x i8] c"state[0] == 0xba7816bf && state[7] == 0xf20015ad\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"%08x%c\00", align 1
@random_state = internal unnamed_addr global i64 0, align 8
@stderr = external local_unnamed_addr global ptr, align 8
@.str.2 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @compress_block(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 4, !tbaa !6
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %5 = load i32, ptr %4, align 4, !tbaa !6
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i32, ptr %6, align 4, !tbaa !6
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %9 = load i32, ptr %8, align 4, !tbaa !6
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i32, ptr %10, align 4, !tbaa !6
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %13 = load i32, ptr %12, align 4, !tbaa !6
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load i32, ptr %14, align 4, !tbaa !6
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %17 = load i32, ptr %16, align 4, !tbaa !6
  %18 = load i32, ptr %1, align 4
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %20 = load i32, ptr %19, align 4
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = load i32, ptr %21, align 4
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %24 = load i32, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %26 = load i32, ptr %25, align 4
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %28 = load i32, ptr %27, align 4
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %30 = load i32, ptr %29, align 4
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 28
  %32 = load i32, ptr %31, align 4
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %34 = load i32, ptr %33, align 4
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 36
  %36 = load i32, ptr %35, align 4
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %38 = load i32, ptr %37, align 4
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 44
  %40 = load i32, ptr %39, align 4
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %42 = load i32, ptr %41, align 4
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 52
  %44 = load i32, ptr %43, align 4
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %46 = load i32, ptr %45, align 4
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 60
  %48 = load i32, ptr %47, align 4
  br label %58

49:                                               ; preds = %58
  %50 = add i32 %694, %3
  store i32 %50, ptr %0, align 4, !tbaa !6
  %51 = add i32 %655, %5
  store i32 %51, ptr %4, align 4, !tbaa !6
  %52 = add i32 %616, %7
  store i32 %52, ptr %6, align 4, !tbaa !6
  %53 = add i32 %577, %9
  store i32 %53, ptr %8, align 4, !tbaa !6
  %54 = add i32 %683, %11
  store i32 %54, ptr %10, align 4, !tbaa !6
  %55 = add i32 %644, %13
  store i32 %55, ptr %12, align 4, !tbaa !6
  %56 = add i32 %605, %15
  store i32 %56, ptr %14, align 4, !tbaa !6
  %57 = add i32 %566, %17
  store i32 %57, ptr %16, align 4, !tbaa !6
  ret void

58:                                               ; preds = %2, %58
  %59 = phi i32 [ %3, %2 ], [ %694, %58 ]
  %60 = phi i32 [ %5, %2 ], [ %655, %58 ]
  %61 = phi i32 [ %7, %2 ], [ %616, %58 ]
  %62 = phi i32 [ %9, %2 ], [ %577, %58 ]
  %63 = phi i32 [ %11, %2 ], [ %683, %58 ]
  %64 = phi i32 [ %13, %2 ], [ %644, %58 ]
  %65 = phi i32 [ %15, %2 ], [ %605, %58 ]
  %66 = phi i32 [ %17, %2 ], [ %566, %58 ]
  %67 = phi i32 [ %48, %2 ], [ %707, %58 ]
  %68 = phi i32 [ %46, %2 ], [ %668, %58 ]
  %69 = phi i32 [ %44, %2 ], [ %629, %58 ]
  %70 = phi i32 [ %42, %2 ], [ %590, %58 ]
  %71 = phi i32 [ %40, %2 ], [ %551, %58 ]
  %72 = phi i32 [ %38, %2 ], [ %512, %58 ]
  %73 = phi i32 [ %36, %2 ], [ %473, %58 ]
  %74 = phi i32 [ %34, %2 ], [ %434, %58 ]
  %75 = phi i32 [ %32, %2 ], [ %395, %58 ]
  %76 = phi i32 [ %30, %2 ], [ %356, %58 ]
  %77 = phi i32 [ %28, %2 ], [ %317, %58 ]
  %78 = phi i32 [ %26, %2 ], [ %278, %58 ]
  %79 = phi i32 [ %24, %2 ], [ %239, %58 ]
  %80 = phi i32 [ %22, %2 ], [ %200, %58 ]
  %81 = phi i32 [ %20, %2 ], [ %161, %58 ]
  %82 = phi i32 [ %18, %2 ], [ %122, %58 ]
  %83 = phi i64 [ 0, %2 ], [ %708, %58 ]
  %84 = getelementptr inbounds nuw i8, ptr @constants, i64 %83
  %85 = tail call i32 @llvm.fshl.i32(i32 %63, i32 %63, i32 26)
  %86 = tail call i32 @llvm.fshl.i32(i32 %63, i32 %63, i32 21)
  %87 = xor i32 %85, %86
  %88 = tail call i32 @llvm.fshl.i32(i32 %63, i32 %63, i32 7)
  %89 = xor i32 %87, %88
  %90 = xor i32 %64, %65
  %91 = and i32 %63, %90
  %92 = xor i32 %91, %65
  %93 = load i32, ptr %84, align 4, !tbaa !6
  %94 = add i32 %66, %82
  %95 = add i32 %94, %92
  %96 = add i32 %95, %89
  %97 = add i32 %96, %93
  %98 = add i32 %97, %62
  %99 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 30)
  %100 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 19)
  %101 = xor i32 %99, %100
  %102 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 10)
  %103 = xor i32 %101, %102
  %104 = and i32 %59, %60
  %105 = or i32 %59, %60
  %106 = and i32 %105, %61
  %107 = or i32 %106, %104
  %108 = add i32 %103, %107
  %109 = add i32 %108, %97
  %110 = tail call i32 @llvm.fshl.i32(i32 %81, i32 %81, i32 25)
  %111 = tail call i32 @llvm.fshl.i32(i32 %81, i32 %81, i32 14)
  %112 = xor i32 %110, %111
  %113 = lshr i32 %81, 3
  %114 = xor i32 %112, %113
  %115 = tail call i32 @llvm.fshl.i32(i32 %68, i32 %68, i32 15)
  %116 = tail call i32 @llvm.fshl.i32(i32 %68, i32 %68, i32 13)
  %117 = xor i32 %115, %116
  %118 = lshr i32 %68, 10
  %119 = xor i32 %117, %118
  %120 = add i32 %114, %82
  %121 = add i32 %120, %73
  %122 = add i32 %121, %119
  %123 = tail call i32 @llvm.fshl.i32(i32 %98, i32 %98, i32 26)
  %124 = tail call i32 @llvm.fshl.i32(i32 %98, i32 %98, i32 21)
  %125 = xor i32 %123, %124
  %126 = tail call i32 @llvm.fshl.i32(i32 %98, i32 %98, i32 7)
  %127 = xor i32 %125, %126
  %128 = xor i32 %63, %64
  %129 = and i32 %98, %128
  %130 = xor i32 %129, %64
  %131 = getelementptr inbounds nuw i8, ptr %84, i64 4
  %132 = load i32, ptr %131, align 4, !tbaa !6
  %133 = add i32 %65, %81
  %134 = add i32 %133, %132
  %135 = add i32 %134, %130
  %136 = add i32 %135, %127
  %137 = add i32 %136, %61
  %138 = tail call i32 @llvm.fshl.i32(i32 %109, i32 %109, i32 30)
  %139 = tail call i32 @llvm.fshl.i32(i32 %109, i32 %109, i32 19)
  %140 = xor i32 %138, %139
  %141 = tail call i32 @llvm.fshl.i32(i32 %109, i32 %109, i32 10)
  %142 = xor i32 %140, %141
  %143 = and i32 %109, %59
  %144 = or i32 %109, %59
  %145 = and i32 %144, %60
  %146 = or i32 %145, %143
  %147 = add i32 %142, %146
  %148 = add i32 %147, %136
  %149 = tail call i32 @llvm.fshl.i32(i32 %80, i32 %80, i32 25)
  %150 = tail call i32 @llvm.fshl.i32(i32 %80, i32 %80, i32 14)
  %151 = xor i32 %149, %150
  %152 = lshr i32 %80, 3
  %153 = xor i32 %151, %152
  %154 = tail call i32 @llvm.fshl.i32(i32 %67, i32 %67, i32 15)
  %155 = tail call i32 @llvm.fshl.i32(i32 %67, i32 %67, i32 13)
  %156 = xor i32 %154, %155
  %157 = lshr i32 %67, 10
  %158 = xor i32 %156, %157
  %159 = add i32 %153, %81
  %160 = add i32 %159, %72
  %161 = add i32 %160, %158
  %162 = tail call i32 @llvm.fshl.i32(i32 %137, i32 %137, i32 26)
  %163 = tail call i32 @llvm.fshl.i32(i32 %137, i32 %137, i32 21)
  %164 = xor i32 %162, %163
  %165 = tail call i32 @llvm.fshl.i32(i32 %137, i32 %137, i32 7)
  %166 = xor i32 %164, %165
  %167 = xor i32 %98, %63
  %168 = and i32 %137, %167
  %169 = xor i32 %168, %63
  %170 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %171 = load i32, ptr %170, align 4, !tbaa !6
  %172 = add i32 %64, %80
  %173 = add i32 %172, %171
  %174 = add i32 %173, %169
  %175 = add i32 %174, %166
  %176 = add i32 %175, %60
  %177 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 30)
  %178 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 19)
  %179 = xor i32 %177, %178
  %180 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 10)
  %181 = xor i32 %179, %180
  %182 = and i32 %148, %109
  %183 = or i32 %148, %109
  %184 = and i32 %183, %59
  %185 = or i32 %184, %182
  %186 = add i32 %181, %185
  %187 = add i32 %186, %175
  %188 = tail call i32 @llvm.fshl.i32(i32 %79, i32 %79, i32 25)
  %189 = tail call i32 @llvm.fshl.i32(i32 %79, i32 %79, i32 14)
  %190 = xor i32 %188, %189
  %191 = lshr i32 %79, 3
  %192 = xor i32 %190, %191
  %193 = tail call i32 @llvm.fshl.i32(i32 %122, i32 %122, i32 15)
  %194 = tail call i32 @llvm.fshl.i32(i32 %122, i32 %122, i32 13)
  %195 = xor i32 %193, %194
  %196 = lshr i32 %122, 10
  %197 = xor i32 %195, %196
  %198 = add i32 %192, %80
  %199 = add i32 %198, %71
  %200 = add i32 %199, %197
  %201 = tail call i32 @llvm.fshl.i32(i32 %176, i32 %176, i32 26)
  %202 = tail call i32 @llvm.fshl.i32(i32 %176, i32 %176, i32 21)
  %203 = xor i32 %201, %202
  %204 = tail call i32 @llvm.fshl.i32(i32 %176, i32 %176, i32 7)
  %205 = xor i32 %203, %204
  %206 = xor i32 %137, %98
  %207 = and i32 %176, %206
  %208 = xor i32 %207, %98
  %209 = getelementptr inbounds nuw i8, ptr %84, i64 12
  %210 = load i32, ptr %209, align 4, !tbaa !6
  %211 = add i32 %63, %79
  %212 = add i32 %211, %210
  %213 = add i32 %212, %208
  %214 = add i32 %213, %205
  %215 = add i32 %214, %59
  %216 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 30)
  %217 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 19)
  %218 = xor i32 %216, %217
  %219 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 10)
  %220 = xor i32 %218, %219
  %221 = and i32 %187, %148
  %222 = or i32 %187, %148
  %223 = and i32 %222, %109
  %224 = or i32 %223, %221
  %225 = add i32 %220, %224
  %226 = add i32 %225, %214
  %227 = tail call i32 @llvm.fshl.i32(i32 %78, i32 %78, i32 25)
  %228 = tail call i32 @llvm.fshl.i32(i32 %78, i32 %78, i32 14)
  %229 = xor i32 %227, %228
  %230 = lshr i32 %78, 3
  %231 = xor i32 %229, %230
  %232 = tail call i32 @llvm.fshl.i32(i32 %161, i32 %161, i32 15)
  %233 = tail call i32 @llvm.fshl.i32(i32 %161, i32 %161, i32 13)
  %234 = xor i32 %232, %233
  %235 = lshr i32 %161, 10
  %236 = xor i32 %234, %235
  %237 = add i32 %231, %79
  %238 = add i32 %237, %70
  %239 = add i32 %238, %236
  %240 = tail call i32 @llvm.fshl.i32(i32 %215, i32 %215, i32 26)
  %241 = tail call i32 @llvm.fshl.i32(i32 %215, i32 %215, i32 21)
  %242 = xor i32 %240, %241
  %243 = tail call i32 @llvm.fshl.i32(i32 %215, i32 %215, i32 7)
  %244 = xor i32 %242, %243
  %245 = xor i32 %176, %137
  %246 = and i32 %215, %245
  %247 = xor i32 %246, %137
  %248 = getelementptr inbounds nuw i8, ptr %84, i64 16
  %249 = load i32, ptr %248, align 4, !tbaa !6
  %250 = add i32 %249, %78
  %251 = add i32 %250, %98
  %252 = add i32 %251, %247
  %253 = add i32 %252, %244
  %254 = add i32 %253, %109
  %255 = tail call i32 @llvm.fshl.i32(i32 %226, i32 %226, i32 30)
  %256 = tail call i32 @llvm.fshl.i32(i32 %226, i32 %226, i32 19)
  %257 = xor i32 %255, %256
  %258 = tail call i32 @llvm.fshl.i32(i32 %226, i32 %226, i32 10)
  %259 = xor i32 %257, %258
  %260 = and i32 %226, %187
  %261 = or i32 %226, %187
  %262 = and i32 %261, %148
  %263 = or i32 %262, %260
  %264 = add i32 %259, %263
  %265 = add i32 %264, %253
  %266 = tail call i32 @llvm.fshl.i32(i32 %77, i32 %77, i32 25)
  %267 = tail call i32 @llvm.fshl.i32(i32 %77, i32 %77, i32 14)
  %268 = xor i32 %266, %267
  %269 = lshr i32 %77, 3
  %270 = xor i32 %268, %269
  %271 = tail call i32 @llvm.fshl.i32(i32 %200, i32 %200, i32 15)
  %272 = tail call i32 @llvm.fshl.i32(i32 %200, i32 %200, i32 13)
  %273 = xor i32 %271, %272
  %274 = lshr i32 %200, 10
  %275 = xor i32 %273, %274
  %276 = add i32 %270, %78
  %277 = add i32 %276, %69
  %278 = add i32 %277, %275
  %279 = tail call i32 @llvm.fshl.i32(i32 %254, i32 %254, i32 26)
  %280 = tail call i32 @llvm.fshl.i32(i32 %254, i32 %254, i32 21)
  %281 = xor i32 %279, %280
  %282 = tail call i32 @llvm.fshl.i32(i32 %254, i32 %254, i32 7)
  %283 = xor i32 %281, %282
  %284 = xor i32 %215, %176
  %285 = and i32 %254, %284
  %286 = xor i32 %285, %176
  %287 = getelementptr inbounds nuw i8, ptr %84, i64 20
  %288 = load i32, ptr %287, align 4, !tbaa !6
  %289 = add i32 %288, %77
  %290 = add i32 %289, %137
  %291 = add i32 %290, %286
  %292 = add i32 %291, %283
  %293 = add i32 %292, %148
  %294 = tail call i32 @llvm.fshl.i32(i32 %265, i32 %265, i32 30)
  %295 = tail call i32 @llvm.fshl.i32(i32 %265, i32 %265, i32 19)
  %296 = xor i32 %294, %295
  %297 = tail call i32 @llvm.fshl.i32(i32 %265, i32 %265, i32 10)
  %298 = xor i32 %296, %297
  %299 = and i32 %265, %226
  %300 = or i32 %265, %226
  %301 = and i32 %300, %187
  %302 = or i32 %301, %299
  %303 = add i32 %298, %302
  %304 = add i32 %303, %292
  %305 = tail call i32 @llvm.fshl.i32(i32 %76, i32 %76, i32 25)
  %306 = tail call i32 @llvm.fshl.i32(i32 %76, i32 %76, i32 14)
  %307 = xor i32 %305, %306
  %308 = lshr i32 %76, 3
  %309 = xor i32 %307, %308
  %310 = tail call i32 @llvm.fshl.i32(i32 %239, i32 %239, i32 15)
  %311 = tail call i32 @llvm.fshl.i32(i32 %239, i32 %239, i32 13)
  %312 = xor i32 %310, %311
  %313 = lshr i32 %239, 10
  %314 = xor i32 %312, %313
  %315 = add i32 %309, %77
  %316 = add i32 %315, %68
  %317 = add i32 %316, %314
  %318 = tail call i32 @llvm.fshl.i32(i32 %293, i32 %293, i32 26)
  %319 = tail call i32 @llvm.fshl.i32(i32 %293, i32 %293, i32 21)
  %320 = xor i32 %318, %319
  %321 = tail call i32 @llvm.fshl.i32(i32 %293, i32 %293, i32 7)
  %322 = xor i32 %320, %321
  %323 = xor i32 %254, %215
  %324 = and i32 %293, %323
  %325 = xor i32 %324, %215
  %326 = getelementptr inbounds nuw i8, ptr %84, i64 24
  %327 = load i32, ptr %326, align 4, !tbaa !6
  %328 = add i32 %327, %76
  %329 = add i32 %328, %176
  %330 = add i32 %329, %325
  %331 = add i32 %330, %322
  %332 = add i32 %331, %187
  %333 = tail call i32 @llvm.fshl.i32(i32 %304, i32 %304, i32 30)
  %334 = tail call i32 @llvm.fshl.i32(i32 %304, i32 %304, i32 19)
  %335 = xor i32 %333, %334
  %336 = tail call i32 @llvm.fshl.i32(i32 %304, i32 %304, i32 10)
  %337 = xor i32 %335, %336
  %338 = and i32 %304, %265
  %339 = or i32 %304, %265
  %340 = and i32 %339, %226
  %341 = or i32 %340, %338
  %342 = add i32 %337, %341
  %343 = add i32 %342, %331
  %344 = tail call i32 @llvm.fshl.i32(i32 %75, i32 %75, i32 25)
  %345 = tail call i32 @llvm.fshl.i32(i32 %75, i32 %75, i32 14)
  %346 = xor i32 %344, %345
  %347 = lshr i32 %75, 3
  %348 = xor i32 %346, %347
  %349 = tail call i32 @llvm.fshl.i32(i32 %278, i32 %278, i32 15)
  %350 = tail call i32 @llvm.fshl.i32(i32 %278, i32 %278, i32 13)
  %351 = xor i32 %349, %350
  %352 = lshr i32 %278, 10
  %353 = xor i32 %351, %352
  %354 = add i32 %348, %76
  %355 = add i32 %354, %67
  %356 = add i32 %355, %353
  %357 = tail call i32 @llvm.fshl.i32(i32 %332, i32 %332, i32 26)
  %358 = tail call i32 @llvm.fshl.i32(i32 %332, i32 %332, i32 21)
  %359 = xor i32 %357, %358
  %360 = tail call i32 @llvm.fshl.i32(i32 %332, i32 %332, i32 7)
  %361 = xor i32 %359, %360
  %362 = xor i32 %293, %254
  %363 = and i32 %332, %362
  %364 = xor i32 %363, %254
  %365 = getelementptr inbounds nuw i8, ptr %84, i64 28
  %366 = load i32, ptr %365, align 4, !tbaa !6
  %367 = add i32 %366, %75
  %368 = add i32 %367, %215
  %369 = add i32 %368, %364
  %370 = add i32 %369, %361
  %371 = add i32 %370, %226
  %372 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 30)
  %373 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 19)
  %374 = xor i32 %372, %373
  %375 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 10)
  %376 = xor i32 %374, %375
  %377 = and i32 %343, %304
  %378 = or i32 %343, %304
  %379 = and i32 %378, %265
  %380 = or i32 %379, %377
  %381 = add i32 %376, %380
  %382 = add i32 %381, %370
  %383 = tail call i32 @llvm.fshl.i32(i32 %74, i32 %74, i32 25)
  %384 = tail call i32 @llvm.fshl.i32(i32 %74, i32 %74, i32 14)
  %385 = xor i32 %383, %384
  %386 = lshr i32 %74, 3
  %387 = xor i32 %385, %386
  %388 = tail call i32 @llvm.fshl.i32(i32 %317, i32 %317, i32 15)
  %389 = tail call i32 @llvm.fshl.i32(i32 %317, i32 %317, i32 13)
  %390 = xor i32 %388, %389
  %391 = lshr i32 %317, 10
  %392 = xor i32 %390, %391
  %393 = add i32 %387, %75
  %394 = add i32 %393, %122
  %395 = add i32 %394, %392
  %396 = tail call i32 @llvm.fshl.i32(i32 %371, i32 %371, i32 26)
  %397 = tail call i32 @llvm.fshl.i32(i32 %371, i32 %371, i32 21)
  %398 = xor i32 %396, %397
  %399 = tail call i32 @llvm.fshl.i32(i32 %371, i32 %371, i32 7)
  %400 = xor i32 %398, %399
  %401 = xor i32 %332, %293
  %402 = and i32 %371, %401
  %403 = xor i32 %402, %293
  %404 = getelementptr inbounds nuw i8, ptr %84, i64 32
  %405 = load i32, ptr %404, align 4, !tbaa !6
  %406 = add i32 %405, %74
  %407 = add i32 %406, %254
  %408 = add i32 %407, %403
  %409 = add i32 %408, %400
  %410 = add i32 %409, %265
  %411 = tail call i32 @llvm.fshl.i32(i32 %382, i32 %382, i32 30)
  %412 = tail call i32 @llvm.fshl.i32(i32 %382, i32 %382, i32 19)
  %413 = xor i32 %411, %412
  %414 = tail call i32 @llvm.fshl.i32(i32 %382, i32 %382, i32 10)
  %415 = xor i32 %413, %414
  %416 = and i32 %382, %343
  %417 = or i32 %382, %343
  %418 = and i32 %417, %304
  %419 = or i32 %418, %416
  %420 = add i32 %415, %419
  %421 = add i32 %420, %409
  %422 = tail call i32 @llvm.fshl.i32(i32 %73, i32 %73, i32 25)
  %423 = tail call i32 @llvm.fshl.i32(i32 %73, i32 %73, i32 14)
  %424 = xor i32 %422, %423
  %425 = lshr i32 %73, 3
  %426 = xor i32 %424, %425
  %427 = tail call i32 @llvm.fshl.i32(i32 %356, i32 %356, i32 15)
  %428 = tail call i32 @llvm.fshl.i32(i32 %356, i32 %356, i32 13)
  %429 = xor i32 %427, %428
  %430 = lshr i32 %356, 10
  %431 = xor i32 %429, %430
  %432 = add i32 %426, %74
  %433 = add i32 %432, %161
  %434 = add i32 %433, %431
  %435 = tail call i32 @llvm.fshl.i32(i32 %410, i32 %410, i32 26)
  %436 = tail call i32 @llvm.fshl.i32(i32 %410, i32 %410, i32 21)
  %437 = xor i32 %435, %436
  %438 = tail call i32 @llvm.fshl.i32(i32 %410, i32 %410, i32 7)
  %439 = xor i32 %437, %438
  %440 = xor i32 %371, %332
  %441 = and i32 %410, %440
  %442 = xor i32 %441, %332
  %443 = getelementptr inbounds nuw i8, ptr %84, i64 36
  %444 = load i32, ptr %443, align 4, !tbaa !6
  %445 = add i32 %444, %73
  %446 = add i32 %445, %293
  %447 = add i32 %446, %442
  %448 = add i32 %447, %439
  %449 = add i32 %448, %304
  %450 = tail call i32 @llvm.fshl.i32(i32 %421, i32 %421, i32 30)
  %451 = tail call i32 @llvm.fshl.i32(i32 %421, i32 %421, i32 19)
  %452 = xor i32 %450, %451
  %453 = tail call i32 @llvm.fshl.i32(i32 %421, i32 %421, i32 10)
  %454 = xor i32 %452, %453
  %455 = and i32 %421, %382
  %456 = or i32 %421, %382
  %457 = and i32 %456, %343
  %458 = or i32 %457, %455
  %459 = add i32 %454, %458
  %460 = add i32 %459, %448
  %461 = tail call i32 @llvm.fshl.i32(i32 %72, i32 %72, i32 25)
  %462 = tail call i32 @llvm.fshl.i32(i32 %72, i32 %72, i32 14)
  %463 = xor i32 %461, %462
  %464 = lshr i32 %72, 3
  %465 = xor i32 %463, %464
  %466 = tail call i32 @llvm.fshl.i32(i32 %395, i32 %395, i32 15)
  %467 = tail call i32 @llvm.fshl.i32(i32 %395, i32 %395, i32 13)
  %468 = xor i32 %466, %467
  %469 = lshr i32 %395, 10
  %470 = xor i32 %468, %469
  %471 = add i32 %465, %73
  %472 = add i32 %471, %200
  %473 = add i32 %472, %470
  %474 = tail call i32 @llvm.fshl.i32(i32 %449, i32 %449, i32 26)
  %475 = tail call i32 @llvm.fshl.i32(i32 %449, i32 %449, i32 21)
  %476 = xor i32 %474, %475
  %477 = tail call i32 @llvm.fshl.i32(i32 %449, i32 %449, i32 7)
  %478 = xor i32 %476, %477
  %479 = xor i32 %410, %371
  %480 = and i32 %449, %479
  %481 = xor i32 %480, %371
  %482 = getelementptr inbounds nuw i8, ptr %84, i64 40
  %483 = load i32, ptr %482, align 4, !tbaa !6
  %484 = add i32 %483, %72
  %485 = add i32 %484, %332
  %486 = add i32 %485, %481
  %487 = add i32 %486, %478
  %488 = add i32 %487, %343
  %489 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 30)
  %490 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 19)
  %491 = xor i32 %489, %490
  %492 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 10)
  %493 = xor i32 %491, %492
  %494 = and i32 %460, %421
  %495 = or i32 %460, %421
  %496 = and i32 %495, %382
  %497 = or i32 %496, %494
  %498 = add i32 %493, %497
  %499 = add i32 %498, %487
  %500 = tail call i32 @llvm.fshl.i32(i32 %71, i32 %71, i32 25)
  %501 = tail call i32 @llvm.fshl.i32(i32 %71, i32 %71, i32 14)
  %502 = xor i32 %500, %501
  %503 = lshr i32 %71, 3
  %504 = xor i32 %502, %503
  %505 = tail call i32 @llvm.fshl.i32(i32 %434, i32 %434, i32 15)
  %506 = tail call i32 @llvm.fshl.i32(i32 %434, i32 %434, i32 13)
  %507 = xor i32 %505, %506
  %508 = lshr i32 %434, 10
  %509 = xor i32 %507, %508
  %510 = add i32 %504, %72
  %511 = add i32 %510, %239
  %512 = add i32 %511, %509
  %513 = tail call i32 @llvm.fshl.i32(i32 %488, i32 %488, i32 26)
  %514 = tail call i32 @llvm.fshl.i32(i32 %488, i32 %488, i32 21)
  %515 = xor i32 %513, %514
  %516 = tail call i32 @llvm.fshl.i32(i32 %488, i32 %488, i32 7)
  %517 = xor i32 %515, %516
  %518 = xor i32 %449, %410
  %519 = and i32 %488, %518
  %520 = xor i32 %519, %410
  %521 = getelementptr inbounds nuw i8, ptr %84, i64 44
  %522 = load i32, ptr %521, align 4, !tbaa !6
  %523 = add i32 %522, %71
  %524 = add i32 %523, %371
  %525 = add i32 %524, %520
  %526 = add i32 %525, %517
  %527 = add i32 %526, %382
  %528 = tail call i32 @llvm.fshl.i32(i32 %499, i32 %499, i32 30)
  %529 = tail call i32 @llvm.fshl.i32(i32 %499, i32 %499, i32 19)
  %530 = xor i32 %528, %529
  %531 = tail call i32 @llvm.fshl.i32(i32 %499, i32 %499, i32 10)
  %532 = xor i32 %530, %531
  %533 = and i32 %499, %460
  %534 = or i32 %499, %460
  %535 = and i32 %534, %421
  %536 = or i32 %535, %533
  %537 = add i32 %532, %536
  %538 = add i32 %537, %526
  %539 = tail call i32 @llvm.fshl.i32(i32 %70, i32 %70, i32 25)
  %540 = tail call i32 @llvm.fshl.i32(i32 %70, i32 %70, i32 14)
  %541 = xor i32 %539, %540
  %542 = lshr i32 %70, 3
  %543 = xor i32 %541, %542
  %544 = tail call i32 @llvm.fshl.i32(i32 %473, i32 %473, i32 15)
  %545 = tail call i32 @llvm.fshl.i32(i32 %473, i32 %473, i32 13)
  %546 = xor i32 %544, %545
  %547 = lshr i32 %473, 10
  %548 = xor i32 %546, %547
  %549 = add i32 %543, %71
  %550 = add i32 %549, %278
  %551 = add i32 %550, %548
  %552 = tail call i32 @llvm.fshl.i32(i32 %527, i32 %527, i32 26)
  %553 = tail call i32 @llvm.fshl.i32(i32 %527, i32 %527, i32 21)
  %554 = xor i32 %552, %553
  %555 = tail call i32 @llvm.fshl.i32(i32 %527, i32 %527, i32 7)
  %556 = xor i32 %554, %555
  %557 = xor i32 %488, %449
  %558 = and i32 %527, %557
  %559 = xor i32 %558, %449
  %560 = getelementptr inbounds nuw i8, ptr %84, i64 48
  %561 = load i32, ptr %560, align 4, !tbaa !6
  %562 = add i32 %561, %70
  %563 = add i32 %562, %410
  %564 = add i32 %563, %559
  %565 = add i32 %564, %556
  %566 = add i32 %565, %421
  %567 = tail call i32 @llvm.fshl.i32(i32 %538, i32 %538, i32 30)
  %568 = tail call i32 @llvm.fshl.i32(i32 %538, i32 %538, i32 19)
  %569 = xor i32 %567, %568
  %570 = tail call i32 @llvm.fshl.i32(i32 %538, i32 %538, i32 10)
  %571 = xor i32 %569, %570
  %572 = and i32 %538, %499
  %573 = or i32 %538, %499
  %574 = and i32 %573, %460
  %575 = or i32 %574, %572
  %576 = add i32 %571, %575
  %577 = add i32 %576, %565
  %578 = tail call i32 @llvm.fshl.i32(i32 %69, i32 %69, i32 25)
  %579 = tail call i32 @llvm.fshl.i32(i32 %69, i32 %69, i32 14)
  %580 = xor i32 %578, %579
  %581 = lshr i32 %69, 3
  %582 = xor i32 %580, %581
  %583 = tail call i32 @llvm.fshl.i32(i32 %512, i32 %512, i32 15)
  %584 = tail call i32 @llvm.fshl.i32(i32 %512, i32 %512, i32 13)
  %585 = xor i32 %583, %584
  %586 = lshr i32 %512, 10
  %587 = xor i32 %585, %586
  %588 = add i32 %582, %70
  %589 = add i32 %588, %317
  %590 = add i32 %589, %587
  %591 = tail call i32 @llvm.fshl.i32(i32 %566, i32 %566, i32 26)
  %592 = tail call i32 @llvm.fshl.i32(i32 %566, i32 %566, i32 21)
  %593 = xor i32 %591, %592
  %594 = tail call i32 @llvm.fshl.i32(i32 %566, i32 %566, i32 7)
  %595 = xor i32 %593, %594
  %596 = xor i32 %527, %488
  %597 = and i32 %566, %596
  %598 = xor i32 %597, %488
  %599 = getelementptr inbounds nuw i8, ptr %84, i64 52
  %600 = load i32, ptr %599, align 4, !tbaa !6
  %601 = add i32 %600, %69
  %602 = add i32 %601, %449
  %603 = add i32 %602, %598
  %604 = add i32 %603, %595
  %605 = add i32 %604, %460
  %606 = tail call i32 @llvm.fshl.i32(i32 %577, i32 %577, i32 30)
  %607 = tail call i32 @llvm.fshl.i32(i32 %577, i32 %577, i32 19)
  %608 = xor i32 %606, %607
  %609 = tail call i32 @llvm.fshl.i32(i32 %577, i32 %577, i32 10)
  %610 = xor i32 %608, %609
  %611 = and i32 %577, %538
  %612 = or i32 %577, %538
  %613 = and i32 %612, %499
  %614 = or i32 %613, %611
  %615 = add i32 %610, %614
  %616 = add i32 %615, %604
  %617 = tail call i32 @llvm.fshl.i32(i32 %68, i32 %68, i32 25)
  %618 = tail call i32 @llvm.fshl.i32(i32 %68, i32 %68, i32 14)
  %619 = xor i32 %617, %618
  %620 = lshr i32 %68, 3
  %621 = xor i32 %619, %620
  %622 = tail call i32 @llvm.fshl.i32(i32 %551, i32 %551, i32 15)
  %623 = tail call i32 @llvm.fshl.i32(i32 %551, i32 %551, i32 13)
  %624 = xor i32 %622, %623
  %625 = lshr i32 %551, 10
  %626 = xor i32 %624, %625
  %627 = add i32 %621, %69
  %628 = add i32 %627, %356
  %629 = add i32 %628, %626
  %630 = tail call i32 @llvm.fshl.i32(i32 %605, i32 %605, i32 26)
  %631 = tail call i32 @llvm.fshl.i32(i32 %605, i32 %605, i32 21)
  %632 = xor i32 %630, %631
  %633 = tail call i32 @llvm.fshl.i32(i32 %605, i32 %605, i32 7)
  %634 = xor i32 %632, %633
  %635 = xor i32 %566, %527
  %636 = and i32 %605, %635
  %637 = xor i32 %636, %527
  %638 = getelementptr inbounds nuw i8, ptr %84, i64 56
  %639 = load i32, ptr %638, align 4, !tbaa !6
  %640 = add i32 %639, %68
  %641 = add i32 %640, %488
  %642 = add i32 %641, %637
  %643 = add i32 %642, %634
  %644 = add i32 %643, %499
  %645 = tail call i32 @llvm.fshl.i32(i32 %616, i32 %616, i32 30)
  %646 = tail call i32 @llvm.fshl.i32(i32 %616, i32 %616, i32 19)
  %647 = xor i32 %645, %646
  %648 = tail call i32 @llvm.fshl.i32(i32 %616, i32 %616, i32 10)
  %649 = xor i32 %647, %648
  %650 = and i32 %616, %577
  %651 = or i32 %616, %577
  %652 = and i32 %651, %538
  %653 = or i32 %652, %650
  %654 = add i32 %649, %653
  %655 = add i32 %654, %643
  %656 = tail call i32 @llvm.fshl.i32(i32 %67, i32 %67, i32 25)
  %657 = tail call i32 @llvm.fshl.i32(i32 %67, i32 %67, i32 14)
  %658 = xor i32 %656, %657
  %659 = lshr i32 %67, 3
  %660 = xor i32 %658, %659
  %661 = tail call i32 @llvm.fshl.i32(i32 %590, i32 %590, i32 15)
  %662 = tail call i32 @llvm.fshl.i32(i32 %590, i32 %590, i32 13)
  %663 = xor i32 %661, %662
  %664 = lshr i32 %590, 10
  %665 = xor i32 %663, %664
  %666 = add i32 %660, %68
  %667 = add i32 %666, %395
  %668 = add i32 %667, %665
  %669 = tail call i32 @llvm.fshl.i32(i32 %644, i32 %644, i32 26)
  %670 = tail call i32 @llvm.fshl.i32(i32 %644, i32 %644, i32 21)
  %671 = xor i32 %669, %670
  %672 = tail call i32 @llvm.fshl.i32(i32 %644, i32 %644, i32 7)
  %673 = xor i32 %671, %672
  %674 = xor i32 %605, %566
  %675 = and i32 %644, %674
  %676 = xor i32 %675, %566
  %677 = getelementptr inbounds nuw i8, ptr %84, i64 60
  %678 = load i32, ptr %677, align 4, !tbaa !6
  %679 = add i32 %678, %67
  %680 = add i32 %679, %527
  %681 = add i32 %680, %676
  %682 = add i32 %681, %673
  %683 = add i32 %682, %538
  %684 = tail call i32 @llvm.fshl.i32(i32 %655, i32 %655, i32 30)
  %685 = tail call i32 @llvm.fshl.i32(i32 %655, i32 %655, i32 19)
  %686 = xor i32 %684, %685
  %687 = tail call i32 @llvm.fshl.i32(i32 %655, i32 %655, i32 10)
  %688 = xor i32 %686, %687
  %689 = and i32 %655, %616
  %690 = or i32 %655, %616
  %691 = and i32 %690, %577
  %692 = or i32 %691, %689
  %693 = add i32 %688, %692
  %694 = add i32 %693, %682
  %695 = tail call i32 @llvm.fshl.i32(i32 %122, i32 %122, i32 25)
  %696 = tail call i32 @llvm.fshl.i32(i32 %122, i32 %122, i32 14)
  %697 = xor i32 %695, %696
  %698 = lshr i32 %122, 3
  %699 = xor i32 %697, %698
  %700 = tail call i32 @llvm.fshl.i32(i32 %629, i32 %629, i32 15)
  %701 = tail call i32 @llvm.fshl.i32(i32 %629, i32 %629, i32 13)
  %702 = xor i32 %700, %701
  %703 = lshr i32 %629, 10
  %704 = xor i32 %702, %703
  %705 = add i32 %699, %67
  %706 = add i32 %705, %434
  %707 = add i32 %706, %704
  %708 = add nuw nsw i64 %83, 64
  %709 = icmp samesign ult i64 %83, 192
  br i1 %709, label %58, label %49, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = alloca [8 x i32], align 4
  %4 = icmp sgt i32 %0, 1
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  store i64 1, ptr @random_state, align 8, !tbaa !12
  br label %16

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = tail call i64 @strtoull(ptr noundef captures(none) %8, ptr noundef null, i32 noundef 10) #9
  store i64 %9, ptr @random_state, align 8, !tbaa !12
  %10 = icmp eq i32 %0, 2
  br i1 %10, label %16, label %11

11:                                               ; preds = %6
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !14
  %14 = tail call i64 @strtol(ptr noundef nonnull captures(none) %13, ptr noundef null, i32 noundef 10) #9
  %15 = trunc i64 %14 to i32
  br label %16

16:                                               ; preds = %5, %6, %11
  %17 = phi i32 [ %15, %11 ], [ 320, %6 ], [ 320, %5 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #9
  br label %18

18:                                               ; preds = %67, %16
  %19 = phi i32 [ 0, %16 ], [ %68, %67 ]
  %20 = phi i32 [ 2, %16 ], [ %69, %67 ]
  br label %21

21:                                               ; preds = %21, %18
  %22 = phi i32 [ %25, %21 ], [ 2, %18 ]
  %23 = urem i32 %20, %22
  %24 = icmp eq i32 %23, 0
  %25 = add i32 %22, 1
  br i1 %24, label %26, label %21, !llvm.loop !17

26:                                               ; preds = %21
  %27 = icmp ult i32 %22, %20
  br i1 %27, label %67, label %28

28:                                               ; preds = %26
  %29 = icmp ult i32 %19, 8
  %30 = zext i32 %20 to i128
  br i1 %29, label %31, label %48

31:                                               ; preds = %28
  %32 = shl nuw nsw i128 %30, 64
  br label %33

33:                                               ; preds = %33, %31
  %34 = phi i64 [ 36, %31 ], [ %42, %33 ]
  %35 = phi i64 [ 0, %31 ], [ %41, %33 ]
  %36 = shl nuw i64 1, %34
  %37 = or i64 %36, %35
  %38 = zext i64 %37 to i128
  %39 = mul nuw i128 %38, %38
  %40 = icmp ugt i128 %39, %32
  %41 = select i1 %40, i64 %35, i64 %37
  %42 = add nsw i64 %34, -1
  %43 = icmp eq i64 %34, 0
  br i1 %43, label %44, label %33, !llvm.loop !18

44:                                               ; preds = %33
  %45 = trunc i64 %41 to i32
  %46 = zext nneg i32 %19 to i64
  %47 = getelementptr inbounds nuw i32, ptr @initial, i64 %46
  store i32 %45, ptr %47, align 4, !tbaa !6
  br label %48

48:                                               ; preds = %44, %28
  %49 = shl nuw i128 %30, 96
  br label %50

50:                                               ; preds = %50, %48
  %51 = phi i64 [ 36, %48 ], [ %60, %50 ]
  %52 = phi i64 [ 0, %48 ], [ %59, %50 ]
  %53 = shl nuw i64 1, %51
  %54 = or i64 %53, %52
  %55 = zext i64 %54 to i128
  %56 = mul nuw i128 %55, %55
  %57 = mul i128 %56, %55
  %58 = icmp ugt i128 %57, %49
  %59 = select i1 %58, i64 %52, i64 %54
  %60 = add nsw i64 %51, -1
  %61 = icmp eq i64 %51, 0
  br i1 %61, label %62, label %50, !llvm.loop !18

62:                                               ; preds = %50
  %63 = trunc i64 %59 to i32
  %64 = add nuw nsw i32 %19, 1
  %65 = zext nneg i32 %19 to i64
  %66 = getelementptr inbounds nuw i32, ptr @constants, i64 %65
  store i32 %63, ptr %66, align 4, !tbaa !6
  br label %67

67:                                               ; preds = %62, %26
  %68 = phi i32 [ %64, %62 ], [ %19, %26 ]
  %69 = add i32 %20, 1
  %70 = icmp ult i32 %68, 64
  br i1 %70, label %18, label %71, !llvm.loop !19

71:                                               ; preds = %67
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(32) %3, ptr noundef nonnull align 4 dereferenceable(32) @initial, i64 32, i1 false)
  call void @compress_block(ptr noundef nonnull %3, ptr noundef nonnull @main.padded_abc)
  %72 = load i32, ptr %3, align 4, !tbaa !6
  %73 = icmp eq i32 %72, -1166534977
  %74 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %75 = load i32, ptr %74, align 4
  %76 = icmp eq i32 %75, -234875475
  %77 = select i1 %73, i1 %76, i1 false
  br i1 %77, label %78, label %80

78:                                               ; preds = %71
  %79 = load i64, ptr @random_state, align 8, !tbaa !12
  br label %83

80:                                               ; preds = %71
  tail call fastcc void @fail()
  unreachable

81:                                               ; preds = %83
  store i64 %87, ptr @random_state, align 8, !tbaa !12
  %82 = icmp sgt i32 %17, 0
  br i1 %82, label %93, label %98

83:                                               ; preds = %78, %83
  %84 = phi i64 [ 0, %78 ], [ %91, %83 ]
  %85 = phi i64 [ %79, %78 ], [ %87, %83 ]
  %86 = mul i64 %85, 6364136223846793005
  %87 = add i64 %86, 1442695040888963407
  %88 = lshr i64 %87, 32
  %89 = trunc nuw i64 %88 to i32
  %90 = getelementptr inbounds nuw i32, ptr @main.message, i64 %84
  store i32 %89, ptr %90, align 4, !tbaa !6
  %91 = add nuw nsw i64 %84, 1
  %92 = icmp eq i64 %91, 16384
  br i1 %92, label %81, label %83, !llvm.loop !20

93:                                               ; preds = %81, %121
  %94 = phi i32 [ %122, %121 ], [ 0, %81 ]
  br label %124

95:                                               ; preds = %121
  %96 = load i32, ptr %3, align 4, !tbaa !6
  %97 = load i32, ptr %74, align 4, !tbaa !6
  br label %98

98:                                               ; preds = %95, %81
  %99 = phi i32 [ %97, %95 ], [ -234875475, %81 ]
  %100 = phi i32 [ %96, %95 ], [ -1166534977, %81 ]
  %101 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %100, i32 noundef 32)
  %102 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %103 = load i32, ptr %102, align 4, !tbaa !6
  %104 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %103, i32 noundef 32)
  %105 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %106 = load i32, ptr %105, align 4, !tbaa !6
  %107 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %106, i32 noundef 32)
  %108 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %109 = load i32, ptr %108, align 4, !tbaa !6
  %110 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %109, i32 noundef 32)
  %111 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %112 = load i32, ptr %111, align 4, !tbaa !6
  %113 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %112, i32 noundef 32)
  %114 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %115 = load i32, ptr %114, align 4, !tbaa !6
  %116 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %115, i32 noundef 32)
  %117 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %118 = load i32, ptr %117, align 4, !tbaa !6
  %119 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %118, i32 noundef 32)
  %120 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %99, i32 noundef 10)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #9
  ret i32 0

121:                                              ; preds = %124
  %122 = add nuw nsw i32 %94, 1
  %123 = icmp eq i32 %122, %17
  br i1 %123, label %95, label %93, !llvm.loop !21

124:                                              ; preds = %93, %124
  %125 = phi i64 [ 0, %93 ], [ %127, %124 ]
  %126 = getelementptr inbounds nuw i32, ptr @main.message, i64 %125
  call void @compress_block(ptr noundef nonnull %3, ptr noundef nonnull %126)
  %127 = add nuw nsw i64 %125, 16
  %128 = icmp samesign ult i64 %125, 16368
  br i1 %128, label %124, label %121, !llvm.loop !22
}

; Function Attrs: cold inlinehint nofree noreturn nounwind uwtable
define internal fastcc void @fail() unnamed_addr #4 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !23
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.2, ptr noundef nonnull @.str) #10
  tail call void @exit(i32 noundef 1) #11
  unreachable
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #8

attributes #0 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { cold inlinehint nofree noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #5 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind }
attributes #10 = { cold nounwind }
attributes #11 = { cold noreturn nounwind }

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
!13 = !{!"long", !8, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 omnipotent char", !16, i64 0}
!16 = !{!"any pointer", !8, i64 0}
!17 = distinct !{!17, !11}
!18 = distinct !{!18, !11}
!19 = distinct !{!19, !11}
!20 = distinct !{!20, !11}
!21 = distinct !{!21, !11}
!22 = distinct !{!22, !11}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 _ZTS8_IO_FILE", !16, i64 0}
