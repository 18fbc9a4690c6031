; A call's result shares a parameter with the call's own argument, and has to be split around a second call.
;| long joined(long, long, long, _Bool);
;| long twice(long x, long y) { return 2 * x + y; }
; expect: joined(1, 2, 4, 0) == 7 && joined(1, 8, 4, 1) == 16

@seen = global i64 1

define i64 @joined(i64 %a, i64 %b, i64 %c, i1 %calls) {
entry:
  store i64 0, ptr @seen
  br i1 %calls, label %call, label %join
call:
  %result = call i64 @twice(i64 %b, i64 0)
  %unused = call i64 @twice(i64 0, i64 0)
  br label %join
join:
  %x = phi i64 [ %result, %call ], [ %b, %entry ]
  %y = phi i64 [ 0, %call ], [ %c, %entry ]
  %z = phi i64 [ %result, %call ], [ %a, %entry ]
  %xy = or i64 %x, %y
  %r = or i64 %xy, %z
  ret i64 %r
}

declare i64 @twice(i64, i64)
