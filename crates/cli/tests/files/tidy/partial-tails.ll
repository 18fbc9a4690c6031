; Blocks that end alike share that end, though neither is the whole of it.
;| int seen[3];
;| void note(int x) { seen[0] = x; }
;| int report(int, int *);
; expect: report(0, seen + 1) == 5 && seen[0] == 11 && seen[1] == 1234 && seen[2] == 5678
; expect: report(1, seen + 1) == 5 && seen[0] == 22 && seen[1] == 1234
; expect: report(2, seen + 1) == 5 && seen[0] == 33 && seen[1] == 1234
; expect: (seen[1] = 0, report(3, seen + 1) == 5 && seen[0] == 33 && seen[1] == 0)

define i32 @report(i32 %kind, ptr %out) {
  %next = getelementptr i8, ptr %out, i64 4
  switch i32 %kind, label %done [ i32 0, label %first i32 1, label %second i32 2, label %third ]
first:
  call void @note(i32 11)
  store i32 1234, ptr %out
  store i32 5678, ptr %next
  br label %done
second:
  call void @note(i32 22)
  store i32 1234, ptr %out
  store i32 5678, ptr %next
  br label %done
third:
  call void @note(i32 33)
  store i32 1234, ptr %out
  store i32 5678, ptr %next
  br label %done
done:
  ret i32 5
}

declare void @note(i32)
