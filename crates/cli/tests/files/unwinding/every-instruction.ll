; The unwind rows are right at every instruction: the driver single-steps, and unwinds to its own frame at each step.
; target: x86_64
;| #include <signal.h>
;| #include <unwind.h>
;| long saves(long), realigned(long), probed(long);
;| long helper(long x) { return x + 1; }
;| int steps, found;
;| long traced(long (*)(long), long);
;| _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *unused) {
;|     if (_Unwind_GetRegionStart(frame) != (uintptr_t)traced) return _URC_NO_REASON;
;|     found += _Unwind_GetGR(frame, 3) == 33 && _Unwind_GetGR(frame, 12) == 1212;
;|     return _URC_END_OF_STACK;
;| }
;| void step(int signal) { steps++, _Unwind_Backtrace(visit, 0); }
;| __attribute__((noinline)) long traced(long (*function)(long), long x) {
;|     register long rbx __asm__("rbx") = 33, r12 __asm__("r12") = 1212;
;|     signal(SIGTRAP, step);
;|     __asm__ volatile("pushf; orw $0x100, (%%rsp); popf" : "+r"(rbx), "+r"(r12), "+r"(x) :: "memory");
;|     x = function(x);
;|     __asm__ volatile("pushf; .cfi_adjust_cfa_offset 8; andw $~0x100, (%%rsp); popf; .cfi_adjust_cfa_offset -8"
;|                      : "+r"(rbx), "+r"(r12), "+r"(x) :: "memory");
;|     return x;
;| }
; expect: traced(saves, 0) == 0 && traced(saves, 1) == 10 && traced(saves, -1) == 0 && found == steps
; expect: traced(realigned, 8) == 9 && found == steps
; expect: traced(probed, 8) == 9 && found == steps && steps > 50

declare i64 @helper(i64)

; An early return, a cold path and a tail call: three epilogues.
define i64 @saves(i64 %x) uwtable {
  switch i64 %x, label %work [ i64 0, label %early  i64 -1, label %rare ], !prof !0
early:
  ret i64 0
rare:
  %tail = tail call i64 @helper(i64 %x)
  ret i64 %tail
work:
  %a = call i64 @helper(i64 %x)
  %b = call i64 @helper(i64 %a)
  %c = call i64 @helper(i64 %b)
  %ab = add i64 %a, %b
  %abc = add i64 %ab, %c
  %r = add i64 %abc, %x
  ret i64 %r
}

define i64 @realigned(i64 %x) uwtable {
  %fixed = alloca i64, align 64
  %varying = alloca i8, i64 %x
  store volatile i8 0, ptr %varying
  store volatile i64 %x, ptr %fixed
  %r = call i64 @helper(i64 %x)
  ret i64 %r
}

define i64 @probed(i64 %x) uwtable "probe-stack"="inline-asm" {
  %area = alloca [50000 x i8]
  store volatile i8 0, ptr %area
  %r = call i64 @helper(i64 %x)
  ret i64 %r
}

!0 = !{!"branch_weights", i32 1000, i32 1000, i32 0}
