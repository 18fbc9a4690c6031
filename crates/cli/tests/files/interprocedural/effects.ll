; A load leaves a loop whose call is found to write only its own frame. It stays if the callee writes through another
; function, reads something volatile, or may be replaced.
; options: --passes effects+licm
; ir: function @with_reader
; ir: load
; ir: jump
; ir: function @with_writer
; ir: jump
; ir: load
; ir: call
; ir: function @with_volatile
; ir: jump
; ir: load
; ir: call
; ir: function @with_weak
; ir: jump
; ir: load
; ir: call

@state = global i64 0

define i1 @reader(i64 %x) {
  %slot = alloca i64
  store i64 %x, ptr %slot
  %r = load i1, ptr @state
  ret i1 %r
}

define void @set(i64 %x) {
  store i64 %x, ptr @state
  ret void
}

define i1 @writer(i64 %x) {
  call void @set(i64 %x)
  ret i1 false
}

define i1 @volatile(i64 %x) {
  %r = load volatile i1, ptr @state
  ret i1 %r
}

define weak i1 @weak(i64 %x) {
  ret i1 false
}

define i64 @with_reader(ptr %p) {
entry:
  br label %loop
loop:
  %field = getelementptr i8, ptr %p, i64 8
  %x = load i64, ptr %field
  %more = call i1 @reader(i64 %x)
  br i1 %more, label %loop, label %end
end:
  ret i64 %x
}

define i64 @with_writer(ptr %p) {
entry:
  br label %loop
loop:
  %field = getelementptr i8, ptr %p, i64 8
  %x = load i64, ptr %field
  %more = call i1 @writer(i64 %x)
  br i1 %more, label %loop, label %end
end:
  ret i64 %x
}

define i64 @with_volatile(ptr %p) {
entry:
  br label %loop
loop:
  %field = getelementptr i8, ptr %p, i64 8
  %x = load i64, ptr %field
  %more = call i1 @volatile(i64 %x)
  br i1 %more, label %loop, label %end
end:
  ret i64 %x
}

define i64 @with_weak(ptr %p) {
entry:
  br label %loop
loop:
  %field = getelementptr i8, ptr %p, i64 8
  %x = load i64, ptr %field
  %more = call i1 @weak(i64 %x)
  br i1 %more, label %loop, label %end
end:
  ret i64 %x
}
