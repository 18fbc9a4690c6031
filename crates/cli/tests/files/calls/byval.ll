; A `byval` area is a private copy, of any size and alignment.
; target: x86_64
;| struct odd { char text[19]; };
;| struct aligned { _Alignas(64) long n; };
;| struct odd odd = {"eighteen letters.."};
;| struct aligned aligned = {1000};
;| long receive(struct odd, struct aligned, struct odd), send(struct odd *, struct aligned *);
;| long in_c(struct odd a, struct aligned b, struct odd c) {
;|     volatile uintptr_t address = (uintptr_t)&b;
;|     *(volatile char *)a.text = 0;
;|     return address % 64 || strcmp(c.text, "eighteen letters..") ? -1 : b.n + a.text[17];
;| }
; expect: receive(odd, aligned, odd) == 1000 + '.'
; expect: send(&odd, &aligned) == 1000 + '.' && odd.text[0] == 'e'

%odd = type { [19 x i8] }
%aligned = type { i64, [56 x i8] }

declare i64 @in_c(ptr byval(%odd) align 8, ptr byval(%aligned) align 64, ptr byval(%odd) align 8)

define i64 @receive(ptr byval(%odd) align 8 %a, ptr byval(%aligned) align 64 %b, ptr byval(%odd) align 8 %c) {
  %r = call i64 @in_c(ptr byval(%odd) align 8 %c, ptr byval(%aligned) align 64 %b, ptr byval(%odd) align 8 %a)
  ret i64 %r
}

define i64 @send(ptr %odd, ptr %aligned) {
  %r = call i64 @in_c(ptr byval(%odd) align 8 %odd, ptr byval(%aligned) align 64 %aligned, ptr byval(%odd) align 8 %odd)
  ret i64 %r
}
