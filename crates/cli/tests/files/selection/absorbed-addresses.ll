; An address is absorbed by its access, even from another block, and a load by its only user.
;| long field(long *, long, int); void bump(int *, long); long record(long *, long);
;| long table[9] = {0, 10, 20, 30, 40, 50, 60, 70, 80}; int counts[3];
; expect: field(table, 1, 1) == 31 && field(table, 1, 0) == 0
; expect: (bump(counts, 2), counts[2] == 5)
; expect: record(table, 2) == 70
; mir: function @field
; mir: = add.64 rsi, [rdi + rsi*8 + 16]
; mir: function @bump
; mir: add.32 [rdi + rsi*4], $5
; mir: function @record
; mir: = lea.64 [rsi + rsi*2]
; mir-not: imul

define i64 @field(ptr %base, i64 %index, i1 zeroext %wanted) {
entry:
  %element = getelementptr i64, ptr %base, i64 %index
  %address = getelementptr i8, ptr %element, i64 16
  br i1 %wanted, label %read, label %skip
read:
  %value = load i64, ptr %address
  %sum = add i64 %value, %index
  ret i64 %sum
skip:
  ret i64 0
}

define void @bump(ptr %base, i64 %index) {
  %address = getelementptr i32, ptr %base, i64 %index
  %old = load i32, ptr %address
  %new = add i32 %old, 5
  store i32 %new, ptr %address
  ret void
}

define i64 @record(ptr %base, i64 %index) {
  %address = getelementptr [3 x i64], ptr %base, i64 %index, i64 1
  %value = load i64, ptr %address
  ret i64 %value
}
