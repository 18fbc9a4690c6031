; A load becomes part of its user only if it still reads the same memory, once.
;| long past_store(long *, long *), past_call(long *), in_loop(long *), compared_twice(long *), old_and_new(long *), other_update(long *, long *);
;| void change(long *p) { *p = 100; }
;| long n;
; expect: n = 5, past_store(&n, &n) == 6
; expect: n = 5, past_call(&n) == 6
; expect: n = 5, in_loop(&n) == 15
; expect: n = 5, compared_twice(&n) == 1
; expect: n = 5, old_and_new(&n) == 30 && n == 6
; expect: n = 5, other_update(&n, &n) == 0 && n == 6

declare void @change(ptr)

define i64 @past_store(ptr %p, ptr %q) {
  %x = load i64, ptr %p
  store i64 100, ptr %q
  %r = add i64 %x, 1
  ret i64 %r
}

define i64 @past_call(ptr %p) {
  %x = load i64, ptr %p
  call void @change(ptr %p)
  %r = add i64 %x, 1
  ret i64 %r
}

define i64 @in_loop(ptr %p) {
entry:
  %x = load i64, ptr %p
  br label %loop
loop:
  %sum = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %sum, %x
  store i64 100, ptr %p
  %more = icmp slt i64 %next, 12
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %next
}

; The comparison is repeated at each user; its load must not be.
define i64 @compared_twice(ptr %p) {
  %x = load i64, ptr %p
  %small = icmp slt i64 %x, 10
  %new = select i1 %small, i64 100, i64 0
  store i64 %new, ptr %p
  br i1 %small, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 0
}

define i64 @old_and_new(ptr %p) {
  %old = load i64, ptr %p
  %new = add i64 %old, 1
  store i64 %new, ptr %p
  %r = mul i64 %old, %new
  ret i64 %r
}

define i64 @other_update(ptr %p, ptr %q) {
  %old = load i64, ptr %p
  %new = add i64 %old, 1
  store i64 100, ptr %q
  store i64 %new, ptr %p
  ret i64 0
}
