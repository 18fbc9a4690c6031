; A parameter on the stack is loaded again from there after a call, unless a tail call is going to overwrite it.
;| long after(long, long, long, long, long, long, long, long, long, int), rotate(long, long, long, long, long, long, long, long, long, long);
;| long id(long x) { return x; }
;| long last(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j) { return i * 100 + j; }
; expect: after(1, 2, 3, 4, 5, 6, 7, 8, 900, -10) == 926
; expect: rotate(1, 2, 3, 4, 5, 6, 7, 8, 9, 10) == 1009

define i64 @after(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %i, i32 %j) {
  %s0 = call i64 @id(i64 %a)
  %s1 = add i64 %s0, %b
  %s2 = add i64 %s1, %c
  %s3 = add i64 %s2, %d
  %s4 = add i64 %s3, %e
  %s5 = add i64 %s4, %f
  %s6 = add i64 %s5, %g
  %s7 = add i64 %s6, %h
  %s8 = add i64 %s7, %i
  %wide = sext i32 %j to i64
  %r = add i64 %s8, %wide
  ret i64 %r
}

define i64 @rotate(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %i, i64 %j) {
  %first = call i64 @id(i64 %a)
  %r = musttail call i64 @last(i64 %first, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %h, i64 %g, i64 %j, i64 %i)
  ret i64 %r
}

declare i64 @id(i64)
declare i64 @last(i64, i64, i64, i64, i64, i64, i64, i64, i64, i64)
