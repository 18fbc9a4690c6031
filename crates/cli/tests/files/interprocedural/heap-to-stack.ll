; A closure that its callee only borrows moves to the frame, and so does a zeroed record. One that is returned, kept by a
; callee, carried round a loop or large stays on the heap.
; options: --passes effects+heap-to-stack
;| long closure(long), zeroed(void), carried(long), *returned(void);
; expect: closure(20) == 21 && zeroed() == 0 && carried(3) == 2 && *returned() == 5
; ir: function @returned
; ir: call @malloc, 24
; ir: call @malloc, 32
; ir: call @malloc, 8
; ir: call @malloc, 4096
; ir-not: @malloc, 16
; ir-not: @calloc
; ir-not: @free

@kept = global ptr null
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare void @free(ptr)

define internal i64 @run(ptr %closure) {
  %field = getelementptr i64, ptr %closure, i64 1
  %x = load i64, ptr %field
  %r = add i64 %x, 1
  ret i64 %r
}

define internal void @keep(ptr %record) {
  store ptr %record, ptr @kept
  ret void
}

define i64 @closure(i64 %x) {
  %closure = call ptr @malloc(i64 16)
  %field = getelementptr i64, ptr %closure, i64 1
  store i64 %x, ptr %field
  %r = tail call i64 @run(ptr %closure)
  call void @free(ptr %closure)
  ret i64 %r
}

define i64 @zeroed() {
  %record = call ptr @calloc(i64 4, i64 8)
  %field = getelementptr i64, ptr %record, i64 3
  %r = load i64, ptr %field
  ret i64 %r
}

define ptr @returned() {
  %record = call ptr @malloc(i64 24)
  store i64 5, ptr %record
  ret ptr %record
}

define void @given_away() {
  %record = call ptr @malloc(i64 32)
  call void @keep(ptr %record)
  ret void
}

define i64 @carried(i64 %n) {
entry:
  %first = alloca i64
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %previous = phi ptr [%first, %entry], [%record, %loop]
  %next = add i64 %i, 1
  %record = call ptr @malloc(i64 8)
  store i64 %next, ptr %record
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = load i64, ptr %previous
  ret i64 %r
}

define void @large() {
  %record = call ptr @malloc(i64 4096)
  store i8 0, ptr %record
  ret void
}
