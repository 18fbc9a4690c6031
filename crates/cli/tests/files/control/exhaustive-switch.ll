; A default that cannot be taken is left with no edge into it.
;| int state(int);
; expect: state(0) == 10 && state(1) == 11 && state(2) == 12 && state(3) == 13

define i32 @state(i32 %key) {
  switch i32 %key, label %never [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
never: unreachable
}
