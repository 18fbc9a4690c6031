; A count that is updated and then tested for zero or its sign stays in memory, and the test reads the update's flags.
; The answer is the same when something comes between the two, or needs the count as well.
;| int release(long *), borrow(signed char *, signed char), overwritten(int *, int *), kept(int *), flip(short *), spent(int *);
;| int drop_shared(int *);
;| int same = 1; long two = 2; signed char some = 3;
; expect: !release(&two) && two == 1 && release(&two) && two == 0 && !release(&two) && two == -1
; expect: !borrow(&some, 3) && borrow(&some, 1) && some == -1
; expect: overwritten(&same, &same) && same == 7 && !overwritten(&same, &same)
; expect: kept(&(int){1}) == 100 && kept(&(int){5}) == 4
; expect: flip(&(short){0x100}) && !flip(&(short){0x101})
; expect: spent(&(int){1}) && spent(&(int){0}) && !spent(&(int){2}) && !spent(&(int){INT_MIN})
; expect: (same = 5, drop_shared(&same) == 5 && same == 4)
; asm: decq (%rdi)
; asm-not: cmpq
; asm-not: cmpb
; asm-not: cmpw

define i32 @release(ptr %count) {
  %old = load i64, ptr %count
  %new = add i64 %old, -1
  store i64 %new, ptr %count
  %is_last = icmp eq i64 %new, 0
  br i1 %is_last, label %last, label %shared
last:
  ret i32 1
shared:
  ret i32 0
}

define i32 @borrow(ptr %count, i8 signext %amount) {
  %old = load i8, ptr %count
  %new = sub i8 %old, %amount
  store i8 %new, ptr %count
  %is_short = icmp slt i8 %new, 0
  %r = zext i1 %is_short to i32
  ret i32 %r
}

define i32 @overwritten(ptr %count, ptr %other) {
  %old = load i32, ptr %count
  %new = add i32 %old, -1
  store i32 %new, ptr %count
  store i32 7, ptr %other
  %is_last = icmp eq i32 %new, 0
  %r = zext i1 %is_last to i32
  ret i32 %r
}

define i32 @kept(ptr %count) {
  %old = load i32, ptr %count
  %new = add i32 %old, -1
  store i32 %new, ptr %count
  %is_last = icmp eq i32 %new, 0
  %r = select i1 %is_last, i32 100, i32 %new
  ret i32 %r
}

define i32 @flip(ptr %bits) {
  %old = load i16, ptr %bits
  %new = xor i16 %old, 256
  store i16 %new, ptr %bits
  %is_clear = icmp eq i16 %new, 0
  %r = zext i1 %is_clear to i32
  ret i32 %r
}

define i32 @spent(ptr %count) {
  %old = load i32, ptr %count
  %new = add i32 %old, -1
  store i32 %new, ptr %count
  %is_spent = icmp slt i32 %new, 1
  %r = zext i1 %is_spent to i32
  ret i32 %r
}

define i32 @drop_shared(ptr %count) {
  %old = atomicrmw sub ptr %count, i32 1 release
  ret i32 %old
}
