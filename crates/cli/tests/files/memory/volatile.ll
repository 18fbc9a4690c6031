; A volatile load happens even if nothing uses it.
;| #include <signal.h>
;| #include <sys/mman.h>
;| void touch(void *);
;| void caught(int signal) { puts("read"); exit(0); }
;| int main(void) {
;|     signal(SIGSEGV, caught);
;|     touch(mmap(0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
;| }
; prints: read

define void @touch(ptr %p) {
  %unused = load volatile i32, ptr %p
  ret void
}
