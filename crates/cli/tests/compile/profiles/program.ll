; With no argument it loops and returns. With one it also forks, jumps out of a call and exits from another.
source_filename = "program.c"

@place = internal global [64 x i64] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
declare i32 @_setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn
declare void @exit(i32) noreturn
declare i32 @fork()
declare i32 @wait(ptr)

define internal i32 @step(i32 %n) {
  %is.rare = icmp eq i32 %n, 500
  %result = select i1 %is.rare, i32 0, i32 %n
  ret i32 %result
}

define internal void @leave(i32 %again) {
entry:
  %first = icmp eq i32 %again, 0
  br i1 %first, label %jump, label %end
jump:
  call void @longjmp(ptr @place, i32 1)
  unreachable
end:
  call void @exit(i32 0)
  unreachable
}

define i32 @main(i32 %count) {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %term = call i32 @step(i32 %n)
  %total = add i32 %sum, %term
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 1000
  br i1 %more, label %loop, label %after
after:
  %plain = icmp eq i32 %count, 1
  br i1 %plain, label %done, label %odd
odd:
  call i32 @fork()
  call i32 @wait(ptr null)
  %again = call i32 @_setjmp(ptr @place) returns_twice
  call void @leave(i32 %again)
  br label %done
done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %total)
  ret i32 0
}
