; A defence that would be dropped silently is refused.
; error: -mbranch-protection=none
; target: aarch64

define void @f() "sign-return-address"="non-leaf" {
  ret void
}
