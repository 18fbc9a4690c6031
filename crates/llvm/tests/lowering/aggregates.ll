; Aggregates are flattened wherever they are values.
%pair = type { i8, { double, [2 x i16] }, {} }

declare { ptr, i64 } @slice({ i8, double })

define %pair @choose(i1 %c, ptr %p, %pair %given) {
entry:
  %loaded = load %pair, ptr %p, align 16
  %chosen = select i1 %c, %pair %loaded, %pair %given
  br i1 %c, label %edit, label %join
join:
  %merged = phi %pair [ %edited, %edit ], [ { i8 1, { double, [2 x i16] } zeroinitializer, {} poison }, %entry ]
  ret %pair %merged
edit:
  %halves = extractvalue %pair %chosen, 1, 1
  %half = extractvalue [2 x i16] %halves, 0
  %edited = insertvalue %pair %given, i16 %half, 1, 1, 1
  br label %join
}

define void @pass(ptr %p) {
  %frozen = freeze { i8, double } undef
  %result = call { ptr, i64 } @slice({ i8, double } %frozen)
  store { ptr, i64 } %result, ptr %p
  store [2 x i8] c"a\FF", ptr %p
  %exchanged = cmpxchg weak ptr %p, i32 1, i32 2 release acquire
  %succeeded = extractvalue { i32, i1 } %exchanged, 1
  store i1 %succeeded, ptr %p
  ret void
}
