; After rotation a load and a division leave the loop, but stay behind its guard. A load that a store may change, and a
; volatile one, stay inside.
; options: --passes rotate+copies+licm
;| int quotients(int *, int, int), overwritten(int *, int *, int), watched(int *, int), x = 12;
; expect: quotients(0, 0, 0) == 0 && quotients(&x, 4, 5) == 15
; expect: watched(&x, 2) == 24 && overwritten(&x, &x, 3) == 12 + 0 + 1
; ir: function @quotients
; ir: sdiv
; ir: jump
; ir: function @overwritten
; ir: load
; ir: store
; ir: function @watched
; ir: load
; ir: add

define i32 @quotients(ptr %p, i32 %d, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %x = load i32, ptr %p
  %term = sdiv i32 %x, %d
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @overwritten(ptr %p, ptr %q, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %term = load i32, ptr %p
  store i32 %i, ptr %q
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}

define i32 @watched(ptr %p, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %body]
  %sum = phi i32 [0, %entry], [%new, %body]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %term = load volatile i32, ptr %p
  %new = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  br label %test
end:
  ret i32 %sum
}
