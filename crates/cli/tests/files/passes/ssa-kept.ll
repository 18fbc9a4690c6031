; A slot stays if its address escapes, is indexed by a variable, or is accessed as volatile, and so does every slot of a
; function that calls `setjmp` or is `optnone`.
; options: --passes ssa
; ir: function @escapes
; ir: load.align4 slot0
; ir: function @indexed
; ir: store.align4 slot0, 2
; ir: function @volatile
; ir: load.volatile.align4 slot0
; ir: function @jumps
; ir: load.align4 slot0
; ir: function @untouched
; ir: load.align4 slot0
declare void @use(ptr)
declare i32 @setjmp(ptr) returns_twice

define i32 @escapes() {
  %x = alloca i32
  store i32 1, ptr %x
  call void @use(ptr %x)
  %value = load i32, ptr %x
  ret i32 %value
}

define i32 @indexed(i64 %i) {
  %array = alloca [2 x i32]
  store i32 2, ptr %array
  %element = getelementptr i32, ptr %array, i64 %i
  %value = load i32, ptr %element
  ret i32 %value
}

define i32 @volatile() {
  %x = alloca i32
  store i32 3, ptr %x
  %value = load volatile i32, ptr %x
  ret i32 %value
}

define i32 @jumps(ptr %buffer) {
  %x = alloca i32
  store i32 4, ptr %x
  %again = call i32 @setjmp(ptr %buffer)
  %value = load i32, ptr %x
  ret i32 %value
}

define i32 @untouched() noinline optnone {
  %x = alloca i32
  store i32 5, ptr %x
  %value = load i32, ptr %x
  ret i32 %value
}
