; A last call becomes a jump unless it can see the frame, directly or through an address that got out earlier.
; options: --passes mark-tails
; asm: jmp free_to_go
; asm: call given_a_slot
; asm: call after_escape
; asm: call forbidden

@out = global ptr null
declare void @free_to_go(i32)
declare void @given_a_slot(ptr)
declare void @after_escape()
declare void @forbidden()

define void @a(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  call void @free_to_go(i32 %y)
  ret void
}

define void @b(i1 %which, ptr %other) {
  %slot = alloca [2 x i32]
  %second = getelementptr i32, ptr %slot, i64 1
  %either = select i1 %which, ptr %second, ptr %other
  call void @given_a_slot(ptr %either)
  ret void
}

define void @c() {
  %slot = alloca i32
  store ptr %slot, ptr @out
  call void @after_escape()
  ret void
}

define void @d() {
  notail call void @forbidden()
  ret void
}
