; A counter times an invariant becomes an addition. A counter times itself does not.
; options: --passes strength
;| long strided(long, long), squared(long);
; expect: strided(7, 4) == 42 && squared(4) == 14
; ir: function @squared
; ir: mul v2, v2
; ir-not: mul v3, v0

define i64 @strided(i64 %stride, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %sum = phi i64 [0, %entry], [%new, %loop]
  %term = mul i64 %i, %stride
  %new = add i64 %sum, %term
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i64 %new
}

define i64 @squared(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %sum = phi i64 [0, %entry], [%new, %loop]
  %term = mul i64 %i, %i
  %new = add i64 %sum, %term
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i64 %new
}
