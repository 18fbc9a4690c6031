; What must not be inlined, or is not worth it.
; options: --passes inline+ipcp+clone+unused
; ir: function @f
; ir: call @forbidden
; ir: call @here_forbidden
; ir: call @unoptimised
; ir: call @replaceable
; ir: call @preemptible
; ir: call @jumps_back
; ir: call @grows_stack
; ir: call @miscalled
; ir: call @large
; ir: call @large
; ir-not: pad, 1

declare void @pad(i32, i32, i32, i32, i32, i32, i32, i32)
declare i32 @setjmp(ptr) returns_twice

define internal i32 @forbidden() noinline {
  ret i32 1
}

define internal i32 @here_forbidden() {
  ret i32 1
}

define internal i32 @unoptimised() noinline optnone {
  ret i32 1
}

define weak i32 @replaceable() {
  ret i32 1
}

define i32 @preemptible() {
  ret i32 1
}

define internal i32 @miscalled() {
  ret i32 1
}

define internal void @jumps_back(ptr %buffer) {
  call i32 @setjmp(ptr %buffer)
  ret void
}

define internal void @grows_stack(i64 %bytes) {
  %space = alloca i8, i64 %bytes
  store volatile i8 0, ptr %space
  ret void
}

define internal void @large(i32 %x) {
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret void
}

define void @f(ptr %buffer, i64 %bytes, i32 %x) {
  call i32 @forbidden()
  call i32 @here_forbidden() noinline
  %a = call i32 @unoptimised()
  %b = call i32 @replaceable()
  %c = call i32 @preemptible()
  call void @jumps_back(ptr %buffer)
  call void @grows_stack(i64 %bytes)
  call i64 @miscalled(i64 2)
  call void @large(i32 %x)
  call void @large(i32 %x)
  call void @pad(i32 %a, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  call void @pad(i32 %b, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  call void @pad(i32 %c, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
