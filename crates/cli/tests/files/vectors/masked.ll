; A masked access touches no lane that is off, whose address may be null.
;| void copy_first(int *, int *, long), gather_scatter(int **, int **), spread_and_pack(int *, int *, int *);
;| long splice(long);
;| int from[4] = {1, 2, 3, 4}, to[4] = {9, 9, 9, 9}, packed[4];
;| int *sources[4] = {from + 3, 0, from, 0}, *sinks[4] = {to, 0, to + 3, 0};
;| #define HOLDS(array, ...) (memcmp(array, (int[]){__VA_ARGS__}, 16) == 0)
; expect: (copy_first(0, 0, 0), copy_first(to, from, 3), HOLDS(to, 1, 2, 3, 9))
; expect: (gather_scatter(sinks, sources), HOLDS(to, 4, 2, 3, 1))
; expect: (spread_and_pack(to, packed, from), HOLDS(to, 7, 1, 7, 2) && HOLDS(packed, 1, 2, 0, 0))
; expect: splice(0x0706050403020100) == 0x0001020305040607

define void @copy_first(ptr %to, ptr %from, i64 %count) {
  %mask = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 0, i64 %count)
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %from, i32 4, <4 x i1> %mask, <4 x i32> poison)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %to, i32 4, <4 x i1> %mask)
  ret void
}

define void @gather_scatter(ptr %sinks, ptr %sources) {
  %from = load <4 x ptr>, ptr %sources, align 8
  %to = load <4 x ptr>, ptr %sinks, align 8
  %mask = icmp ne <4 x ptr> %from, zeroinitializer
  %v = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %from, <4 x i1> %mask, <4 x i32> zeroinitializer)
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %v, <4 x ptr> align 4 %to, <4 x i1> %mask)
  ret void
}

define void @spread_and_pack(ptr %spread, ptr %packed, ptr %from) {
  %mask = bitcast i4 10 to <4 x i1>
  %v = call <4 x i32> @llvm.masked.expandload.v4i32(ptr %from, <4 x i1> %mask, <4 x i32> splat (i32 7))
  store <4 x i32> %v, ptr %spread, align 4
  call void @llvm.masked.compressstore.v4i32(<4 x i32> %v, ptr %packed, <4 x i1> %mask)
  ret void
}

; Reverses the bytes, and puts bytes 4 and 5 of the original in places 2 and 3.
define i64 @splice(i64 %x) {
  %v = bitcast i64 %x to <8 x i8>
  %part = call <2 x i8> @llvm.vector.extract.v2i8.v8i8(<8 x i8> %v, i64 4)
  %reversed = call <8 x i8> @llvm.vector.reverse.v8i8(<8 x i8> %v)
  %joined = call <8 x i8> @llvm.vector.insert.v8i8.v2i8(<8 x i8> %reversed, <2 x i8> %part, i64 2)
  %r = bitcast <8 x i8> %joined to i64
  ret i64 %r
}

declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64, i64)
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, i32, <4 x i1>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr>, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p0(<4 x i32>, <4 x ptr>, <4 x i1>)
declare <4 x i32> @llvm.masked.expandload.v4i32(ptr, <4 x i1>, <4 x i32>)
declare void @llvm.masked.compressstore.v4i32(<4 x i32>, ptr, <4 x i1>)
declare <2 x i8> @llvm.vector.extract.v2i8.v8i8(<8 x i8>, i64)
declare <8 x i8> @llvm.vector.reverse.v8i8(<8 x i8>)
declare <8 x i8> @llvm.vector.insert.v8i8.v2i8(<8 x i8>, <2 x i8>, i64)
