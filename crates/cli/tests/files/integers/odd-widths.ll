; Integers that no register fits wrap, compare and divide at their own width, and touch only their own bytes.
;| long add24(long, long), divide59(long, long), less59(long, long), zeros24(long);
;| void increment24(unsigned char *);
;| unsigned char bytes[] = {0xaa, 0xff, 0xff, 0xff, 0xbb};
; expect: add24(0x7fffff, 1) == -0x800000
; expect: divide59((1l << 59) - 100, 7) == -14
; expect: less59(1l << 58, 0) == 1 && less59(1l << 59, 0) == 0
; expect: zeros24(0xff000100) == 15 && zeros24(1 << 24) == 24
; expect: increment24(bytes + 1), !memcmp(bytes, "\xaa\0\0\0\xbb", 5)

define i64 @add24(i24 %x, i24 %y) {
  %sum = add i24 %x, %y
  %r = sext i24 %sum to i64
  ret i64 %r
}

define i64 @divide59(i59 %x, i59 %y) {
  %quotient = sdiv i59 %x, %y
  %r = sext i59 %quotient to i64
  ret i64 %r
}

define i64 @less59(i59 %x, i59 %y) {
  %less = icmp slt i59 %x, %y
  %r = zext i1 %less to i64
  ret i64 %r
}

define i64 @zeros24(i24 %x) {
  %count = call i24 @llvm.ctlz.i24(i24 %x, i1 false)
  %r = zext i24 %count to i64
  ret i64 %r
}

define void @increment24(ptr %p) {
  %old = load i24, ptr %p, align 1
  %new = add i24 %old, 1
  store i24 %new, ptr %p, align 1
  ret void
}

declare i24 @llvm.ctlz.i24(i24, i1)
