; A switch on a three-way comparison, or a test of a short `memcmp`, compares the operands themselves.
;| int branch(long, long), unsigned_branch(unsigned, unsigned), precedes(const char *, const char *), follows(const char *, const char *);
; expect: branch(-1, 1) == 10 && branch(4, 4) == 20 && branch(1, -1) == 30
; expect: unsigned_branch(-1, 1) == 30 && unsigned_branch(4, 4) == 20 && unsigned_branch(1, -1) == 20
; expect: precedes("abcd", "abce") && !precedes("abcd", "abcd") && !precedes("\xff" "bcd", "abcd")
; expect: follows("abcdef", "abcdee") && follows("abcdef", "abcdef") && !follows("abcdzz", "abceaa")
; asm-not: sbb

define i32 @branch(i64 %a, i64 %b) {
  %order = call i8 @llvm.scmp.i8.i64(i64 %a, i64 %b)
  switch i8 %order, label %never [ i8 -1, label %less i8 0, label %equal i8 1, label %greater ]
less:
  ret i32 10
equal:
  ret i32 20
greater:
  ret i32 30
never:
  unreachable
}

define i32 @unsigned_branch(i32 %a, i32 %b) {
  %order = call i32 @llvm.ucmp.i32.i32(i32 %a, i32 %b)
  switch i32 %order, label %other [ i32 1, label %greater ]
greater:
  ret i32 30
other:
  ret i32 20
}

define i32 @precedes(ptr %a, ptr %b) {
  %order = call i32 @memcmp(ptr %a, ptr %b, i64 4)
  %is = icmp slt i32 %order, 0
  %r = zext i1 %is to i32
  ret i32 %r
}

define i32 @follows(ptr %a, ptr %b) {
  %order = call i32 @memcmp(ptr %a, ptr %b, i64 6)
  %is = icmp sgt i32 %order, -1
  %r = zext i1 %is to i32
  ret i32 %r
}

declare i8 @llvm.scmp.i8.i64(i64, i64)
declare i32 @llvm.ucmp.i32.i32(i32, i32)
declare i32 @memcmp(ptr, ptr, i64) memory(argmem: read)
