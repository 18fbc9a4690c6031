; A record that a deep recursion keeps on the heap stays there, or these calls would need 13 MB of stack.
; The recursion goes through another module, so nothing here shows it.
; options: --passes heap-to-stack
;| long depth(long); long again(long n) { return depth(n); }
; expect: depth(50000) == 50000
; ir: call @malloc, 256
declare ptr @malloc(i64)
declare void @free(ptr)
declare i64 @again(i64)

define i64 @depth(i64 %n) {
entry:
  %is.last = icmp eq i64 %n, 0
  br i1 %is.last, label %last, label %deeper
last:
  ret i64 0
deeper:
  %record = call ptr @malloc(i64 256)
  store i64 1, ptr %record
  %less = sub i64 %n, 1
  %below = call i64 @again(i64 %less)
  %own = load i64, ptr %record
  call void @free(ptr %record)
  %total = add i64 %below, %own
  ret i64 %total
}
