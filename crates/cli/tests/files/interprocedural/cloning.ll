; Calls with one mode share a copy that lacks the other modes. A recursive copy calls itself, without its invariant
; constant. A constant that folds nothing gets no copy.
; options: --passes clone+dead-args
;| int pads; void pad(int a, int b, int c, int d, int e, int f, int g, int h) { pads++; }
;| int f(int);
; expect: f(4) == 4 + 4 + 81 + 4 && pads == 2
; ir: function @f
; ir: call @moded.clone
; ir: call @moded.clone
; ir: call @power.clone
; ir: call @opaque, 3
; ir: function @moded.clone
; ir: function @power.clone
; ir: call @power.clone
; ir: , 3
; ir-not: call @moded,

declare void @pad(i32, i32, i32, i32, i32, i32, i32, i32)

define i32 @moded(i32 %mode, i32 %x) {
  %is_quick = icmp eq i32 %mode, 0
  br i1 %is_quick, label %quick, label %slow
quick:
  ret i32 %x
slow:
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret i32 %x
}

define i32 @power(i32 %base, i32 %n) {
  %is_done = icmp eq i32 %n, 0
  br i1 %is_done, label %done, label %more
done:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @power(i32 %base, i32 %less)
  %r = mul i32 %rest, %base
  ret i32 %r
}

define void @opaque(i32 %x) {
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call void @pad(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  ret void
}

define i32 @f(i32 %x) {
  %a = call i32 @moded(i32 0, i32 %x)
  %b = call i32 @moded(i32 0, i32 %x)
  %c = call i32 @power(i32 3, i32 %x)
  call void @opaque(i32 3)
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  %r = add i32 %abc, %x
  ret i32 %r
}
