; Constructors run by rising priority before `main`, and destructors by falling priority after it.
; prints: early
; prints: late
; prints: main
; prints: late
; prints: early

%entry = type { i32, ptr, ptr }
@llvm.global_ctors = appending global [2 x %entry] [%entry { i32 65535, ptr @late, ptr null }, %entry { i32 200, ptr @early, ptr null }]
@llvm.global_dtors = appending global [2 x %entry] [%entry { i32 1000, ptr @late, ptr null }, %entry { i32 200, ptr @early, ptr null }]
@early.text = private constant [6 x i8] c"early\00"
@late.text = private constant [5 x i8] c"late\00"
@main.text = private constant [5 x i8] c"main\00"

declare i32 @puts(ptr)

define internal void @early() {
  call i32 @puts(ptr @early.text)
  ret void
}

define internal void @late() {
  call i32 @puts(ptr @late.text)
  ret void
}

define i32 @main() {
  call i32 @puts(ptr @main.text)
  ret i32 0
}
