; error: not-dominated.ll:11:
; error: dominate

define i32 @f(i1 %way, i32 %x) {
entry:
  br i1 %way, label %side, label %join
side:
  %sum = add i32 %x, 1
  br label %join
join:
  ret i32 %sum
}
