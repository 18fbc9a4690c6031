; A load that moves out from behind a test no longer claims the alignment that only held there.
; options: --passes licm
;| int f(int, int);
; expect: f(4, 0) == 0
; ir-not: load.align16
@numbers = global [8 x i32] zeroinitializer, align 16

define i32 @f(i32 %count, i32 %aligned.count) {
entry:
  %one = insertelement <4 x i32> poison, i32 %count, i32 0
  %counts = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %top
top:
  %i = phi i32 [0, %entry], [%next, %bottom]
  %sum = phi <4 x i32> [zeroinitializer, %entry], [%new, %bottom]
  %is.aligned = icmp slt i32 %i, %aligned.count
  br i1 %is.aligned, label %aligned, label %bottom
aligned:
  %loaded = load <4 x i32>, ptr getelementptr (i8, ptr @numbers, i64 4), align 16
  %term = add <4 x i32> %counts, %loaded
  %added = add <4 x i32> %sum, %term
  br label %bottom
bottom:
  %new = phi <4 x i32> [%added, %aligned], [%sum, %top]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %count
  br i1 %more, label %top, label %end
end:
  %lane = extractelement <4 x i32> %new, i32 0
  ret i32 %lane
}
