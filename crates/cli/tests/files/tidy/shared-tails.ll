; Two blocks with the same code and the same successor become one.
;| int calls; void fail(void) { calls++; } int check(int, int);
; expect: check(1, 0) == 0 && check(0, 2) == 0 && check(0, 0) == 0 && calls == 2
; elf: *UND* 0000000000000000 fail
; mir: call [@fail]
; mir: ret

declare void @fail()

define i32 @check(i32 %a, i32 %b) {
entry:
  %first = icmp eq i32 %a, 1
  br i1 %first, label %one, label %more
more:
  %second = icmp eq i32 %b, 2
  br i1 %second, label %two, label %exit
one:
  call void @fail()
  br label %exit
two:
  call void @fail()
  br label %exit
exit:
  ret i32 0
}
