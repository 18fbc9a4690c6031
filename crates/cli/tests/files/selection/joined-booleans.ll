; A narrow value whose alternatives are all zero-extended needs no extension after they join. One that may not be does.
;| _Bool either(int, int, int), dirty(int, int);
;| long mask(int, int, int);
; expect: either(1, 2, 2) == 1 && either(1, 2, 3) == 0 && either(0, 2, 3) == 1
; expect: dirty(1, 6) == 0 && dirty(1, 7) == 1 && dirty(0, 6) == 1
; expect: mask(1, 2, 2) == -1 && mask(1, 2, 3) == 0 && mask(0, 2, 3) == -1

define zeroext i1 @either(i32 %c, i32 %a, i32 %b) {
entry:
  %skips = icmp eq i32 %c, 0
  br i1 %skips, label %join, label %test
test:
  %same = icmp eq i32 %a, %b
  br label %join
join:
  %r = phi i1 [ true, %entry ], [ %same, %test ]
  ret i1 %r
}

define zeroext i1 @dirty(i32 %c, i32 %a) {
entry:
  %skips = icmp eq i32 %c, 0
  br i1 %skips, label %join, label %test
test:
  %odd = trunc i32 %a to i1
  br label %join
join:
  %r = phi i1 [ true, %entry ], [ %odd, %test ]
  ret i1 %r
}

define i64 @mask(i32 %c, i32 %a, i32 %b) {
entry:
  %skips = icmp eq i32 %c, 0
  br i1 %skips, label %join, label %test
test:
  %same = icmp eq i32 %a, %b
  br label %join
join:
  %holds = phi i1 [ true, %entry ], [ %same, %test ]
  %r = sext i1 %holds to i64
  ret i64 %r
}
