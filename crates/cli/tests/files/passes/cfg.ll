; A constant branch and a chain of blocks become one block, and a switch whose cases have come together a branch.
; An endless loop stays, and so does a branch whose edges differ only in what they pass.
; options: --passes cfg
; ir: function @straight
; ir: return v0
; ir: function @cases
; ir: icmp.equal v0, 3
; ir: function @endless
; ir: jump -> b1()
; ir: jump -> b1()
; ir: function @passes
; ir: branch v0 -> b1(1) 50%, b1(2) 50%
; ir-not: @never
; ir-not: switch
declare void @never()

define i32 @straight(i32 %x) {
entry:
  br i1 true, label %on, label %off
off:
  call void @never()
  br label %join
on:
  br label %join
join:
  %value = phi i32 [%x, %on], [0, %off]
  ret i32 %value
}

define i32 @cases(i32 %x) {
  switch i32 %x, label %usual [i32 1, label %one  i32 2, label %two  i32 3, label %three]
one:
  br label %usual
two:
  br label %usual
three:
  ret i32 1
usual:
  ret i32 0
}

define void @endless() {
  br label %loop
loop:
  br label %loop
}

define i32 @passes(i1 %c) {
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %value = phi i32 [1, %left], [2, %right]
  ret i32 %value
}
