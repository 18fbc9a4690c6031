; `x` is 1 only because the branch that would change it is never taken, which is so only because `x` is 1.
; A constant table is read. A counter varies, a weak table may be replaced, and a division by zero is left to trap.
; options: --passes sccp
; ir: function @conditional
; ir: return 1
; ir: function @table
; ir: return 20
; ir: function @counter
; ir: add v
; ir: function @replaceable
; ir: load.align4 @weak
; ir: function @traps
; ir: sdiv 1, 0
; ir-not: mul
@known = constant [2 x i32] [i32 10, i32 20]
@weak = weak constant i32 30

define i32 @conditional(i1 %again) {
entry:
  br label %loop
loop:
  %x = phi i32 [1, %entry], [%y, %latch]
  %differs = icmp ne i32 %x, 1
  br i1 %differs, label %change, label %latch
change:
  %doubled = mul i32 %x, 2
  br label %latch
latch:
  %y = phi i32 [%x, %loop], [%doubled, %change]
  br i1 %again, label %loop, label %done
done:
  ret i32 %y
}

define i32 @table() {
  %element = getelementptr i32, ptr @known, i64 1
  %value = load i32, ptr %element
  ret i32 %value
}

define i32 @counter(i1 %again) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  br i1 %again, label %loop, label %done
done:
  ret i32 %i
}

define i32 @replaceable() {
  %value = load i32, ptr @weak
  ret i32 %value
}

define i32 @traps() {
  %value = sdiv i32 1, 0
  ret i32 %value
}
