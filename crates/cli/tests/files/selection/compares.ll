; A compare is fused with each consumer, and is not repeated while the flags still hold its answer.
;| int spread(int, int); int both(int, int); int count_down(int);
; expect: spread(3, 10) == 7 && spread(10, 3) == 7
; expect: both(1, 2) == 1 && both(1, 3) == 0 && both(0, 2) == 0
; expect: count_down(4) == 10
; asm: spread:
; asm: cmp
; asm: cmov
; asm: cmov
; asm-not: set
; asm-not: test

define i32 @spread(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %low = select i1 %less, i32 %a, i32 %b
  %high = select i1 %less, i32 %b, i32 %a
  %spread = sub i32 %high, %low
  ret i32 %spread
}

define i32 @both(i32 %a, i32 %b) {
entry:
  %first = icmp eq i32 %a, 1
  %second = icmp eq i32 %b, 2
  %both = select i1 %first, i1 %second, i1 false
  br i1 %both, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @count_down(i32 %n) {
entry:
  br label %loop
loop:
  %left = phi i32 [ %n, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %total = add i32 %sum, %left
  %next = add i32 %left, -1
  %done = icmp eq i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %total
}
