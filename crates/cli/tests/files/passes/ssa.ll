; Variables, a structure that is filled and copied, a union, and a slot reached through a pointer in another slot.
; options: --passes ssa
; ir: function @sum
; ir: b1(v
; ir-not: slot
; expect: sum(5) == 10 && sum(0) == 0
; expect: fields(7) == 7 && halves(0x1122334455667788) == 0x11223344556677ff && through() == 9
;| int sum(int), fields(int), through(void); long halves(long);
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define i32 @sum(i32 %n) {
  %i = alloca i32
  %total = alloca i32
  store i32 0, ptr %i
  store i32 0, ptr %total
  br label %test
test:
  %now = load i32, ptr %i
  %more = icmp slt i32 %now, %n
  br i1 %more, label %body, label %done
body:
  %old = load i32, ptr %total
  %new = add i32 %old, %now
  store i32 %new, ptr %total
  %next = add i32 %now, 1
  store i32 %next, ptr %i
  br label %test
done:
  %result = load i32, ptr %total
  ret i32 %result
}

define i32 @fields(i32 %x) {
  %a = alloca {double, i32, i32}
  %b = alloca {double, i32, i32}
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 16, i1 false)
  %a1 = getelementptr i8, ptr %a, i64 8
  store i32 %x, ptr %a1
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 16, i1 false)
  %b1 = getelementptr i8, ptr %b, i64 8
  %b2 = getelementptr i8, ptr %b, i64 12
  %one = load i32, ptr %b1
  %two = load i32, ptr %b2
  %both = add i32 %one, %two
  ret i32 %both
}

define i64 @halves(i64 %x) {
  %u = alloca i64
  store i64 %x, ptr %u
  store i8 -1, ptr %u
  %whole = load i64, ptr %u
  ret i64 %whole
}

define i32 @through() {
  %x = alloca i32
  %p = alloca ptr
  store ptr %x, ptr %p
  %address = load ptr, ptr %p
  store i32 9, ptr %address
  %value = load i32, ptr %x
  ret i32 %value
}
