; Offsets that no instruction holds: in a large frame, past it to the caller's arguments, and from a pointer.
; target: aarch64
;| long frame(long, long, long, long, long, long, long, long, long), reach(char *);
;| void touch(char *area) { area[70001] += 1; }
;| char big[40 << 20];
; expect: frame(5, 0, 0, 0, 0, 0, 0, 0, 100) == 111
; expect: (big[301] = 1, big[40000] = 2, big[33554435] = 4, big[1000] = 8, reach(big + 1300)) == 15

define i64 @frame(i64 %x, i64, i64, i64, i64, i64, i64, i64, i64 %on_stack) {
  %area = alloca [80000 x i8], align 16
  %odd = getelementptr i8, ptr %area, i64 70001
  store i64 %x, ptr %odd, align 1
  call void @touch(ptr %area)
  %touched = load i64, ptr %odd, align 1
  %sum = add i64 %touched, %x
  %r = add i64 %sum, %on_stack
  ret i64 %r
}

define i64 @reach(ptr %p) {
  %pa = getelementptr i8, ptr %p, i64 -999
  %pb = getelementptr i8, ptr %p, i64 38700
  %pc = getelementptr i8, ptr %p, i64 33553135
  %pd = getelementptr i8, ptr %p, i64 -300
  %a = load i64, ptr %pa, align 1
  %b = load i64, ptr %pb, align 1
  %c = load i64, ptr %pc, align 1
  %d = load i64, ptr %pd, align 1
  %ab = or i64 %a, %b
  %cd = or i64 %c, %d
  %r = or i64 %ab, %cd
  ret i64 %r
}

declare void @touch(ptr)
