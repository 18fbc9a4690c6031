; Code moves up past splits and joins into the shadow of a load, and every path still computes what it did. A load does
; not pass the test that guards it, and a store through an alias is not passed either.
;| long split(long *, long), guarded(long *, long *), join(long *, long), aliased(long); long zero, seven = 7;
; options: --sched ebb --machine teaching --tidy off
; options: --sched trace --machine teaching --tidy off
; options: --sched trace:superblocks=off:hazards=boolean --machine teaching --tidy off
; options: --sched list:phase=post:hazards=automaton --machine teaching
; expect: split(&seven, 5) == 5000 && split(&zero, 5) == 0
; expect: guarded(&seven, &seven) == 7 && guarded(&zero, 0) == 0
; expect: join(&seven, 5) == (5000 ^ 7) && join(0, 5) == (1000 ^ 5)
; expect: aliased(3) == 81

define i64 @split(ptr %flag, i64 %x) {
  %set = load i64, ptr %flag
  %is.set = icmp ne i64 %set, 0
  br i1 %is.set, label %likely, label %rare, !prof !0
likely:
  %scaled = mul i64 %x, 1000
  ret i64 %scaled
rare:
  ret i64 0
}

define i64 @guarded(ptr %flag, ptr %pointer) {
  %set = load i64, ptr %flag
  %is.set = icmp ne i64 %set, 0
  br i1 %is.set, label %likely, label %rare, !prof !0
likely:
  %value = load i64, ptr %pointer
  ret i64 %value
rare:
  ret i64 0
}

define i64 @join(ptr %pointer, i64 %x) {
  %is.set = icmp ne ptr %pointer, null
  br i1 %is.set, label %likely, label %rare, !prof !0
likely:
  %loaded = load i64, ptr %pointer
  br label %both
rare:
  br label %both
both:
  %late = phi i64 [ %loaded, %likely ], [ %x, %rare ]
  %early = phi i64 [ %x, %likely ], [ 1, %rare ]
  %scaled = mul i64 %early, 1000
  %result = xor i64 %scaled, %late
  ret i64 %result
}

@cell = internal global i64 0
@other.name = internal alias i64, ptr @cell

define i64 @aliased(i64 %x) {
  %square = mul i64 %x, %x
  store i64 %square, ptr @cell
  %again = load i64, ptr @other.name
  %result = mul i64 %again, %again
  ret i64 %result
}

!0 = !{!"branch_weights", i32 9, i32 1}
