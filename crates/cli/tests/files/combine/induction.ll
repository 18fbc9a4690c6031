; A stride is added and not multiplied, and a counter that nothing else then needs runs down to zero.
;| long column(long *, long, long); long cells[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
; expect: column(cells, 3, 3) == 12 && column(cells + 8, -2, 5) == 25
; asm: dec
; asm-not: imul
; asm-not: cmp

define i64 @column(ptr %cells, i64 %stride, i64 %rows) {
entry:
  br label %loop
loop:
  %row = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %index = mul i64 %row, %stride
  %at = getelementptr i64, ptr %cells, i64 %index
  %cell = load i64, ptr %at
  %total = add i64 %sum, %cell
  %next = add i64 %row, 1
  %more = icmp ne i64 %next, %rows
  br i1 %more, label %loop, label %done
done:
  ret i64 %total
}
