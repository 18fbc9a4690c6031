; Switches that choose constants: with holes, negative keys, several results, addresses, and a default that is no constant.
; options: --passes cfg+tables+cfg
;| int holes(int); long whole(signed char); double pair(long, _Bool *); const char *name(int, const char *);
; expect: holes(-3) == 7 && holes(-2) == -200 && holes(-1) == 5 && holes(0) == 7 && holes(1) == 1 && holes(3) == 300
; expect: holes(4) == 7 && holes(-2147483647 - 1) == 7 && holes(2147483647) == 7
; expect: whole(124) == 1 && whole(125) == -1 && whole(127) == 1L << 40
; expect: ({ _Bool odd; pair(11, &odd) == -0.5 && odd && pair(12, &odd) == 8 && !odd && pair(1L << 32 | 11, &odd) == 0; })
; expect: !strcmp(name(0, "?"), "abc") && !strcmp(name(2, "?"), "c") && !name(3, "?") && !strcmp(name(4, "?"), "?")
; ir: function @holes
; ir: @holes.table
; ir-not: switch
@letters = private constant [4 x i8] c"abc\00"

define i32 @holes(i32 %x) {
entry:
  switch i32 %x, label %join [i32 -2, label %a  i32 -1, label %b  i32 1, label %c  i32 3, label %d]
a:
  br label %join
b:
  br label %join
c:
  br label %join
d:
  br label %join
join:
  %r = phi i32 [7, %entry], [-200, %a], [5, %b], [1, %c], [300, %d]
  ret i32 %r
}

define i64 @whole(i8 signext %x) {
entry:
  switch i8 %x, label %never [i8 122, label %join  i8 124, label %join  i8 125, label %a  i8 127, label %b]
never:
  unreachable
a:
  br label %join
b:
  br label %join
join:
  %r = phi i64 [1, %entry], [1, %entry], [-1, %a], [1099511627776, %b]
  ret i64 %r
}

define double @pair(i64 %x, ptr %out) {
entry:
  switch i64 %x, label %other [i64 10, label %join  i64 11, label %a  i64 12, label %b  i64 13, label %a]
other:
  ret double 0.0
a:
  br label %join
b:
  br label %join
join:
  %r = phi double [1.0, %entry], [-0.5, %a], [8.0, %b]
  %odd = phi i1 [false, %entry], [true, %a], [false, %b]
  %byte = zext i1 %odd to i8
  store i8 %byte, ptr %out
  ret double %r
}

define ptr @name(i32 %x, ptr %otherwise) {
entry:
  switch i32 %x, label %join [i32 0, label %a  i32 1, label %a  i32 2, label %b  i32 3, label %c]
a:
  br label %join
b:
  br label %join
c:
  br label %join
join:
  %r = phi ptr [%otherwise, %entry], [@letters, %a], [getelementptr (i8, ptr @letters, i64 2), %b], [null, %c]
  ret ptr %r
}
