; Linked twice, an object's COMDAT groups are kept once, with their jump tables, unwind rows and constructors.
;| extern int runs;
;| int choose(int);
; link: case.o
; expect: runs == 1 && choose(3) == 13

$runs = comdat any
$choose = comdat any
@runs = global i32 0, comdat
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @count, ptr @runs }]

define internal void @count() comdat($runs) {
  %old = load i32, ptr @runs
  %new = add i32 %old, 1
  store i32 %new, ptr @runs
  ret void
}

define i32 @choose(i32 %key) uwtable comdat {
  switch i32 %key, label %a [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %b  i32 5, label %c ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
}
