; Intervals remove bounds checks, overflow checks, masks and extensions.
; options: --passes ranges
;| long fixed(void), unknown_length(long), extensions(unsigned char, int); int last(void);
; expect: fixed() == 4950
; expect: unknown_length(10) == 45 && unknown_length(-3) == 0
; expect: extensions(200, 23) == 200 + 2 && extensions(1, -5) == -1
; expect: last() == 1
; ir-not: trap
; ir-not: overflows
; ir-not: sext
; ir-not: srem
; ir-not: and v
; ir: function @last
; ir: return 1

declare void @llvm.trap()
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

define i64 @fixed() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %sum = phi i64 [ 0, %entry ], [ %more, %step ]
  %again = icmp slt i32 %i, 100
  br i1 %again, label %check, label %done
check:
  %index = sext i32 %i to i64
  %inside = icmp ult i64 %index, 100
  br i1 %inside, label %body, label %fail
body:
  %more = add i64 %sum, %index
  %pair = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %i, i32 1)
  %next = extractvalue { i32, i1 } %pair, 0
  %overflowed = extractvalue { i32, i1 } %pair, 1
  br i1 %overflowed, label %fail, label %step
step:
  br label %head
fail:
  call void @llvm.trap()
  unreachable
done:
  ret i64 %sum
}

define i64 @unknown_length(i64 %length) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %sum = phi i64 [ 0, %entry ], [ %more, %body ]
  %again = icmp slt i64 %i, %length
  br i1 %again, label %check, label %done
check:
  %outside = icmp uge i64 %i, %length
  br i1 %outside, label %fail, label %body
body:
  %more = add i64 %sum, %i
  %next = add i64 %i, 1
  br label %head
fail:
  call void @llvm.trap()
  unreachable
done:
  ret i64 %sum
}

define i64 @extensions(i8 %byte, i32 %x) {
entry:
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %none, label %some
none:
  ret i64 -1
some:
  %wide = zext i8 %byte to i64
  %masked = and i64 %wide, 1023
  %narrow = trunc i64 %masked to i16
  %back = sext i16 %narrow to i64
  %rest = srem i32 %x, 7
  %long = sext i32 %rest to i64
  %r = add i64 %back, %long
  ret i64 %r
}

; Widening loses the counter's bound, and only narrowing brings it back.
define i32 @last() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %again = icmp slt i32 %i, 10
  br i1 %again, label %body, label %done
body:
  %next = add i32 %i, 1
  br label %head
done:
  %is_ten = icmp eq i32 %i, 10
  %r = zext i1 %is_ten to i32
  ret i32 %r
}
