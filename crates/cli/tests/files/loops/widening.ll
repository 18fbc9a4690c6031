; A signed counter becomes 64 bits wide, and its extension leaves the loop. One that may wrap stays narrow.
; options: --passes widen
;| int promised(int *, int, int), wrapping(int *, int, int), a[] = {1, 2, 4, 8};
; expect: promised(a + 2, 2, 3) == 7 && promised(a, -1, 3) == 14 && wrapping(a + 2, 2, 3) == 7
; ir: function @promised
; ir: sext
; ir: trunc
; ir: icmp
; ir: function @wrapping
; ir: icmp
; ir: sext

define i32 @promised(ptr %p, i32 %k, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %at = sub nsw i32 %i, %k
  %wide = sext i32 %at to i64
  %element = getelementptr i32, ptr %p, i64 %wide
  %term = load i32, ptr %element
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @wrapping(ptr %p, i32 %k, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %at = sub nsw i32 %i, %k
  %wide = sext i32 %at to i64
  %element = getelementptr i32, ptr %p, i64 %wide
  %term = load i32, ptr %element
  %new = add i32 %sum, %term
  %next = add i32 %i, 1
  br label %test
end:
  ret i32 %sum
}
