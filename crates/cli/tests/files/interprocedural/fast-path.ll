; A call in a loop gets the quick way out of its large callee, and a call for the rest. A test that comes after an effect
; cannot be made twice.
; options: --passes inline
;| int pads; void pad(int a, int b, int c, int d, int e, int f, int g, int h) { pads++; }
;| int ticks, f(int);
; expect: f(10) == 45 + 45 && pads == 2 * 3 * 8 && ticks == 10
; ir: function @f
; ir: icmp.above
; ir: call @ticking
; ir: call @guarded

@ticks = external global i32
declare void @pad(i32, i32, i32, i32, i32, i32, i32, i32)

define i32 @guarded(i32 %x) {
  %is_quick = icmp ugt i32 %x, 2
  br i1 %is_quick, label %quick, label %slow
quick:
  ret i32 %x
slow:
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define i32 @ticking(i32 %x) {
  %old = load i32, ptr @ticks
  %new = add i32 %old, 1
  store i32 %new, ptr @ticks
  %is_quick = icmp ugt i32 %x, 2
  br i1 %is_quick, label %quick, label %slow
quick:
  ret i32 %x
slow:
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%both, %loop]
  %a = call i32 @guarded(i32 %i)
  %b = call i32 @ticking(i32 %i)
  %one = add i32 %sum, %a
  %both = add i32 %one, %b
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %both
}
