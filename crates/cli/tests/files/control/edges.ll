; Edges that leave no obvious place for a phi's copies.
;| int lost_copy(int), both_ways(int, int), two_entries(int, int), same_cases(int);
; expect: lost_copy(5) == 4 && lost_copy(0) == -1
; expect: both_ways(0, 7) == 7 && both_ways(1, 7) == 7
; expect: two_entries(0, 1) == 190 && two_entries(1, 1) == 127
; expect: same_cases(1) == 11 && same_cases(2) == 12 && same_cases(3) == 0 && same_cases(9) == 19

; Both edges into the header are critical, and the phi outlives its next value's definition.
define i32 @lost_copy(i32 %n) {
entry:
  %empty = icmp eq i32 %n, 0
  br i1 %empty, label %exit, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = phi i32 [ -1, %entry ], [ %i, %loop ]
  ret i32 %r
}

define i32 @both_ways(i1 zeroext %way, i32 %x) {
entry:
  br i1 %way, label %join, label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %entry ]
  ret i32 %r
}

; An irreducible loop.
define i32 @two_entries(i1 zeroext %way, i32 %x) {
entry:
  br i1 %way, label %double, label %increment
double:
  %a = phi i32 [ %x, %entry ], [ %more, %increment ]
  %twice = shl i32 %a, 1
  %large = icmp sgt i32 %twice, 150
  br i1 %large, label %exit, label %increment
increment:
  %b = phi i32 [ %x, %entry ], [ %twice, %double ]
  %more = add i32 %b, 1
  %enough = icmp sgt i32 %more, 100
  br i1 %enough, label %exit, label %double
exit:
  %r = phi i32 [ %twice, %double ], [ %more, %increment ]
  ret i32 %r
}

define i32 @same_cases(i32 %key) {
entry:
  %sum = add i32 %key, 10
  switch i32 %key, label %join [ i32 1, label %join  i32 2, label %join  i32 3, label %other ]
other:
  br label %join
join:
  %r = phi i32 [ %sum, %entry ], [ %sum, %entry ], [ %sum, %entry ], [ 0, %other ]
  ret i32 %r
}
