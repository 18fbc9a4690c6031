; Dense cases get a table, few targets a bit test, and sparse cases a search tree.
;| int dense(int); int blank(char); int sparse(long);
; expect: dense(0) == -1 && dense(1) == 10 && dense(3) == -1 && dense(5) == 40 && dense(6) == -1 && dense(-1) == -1
; expect: blank(' ') && blank('\t') && blank('\r') && !blank('a') && !blank(0) && !blank(' ' + 64) && !blank(-96)
; expect: sparse(-5000) == 1 && sparse(0) == 2 && sparse(900) == 3 && sparse(70000) == 4 && sparse(1L << 40) == 1
; expect: sparse(1) == 0 && sparse(899) == 0 && sparse(1L << 41) == 0
; mir: function @dense
; mir: [table0]
; mir: function @blank
; mir: bt+j
; mir: function @sparse
; mir: cmp+jl

define i32 @dense(i32 %key) {
  switch i32 %key, label %other [ i32 1, label %a  i32 2, label %b  i32 4, label %c  i32 5, label %d ]
a:
  ret i32 10
b:
  ret i32 20
c:
  ret i32 30
d:
  ret i32 40
other:
  ret i32 -1
}

define i32 @blank(i8 %key) {
  switch i8 %key, label %no [ i8 9, label %yes  i8 13, label %yes  i8 32, label %yes ]
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @sparse(i64 %key) {
  switch i64 %key, label %other [
    i64 -5000, label %a  i64 0, label %b  i64 900, label %c  i64 70000, label %d  i64 1099511627776, label %a
  ]
a:
  ret i32 1
b:
  ret i32 2
c:
  ret i32 3
d:
  ret i32 4
other:
  ret i32 0
}
