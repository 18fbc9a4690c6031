; No table for keys that are far apart, nor for a hole whose result is not a constant.
; options: --passes cfg+tables
; ir: switch
; ir: switch
; ir-not: .table
define i32 @sparse(i64 %x) {
entry:
  switch i64 %x, label %join [i64 -9223372036854775808, label %a  i64 0, label %b  i64 1, label %a  i64 9223372036854775807, label %b]
a:
  br label %join
b:
  br label %join
join:
  %r = phi i32 [0, %entry], [1, %a], [2, %b]
  ret i32 %r
}

define i32 @hole(i32 %x) {
entry:
  switch i32 %x, label %join [i32 0, label %a  i32 1, label %b  i32 3, label %a  i32 4, label %b]
a:
  br label %join
b:
  br label %join
join:
  %r = phi i32 [%x, %entry], [1, %a], [2, %b]
  ret i32 %r
}
