; The flag of `a && b` goes, and a value of the block that was copied still reaches its use.
; A loop's header is not gone past, though the first trip's test is known.
; options: --passes thread
; ir: function @both
; ir: function @loop
; ir: jump -> b1(0)
; ir-not: i1):
; expect: both(1, 1) == 12 && both(0, 1) == -11 && both(1, 0) == -12 && loop() == 9
;| int both(int, int), loop(void);
define i32 @both(i32 %x, i32 %y) {
entry:
  %a = icmp ne i32 %x, 0
  br i1 %a, label %second, label %test
second:
  %b = icmp ne i32 %y, 0
  br label %test
test:
  %flag = phi i1 [false, %entry], [%b, %second]
  %sum = add i32 %x, 11
  br i1 %flag, label %yes, label %no
yes:
  ret i32 %sum
no:
  %negated = sub i32 0, %sum
  ret i32 %negated
}

define i32 @loop() {
entry:
  br label %header
header:
  %i = phi i32 [0, %entry], [%next, %body]
  %more = icmp slt i32 %i, 9
  br i1 %more, label %body, label %done
body:
  %next = add i32 %i, 1
  br label %header
done:
  ret i32 %i
}
