; What a named register happens to hold cannot be read.
; error: register-variable.ll:6:3:
; error: ={rsp}

define i64 @stack_pointer() {
  %sp = call i64 asm "", "={rsp}"()
  ret i64 %sp
}
