; A large frame cannot step over a guard page, and the stack pointer has moved before the page is touched.
;| #include <signal.h>
;| #include <sys/mman.h>
;| #include <ucontext.h>
;| enum { PAGE = 4096, HALF = 1 << 20 };
;| void large(long), dynamic(long), nested(long), nested_dynamic(long);
;| char *guard, handler_stack[1 << 16];
;| sigjmp_buf escape;
;| #ifdef __aarch64__
;| #define STACK_POINTER sp
;| #else
;| #define STACK_POINTER gregs[REG_RSP]
;| #endif
;| void caught(int signal, siginfo_t *info, void *context) {
;|     char *address = info->si_addr, *top = (char *)((ucontext_t *)context)->uc_mcontext.STACK_POINTER;
;|     siglongjmp(escape, address >= guard && address < guard + PAGE && address >= top - 8 ? 1 : 2);
;| }
;| int meets_guard(void (*function)(long), long room) {
;|     guard = (char *)mmap(0, 2 * HALF, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + HALF;
;|     mprotect(guard, PAGE, PROT_NONE);
;|     sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, 0);
;|     sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = caught, .sa_flags = SA_SIGINFO | SA_ONSTACK}, 0);
;|     ucontext_t here, there;
;|     getcontext(&there);
;|     there.uc_stack = (stack_t){.ss_sp = guard + PAGE, .ss_size = room};
;|     there.uc_link = &here;
;|     makecontext(&there, (void (*)(void))function, 1, 100000l);
;|     switch (sigsetjmp(escape, 1)) { case 0: return swapcontext(&here, &there); case 1: return 1; default: return -1; }
;| }
; expect: meets_guard(large, 20000) == 1 && meets_guard(large, 200000) == 0
; expect: meets_guard(dynamic, 20000) == 1 && meets_guard(dynamic, 200000) == 0
; Nor can two frames of under a page each, though a call may touch no memory between them.
; expect: meets_guard(nested, 3072) == 1 && meets_guard(nested, 20000) == 0
; expect: meets_guard(nested_dynamic, 512) == 1 && meets_guard(nested_dynamic, 200000) == 0

define void @large(i64 %unused) "probe-stack"="inline-asm" {
  %area = alloca [100000 x i8]
  store volatile i8 1, ptr %area
  ret void
}

define void @dynamic(i64 %size) "probe-stack"="inline-asm" {
  %area = alloca i8, i64 %size
  store volatile i8 1, ptr %area
  ret void
}

define void @nested(i64 %unused) "probe-stack"="inline-asm" {
  %area = alloca [4000 x i8]
  call void @inner(ptr %area)
  ret void
}

define void @inner(ptr %unused) noinline noredzone "probe-stack"="inline-asm" {
  %area = alloca [4000 x i8]
  store volatile i8 1, ptr %area
  ret void
}

define void @nested_dynamic(i64 %size) "probe-stack"="inline-asm" {
  %fixed = alloca [960 x i8]
  %area = alloca i8, i64 %size
  store volatile ptr %fixed, ptr %area
  ret void
}
