$choose = comdat any
$"group of none" = comdat any

@_ZTIi = external constant ptr
@_ZTIc = external constant ptr
@missing = extern_weak global i32
@text = private unnamed_addr constant [9 x i8] c"\22quoted\22\00"
@tail = private unnamed_addr constant [5 x i8] c"ted\22\00"
@"odd name+é" = internal global i32 40
@"9lives" = internal global [3 x i8] c"\01\FF\00", align 64
@texts = constant [3 x ptr] [ptr @text, ptr getelementptr (i8, ptr @tail, i64 1), ptr @missing]
@offsets = internal constant [1 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @offsets to i64)) to i32)]
@steps = internal constant [2 x i32] [i32 0, i32 trunc (i64 sub (i64 ptrtoint (ptr blockaddress(@jump, %far) to i64), i64 ptrtoint (ptr blockaddress(@jump, %near) to i64)) to i32)]
@pair = global [2 x i32] [i32 5, i32 6]
@second = alias i32, ptr getelementptr (i32, ptr @pair, i64 1)
@promised = dso_local global i32 7
@merged = common global i32 0, align 4
@grouped = linkonce_odr global i32 8, comdat($"group of none")
@shared_counter = thread_local global i32 10
@own_counter = internal thread_local(initialexec) global i32 0
@started = hidden global i32 0
@kept = internal constant [12 x i8] c"keep me here", section "odd section"
@llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @late, ptr null }, { i32, ptr, ptr } { i32 200, ptr @early, ptr null }]

declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare i32 @llvm.eh.typeid.for.p0(ptr)
declare ptr @llvm.load.relative.i32(ptr, i32)
declare void @never_used()

define internal void @early() {
  store i32 3, ptr @started
  ret void
}

define internal void @late() {
  %old = load i32, ptr @started
  %new = mul i32 %old, 100
  store i32 %new, ptr @started
  ret void
}

define i32 @sum() {
  %a = load i32, ptr @started
  %b = load i32, ptr @"odd name+é"
  %c = load i32, ptr @promised
  %d = load i32, ptr @grouped
  %e = load i32, ptr @merged
  %byte = load i8, ptr getelementptr (i8, ptr @"9lives", i64 1)
  %f = sext i8 %byte to i32
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %ef = add i32 %e, %f
  %abcd = add i32 %ab, %cd
  %all = add i32 %abcd, %ef
  ret i32 %all
}

define i32 @count() {
  %own = load i32, ptr @own_counter
  %next = add i32 %own, 1
  store i32 %next, ptr @own_counter
  %shared = load i32, ptr @shared_counter
  %both = add i32 %next, %shared
  ret i32 %both
}

define ptr @relative() {
  %text = call ptr @llvm.load.relative.i32(ptr @offsets, i32 0)
  ret ptr %text
}

define double @scale(double %x) {
  %scaled = fmul double %x, 2.5
  ret double %scaled
}

define i32 @jump(i64 %index) {
  %entry = getelementptr i32, ptr @steps, i64 %index
  %step = load i32, ptr %entry
  %to = getelementptr i8, ptr blockaddress(@jump, %near), i32 %step
  indirectbr ptr %to, [label %near, label %far]
near:
  ret i32 1
far:
  ret i32 2
}

; The driver has a copy too, so in a whole program this one is discarded, with its tables.
define weak_odr i32 @choose(i32 %key, ptr %callback) comdat personality ptr @__gxx_personality_v0 {
  switch i32 %key, label %a [ i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %b  i32 5, label %d  i32 6, label %c ]
a:
  ret i32 100
b:
  ret i32 200
c:
  ret i32 300
d:
  invoke void %callback() to label %a unwind label %cleanup
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
}

; Gives 1 for an int, 2 for a char and 0 for nothing. Anything else passes, as does all that `before` throws.
define i32 @catcher(ptr %before, ptr %thrower) personality ptr @__gxx_personality_v0 {
  call void %before()
  invoke void %thrower() to label %none unwind label %pad
none:
  ret i32 0
pad:
  %exception = landingpad { ptr, i32 } catch ptr @_ZTIc catch ptr @_ZTIi
  %object = extractvalue { ptr, i32 } %exception, 0
  %selector = extractvalue { ptr, i32 } %exception, 1
  %int = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi)
  call ptr @__cxa_begin_catch(ptr %object)
  call void @__cxa_end_catch()
  %is_int = icmp eq i32 %selector, %int
  %kind = select i1 %is_int, i32 1, i32 2
  ret i32 %kind
}

; Lets only an int pass, and gives the selector of anything else.
define i32 @filter(ptr %thrower) personality ptr @__gxx_personality_v0 {
  invoke void %thrower() to label %none unwind label %pad
none:
  ret i32 0
pad:
  %exception = landingpad { ptr, i32 } filter [1 x ptr] [ptr @_ZTIi]
  %selector = extractvalue { ptr, i32 } %exception, 1
  ret i32 %selector
}
