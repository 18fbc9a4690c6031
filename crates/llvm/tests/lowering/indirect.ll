; Jumps through addresses are merged, and each label names a trampoline.
@targets = constant [2 x ptr] [ptr blockaddress(@two_jumps, %left), ptr blockaddress(@two_jumps, %both)]

define i32 @two_jumps(ptr %p, i1 %c) {
  br i1 %c, label %first, label %second
first:
  %only_here = load i32, ptr %p
  indirectbr ptr %p, [label %left, label %both, label %both]
second:
  indirectbr ptr %p, [label %both, label %never_taken]
left:
  ret i32 %only_here
both:
  %from = phi i32 [ 1, %first ], [ 1, %first ], [ 2, %second ]
  ret i32 %from
never_taken:
  ret i32 0
}

define ptr @no_jump() {
  br label %here
here:
  ret ptr blockaddress(@no_jump, %here)
}
