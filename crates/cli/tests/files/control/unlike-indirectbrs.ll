; Two indirect jumps with different targets are merged, and a value that only one of them defines survives.
;| int choose(int, int);
; expect: choose(1, 0) == 10 && choose(1, 1) == 1 && choose(0, 1) == 2

@targets = constant [2 x ptr] [ptr blockaddress(@choose, %left), ptr blockaddress(@choose, %both)]

define i32 @choose(i32 %jump, i32 %target) {
  %place = getelementptr ptr, ptr @targets, i32 %target
  %address = load ptr, ptr %place
  %is_first = icmp ne i32 %jump, 0
  br i1 %is_first, label %first, label %second
first:
  %only_here = mul i32 %jump, 10
  indirectbr ptr %address, [label %left, label %both]
second:
  indirectbr ptr %address, [label %both]
left:
  ret i32 %only_here
both:
  %from = phi i32 [ 1, %first ], [ 2, %second ]
  ret i32 %from
}
