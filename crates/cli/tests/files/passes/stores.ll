; Stores of 1 are dead: overwritten on every path, or to a slot that is not read again.
; The others may be read: through another pointer, by a call, after one arm, in part, or because they are volatile.
; options: --passes stores
; ir: function @live
; ir: v0, 2
; ir: v0, 3
; ir: v0, 4
; ir: v0, 5
; ir: v0, 6
; ir: v0, 7
; ir-not: v0, 1
; ir-not: slot0, 1
declare void @use(ptr)

define void @dead(ptr %p, i1 %c) {
  %slot = alloca i32
  call void @use(ptr %slot)
  store i32 1, ptr %slot
  store i32 1, ptr %p
  br i1 %c, label %left, label %right
left:
  store i32 8, ptr %p
  ret void
right:
  store i64 9, ptr %p
  ret void
}

define void @live(ptr %p, ptr %q, i1 %c) {
  store i32 2, ptr %p
  %read = load i32, ptr %q
  store i32 3, ptr %p
  call void @use(ptr null)
  store volatile i32 4, ptr %p
  store i32 5, ptr %p
  store i8 6, ptr %p
  br i1 %c, label %again, label %done
again:
  store i32 7, ptr %p
  br label %done
done:
  ret void
}
