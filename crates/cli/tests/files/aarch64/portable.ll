; The inline assembly and intrinsics of spin loops, barriers and timers.
; target: aarch64
;| long wait_a_little(long); void *thread(void); long frequency(void);
; expect: wait_a_little(7) == 7 && thread() == __builtin_thread_pointer() && frequency() > 0
; asm: isb
; asm: yield
; asm: isb
; asm: yield
; asm: dmb ishst
; asm: dsb sy
; asm: dmb ish
; asm: mrs

define i64 @wait_a_little(i64 %x) {
  call void @llvm.aarch64.isb(i32 15)
  call void @llvm.aarch64.hint(i32 1)
  call void asm sideeffect "ISB SY // settle\0A\09yield", "~{memory}"()
  call void asm sideeffect "dmb ishst; dsb sy; .p2align 4", "~{memory}"()
  call void @llvm.aarch64.dmb(i32 11)
  %r = call i64 asm "", "=r,0"(i64 %x)
  ret i64 %r
}

define ptr @thread() {
  %r = call ptr asm "mrs $0, tpidr_el0", "=r"()
  ret ptr %r
}

define i64 @frequency() {
  %r = call i64 asm sideeffect "mrs ${0:x}, cntfrq_el0", "=&r"()
  ret i64 %r
}

declare void @llvm.aarch64.isb(i32)
declare void @llvm.aarch64.hint(i32)
declare void @llvm.aarch64.dmb(i32)
