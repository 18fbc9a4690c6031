; Tiny functions, one with a single call, `alwaysinline` and what a constant makes small are inlined, and then removed.
; A function that arrives as a pointer is inlined in turn. A static variable stays one object; `byval` still copies.
; options: --passes inline+unused
;| int pads; void pad(int a, int b, int c, int d, int e, int f, int g, int h) { pads++; }
;| int f(int), counted(void), by_value(int);
; expect: f(5) == 6 + 5 + 5 + 5 + 5 + 1 + 6 && pads == 30
; expect: counted() == 3 && counted() == 7
; expect: by_value(4) == 4 + 9
; ir: call @moded
; ir-not: @tiny
; ir-not: @once
; ir-not: @always
; ir-not: @apply
; ir-not: @spoil
; ir-not: call @moded, 0
; ir-not: function @borrowed
; ir-not: call @borrowed

@count = internal global i32 0
declare void @pad(i32, i32, i32, i32, i32, i32, i32, i32)

define internal i32 @tiny(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @once(i32 %x) {
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define internal i32 @always(i32 %x) alwaysinline {
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define internal i32 @moded(i32 %mode, i32 %x) {
  %is_quick = icmp eq i32 %mode, 0
  br i1 %is_quick, label %quick, label %slow
quick:
  ret i32 %x
slow:
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define internal i32 @apply(ptr %function, i32 %x) {
  %r = call i32 %function(i32 %x)
  ret i32 %r
}

define available_externally i32 @borrowed() {
  ret i32 1
}

define i32 @f(i32 %x) {
  %a = call i32 @tiny(i32 %x)
  %b = call i32 @once(i32 %x)
  %c = call i32 @always(i32 %x)
  %d = call i32 @always(i32 %c)
  %e = call i32 @moded(i32 0, i32 %x)
  %f = call i32 @moded(i32 %x, i32 %x)
  %g = call i32 @borrowed()
  %h = call i32 @apply(ptr @tiny, i32 %x)
  %ab = add i32 %a, %b
  %de = add i32 %d, %e
  %fg = add i32 %f, %g
  %abde = add i32 %ab, %de
  %fgh = add i32 %fg, %h
  %r = add i32 %abde, %fgh
  ret i32 %r
}

define internal i32 @next() {
  %old = load i32, ptr @count
  %new = add i32 %old, 1
  store i32 %new, ptr @count
  ret i32 %new
}

define i32 @counted() {
  %a = call i32 @next()
  %b = call i32 @next()
  %r = add i32 %a, %b
  ret i32 %r
}

define internal i32 @spoil(ptr byval([8 x i32]) %copy) {
  store i32 9, ptr %copy
  %r = load i32, ptr %copy
  ret i32 %r
}

define i32 @by_value(i32 %x) {
  %record = alloca [8 x i32]
  store i32 %x, ptr %record
  %theirs = tail call i32 @spoil(ptr byval([8 x i32]) %record)
  %ours = load i32, ptr %record
  %r = add i32 %ours, %theirs
  ret i32 %r
}
