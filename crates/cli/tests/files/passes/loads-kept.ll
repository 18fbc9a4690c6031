; A load stays after a store through another pointer, a call, an acquiring load, a narrower store and a store to a second
; name of its variable. So does a volatile one, and one whose address changes round a loop.
; options: --passes loads
; ir: function @kept
; ir: load.align4 v0
; ir: load.align4 v0
; ir: load.acquire
; ir: load.align4 v0
; ir: load.align4 v0
; ir: load.volatile.align4 v0
; ir: load.align4 @variable
; ir: function @chase
; ir: b1(v
; ir: load.align8
@variable = global i32 0
@second_name = alias i32, ptr @variable
declare void @unknown()

define void @kept(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %a = load i32, ptr %p
  call void @unknown()
  %b = load i32, ptr %p
  %flag = load atomic i32, ptr %q acquire, align 4
  %c = load i32, ptr %p
  store i8 3, ptr %p
  %d = load i32, ptr %p
  %e = load volatile i32, ptr %p
  store i32 4, ptr @variable
  store i32 5, ptr @second_name
  %f = load i32, ptr @variable
  ret void
}

define void @chase(ptr %first) {
entry:
  br label %loop
loop:
  %node = phi ptr [%first, %entry], [%next, %loop]
  %next = load ptr, ptr %node
  %more = icmp ne ptr %next, null
  br i1 %more, label %loop, label %done
done:
  ret void
}
