; The time stamp, in the spellings that benchmarks use, and the fences around it.
; target: x86_64
;| unsigned long by_intrinsic(void), by_assembly(void), before, middle;
; expect: (before = __builtin_ia32_rdtsc(), middle = by_intrinsic(), before < middle && middle < by_assembly())

; asm: rdtsc
define i64 @by_intrinsic() {
  %r = call i64 @llvm.x86.rdtsc()
  ret i64 %r
}

; asm: mfence
; asm: lfence
; asm: rdtsc
define i64 @by_assembly() {
  call void asm sideeffect "mfence; lfence", "~{memory}"()
  %halves = call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx}"()
  %low = extractvalue { i32, i32 } %halves, 0
  %high = extractvalue { i32, i32 } %halves, 1
  %low64 = zext i32 %low to i64
  %high64 = zext i32 %high to i64
  %raised = shl i64 %high64, 32
  %r = or i64 %raised, %low64
  ret i64 %r
}

declare i64 @llvm.x86.rdtsc()
