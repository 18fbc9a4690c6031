; C's `FLT_ROUNDS` is read where it is written, before the mode changes again.
;| #include <fenv.h>
;| int before_setting(int);
; expect: before_setting(FE_TOWARDZERO) == 1 && before_setting(FE_UPWARD) == 0
; expect: before_setting(FE_DOWNWARD) == 2 && before_setting(FE_TONEAREST) == 3

declare i32 @fesetround(i32)
declare i32 @llvm.get.rounding() memory(inaccessiblemem: read)

define i32 @before_setting(i32 %mode) {
  %r = call i32 @llvm.get.rounding()
  call i32 @fesetround(i32 %mode)
  ret i32 %r
}
