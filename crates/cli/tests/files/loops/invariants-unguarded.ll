; From a loop that may run zero times a product moves, and a load and a division, which may trap, do not.
; options: --passes licm
;| int f(int *, int, int), x = 36;
; expect: f(0, 0, 0) == 0 && f(&x, 3, 2) == 8
; ir: mul
; ir: icmp.less
; ir: load
; ir: sdiv

define i32 @f(ptr %p, i32 %d, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %square = mul i32 %d, %d
  %x = load i32, ptr %p
  %term = sdiv i32 %x, %square
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}
