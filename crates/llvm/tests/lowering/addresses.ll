; getelementptr, casts of pointers, and alloca.
%outer = type { i8, [4 x %inner], <{ i8, i64 }> }
%inner = type { i32, i16, i32 }

@table = external global [8 x %inner]
@counter = thread_local global [2 x i32] zeroinitializer

define void @fields(ptr %p, i32 %i, i64 %j) {
  %constant = getelementptr inbounds %outer, ptr %p, i64 1, i32 2, i32 1
  store i8 1, ptr %constant
  %mixed = getelementptr inbounds %outer, ptr %p, i64 0, i32 1, i32 %i, i32 2
  store i32 2, ptr %mixed
  %scaled = getelementptr inbounds i64, ptr %p, i64 %j
  store i64 3, ptr %scaled
  %global = getelementptr inbounds [8 x %inner], ptr @table, i64 0, i64 %j, i32 1
  store i16 4, ptr %global
  %same = getelementptr %inner, ptr %p, i64 0, i32 0
  store ptr getelementptr (%inner, ptr @table, i8 -1), ptr %same
  store i32 5, ptr getelementptr (i32, ptr @counter, i64 1)
  ret void
}

define <2 x ptr> @lanes(ptr %p, <2 x i32> %i) {
  %a = getelementptr %inner, ptr %p, <2 x i32> %i, <2 x i32> <i32 1, i32 1>
  %b = getelementptr i8, <2 x ptr> %a, i64 3
  ret <2 x ptr> %b
}

define i32 @casts(i64 %n) {
  %p = inttoptr i64 %n to ptr
  %q = bitcast ptr %p to ptr
  store ptr inttoptr (i32 -1 to ptr), ptr %q
  %low = ptrtoint ptr %q to i32
  ret i32 %low
}

define void @stack(i32 %n) {
  %scalar = alloca i16
  %array = alloca %inner, i32 3, align 64
  %variable = alloca i32, i32 %n
  br label %later
later:
  %late = alloca i64
  store ptr %scalar, ptr %late
  store ptr %array, ptr %variable
  ret void
}
