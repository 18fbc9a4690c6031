; Nothing is hoisted that some path does not compute, nor a load over a store, nor a division over an effect.
; options: --passes hoist
;| int not_all(int, int, int), stored(_Bool, int *), side_entrance(_Bool, int *);
; expect: not_all(0, 1, 0) == 0 && not_all(1, 6, 3) == 2
; expect: stored(1, &(int){4}) == 9 && stored(0, &(int){4}) == 4
; expect: side_entrance(1, &(int){4}) == 5 && side_entrance(0, &(int){4}) == 4
; ir: function @not_all
; ir: switch
; ir: sdiv
; ir: sdiv
; ir: function @after_effect
; ir: branch
; ir: udiv
; ir: udiv

define i32 @not_all(i32 %c, i32 %x, i32 %y) {
entry:
  switch i32 %c, label %none [ i32 1, label %first
                               i32 2, label %second ]
none:
  ret i32 0
first:
  %q1 = sdiv i32 %x, %y
  ret i32 %q1
second:
  %q2 = sdiv i32 %x, %y
  ret i32 %q2
}

define i32 @stored(i1 zeroext %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  store i32 9, ptr %p
  %x1 = load i32, ptr %p
  ret i32 %x1
right:
  %x2 = load i32, ptr %p
  ret i32 %x2
}

define i32 @side_entrance(i1 zeroext %c, ptr %p) {
entry:
  br i1 %c, label %bump, label %join
bump:
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  br label %join
join:
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @after_effect(i1 %c, ptr %p, i32 %x, i32 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  store volatile i32 1, ptr %p
  %q1 = udiv i32 %x, %y
  ret i32 %q1
right:
  %q2 = udiv i32 %x, %y
  ret i32 %q2
}
