; A table of offsets, as clang makes from a switch over strings.
;| const char *name(long);
; expect: !strcmp(name(0), "no") && !strcmp(name(1), "yes")

@no = private unnamed_addr constant [3 x i8] c"no\00"
@yes = private unnamed_addr constant [4 x i8] c"yes\00"
@table = private unnamed_addr constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @no to i64), i64 ptrtoint (ptr @table to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @yes to i64), i64 ptrtoint (ptr @table to i64)) to i32)], align 4

define ptr @name(i64 %index) {
  %offset = shl i64 %index, 2
  %r = call ptr @llvm.load.relative.i64(ptr @table, i64 %offset)
  ret ptr %r
}

declare ptr @llvm.load.relative.i64(ptr, i64)
