; An early exit builds no frame, although the argument must survive a call on the other path.
;| long twice(long x) { return 2 * x; } long guarded(long, long);
; expect: guarded(5, 0) == 5 && guarded(5, 1) == 15
; mir: function @guarded
; mir: cmp+j
; mir: prologue
; mir: [@twice]

declare i64 @twice(i64)

define i64 @guarded(i64 %x, i64 %slow) {
entry:
  %is.quick = icmp eq i64 %slow, 0
  br i1 %is.quick, label %exit, label %work
work:
  %doubled = call i64 @twice(i64 %x)
  %sum = add i64 %doubled, %x
  br label %exit
exit:
  %result = phi i64 [ %x, %entry ], [ %sum, %work ]
  ret i64 %result
}
