; `bcmp` of a short constant length becomes loads and one compare, and every byte counts.
;| #include <stdbool.h>
;| bool same4(char *, char *), same7(char *, char *), same21(char *, char *);
;| bool exact(bool (*same)(char *, char *), int length) {
;|     for (int changed = 0; changed <= length; changed++) {
;|         char one[32] = "abcdefghijklmnopqrstuvwxyz", other[32] = "abcdefghijklmnopqrstuvwxyz";
;|         other[changed] ^= 64;
;|         if (same(one, other) != (changed == length)) return false;
;|     }
;|     return true;
;| }
; expect: exact(same4, 4) && exact(same7, 7) && exact(same21, 21)
; asm-not: bcmp

declare i32 @bcmp(ptr, ptr, i64) memory(argmem: read)

define zeroext i1 @same4(ptr %a, ptr %b) {
  %order = call i32 @bcmp(ptr %a, ptr %b, i64 4)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

define zeroext i1 @same7(ptr %a, ptr %b) {
  %order = call i32 @bcmp(ptr %a, ptr %b, i64 7)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

define zeroext i1 @same21(ptr %a, ptr %b) {
  %order = call i32 @bcmp(ptr %a, ptr %b, i64 21)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}
