; Unoptimised C++ has `alwaysinline` copies of functions that no library exports. They link even with no inliner.
;| int f(void);
; expect: f() == 7

define available_externally i32 @nowhere_else() alwaysinline {
  ret i32 7
}

define i32 @f() {
  %r = call i32 @nowhere_else()
  ret i32 %r
}
