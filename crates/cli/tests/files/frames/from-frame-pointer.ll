; With a frame pointer, each slot is addressed from whichever of that and the stack pointer is nearer.
;| long ends(long), in_red_zone(long);
;| void fill(long *words, long count) { while (count--) words[count] = count; }
; expect: ends(1000) == 1000 + 1 + 50 + 99 && in_red_zone(7) == 7
; asm: (%rsp)
; asm: (%rbp)

define i64 @ends(i64 %x) "frame-pointer"="all" {
  %words = alloca [100 x i64]
  call void @fill(ptr %words, i64 100)
  %low.at = getelementptr i64, ptr %words, i64 1
  %middle.at = getelementptr i64, ptr %words, i64 50
  %high.at = getelementptr i64, ptr %words, i64 99
  %low = load i64, ptr %low.at
  %middle = load i64, ptr %middle.at
  %high = load i64, ptr %high.at
  %s1 = add i64 %x, %low
  %s2 = add i64 %s1, %middle
  %r = add i64 %s2, %high
  ret i64 %r
}

define i64 @in_red_zone(i64 %x) "frame-pointer"="all" {
  %word = alloca i64
  store volatile i64 %x, ptr %word
  %r = load volatile i64, ptr %word
  ret i64 %r
}

declare void @fill(ptr, i64)
