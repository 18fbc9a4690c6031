; A subtraction may set the flags for a compare with its own constant or the next, and a compare of masked bits may be
; narrower than they are. Neither changes an answer at the bounds, and nor does chaining conditions.
;| int release(int *), bands(unsigned), is_tag(long), within(float, float, float), after(int, long);
; expect: release(&(int){2}) == 0 && release(&(int){1}) == 1 && release(&(int){INT_MIN}) == 1 && release(&(int){INT_MAX}) == 0
; expect: bands(3) == 0 && bands(4) == 1 && bands(5) == 3 && bands(-1) == 3
; expect: is_tag(-1) && is_tag(0xffffffff) && !is_tag(-2) && !is_tag(-1l << 32)
; expect: within(1, 2, 3) && !within(1, 3, 3) && !within(2, 2, 3) && !within(NAN, 2, 3) && !within(1, 2, NAN)
; expect: after(0, 1) == 0 && after(5, 1) == 6 && after(0, 0) == 0

define i32 @release(ptr %count) {
  %old = load i32, ptr %count
  %new = add i32 %old, -1
  store i32 %new, ptr %count
  %was_last = icmp slt i32 %old, 2
  %r = zext i1 %was_last to i32
  ret i32 %r
}

define i32 @bands(i32 %x) {
  %low = icmp ult i32 %x, 4
  %first = select i1 %low, i32 0, i32 1
  %high = icmp ugt i32 %x, 4
  %r = select i1 %high, i32 3, i32 %first
  ret i32 %r
}

define i32 @is_tag(i64 %x) {
  %tag = and i64 %x, 4294967295
  %is = icmp eq i64 %tag, 4294967295
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @within(float %low, float %x, float %high) {
  %above = fcmp ogt float %x, %low
  %below = fcmp olt float %x, %high
  %both = and i1 %above, %below
  %r = zext i1 %both to i32
  ret i32 %r
}

; The zero that the edge passes is the parameter that has just been tested.
define i32 @after(i32 %x, i64 %step) {
entry:
  %is_zero = icmp eq i32 %x, 0
  br i1 %is_zero, label %done, label %add
add:
  %narrow = trunc i64 %step to i32
  %sum = add i32 %x, %narrow
  br label %done
done:
  %r = phi i32 [ 0, %entry ], [ %sum, %add ]
  ret i32 %r
}
