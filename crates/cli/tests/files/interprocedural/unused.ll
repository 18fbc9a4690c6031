; Unused private and link-once definitions go, even in a cycle. Whatever data, an alias, a constructor, `llvm.used`,
; `llvm.compiler.used` or a live member of its group needs stays.
; options: --passes unused
; elf: exported
; elf: in_table
; elf: aliased
; elf: constructor
; elf: retained
; elf: used_function
; elf: used_variable
; elf: grouped_too
; elf: explicit_instance
; elf-not: dead

$group = comdat any
$dead_inline = comdat any
@table = constant [2 x ptr] [ptr @in_table, ptr @grouped]
@dead_table = internal constant ptr @dead_one
@other_name = alias void (), ptr @aliased
@llvm.used = appending global [1 x ptr] [ptr @retained], section "llvm.metadata"
@used_variable = internal constant i32 7
@llvm.compiler.used = appending global [2 x ptr] [ptr @used_function, ptr @used_variable], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 65535, ptr @constructor, ptr null}]

define void @exported() {
  ret void
}

define internal void @in_table() {
  ret void
}

define internal void @aliased() {
  ret void
}

define internal void @constructor() {
  ret void
}

define internal void @retained() {
  ret void
}

define internal void @used_function() {
  ret void
}

define linkonce_odr void @grouped() comdat($group) {
  ret void
}

define linkonce_odr void @grouped_too() comdat($group) {
  ret void
}

define weak_odr void @explicit_instance() {
  ret void
}

define linkonce_odr void @dead_inline() comdat {
  ret void
}

define internal void @dead_one() {
  call void @dead_other()
  ret void
}

define internal void @dead_other() {
  call void @dead_one()
  ret void
}
