; Atomics of 128 bits are inline and take no lock, so they need no library and agree with other compilers' code.
; target: aarch64
; link: -pthread
;| #include <pthread.h>
;| typedef unsigned __int128 wide;
;| wide cell, get(wide *), add(wide *, wide), swap(wide *, wide, wide); void put(wide *, wide);
;| long keeps(wide *, long, long, long, long, long, long, long);
;| #define WIDE(high, low) ((wide)(high) << 64 | (low))
;| void *work(void *unused) { for (int i = 0; i < 5000; i++) add(&cell, WIDE(1, 1ul << 63)); return 0; }
;| int race(void) {
;|     pthread_t threads[4];
;|     for (int i = 0; i < 4; i++) pthread_create(&threads[i], 0, work, 0);
;|     for (int i = 0; i < 4; i++) pthread_join(threads[i], 0);
;|     return 1;
;| }
; expect: get(&cell) == 0 && race() && cell == WIDE(30000, 0)
; expect: (put(&cell, WIDE(1, 2)), get(&cell)) == WIDE(1, 2)
; expect: swap(&cell, WIDE(1, 3), 9) == WIDE(1, 2) && swap(&cell, WIDE(0, 2), 9) == WIDE(1, 2) && cell == WIDE(1, 2)
; expect: swap(&cell, WIDE(1, 2), WIDE(4, 5)) == WIDE(1, 2) && cell == WIDE(4, 5)
; expect: keeps(&cell, 10, 0, 0, 0, 200, 3000, 40000) == 43215
; asm: ldaxp
; asm: stlxp

define i128 @get(ptr %cell) {
  %value = load atomic i128, ptr %cell acquire, align 16
  ret i128 %value
}

define void @put(ptr %cell, i128 %value) {
  store atomic i128 %value, ptr %cell release, align 16
  ret void
}

define i128 @add(ptr %cell, i128 %step) {
  %old = atomicrmw add ptr %cell, i128 %step seq_cst
  ret i128 %old
}

define i128 @swap(ptr %cell, i128 %expected, i128 %new) {
  %pair = cmpxchg ptr %cell, i128 %expected, i128 %new seq_cst seq_cst
  %old = extractvalue { i128, i1 } %pair, 0
  ret i128 %old
}

; Its arguments arrive in the registers that the loop overwrites.
define i64 @keeps(ptr %cell, i64 %x1, i64 %x2, i64 %x3, i64 %x4, i64 %x5, i64 %x6, i64 %x7) {
  %value = load atomic i128, ptr %cell monotonic, align 16
  %low = trunc i128 %value to i64
  %a = add i64 %low, %x1
  %b = add i64 %a, %x5
  %c = add i64 %b, %x6
  %d = add i64 %c, %x7
  ret i64 %d
}
