; error: unknown-intrinsic.ll:5:
; error: llvm.x86.sse42.crc32.32.32

define i32 @checksum(i32 %x) {
  %r = call i32 @llvm.x86.sse42.crc32.32.32(i32 0, i32 %x)
  ret i32 %r
}

declare i32 @llvm.x86.sse42.crc32.32.32(i32, i32)
