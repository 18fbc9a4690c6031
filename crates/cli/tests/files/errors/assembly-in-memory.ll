; A known template is refused with an operand in memory, whose pointer would pass for its value.
; error: assembly-in-memory.ll:5:3:

define i64 @choose(i64 %limit, ptr %index, i64 %yes, i64 %no) {
  %r = call i64 asm "cmp $1, $2\0Acmova $3, $0", "=r,r,*m,r,0"(i64 %limit, ptr elementtype(i64) %index, i64 %yes, i64 %no)
  ret i64 %r
}
