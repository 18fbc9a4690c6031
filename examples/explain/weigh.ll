; A loop with a call in it. With few registers, not every value that crosses the call can have one.

declare i64 @weigh(i64)

define i64 @total(ptr %items, i64 %count, i64 %scale) {
entry:
  br label %loop

loop:
  %left = phi i64 [ %count, %entry ], [ %fewer, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %address = getelementptr i64, ptr %items, i64 %left
  %item = load i64, ptr %address
  %weight = call i64 @weigh(i64 %item)
  %more = add i64 %sum, %weight
  %fewer = add i64 %left, -1
  %is_last = icmp eq i64 %fewer, 0
  br i1 %is_last, label %done, label %loop

done:
  %result = mul i64 %more, %scale
  ret i64 %result
}
