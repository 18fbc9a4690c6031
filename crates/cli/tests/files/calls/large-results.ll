; The hidden result pointer comes back in rax, and a result too large for registers gets one.
; target: x86_64
;| struct five { long n[5]; } five;
;| void *fill(struct five *, long);
;| struct five spread(long);
;| long last_of_spread(long);
; expect: fill(&five, 7) == &five && five.n[0] == 7
; expect: spread(9).n[4] == 9 && spread(9).n[1] == 2
; expect: last_of_spread(11) == 11

%five = type { i64, i64, i64, i64, i64 }

define void @fill(ptr sret(%five) %result, i64 %x) {
  store i64 %x, ptr %result
  %ignored = call i64 @last_of_spread(i64 1)
  ret void
}

define %five @spread(i64 %x) {
  %r = insertvalue %five { i64 1, i64 2, i64 3, i64 4, i64 5 }, i64 %x, 4
  ret %five %r
}

define i64 @last_of_spread(i64 %x) {
  %all = call %five @spread(i64 %x)
  %r = extractvalue %five %all, 4
  ret i64 %r
}
