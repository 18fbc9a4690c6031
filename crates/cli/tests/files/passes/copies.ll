; A value that only goes round two loops needs no parameter, and equal parameters become one.
; Two that change places are not copies, and an undefined argument cannot stand for a value that is not there.
; options: --passes copies
; ir: function @round
; ir: b1():
; ir: b2():
; ir: return v0
; ir: function @twins
; ir: sub v4, v4
; ir: function @swap
; ir: -> b1(v0, v1)
; ir: function @unavailable
; ir: b2(v
define i32 @round(i32 %x, i1 %again) {
entry:
  br label %outer
outer:
  %a = phi i32 [%x, %entry], [%b, %latch]
  br label %inner
inner:
  %b = phi i32 [%a, %outer], [%b, %inner]
  br i1 %again, label %inner, label %latch
latch:
  br i1 %again, label %outer, label %done
done:
  ret i32 %b
}

define i32 @twins(i32 %x, i1 %c) {
entry:
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %a = phi i32 [%x, %entry], [3, %other]
  %b = phi i32 [%x, %entry], [3, %other]
  %difference = sub i32 %a, %b
  ret i32 %difference
}

define i32 @swap(i32 %x, i32 %y, i1 %again) {
entry:
  br label %loop
loop:
  %a = phi i32 [%x, %entry], [%b, %loop]
  %b = phi i32 [%y, %entry], [%a, %loop]
  br i1 %again, label %loop, label %done
done:
  ret i32 %a
}

define i32 @unavailable(ptr %p, i1 %c) {
entry:
  br i1 %c, label %read, label %join
read:
  %value = load i32, ptr %p
  br label %join
join:
  %a = phi i32 [undef, %entry], [%value, %read]
  ret i32 %a
}
