; In a shared library, the program's definitions take the place of exported ones but not of hidden or protected ones.
;| int value = 20, secret = 1000;
;| int open_function(void) { return 300; }
;| int guarded(void) { return 1000; }
;| int total(void);
;| void *address(void);
; library
; expect: total() == 20 + 1 + 300 + 4000
; expect: address() == open_function

@value = global i32 0
@secret = hidden global i32 1

define i32 @open_function() {
  ret i32 0
}

define protected i32 @guarded() {
  ret i32 4000
}

define ptr @address() {
  ret ptr @open_function
}

define i32 @total() {
  %a = load i32, ptr @value
  %b = load i32, ptr @secret
  %c = call i32 @open_function()
  %d = call i32 @guarded()
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %r = add i32 %ab, %cd
  ret i32 %r
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
