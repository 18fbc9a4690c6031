; Only an instruction with a 32-bit result clears the upper half of its register.
;| long argument(long), truncated(long), bytes(long, long), through_phi(long, int), chosen(long, long), shifted(long, int);
; expect: argument(-1) == 0xffffffff
; expect: truncated(-1) == 0xffffffff
; expect: bytes(-1, 0x7702) == 1
; expect: through_phi(-1, 0) == 0xffffffff && through_phi(-1, 1) == 0
; expect: chosen(-1, 0) == 0xffffffff
; expect: shifted(0x7f80, 1) == 0x40

define i64 @argument(i32 %x) {
  %r = zext i32 %x to i64
  ret i64 %r
}

define i64 @truncated(i64 %x) {
  %low = trunc i64 %x to i32
  %same = or i32 %low, 0
  %frozen = freeze i32 %same
  %r = zext i32 %frozen to i64
  ret i64 %r
}

define i64 @bytes(i8 %x, i8 %y) {
  %sum = add i8 %x, %y
  %r = zext i8 %sum to i64
  ret i64 %r
}

define i64 @through_phi(i64 %x, i1 zeroext %add) {
entry:
  %low = trunc i64 %x to i32
  br i1 %add, label %more, label %join
more:
  %sum = add i32 %low, 1
  br label %join
join:
  %either = phi i32 [ %low, %entry ], [ %sum, %more ]
  %r = zext i32 %either to i64
  ret i64 %r
}

define i64 @chosen(i32 %x, i32 %y) {
  %zero = icmp eq i32 %y, 0
  %either = select i1 %zero, i32 %x, i32 %y
  %r = zext i32 %either to i64
  ret i64 %r
}

define i64 @shifted(i8 %x, i8 %count) {
  %half = lshr i8 %x, %count
  %r = zext i8 %half to i64
  ret i64 %r
}
