; A compare is fused with what consumes it, a dense switch jumps through a table, and a constant divisor needs no division.
; ir: icmp
; ir: select
; mir: cmp
; asm-not: set
; asm-not: idiv

; asm: choose:
; asm: cmp
; asm: cmov
define i32 @choose(i32 %x, i32 %y, i32 %z) {
  %less = icmp slt i32 %x, %y
  %r = select i1 %less, i32 %z, i32 %y
  ret i32 %r
}

; asm: dense:
; asm: jmp *
define i32 @dense(i32 %key) {
  switch i32 %key, label %a [ i32 0, label %b  i32 1, label %c  i32 2, label %d  i32 3, label %e  i32 4, label %b
                              i32 5, label %d  i32 6, label %c  i32 7, label %e ]
a: ret i32 1
b: ret i32 2
c: ret i32 3
d: ret i32 4
e: ret i32 5
}

; asm: seventh:
; asm: imul
define i32 @seventh(i32 %x) {
  %r = sdiv i32 %x, 7
  ret i32 %r
}
