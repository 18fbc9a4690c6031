; Weak definitions give way, missing weak references are null, common symbols merge, and aliases name the same thing.
;| int replaced(void) { return 2; }
;| int merged = 9;
;| static int private(void) { return -1; }
;| extern int pair[2], second;
;| int call_replaced(void), kept(void), renamed(void), has_missing(void), read_merged(void);
; expect: call_replaced() == 2 && kept() == 3 && renamed() == 3 && read_merged() == 9
; expect: !has_missing()
; expect: &second == &pair[1] && second == 6
; elf: .hidden secret

@pair = global [2 x i32] [i32 5, i32 6]
@second = alias i32, getelementptr (i32, ptr @pair, i64 1)
@renamed = weak alias i32 (), ptr @secret
@merged = common global i32 0

declare extern_weak void @missing()

define weak i32 @replaced() {
  ret i32 1
}

define i32 @call_replaced() {
  %r = call i32 @replaced()
  ret i32 %r
}

define hidden i32 @secret() {
  ret i32 3
}

define weak i32 @kept() {
  %r = call i32 @secret()
  ret i32 %r
}

define i32 @has_missing() {
  %present = icmp ne ptr @missing, null
  %r = zext i1 %present to i32
  ret i32 %r
}

define i32 @read_merged() {
  %r = load i32, ptr @merged
  ret i32 %r
}
