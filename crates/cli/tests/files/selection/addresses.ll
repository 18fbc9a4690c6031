; Addresses and loads become part of their users, even from another block.
; target: x86_64

; asm: indexed:
; asm: 0x10(%rdi,%rsi,8)
define i64 @indexed(ptr %p, i64 %i, i1 zeroext %wanted) {
  %cell = getelementptr i64, ptr %p, i64 %i
  %field = getelementptr i8, ptr %cell, i64 16
  br i1 %wanted, label %read, label %skip
read:
  %r = load i64, ptr %field
  ret i64 %r
skip:
  ret i64 0
}

; asm: folded:
; asm: imul (%rdi),
define i64 @folded(ptr %p, i64 %x) {
  %y = load i64, ptr %p
  %r = mul i64 %x, %y
  ret i64 %r
}

; asm: update:
; asm: addl $5, (%rdi)
define void @update(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, 5
  store i32 %new, ptr %p
  ret void
}

; asm: arithmetic:
; asm: lea 3(%rdi,%rsi,4), %rax
define i64 @arithmetic(i64 %x, i64 %y) {
  %scaled = shl i64 %y, 2
  %sum = add i64 %x, %scaled
  %r = add i64 %sum, 3
  ret i64 %r
}

; asm-not: memcpy
define void @small_copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 24, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
