; A constant that every call passes, directly or by handing it on, goes into the callee, and then is no longer passed. A
; constant result comes back. Not so if calls disagree, or if some may come through a pointer.
; options: --passes ipcp+dead-args
;| extern int f(int), (*pointer)(int, int);
; expect: f(3) == 21 + 21 + 6 + 9 + 15 + 42 && pointer(2, 2) == 4
; ir: function @scale(i32)
; ir: mul v0, 7
; ir: function @hand_on(i32)
; ir: function @disputed(i32, i32)
; ir: function @taken(i32, i32)
; ir: function @f
; ir: , 42

@pointer = global ptr @taken

define internal i32 @scale(i32 %x, i32 %by) {
  %r = mul i32 %x, %by
  ret i32 %r
}

define internal i32 @hand_on(i32 %by, i32 %x) {
  %r = call i32 @scale(i32 %x, i32 %by)
  ret i32 %r
}

define internal i32 @disputed(i32 %x, i32 %by) {
  %r = mul i32 %x, %by
  ret i32 %r
}

define internal i32 @taken(i32 %x, i32 %by) {
  %r = mul i32 %x, %by
  ret i32 %r
}

define internal i32 @answer() {
  ret i32 42
}

define i32 @f(i32 %x) {
  %a = call i32 @scale(i32 %x, i32 7)
  %b = call i32 @hand_on(i32 7, i32 %x)
  %c = call i32 @disputed(i32 %x, i32 2)
  %d = call i32 @disputed(i32 %x, i32 3)
  %e = call i32 @taken(i32 %x, i32 5)
  %f = call i32 @answer()
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %ef = add i32 %e, %f
  %abcd = add i32 %ab, %cd
  %r = add i32 %abcd, %ef
  ret i32 %r
}
