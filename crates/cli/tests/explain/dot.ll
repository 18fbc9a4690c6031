; Seven values live across the call, which is more than there are registers that survive one.

declare i64 @weigh(i64)

define i64 @dot(ptr %a, ptr %b, i64 %n, i64 %scale, i64 %bias) {
entry:
  %empty = icmp slt i64 %n, 1
  br i1 %empty, label %done, label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i64 [ 0, %entry ], [ %sum.new, %latch ]
  %pa = getelementptr i64, ptr %a, i64 %i
  %x = load i64, ptr %pa
  %positive = icmp sgt i64 %x, 0
  br i1 %positive, label %heavy, label %latch

heavy:
  %w = call i64 @weigh(i64 %x)
  %pb = getelementptr i64, ptr %b, i64 %i
  %y = load i64, ptr %pb
  %product = mul i64 %w, %y
  %scaled = mul i64 %product, %scale
  %mixed = xor i64 %y, %x
  %term = add i64 %scaled, %mixed
  br label %latch

latch:
  %part = phi i64 [ %term, %heavy ], [ %x, %loop ]
  %sum.new = add i64 %sum, %part
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  %total = phi i64 [ 0, %entry ], [ %sum.new, %latch ]
  %result = add i64 %total, %bias
  ret i64 %result
}

define double @half(double %x) {
  %y = fmul double %x, 5.0e-01
  ret double %y
}
