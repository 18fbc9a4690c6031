; `zeroext` and `signext` are honoured both ways, and nothing is assumed of the bits that they do not cover.
;| int seen(int x) { return x; }
;| long dirty(void) { return 0x1234567812345680; }
;| int pass_signed(int), pass_unsigned(int), pass_bool(int), return_signed(int), return_unsigned(int);
;| long take_plain(long), take_signed(long), take_result(void);
; expect: pass_signed(0x1280) == -128
; expect: pass_unsigned(-2) == 0xfffe
; expect: pass_bool(0x7f) == 1
; expect: return_signed(0x1280) == -128
; expect: return_unsigned(-2) == 0xfffe
; expect: take_plain(0x1234567812345680) == 0x80
; expect: take_signed(0x12345678ffffff80) == -128
; expect: take_result() == -128

declare i32 @seen(i32)
declare signext i8 @dirty()

define i32 @pass_signed(i32 %x) {
  %narrow = trunc i32 %x to i8
  %r = call i32 @seen(i8 signext %narrow)
  ret i32 %r
}

define i32 @pass_unsigned(i32 %x) {
  %narrow = trunc i32 %x to i16
  %r = call i32 @seen(i16 zeroext %narrow)
  ret i32 %r
}

define i32 @pass_bool(i32 %x) {
  %narrow = trunc i32 %x to i1
  %r = call i32 @seen(i1 zeroext %narrow)
  ret i32 %r
}

define signext i8 @return_signed(i32 %x) {
  %narrow = trunc i32 %x to i8
  ret i8 %narrow
}

define zeroext i16 @return_unsigned(i32 %x) {
  %narrow = trunc i32 %x to i16
  ret i16 %narrow
}

define i64 @take_plain(i8 %x) {
  %r = zext i8 %x to i64
  ret i64 %r
}

; The caller extends to 32 bits only.
define i64 @take_signed(i8 signext %x) {
  %r = sext i8 %x to i64
  ret i64 %r
}

; gcc does not extend a narrow result.
define i64 @take_result() {
  %narrow = call signext i8 @dirty()
  %r = sext i8 %narrow to i64
  ret i64 %r
}
