; One of everything that a linker must understand, through each linker, and with unused sections collected.
;| extern const char *const names[];
;| int use_all(int);
;| __thread int theirs = 20;
; needs: ld.lld
; needs: ld.mold mold
; link: -fuse-ld=bfd
; link: -fuse-ld=lld -B. -Wl,--gc-sections
; link: -fuse-ld=mold -B. -Wl,--gc-sections
; link: -no-pie
; link: -static
; expect: use_all(2) == 1 + 20 + 300 + 5 + 7 && !strcmp(names[0], "first")

$shared = comdat any
@text = private unnamed_addr constant [6 x i8] c"first\00"
@names = constant [1 x ptr] [ptr @text]
@mine = internal thread_local global i32 1
@theirs = external thread_local global i32
@started = hidden global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
@other_name = alias i32 (i32), ptr @shared

declare i64 @strlen(ptr)
declare i32 @__gcc_personality_v0(...)

define internal void @start() {
  store i32 7, ptr @started
  ret void
}

define weak_odr i32 @shared(i32 %key) comdat personality ptr @__gcc_personality_v0 {
  switch i32 %key, label %a [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %b  i32 5, label %d ]
a: ret i32 100
b: ret i32 200
c: ret i32 300
d:
  invoke void @start() to label %a unwind label %cleanup
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
}

define i32 @use_all(i32 %key) {
  %a = load i32, ptr @mine
  %b = load i32, ptr @theirs
  %c = call i32 @other_name(i32 %key)
  %d = call i32 @strlen(ptr @text)
  %e = load i32, ptr @started
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %abcd = add i32 %ab, %cd
  %r = add i32 %abcd, %e
  ret i32 %r
}
