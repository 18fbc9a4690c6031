; What C's promotions and idioms leave. A signed division rounds towards zero, and a sum that may wrap stays inside its
; extension; `x + 0.0` is not `x` for minus zero.
; options: --passes simplify
; ir: function @narrow
; ir: i8 = add v0, v1
; ir: function @rotate
; ir: rotateleft v0, v1
; ir: function @flag
; ir: icmp.below v0, 10
; ir: function @index
; ir: ptradd v
; ir: , 12
; ir: function @length
; ir: return 3
; ir: function @halve
; ir: fmul v0, 0.5
; ir: function @kept
; ir: sdiv v0, 4
; ir: i32 = add v
; ir: sext
; ir: fdiv v2, 3.0
; ir: fadd v
; ir-not: zext
; ir-not: call
@text = private constant [4 x i8] c"abc\00"
declare i64 @strlen(ptr)

define i8 @narrow(i8 %x, i8 %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %sum = add nsw i32 %a, %b
  %result = trunc i32 %sum to i8
  ret i8 %result
}

define i32 @rotate(i32 %x, i32 %n) {
  %up = shl i32 %x, %n
  %rest = sub i32 32, %n
  %down = lshr i32 %x, %rest
  %result = or i32 %up, %down
  ret i32 %result
}

define i1 @flag(i8 %x) {
  %wide = zext i8 %x to i32
  %large = icmp sge i32 %wide, 10
  %number = zext i1 %large to i32
  %result = icmp eq i32 %number, 0
  ret i1 %result
}

define ptr @index(ptr %p, i32 %i) {
  %later = add nsw i32 %i, 3
  %wide = sext i32 %later to i64
  %element = getelementptr i32, ptr %p, i64 %wide
  ret ptr %element
}

define i64 @length() {
  %length = call i64 @strlen(ptr @text)
  ret i64 %length
}

define double @halve(double %x) {
  %half = fdiv double %x, 2.0
  ret double %half
}

define void @kept(i32 %x, ptr %p, double %f) {
  %quarter = sdiv i32 %x, 4
  %later = add i32 %quarter, 3
  %wide = sext i32 %later to i64
  %element = getelementptr double, ptr %p, i64 %wide
  %third = fdiv double %f, 3.0
  %sum = fadd double %third, 0.0
  store double %sum, ptr %element
  ret void
}
