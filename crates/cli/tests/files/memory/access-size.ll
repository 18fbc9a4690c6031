; No access is wider or more aligned than the IR says: each of these ends at an unmapped page or is misaligned.
;| #include <sys/mman.h>
;| char *last(int bytes) {
;|     char *pages = mmap(0, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
;|     mprotect(pages + 4096, 4096, PROT_NONE);
;|     return memset(pages + 4096 - bytes, 0, bytes);
;| }
;| int add_byte(void *, int), choose_byte(void *, int), three_bytes(void *), three_lanes(void *), misaligned(void *, int), first_lane(void *, int);
;| float negated(void *);
; expect: add_byte(last(1), 3) == 3
; expect: choose_byte(last(1), 3) == 0
; expect: three_bytes(last(3)) == 0
; expect: three_lanes(last(12)) == 1
; expect: signbit(negated(last(4)))
; expect: misaligned(last(17), 3) == 3
; expect: first_lane(last(4), 1) == 21

define i32 @add_byte(ptr %p, i8 %x) {
  %y = load i8, ptr %p
  %product = mul i8 %x, %y
  %sum = add i8 %x, %product
  %r = zext i8 %sum to i32
  ret i32 %r
}

define i32 @choose_byte(ptr %p, i8 %x) {
  %y = load i8, ptr %p
  %zero = icmp eq i8 %x, 0
  %either = select i1 %zero, i8 %x, i8 %y
  %r = zext i8 %either to i32
  ret i32 %r
}

define i32 @three_bytes(ptr %p) {
  %x = load i24, ptr %p, align 1
  %r = zext i24 %x to i32
  ret i32 %r
}

define i32 @three_lanes(ptr %p) {
  %x = load <3 x i32>, ptr %p, align 4
  %sum = add <3 x i32> %x, <i32 1, i32 1, i32 1>
  store <3 x i32> %sum, ptr %p, align 4
  %r = extractelement <3 x i32> %sum, i64 2
  ret i32 %r
}

define float @negated(ptr %p) {
  %x = load float, ptr %p
  %r = fneg float %x
  ret float %r
}

define i32 @misaligned(ptr %p, i32 %x) {
  %lanes = insertelement <4 x i32> zeroinitializer, i32 %x, i64 1
  %y = load <4 x i32>, ptr %p, align 1
  %sum = add <4 x i32> %lanes, %y
  %r = extractelement <4 x i32> %sum, i64 1
  ret i32 %r
}

define i32 @first_lane(ptr %p, i4 %bits) {
  %mask = bitcast i4 %bits to <4 x i1>
  %x = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %mask, <4 x i32> <i32 7, i32 7, i32 7, i32 7>)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %x, ptr %p, i32 4, <4 x i1> %mask)
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %x)
  ret i32 %r
}

declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr, i32, <4 x i1>)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
