; C++ adjusts `this` for a variadic method in a thunk, which passes on the unnamed arguments wherever they are.
;| int thunk(char *, long, const char *, ...);
;| char text[64] = "> ";
; expect: thunk(text, 62, "%d %g %d %d %d %s", 1, 2.5, 3, 4, 5, "end") == 15 && !strcmp(text, "> 1 2.5 3 4 5 end")

declare i32 @snprintf(ptr, i64, ptr, ...)

define i32 @thunk(ptr %this, i64 %size, ptr %format, ...) {
  %adjusted = getelementptr i8, ptr %this, i64 2
  %r = musttail call i32 (ptr, i64, ptr, ...) @snprintf(ptr %adjusted, i64 %size, ptr %format, ...)
  ret i32 %r
}
