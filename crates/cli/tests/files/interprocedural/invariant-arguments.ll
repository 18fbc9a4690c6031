; Two invariant arguments become one pointer to the prelude's frame. Arguments that change places are not invariant.
; options: --passes effects+invariant-args
;| long steady(long, long, long), swapping(long, long, long);
; expect: steady(4, 5, 3) == 40 && swapping(2, 5, 3) == 12
; ir: function @steady(i64, i64, i64)
; ir: call @steady.recursive
; ir: function @steady.recursive
; ir-not: swapping.recursive

define i64 @steady(i64 %n, i64 %leaf, i64 %weight) {
  %is_leaf = icmp slt i64 %n, 2
  br i1 %is_leaf, label %done, label %more
done:
  ret i64 %leaf
more:
  %less = sub i64 %n, 1
  %left = call i64 @steady(i64 %less, i64 %leaf, i64 %weight)
  %right = call i64 @steady(i64 %less, i64 %leaf, i64 %weight)
  %scaled = mul i64 %left, %weight
  %r = sub i64 %scaled, %right
  ret i64 %r
}

define i64 @swapping(i64 %n, i64 %leaf, i64 %weight) {
  %is_leaf = icmp slt i64 %n, 2
  br i1 %is_leaf, label %done, label %more
done:
  ret i64 %leaf
more:
  %less = sub i64 %n, 1
  %left = call i64 @swapping(i64 %less, i64 %leaf, i64 %weight)
  %right = call i64 @swapping(i64 %less, i64 %weight, i64 %leaf)
  %scaled = mul i64 %left, %weight
  %r = sub i64 %scaled, %right
  ret i64 %r
}
