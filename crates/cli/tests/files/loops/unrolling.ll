; Three iterations become straight code. A thousand, or an unknown number, stay a loop.
; options: --passes rotate+copies+unroll
;| int few(int), many(int), unknown(int);
; expect: few(5) == 15 && many(2) == 999000 && unknown(4) == 24
; ir: function @few
; ir: mul
; ir: mul
; ir: mul
; ir: function @many
; ir: branch
; ir: branch
; ir: function @unknown
; ir: branch
; ir: branch

define i32 @few(i32 %x) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, 3
  br i1 %more, label %body, label %end
body:
  %term = mul i32 %i, %x
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @many(i32 %x) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, 1000
  br i1 %more, label %body, label %end
body:
  %term = mul i32 %i, %x
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @unknown(i32 %x) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %x
  br i1 %more, label %body, label %end
body:
  %term = mul i32 %i, %x
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}
