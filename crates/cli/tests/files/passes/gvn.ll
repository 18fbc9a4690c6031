; A repeated sum is shared, and keeps only the facts that both had. `x < 5` settles `x < 9`, but not `x < 3`.
; Neither of two sibling blocks has the other's product.
; options: --passes gvn
; ir: function @shared
; ir: v2: i32 = add v0, v1
; ir: xor v2, v2
; ir: function @settled
; ir: select true
; ir: select v
; ir: function @siblings
; ir: mul
; ir: mul
define i32 @shared(i32 %x, i32 %y) {
  %a = add nsw i32 %x, %y
  %b = add i32 %y, %x
  %both = xor i32 %a, %b
  ret i32 %both
}

define i32 @settled(i32 %x) {
  %small = icmp slt i32 %x, 5
  br i1 %small, label %inside, label %outside
inside:
  %known = icmp slt i32 %x, 9
  %a = select i1 %known, i32 1, i32 2
  %unknown = icmp slt i32 %x, 3
  %b = select i1 %unknown, i32 %a, i32 4
  ret i32 %b
outside:
  ret i32 0
}

define i32 @siblings(i32 %x, i1 %c) {
  br i1 %c, label %left, label %right
left:
  %a = mul i32 %x, %x
  ret i32 %a
right:
  %b = mul i32 %x, %x
  ret i32 %b
}
