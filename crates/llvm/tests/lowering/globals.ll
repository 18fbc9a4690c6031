; Symbols, initialisers and the arrays with reserved names.
source_filename = "globals.c"
target datalayout = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

$group = comdat any
$inline = comdat any

@0 = private unnamed_addr constant [5 x i8] c"a\\\22;\00"
@numbers = dso_local global { i1, i24, i128, half, float, double, x86_fp80, fp128 } { i1 true, i24 -2, i128 -18446744073709551617, half 0xH3C00, float 0x3FB99999A0000000, double -2.500000e+00, x86_fp80 0xK4000C000000000000000, fp128 0xL00000000000000013FFF000000000000 }
@vectors = internal global <{ <2 x i16>, <9 x i1>, <2 x ptr> }> <{ <2 x i16> splat (i16 258), <9 x i1> <i1 true, i1 false, i1 true, i1 false, i1 false, i1 false, i1 false, i1 undef, i1 true>, <2 x ptr> <ptr null, ptr @0> }>
@sparse = weak hidden global { i8, [1000000 x i64] } { i8 1, [1000000 x i64] zeroinitializer }, section ".sparse", align 32
@pointers = linkonce_odr protected constant [3 x ptr] [
  ptr getelementptr inbounds (i8, ptr @0, i64 2),
  ptr inttoptr (i64 8 to ptr),
  ptr @"\01spaced name"
], comdat($group)
@relative = private constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @0 to i64), i64 ptrtoint (ptr @relative to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @inline to i64), i64 ptrtoint (ptr getelementptr (i32, ptr @relative, i64 1) to i64)) to i32)]
@"\01spaced name" = extern_weak hidden global i8
@tentative = common global i32 0
@copy = available_externally constant i32 1
@per_thread = external thread_local(initialexec) global i64
@second = alias i8, getelementptr (i8, ptr @first, i64 1)
@first = weak alias i32, getelementptr (i8, ptr @numbers, i64 4)
@other_name = alias void (), ptr @inline
@note = private constant [2 x i8] c"n\00", section "llvm.metadata"
@llvm.used = appending global [1 x ptr] [ptr @inline], section "llvm.metadata"
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @inline, ptr @pointers }, { i32, ptr, ptr } { i32 101, ptr @inline, ptr null }]
@llvm.global_dtors = appending global [0 x { i32, ptr, ptr }] zeroinitializer

define linkonce_odr dso_local void @inline() unnamed_addr section ".text.startup" comdat align 16 !dbg !0 {
  ret void
}

!0 = distinct !DISubprogram(name: "a } name")
