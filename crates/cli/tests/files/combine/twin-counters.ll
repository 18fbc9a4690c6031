; Two counters of one step become one, and the one that is returned keeps its value.
;| long fill(int *, long); int cells[4];
; expect: fill(cells, 3) == 2 && cells[0] == 5 && cells[2] == 7 && cells[3] == 0
; asm: lea 5(

define i64 @fill(ptr %cells, i64 %count) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %number = phi i32 [ 5, %entry ], [ %higher, %loop ]
  %at = getelementptr i32, ptr %cells, i64 %index
  store i32 %number, ptr %at
  %higher = add i32 %number, 1
  %next = add i64 %index, 1
  %more = icmp ne i64 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret i64 %index
}
