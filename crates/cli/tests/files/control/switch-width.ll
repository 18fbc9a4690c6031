; A jump table's range check sees all of the key, and nothing beyond it.
;| int wide(long), narrow(long), widest(__int128);
; expect: wide(2) == 12 && wide(0x100000002) == -1 && wide(-1) == -1 && wide(LONG_MIN) == 99
; expect: narrow(0x1234fe) == 10 && narrow(0x123401) == 13 && narrow(0x7e) == -1
; expect: widest(1) == 11 && widest((__int128)1 << 64 | 1) == -1 && widest((__int128)1 << 64) == 12

define i32 @wide(i64 %key) {
  switch i64 %key, label %none [ i64 0, label %a  i64 1, label %b  i64 2, label %c  i64 3, label %d  i64 4, label %a
                                 i64 5, label %c  i64 -9223372036854775808, label %least ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
least: ret i32 99
none: ret i32 -1
}

define i32 @narrow(i8 %key) {
  switch i8 %key, label %none [ i8 -2, label %a  i8 -1, label %b  i8 0, label %c  i8 1, label %d  i8 2, label %a  i8 3, label %c ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
d: ret i32 13
none: ret i32 -1
}

define i32 @widest(i128 %key) {
  switch i128 %key, label %none [ i128 0, label %a  i128 1, label %b  i128 18446744073709551616, label %c ]
a: ret i32 10
b: ret i32 11
c: ret i32 12
none: ret i32 -1
}
