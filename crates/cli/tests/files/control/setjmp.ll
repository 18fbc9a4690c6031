; Values needed only after the second return look dead on the first path, where other values want their slots.
;| jmp_buf buffer;
;| long next(void) { static long n; return ++n; }
;| void leave(long sum) { longjmp(buffer, sum); }
;| long twice(void);
; expect: twice() == 100 * 1000 + 36

@buffer = external global i8

declare i32 @_setjmp(ptr) returns_twice
declare i64 @next()
declare void @leave(i64) noreturn

define i64 @twice() {
  %old0 = call i64 @next()
  %old1 = call i64 @next()
  %old2 = call i64 @next()
  %old3 = call i64 @next()
  %old4 = call i64 @next()
  %old5 = call i64 @next()
  %old6 = call i64 @next()
  %old7 = call i64 @next()
  %code = call i32 @_setjmp(ptr @buffer) returns_twice
  %first = icmp eq i32 %code, 0
  br i1 %first, label %once, label %again
once:
  %new0 = call i64 @next()
  %new1 = call i64 @next()
  %new2 = call i64 @next()
  %new3 = call i64 @next()
  %new4 = call i64 @next()
  %new5 = call i64 @next()
  %new6 = call i64 @next()
  %new7 = call i64 @next()
  %new.sum1 = add i64 %new0, %new1
  %new.sum2 = add i64 %new.sum1, %new2
  %new.sum3 = add i64 %new.sum2, %new3
  %new.sum4 = add i64 %new.sum3, %new4
  %new.sum5 = add i64 %new.sum4, %new5
  %new.sum6 = add i64 %new.sum5, %new6
  %new.sum7 = add i64 %new.sum6, %new7
  call void @leave(i64 %new.sum7)
  unreachable
again:
  %old.sum1 = add i64 %old0, %old1
  %old.sum2 = add i64 %old.sum1, %old2
  %old.sum3 = add i64 %old.sum2, %old3
  %old.sum4 = add i64 %old.sum3, %old4
  %old.sum5 = add i64 %old.sum4, %old5
  %old.sum6 = add i64 %old.sum5, %old6
  %old.sum7 = add i64 %old.sum6, %old7
  %wide = zext i32 %code to i64
  %scaled = mul i64 %wide, 1000
  %r = add i64 %scaled, %old.sum7
  ret i64 %r
}
