; Two invokes share a landing pad with a phi. Values that live across them reach it, and `resume` carries on outwards.
;| #include <pthread.h>
;| void *outer(void *);
;| long leave_if(long x, long when) { if (x == when) pthread_exit(0); return x + 1; }
;| void report(long which, long kept, double real) { printf("%ld %ld %g\n", which, kept, real); }
;| int main(void) {
;|     for (long when = 1; when <= 3; when++) {
;|         pthread_t thread;
;|         pthread_create(&thread, 0, outer, (void *)when), pthread_join(thread, 0);
;|     }
;| }
; link: -pthread
; prints: 100 7 1
; prints: -1 1 0
; prints: 2 14 2
; prints: -1 2 0
; prints: 3 21 3

declare i64 @leave_if(i64, i64)
declare void @report(i64, i64, double)
declare i32 @__gcc_personality_v0(...)

define internal void @inner(i64 %when) personality ptr @__gcc_personality_v0 {
entry:
  %kept = mul i64 %when, 7
  %real = sitofp i64 %when to double
  %two = invoke i64 @leave_if(i64 1, i64 %when) to label %second unwind label %cleanup
second:
  %three = invoke i64 @leave_if(i64 %two, i64 %when) to label %done unwind label %cleanup
done:
  call void @report(i64 %three, i64 %kept, double %real)
  ret void
cleanup:
  %which = phi i64 [ 100, %entry ], [ %two, %second ]
  %exception = landingpad { ptr, i32 } cleanup
  call void @report(i64 %which, i64 %kept, double %real)
  resume { ptr, i32 } %exception
}

define ptr @outer(i64 %when) personality ptr @__gcc_personality_v0 {
  invoke void @inner(i64 %when) to label %done unwind label %cleanup
done:
  ret ptr null
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  call void @report(i64 -1, i64 %when, double 0.0)
  resume { ptr, i32 } %exception
}
