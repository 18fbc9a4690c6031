; Two things that every target reads from a register of its own.
;| void *thread(void); unsigned long cycles(void), first;
; expect: thread() == __builtin_thread_pointer()
; expect: (first = cycles()) > 0 && cycles() >= first

define ptr @thread() {
  %r = call ptr @llvm.thread.pointer.p0()
  ret ptr %r
}

define i64 @cycles() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

declare ptr @llvm.thread.pointer.p0()
declare i64 @llvm.readcyclecounter()
