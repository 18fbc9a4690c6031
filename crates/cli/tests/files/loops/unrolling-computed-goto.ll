; A loop with a computed goto is not unrolled: the labels' addresses would lead every copy back to the original.
; options: --passes unroll
;| int f(int);
; expect: f(0) == 3 && f(5) == 201 && f(7) == 300
@labels = constant [2 x ptr] [ptr blockaddress(@f, %small), ptr blockaddress(@f, %large)]

define i32 @f(i32 %bits) {
entry:
  br label %top
top:
  %i = phi i32 [0, %entry], [%next, %bottom]
  %sum = phi i32 [0, %entry], [%new, %bottom]
  %shifted = lshr i32 %bits, %i
  %bit = and i32 %shifted, 1
  %entry.address = getelementptr ptr, ptr @labels, i32 %bit
  %label = load ptr, ptr %entry.address
  indirectbr ptr %label, [label %small, label %large]
small:
  br label %bottom
large:
  br label %bottom
bottom:
  %term = phi i32 [1, %small], [100, %large]
  %new = add i32 %sum, %term
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, 3
  br i1 %more, label %top, label %end
end:
  ret i32 %new
}
