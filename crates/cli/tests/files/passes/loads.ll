; Values come from a store past another field's, from both arms of a branch, from part of a wider store, past a store
; through a `noalias` pointer, and round a loop, whose one load moves before it.
; options: --passes loads
; ir: function @field
; ir: return 1
; ir: function @carried
; ir: load.align8
; ir: b1(v
; ir-not: load.align4
; ir-not: load.align1
; expect: arms(&(int){0}, 1) == 3 && arms(&(int){0}, 0) == 4 && part(&(int){0}, 0x1234) == 0x12
; expect: carried(&(long){5}, 3) == 8
;| int arms(int *, _Bool); char part(int *, int); long carried(long *, int);
define i32 @field(ptr %p) {
  %other = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %other
  %value = load i32, ptr %p
  ret i32 %value
}

define i32 @arms(ptr %p, i1 zeroext %c) {
  br i1 %c, label %left, label %right
left:
  store i32 3, ptr %p
  br label %join
right:
  store i32 4, ptr %p
  br label %join
join:
  %value = load i32, ptr %p
  ret i32 %value
}

define i8 @part(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %second = getelementptr i8, ptr %p, i64 1
  %value = load i8, ptr %second
  ret i8 %value
}

define i32 @apart(ptr noalias %p, ptr %q) {
  store i32 5, ptr %p
  store i32 6, ptr %q
  %value = load i32, ptr %p
  ret i32 %value
}

define i64 @carried(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %old = load i64, ptr %p
  %new = add i64 %old, 1
  store i64 %new, ptr %p
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i64 %new
}
