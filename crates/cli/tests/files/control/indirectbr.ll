; A threaded interpreter: several `indirectbr`s reach the same blocks with different values, and one is also reached directly.
;| long interpret(const char *), by_offset(long);
; expect: interpret("\0\1\1\0\2") == 9
; expect: interpret("\2") == 1
; expect: by_offset(0) == 10 && by_offset(1) == 20

@handlers = internal constant [3 x ptr] [ptr blockaddress(@interpret, %add), ptr blockaddress(@interpret, %double),
                                         ptr blockaddress(@interpret, %stop)]

define i64 @interpret(ptr %code) {
entry:
  br label %add
add:
  %a = phi i64 [ 0, %entry ], [ %sum, %add ], [ %twice, %double ]
  %a.at = phi ptr [ %code, %entry ], [ %a.next, %add ], [ %d.next, %double ]
  %sum = add i64 %a, 1
  %a.op = load i8, ptr %a.at
  %a.next = getelementptr i8, ptr %a.at, i64 1
  %a.entry = getelementptr ptr, ptr @handlers, i8 %a.op
  %a.target = load ptr, ptr %a.entry
  indirectbr ptr %a.target, [label %add, label %double, label %stop]
double:
  %d = phi i64 [ %sum, %add ], [ %twice, %double ]
  %d.at = phi ptr [ %a.next, %add ], [ %d.next, %double ]
  %twice = shl i64 %d, 1
  %d.op = load i8, ptr %d.at
  %d.next = getelementptr i8, ptr %d.at, i64 1
  %d.entry = getelementptr ptr, ptr @handlers, i8 %d.op
  %d.target = load ptr, ptr %d.entry
  indirectbr ptr %d.target, [label %add, label %double, label %stop]
stop:
  %r = phi i64 [ %sum, %add ], [ %twice, %double ]
  ret i64 %r
}

; GNU C's `&&second - &&first`.
@offsets = internal constant [2 x i32] [i32 0, i32 trunc (i64 sub (i64 ptrtoint (ptr blockaddress(@by_offset, %second) to i64),
                                                                   i64 ptrtoint (ptr blockaddress(@by_offset, %first) to i64)) to i32)]

define i64 @by_offset(i64 %which) {
  %entry = getelementptr i32, ptr @offsets, i64 %which
  %offset = load i32, ptr %entry
  %target = getelementptr i8, ptr blockaddress(@by_offset, %first), i32 %offset
  indirectbr ptr %target, [label %first, label %second]
first:
  ret i64 10
second:
  ret i64 20
}
