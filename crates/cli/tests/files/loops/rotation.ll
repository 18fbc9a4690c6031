; The test is made before the loop and at its bottom. A loop that already tests at its bottom stays as it is.
; options: --passes rotate
;| int triangle(int), at_bottom(unsigned);
; expect: triangle(0) == 0 && triangle(1) == 0 && triangle(5) == 10 && at_bottom(3) == 3
; ir: function @triangle
; ir: icmp.less
; ir: icmp.less
; ir: function @at_bottom
; ir: jump -> b1(0)

define i32 @triangle(i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %new = add i32 %sum, %i
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @at_bottom(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %next
}
