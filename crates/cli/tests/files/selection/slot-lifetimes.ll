; Slots share memory only if their lifetimes never overlap, even around a loop.
;| char *seen[3]; void note(int index, char *slot) { seen[index] = slot; } void apart(void); void carried(int);
; expect: (apart(), seen[0] == seen[1] && seen[0] != seen[2])
; expect: (carried(2), seen[0] != seen[1])

declare void @note(i32, ptr)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

define void @apart() {
  %first = alloca [64 x i8]
  %second = alloca [32 x i8]
  %unmarked = alloca [32 x i8]
  call void @llvm.lifetime.start.p0(ptr %first)
  call void @note(i32 0, ptr %first)
  call void @llvm.lifetime.end.p0(ptr %first)
  call void @llvm.lifetime.start.p0(ptr %second)
  call void @note(i32 1, ptr %second)
  call void @llvm.lifetime.end.p0(ptr %second)
  call void @note(i32 2, ptr %unmarked)
  ret void
}

define void @carried(i32 %trips) {
entry:
  %brief = alloca [64 x i8]
  %lasting = alloca [64 x i8]
  br label %loop
loop:
  %left = phi i32 [ %trips, %entry ], [ %next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %brief)
  call void @note(i32 0, ptr %brief)
  call void @llvm.lifetime.end.p0(ptr %brief)
  call void @llvm.lifetime.start.p0(ptr %lasting)
  call void @note(i32 1, ptr %lasting)
  %next = add i32 %left, -1
  %done = icmp eq i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
