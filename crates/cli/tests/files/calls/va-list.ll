; `va_start` saves the argument registers that the named parameters left, and `va_copy` gives an independent list.
;| void twice(double, const char *, ...);
;| int main(void) {
;|     twice(0, "%d %g %d %d %d %d %d %Lg %g %g %g %g %g %g %g %s\n", 1, 2., 3, 4, 5, 6, 7, 8.L, 9., 10., 11., 12., 13., 14., 15., "end");
;| }
; prints: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 end
; prints: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 end

%list = type { i32, i32, ptr, ptr }

define void @twice(double %unused, ptr %format, ...) {
  %first = alloca %list, align 16
  %second = alloca %list, align 16
  call void @llvm.va_start(ptr %first)
  call void @llvm.va_copy(ptr %second, ptr %first)
  call i32 @vprintf(ptr %format, ptr %first)
  call i32 @vprintf(ptr %format, ptr %second)
  call void @llvm.va_end(ptr %second)
  call void @llvm.va_end(ptr %first)
  ret void
}

declare i32 @vprintf(ptr, ptr)
declare void @llvm.va_start(ptr)
declare void @llvm.va_copy(ptr, ptr)
declare void @llvm.va_end(ptr)
