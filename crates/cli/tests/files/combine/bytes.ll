; Bytes that are read or written one by one become one access, unless a write comes between.
;| unsigned read_big(void *), read_around_write(void *, void *); void write_big(void *, short), clear(void *);
;| unsigned char b[6] = {1, 2, 3, 4, 5, 6};
; expect: read_big(b) == 0x0102
; expect: read_around_write(b, b + 1) == 0x0901
; expect: (write_big(b, 0x0708), memcmp(b, "\7\10\3", 3) == 0)
; expect: (clear(b), memcmp(b, "\1\0\2\0\5", 5) == 0)
; asm: read_big:
; asm: rol $8
; asm: write_big:
; asm: rol $8
; asm: movl $0x20001, (%rdi)

define i32 @read_big(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  %high = load i8, ptr %p
  %low = load i8, ptr %q
  %h = zext i8 %high to i32
  %l = zext i8 %low to i32
  %raised = shl i32 %h, 8
  %r = or i32 %raised, %l
  ret i32 %r
}

define i32 @read_around_write(ptr %p, ptr %other) {
  %q = getelementptr i8, ptr %p, i64 1
  %low = load i8, ptr %p
  store i16 2313, ptr %other, align 1
  store i8 3, ptr getelementptr (i8, ptr @b, i64 2)
  store i8 0, ptr %p
  %high = load i8, ptr %q
  %h = zext i8 %high to i32
  %l = zext i8 %low to i32
  %raised = shl i32 %h, 8
  %r = or i32 %raised, %l
  ret i32 %r
}

define void @write_big(ptr %p, i16 %x) {
  %q = getelementptr i8, ptr %p, i64 1
  %shifted = lshr i16 %x, 8
  %high = trunc i16 %shifted to i8
  %low = trunc i16 %x to i8
  store i8 %low, ptr %q
  store i8 %high, ptr %p
  ret void
}

define void @clear(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  %rest = getelementptr i8, ptr %p, i64 2
  store i8 9, ptr %second
  store i8 1, ptr %p
  store i16 2, ptr %rest
  store i8 0, ptr %second
  ret void
}

@b = external global [6 x i8]
