; Each thread has its own variables in a shared library too, where finding them is a call.
; library
;| #include <pthread.h>
;| extern __thread long counter;
;| __thread long theirs = 3000;
;| void *bump(void *);
;| long in_new_thread(long by) { pthread_t t; void *r; pthread_create(&t, 0, bump, (void *)by), pthread_join(t, &r); return (long)r; }
; link: -pthread
; expect: (long)bump((void *)1) == 3211 && (long)bump((void *)1) == 3213
; expect: in_new_thread(5) == 3215 && counter == 12

@counter = thread_local global i64 10
@zeroed = internal thread_local global [4 x i32] zeroinitializer, align 64
@initial = thread_local(initialexec) global i64 200
@theirs = external thread_local global i64

define i64 @bump(i64 %by) {
  %address = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %old = load i64, ptr %address
  %new = add i64 %old, %by
  store i64 %new, ptr %address
  %calls = atomicrmw add ptr getelementptr (i32, ptr @zeroed, i64 3), i32 1 monotonic
  %wide = zext i32 %calls to i64
  %a = load i64, ptr @initial
  %b = load i64, ptr @theirs
  %ab = add i64 %a, %b
  %partial = add i64 %ab, %new
  %r = add i64 %partial, %wide
  ret i64 %r
}

declare ptr @llvm.threadlocal.address.p0(ptr)

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
