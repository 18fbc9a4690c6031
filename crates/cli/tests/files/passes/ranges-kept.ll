; A check stays if it can fail: one past the end, a counter that wraps, a negative index, or a test on only one way in.
; options: --passes ranges
;| int one_too_far(void), wraps(void), negative(long, long), one_way(int, _Bool); long truncated(long);
; expect: one_too_far() == 100
; expect: wraps() == -128
; expect: negative(-1, 5) == 0 && negative(1, 5) == 1
; expect: one_way(50, 1) == 0 && one_way(5, 0) == 1
; expect: truncated(200) == -56 && truncated(100) == 100

define i32 @one_too_far() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %again = icmp sle i32 %i, 100
  br i1 %again, label %check, label %done
check:
  %inside = icmp ult i32 %i, 100
  br i1 %inside, label %body, label %fail
body:
  %next = add nsw i32 %i, 1
  br label %head
fail:
  ret i32 %i
done:
  ret i32 -1
}

define i32 @wraps() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %again = icmp sge i8 %i, 0
  br i1 %again, label %loop, label %done
done:
  %r = sext i8 %i to i32
  ret i32 %r
}

define i32 @negative(i64 %i, i64 %length) {
entry:
  %less = icmp slt i64 %i, %length
  br i1 %less, label %check, label %done
check:
  %inside = icmp ult i64 %i, %length
  %r = zext i1 %inside to i32
  ret i32 %r
done:
  ret i32 -1
}

define i32 @one_way(i32 %x, i1 zeroext %skip) {
entry:
  br i1 %skip, label %join, label %test
test:
  %small = icmp ult i32 %x, 10
  br i1 %small, label %join, label %done
join:
  %again = icmp ult i32 %x, 10
  %r = zext i1 %again to i32
  ret i32 %r
done:
  ret i32 -1
}

define i64 @truncated(i64 %x) {
  %byte = and i64 %x, 255
  %narrow = trunc i64 %byte to i8
  %back = sext i8 %narrow to i64
  ret i64 %back
}
