; What libraries use once they have asked the CPU, and the assembly of xxHash and of Rust's `libm`.
; target: aarch64
;| #include <sys/auxv.h>
;| unsigned checksum(unsigned, long); long mix(long, long, long), carryless(long, long);
; expect: !(getauxval(AT_HWCAP) & HWCAP_CRC32) || ~checksum(~0, 0x3837363534333231) == 0xcbf43926
; expect: !(getauxval(AT_HWCAP) & HWCAP_PMULL) || carryless(7, 3) == 9
; expect: mix(0x1ffffffff, 2, 5) == 0x200000003
;| float rounded_root(float);
; expect: rounded_root(6.25f) == 2

; asm: .arch armv8.2-a+crc; crc32x
define i32 @checksum(i32 %sum, i64 %digits) {
  %eight = call i32 @llvm.aarch64.crc32x(i32 %sum, i64 %digits)
  %nine = call i32 @llvm.aarch64.crc32b(i32 %eight, i32 57)
  ret i32 %nine
}

define i64 @carryless(i64 %a, i64 %b) {
  %bytes = call <16 x i8> @llvm.aarch64.neon.pmull64(i64 %a, i64 %b)
  %product = bitcast <16 x i8> %bytes to i128
  %r = trunc i128 %product to i64
  ret i64 %r
}

define i64 @mix(i64 %a, i64 %b, i64 %sum) {
  %r = call i64 asm "umaddl ${0:x}, ${1:w}, ${2:w}, ${3:x}", "=r,r,r,r"(i64 %a, i64 %b, i64 %sum)
  ret i64 %r
}

define float @rounded_root(float %x) {
  call void asm sideeffect "# A comment.", ""()
  %root = call float asm "fsqrt ${0:s}, ${0:s}", "=&w,0,~{cc}"(float %x)
  %r = call float asm "frintn ${0:s}, ${0:s}", "=&w,0,~{cc}"(float %root)
  ret float %r
}

declare i32 @llvm.aarch64.crc32x(i32, i64)
declare i32 @llvm.aarch64.crc32b(i32, i32)
declare <16 x i8> @llvm.aarch64.neon.pmull64(i64, i64)
