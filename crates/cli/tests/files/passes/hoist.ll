; What every path computes goes before the branch: chains, loads, through nested branches, with only the shared facts.
; options: --passes hoist
;| int chain(int, int *, int), nested(int, int, int);
; expect: chain(1, &(int){4}, 2) == 19 && chain(0, &(int){4}, 2) == 17
; expect: nested(0, 9, 3) == 4 && nested(1, 9, 3) == 5 && nested(2, 9, 3) == 6
; ir: function @chain
; ir: load
; ir: add v
; ir: mul
; ir: branch
; ir: function @nested
; ir: sdiv
; ir: branch
; ir-not: no_signed_wrap

define i32 @chain(i32 %c, ptr %p, i32 %y) {
entry:
  %test = icmp ne i32 %c, 0
  br i1 %test, label %left, label %right
left:
  %x1 = load i32, ptr %p
  %sum1 = add nsw i32 %x1, %y
  %product1 = mul i32 %sum1, 3
  %r1 = add i32 %product1, 1
  ret i32 %r1
right:
  %x2 = load i32, ptr %p
  %sum2 = add i32 %y, %x2
  %product2 = mul i32 %sum2, 3
  %r2 = sub i32 %product2, 1
  ret i32 %r2
}

define i32 @nested(i32 %c, i32 %x, i32 %y) {
entry:
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %first, label %rest
first:
  %q1 = sdiv i32 %x, %y
  %r1 = add i32 %q1, 1
  ret i32 %r1
rest:
  %one = icmp eq i32 %c, 1
  br i1 %one, label %second, label %third
second:
  %q2 = sdiv i32 %x, %y
  %r2 = add i32 %q2, 2
  ret i32 %r2
third:
  %q3 = sdiv i32 %x, %y
  %r3 = add i32 %q3, 3
  ret i32 %r3
}
