; Each kind of data goes where the loader expects it, and the stack is not executable.
;| extern const int __start_registry[], __stop_registry[], aligned;
;| extern const char __start_special_code[];
;| extern int *const pointers[], counter;
;| int special(void);
;| void *volatile address = special;
; expect: __stop_registry - __start_registry == 2 && __start_registry[0] + __start_registry[1] == 3
; expect: address == __start_special_code && special() == 4
; expect: pointers[0] == &counter + 1 && (uintptr_t)&aligned % 4096 == 0
; elf: .note.GNU-stack
; elf: O .data.rel.ro 0000000000000008 pointers
; elf: O .bss 0000000000000004 counter
; elf: O .rodata 0000000000000004 aligned
; elf: O .data 0000000000000004 changing

@pointers = constant [1 x ptr] [ptr getelementptr (i32, ptr @counter, i64 1)]
@counter = global i32 0
@aligned = constant i32 1, align 4096
@changing = global i32 1
@first = internal constant i32 1, section "registry"
@second = internal constant i32 2, section "registry"
@llvm.used = appending global [2 x ptr] [ptr @first, ptr @second], section "llvm.metadata"

define i32 @special() section "special_code" {
  ret i32 4
}
