; Zeroed variables have room of their own when faerie writes the object.
;| extern char first[100], second[100];
; options: --object-writer faerie
; expect: memset(first, 1, 100), !memchr(second, 1, 100)

@first = global [100 x i8] zeroinitializer, align 1
@second = global [100 x i8] zeroinitializer, align 1
