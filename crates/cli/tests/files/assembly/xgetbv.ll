; Any Rust program that detects processor features reads the extended control register. Its lowest two bits, for x87 and
; SSE, are always set.
; target: x86_64
;| long control_register(int);
; expect: (control_register(0) & 3) == 3

declare i64 @llvm.x86.xgetbv(i32)

define i64 @control_register(i32 %number) {
  %bits = call i64 @llvm.x86.xgetbv(i32 %number)
  ret i64 %bits
}
