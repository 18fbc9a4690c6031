; A zero extension costs nothing where its operand's instruction has cleared the upper half. That must hold even when the
; operands of that instruction are the low halves of wider registers.
;| unsigned long chosen(int, long, long), chosen_by_floats(double, long, long), distance(long), leading(long);
; expect: chosen(1, -2, -3) == 0xfffffffe && chosen(0, -2, -3) == 0xfffffffd
; expect: chosen_by_floats(0, -2, -3) == 0xfffffffe && chosen_by_floats(NAN, -2, -3) == 0xfffffffd
; expect: distance(-5) == 5 && distance(-1l << 32 | 5) == 5 && distance(INT_MIN) == 0x80000000
; expect: leading(-1l << 32) == 32 && leading(-1l << 32 | 1) == 31

define i64 @chosen(i32 %c, i64 %x, i64 %y) {
  %first = icmp ne i32 %c, 0
  %a = trunc i64 %x to i32
  %b = trunc i64 %y to i32
  %choice = select i1 %first, i32 %a, i32 %b
  %r = zext i32 %choice to i64
  ret i64 %r
}

define i64 @chosen_by_floats(double %c, i64 %x, i64 %y) {
  %first = fcmp oeq double %c, 0.0
  %a = trunc i64 %x to i32
  %b = trunc i64 %y to i32
  %choice = select i1 %first, i32 %a, i32 %b
  %r = zext i32 %choice to i64
  ret i64 %r
}

define i64 @distance(i64 %x) {
  %low = trunc i64 %x to i32
  %magnitude = call i32 @llvm.abs.i32(i32 %low, i1 false)
  %r = zext i32 %magnitude to i64
  ret i64 %r
}

define i64 @leading(i64 %x) {
  %low = trunc i64 %x to i32
  %count = call i32 @llvm.ctlz.i32(i32 %low, i1 false)
  %r = zext i32 %count to i64
  ret i64 %r
}

declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
