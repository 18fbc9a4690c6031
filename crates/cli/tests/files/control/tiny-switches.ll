; A switch that needs no new block still changes its block's edges: it may reorder them, or drop the default.
;| int one_case(int), exhaustive(_Bool), no_default(int);
; expect: one_case(5) == 1 && one_case(6) == 0
; expect: exhaustive(0) == 1 && exhaustive(1) == 1
; expect: no_default(5) == 1

define i32 @one_case(i32 %key) {
  switch i32 %key, label %miss [ i32 5, label %hit ]
miss:
  ret i32 0
hit:
  ret i32 1
}

define i32 @exhaustive(i1 zeroext %key) {
  switch i1 %key, label %miss [ i1 false, label %hit  i1 true, label %hit ]
miss:
  ret i32 0
hit:
  ret i32 1
}

define i32 @no_default(i32 %key) {
  switch i32 %key, label %miss [ i32 5, label %hit ]
miss:
  unreachable
hit:
  ret i32 1
}
