; Four threads lose no update, whichever way it is made.
;| #include <pthread.h>
;| extern long added, swapped, locked; extern short taken; extern double real; extern unsigned greatest;
;| void update(unsigned);
;| void *work(void *unused) { for (int i = 0; i < 5000; i++) update(i); return 0; }
;| int race(void) {
;|     pthread_t threads[4];
;|     for (int i = 0; i < 4; i++) pthread_create(&threads[i], 0, work, 0);
;|     for (int i = 0; i < 4; i++) pthread_join(threads[i], 0);
;|     return 1;
;| }
; link: -pthread
; expect: race() && added == 20000 && swapped == 20000 && locked == 20000
; expect: taken == -20000 && real == 10000 && greatest == 4999
; asm: lock
; asm: lock cmpxchg
; asm: xchg

@added = global i64 0
@taken = global i16 0
@real = global double 0.0
@greatest = global i32 0
@swapped = global i64 0
@locked = global i64 0
@lock = internal global i8 0

define void @update(i32 %i) {
entry:
  atomicrmw add ptr @added, i64 1 monotonic
  atomicrmw sub ptr @taken, i16 1 seq_cst
  atomicrmw fadd ptr @real, double 0.5 seq_cst
  atomicrmw umax ptr @greatest, i32 %i acq_rel
  %first = load atomic i64, ptr @swapped acquire, align 8
  br label %retry
retry:
  %old = phi i64 [ %first, %entry ], [ %seen, %retry ]
  %new = add i64 %old, 1
  %pair = cmpxchg weak ptr @swapped, i64 %old, i64 %new seq_cst monotonic
  %seen = extractvalue { i64, i1 } %pair, 0
  %done = extractvalue { i64, i1 } %pair, 1
  br i1 %done, label %acquire, label %retry
acquire:
  %held = atomicrmw xchg ptr @lock, i8 1 acquire
  call void asm sideeffect "nop", ""()
  %busy = icmp ne i8 %held, 0
  br i1 %busy, label %acquire, label %inside
inside:
  %count = load i64, ptr @locked
  %more = add i64 %count, 1
  store i64 %more, ptr @locked
  fence seq_cst
  store atomic i8 0, ptr @lock release, align 1
  ret void
}
