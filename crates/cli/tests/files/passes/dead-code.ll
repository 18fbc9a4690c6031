; Marking removes a dead cycle of values, a branch that decides nothing, loops that count to an end, and a pure call.
; options: --passes dead-code
;| int cycle(int), diamond(int, int), counted(int, unsigned char);
;| int pure(int x) { return x; }
; expect: cycle(5) == 5
; expect: diamond(1, 7) == 7 && diamond(9, 8) == 8
; expect: counted(10, 3) == 10
; ir-not: mul
; ir-not: switch
; ir-not: icmp.greater
; ir-not: icmp.notequal
; ir-not: @pure
; ir: function @cycle
; ir: icmp.less

declare i32 @pure(i32) nounwind willreturn memory(none)

define i32 @cycle(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %unused = phi i32 [ 1, %entry ], [ %more, %loop ]
  %more = mul i32 %unused, 3
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %next
}

define i32 @diamond(i32 %x, i32 %y) {
entry:
  %big = icmp sgt i32 %x, 5
  br i1 %big, label %left, label %right
left:
  %a = call i32 @pure(i32 %x)
  br label %join
right:
  switch i32 %x, label %join [ i32 1, label %left ]
join:
  %unused = phi i32 [ %a, %left ], [ 0, %right ]
  ret i32 %y
}

define i32 @counted(i32 %n, i8 %limit) {
entry:
  br label %outer
outer:
  %i = phi i32 [ %n, %entry ], [ %less, %latch ]
  %any = icmp sgt i32 %i, 0
  br i1 %any, label %inner, label %done
inner:
  %j = phi i8 [ 0, %outer ], [ %next, %inner ]
  %next = add i8 %j, 1
  %again = icmp ne i8 %next, %limit
  br i1 %again, label %inner, label %latch
latch:
  %less = add nsw i32 %i, -2
  br label %outer
done:
  ret i32 %n
}
