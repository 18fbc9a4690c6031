; Euclid's algorithm. There is no `main` here: test.c calls this function.

define i64 @gcd(i64 %a, i64 %b) {
entry:
  br label %test
test:
  %x = phi i64 [ %a, %entry ], [ %y, %step ]
  %y = phi i64 [ %b, %entry ], [ %remainder, %step ]
  %done = icmp eq i64 %y, 0
  br i1 %done, label %exit, label %step
step:
  %remainder = urem i64 %x, %y
  br label %test
exit:
  ret i64 %x
}
