; A write past a protected buffer is noticed before the function returns.
;| int copy(long);
;| void __stack_chk_fail(void) { puts("smashed"); exit(0); }
;| int main(void) { printf("%d\n", copy(32)); copy(64); }
; prints: 65
; prints: smashed

define i32 @copy(i64 %size) sspstrong {
  %buffer = alloca [32 x i8], align 16
  call ptr @memset(ptr %buffer, i32 65, i64 %size)
  %byte = load i8, ptr %buffer
  %r = zext i8 %byte to i32
  ret i32 %r
}

declare ptr @memset(ptr, i32, i64)
