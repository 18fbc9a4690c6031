; What LLVM 16 to 22 added. The data layout aligns `i128` to 16 bytes.
;| long flags(long *, int), wide_field(void), quoted(long);
;| long cells[4];
; expect: flags(cells, 2) == (long)&cells[2] + 9 && cells[2] == 5
; expect: wide_field() == 16
; expect: quoted(4) == 11

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.with space" = type { i8, i128 }
@0 = private constant i64 7
@quoted = alias i64 (i64), ptr @"a name, quoted"

define i64 @flags(ptr noundef captures(address) initializes((16, 24)) %p, i32 range(i32 0, 4) %index) memory(argmem: write) !dbg !3 {
  %local = alloca <2 x i64>
  call void @llvm.lifetime.start.p0(ptr %local)
    #dbg_value(i32 %index, !4, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !5)
  %wide = zext nneg i32 %index to i64, !dbg !5
  %cell = getelementptr inbounds nuw i64, ptr %p, i64 %wide
  store <2 x i64> splat (i64 5), ptr %local
  %five = load i64, ptr %local
  store i64 %five, ptr %cell
  call void @llvm.lifetime.end.p0(ptr %local)
  %byte = trunc nuw nsw i64 %five to i8
  %small = icmp samesign ult i8 %byte, 6
  %bit = zext i1 %small to i64
  %nine = or disjoint i64 %bit, 8
  %address = ptrtoaddr ptr %cell to i64
  %r = add nuw i64 %address, %nine
  ret i64 %r
}

define range(i64 0, 17) i64 @wide_field() {
  %field = getelementptr nusw %"struct.with space", ptr null, i64 0, i32 1
  %r = ptrtoint ptr %field to i64
  ret i64 %r
}

define i64 @"a name, quoted"(i64 %0) {
  br label %"next; block"
"next; block":
  %"seven}" = load i64, ptr @0
  %2 = add i64 %0, %"seven}"
  ret i64 %2
}

declare void @llvm.lifetime.start.p0(ptr captures(none))
declare void @llvm.lifetime.end.p0(ptr captures(none))

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "flags.c", directory: "")
!3 = distinct !DISubprogram(name: "flags", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "index", scope: !3, file: !2)
!5 = !DILocation(line: 1, scope: !3)
