; Marking keeps a branch that chooses a parameter or guards a store, a loop that may not end, and what has effects.
; options: --passes dead-code
;| int chooses(int); void guards(int, int *);
;| int cell; int unknown(void) { return 0; }
; expect: chooses(0) == 1 && chooses(4) == 2
; expect: (guards(0, &cell), cell == 0) && (guards(1, &cell), cell == 7)
; ir: function @even_steps
; ir: branch
; ir: function @at_most
; ir: branch
; ir: function @endless
; ir: branch
; ir: function @effects
; ir: load.volatile
; ir: load.acquire
; ir: call @unknown

declare i32 @unknown() nounwind memory(read)

define i32 @chooses(i32 %x) {
entry:
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %empty, label %join
empty:
  br label %join
join:
  %r = phi i32 [ 1, %empty ], [ 2, %entry ]
  ret i32 %r
}

define void @guards(i32 %x, ptr %p) {
entry:
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %done, label %between
between:
  br label %write
write:
  store i32 7, ptr %p
  br label %done
done:
  ret void
}

define void @even_steps(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %again = icmp ne i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @at_most(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ule i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @endless(i1 %stay) {
entry:
  br i1 %stay, label %spin, label %done
spin:
  br label %spin
done:
  ret void
}

define void @effects(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load atomic i32, ptr %p acquire, align 4
  %c = call i32 @unknown()
  ret void
}
