; A short arm becomes a select, and two bounds one test. A load or a division may fault, and a weighted branch is predicted.
; options: --passes if-convert
; ir: function @short
; ir: select v0
; ir: function @digit
; ir: icmp.belowequal
; ir: function @faults
; ir: branch
; ir: branch
; ir: function @predicted
; ir: branch weighted
; expect: !digit('0' - 1) && digit('0') && digit('9') && !digit('9' + 1) && !digit(INT_MIN)
;| int digit(int);
define i32 @short(i1 %c, i32 %x) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %more = add i32 %x, 3
  br label %join
join:
  %value = phi i32 [%more, %arm], [%x, %entry]
  ret i32 %value
}

define i32 @digit(i32 %c) {
  %low = icmp slt i32 %c, 48
  br i1 %low, label %no, label %second
second:
  %fits = icmp sle i32 %c, 57
  br i1 %fits, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @faults(i1 %c, ptr %p, i32 %x) {
entry:
  br i1 %c, label %read, label %middle
read:
  %loaded = load i32, ptr %p
  br label %middle
middle:
  %first = phi i32 [%loaded, %read], [0, %entry]
  br i1 %c, label %divide, label %join
divide:
  %quotient = udiv i32 %first, %x
  br label %join
join:
  %value = phi i32 [%quotient, %divide], [0, %middle]
  ret i32 %value
}

define i32 @predicted(i1 %c, i32 %x) {
entry:
  br i1 %c, label %arm, label %join, !prof !0
arm:
  br label %join
join:
  %value = phi i32 [0, %arm], [%x, %entry]
  ret i32 %value
}

!0 = !{!"branch_weights", i32 1, i32 2000}
