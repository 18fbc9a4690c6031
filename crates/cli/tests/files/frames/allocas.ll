; Over-aligned and variable-sized locals share a frame with arguments on the stack, both incoming and outgoing.
;| long mixed(long, long, long, long, long, long, long), repeated(long);
;| long fill(char *fixed, char *varying, long size, long d, long e, long f, long g, long h) {
;|     memset(fixed, 1, 40), memset(varying, 2, size);
;|     return (uintptr_t)fixed % 128 + (uintptr_t)varying % 64 + *(volatile long *)&g + *(volatile long *)&h;
;| }
; expect: mixed(1, 0, 0, 0, 0, 0, 1000) == 1000 + 15 + 1 + 2
; expect: mixed(5000, 0, 0, 0, 0, 0, 1000) == 1000 + 15 + 1 + 2
; expect: repeated(100000) == 0

declare i64 @fill(ptr, ptr, i64, i64, i64, i64, i64, i64)

define i64 @mixed(i64 %size, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %stacked) {
  %fixed = alloca [40 x i8], align 128
  %varying = alloca i8, i64 %size, align 64
  %sum = call i64 @fill(ptr %fixed, ptr %varying, i64 %size, i64 4, i64 5, i64 6, i64 7, i64 8)
  %one = load i8, ptr %fixed
  %two = load i8, ptr %varying
  %three = add i8 %one, %two
  %bytes = zext i8 %three to i64
  %partial = add i64 %sum, %bytes
  %r = add i64 %partial, %stacked
  ret i64 %r
}

; Without the restore this would need ten gigabytes.
define i64 @repeated(i64 %size) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %size, %entry ], [ %fewer, %loop ]
  %mark = call ptr @llvm.stacksave()
  %area = alloca i8, i64 %size
  store volatile i8 0, ptr %area
  call void @llvm.stackrestore(ptr %mark)
  %fewer = sub i64 %left, 1
  %done = icmp eq i64 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i64 %fewer
}

declare ptr @llvm.stacksave()
declare void @llvm.stackrestore(ptr)
