target triple = "aarch64-unknown-linux-gnu"

define i64 @triangle(i64 %n) {
entry:
  %sum = alloca i64
  store i64 0, ptr %sum
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = load i64, ptr %sum
  %new = add i64 %old, %i
  store i64 %new, ptr %sum
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  %result = load i64, ptr %sum
  ret i64 %result
}
