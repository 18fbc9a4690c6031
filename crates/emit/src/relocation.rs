//! The kinds of field that code leaves for the linker, on every target.

use object::elf;

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident $r_type:ident $names:ident,)*) => {
        /// How a field is computed. Each is one ELF relocation type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RelocKind {
            $(#[doc = concat!("`", stringify!($r_type), "`.")] $(#[$doc])* $variant,)*
        }

        impl RelocKind {
            pub(crate) fn elf_type(self) -> elf::RelocationType {
                [$(elf::$r_type),*][self as usize]
            }

            #[inline]
            fn names(self) -> Names {
                [$(Names::$names),*][self as usize]
            }
        }
    };
}

kinds! {
    X86Relative R_X86_64_PC32 Distance,
    X86Call R_X86_64_PLT32 Distance,
    X86Got R_X86_64_REX_GOTPCRELX Symbol,
    X86TlsGeneralDynamic R_X86_64_TLSGD Symbol,
    X86TlsInitialExec R_X86_64_GOTTPOFF Symbol,
    X86TlsLocalExec R_X86_64_TPOFF32 Symbol,
    /// On `bl`. The linker may go by way of a veneer, which overwrites `x16` and `x17`.
    A64Call R_AARCH64_CALL26 Distance,
    /// On `b`, likewise.
    A64Jump R_AARCH64_JUMP26 Distance,
    /// On `adrp`.
    A64Page R_AARCH64_ADR_PREL_PG_HI21 Address,
    /// On `add`.
    A64Low R_AARCH64_ADD_ABS_LO12_NC Address,
    /// On a load or store. Here and in the next four, the address must be a multiple of the access's size.
    A64Low8 R_AARCH64_LDST8_ABS_LO12_NC Address,
    A64Low16 R_AARCH64_LDST16_ABS_LO12_NC Address,
    A64Low32 R_AARCH64_LDST32_ABS_LO12_NC Address,
    A64Low64 R_AARCH64_LDST64_ABS_LO12_NC Address,
    A64Low128 R_AARCH64_LDST128_ABS_LO12_NC Address,
    A64GotPage R_AARCH64_ADR_GOT_PAGE Symbol,
    A64GotLow R_AARCH64_LD64_GOT_LO12_NC Symbol,
    /// Linkers rewrite the sequence `adrp x0`, `ldr`, `add x0`, `blr` that this and the next three mark.
    A64TlsDescPage R_AARCH64_TLSDESC_ADR_PAGE21 Symbol,
    A64TlsDescLoad R_AARCH64_TLSDESC_LD64_LO12 Symbol,
    A64TlsDescAdd R_AARCH64_TLSDESC_ADD_LO12 Symbol,
    A64TlsDescCall R_AARCH64_TLSDESC_CALL Symbol,
    A64TlsInitialExecPage R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 Symbol,
    A64TlsInitialExecLow R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC Symbol,
    A64TlsLocalExecHigh R_AARCH64_TLSLE_ADD_TPREL_HI12 Symbol,
    A64TlsLocalExecLow R_AARCH64_TLSLE_ADD_TPREL_LO12_NC Symbol,
}

/// What a field's value depends on.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    /// Only how far away its target is, which within a section is known without the linker.
    Distance,
    /// Where its target ends up.
    Address,
    /// The symbol itself, for which the linker keeps an entry in some table.
    Symbol,
}

impl RelocKind {
    /// The kind for the low part of an address, on an AArch64 load or store of so many bytes.
    #[inline]
    pub fn a64_low(bytes: u8) -> RelocKind {
        use RelocKind::*;
        [A64Low8, A64Low16, A64Low32, A64Low64, A64Low128][bytes.ilog2() as usize]
    }

    /// Whether any name for the target's place will do.
    #[inline]
    pub(crate) fn takes_any_name(self) -> bool {
        self.names() != Names::Symbol
    }

    /// Whether the field depends only on the distance to its target.
    #[inline]
    pub(crate) fn is_distance(self) -> bool {
        self.names() == Names::Distance
    }

    /// The bits to set in the four bytes of a field that [is a distance](RelocKind::is_distance), if it reaches so far.
    #[inline]
    pub(crate) fn bits_for(self, distance: i64) -> Option<u32> {
        match self {
            RelocKind::A64Call | RelocKind::A64Jump => (distance % 4 == 0 && (-1 << 27..1 << 27).contains(&distance))
                .then_some((distance >> 2) as u32 & 0x3ff_ffff),
            _ => i32::try_from(distance).ok().map(i32::cast_unsigned),
        }
    }
}

#[test]
fn a_call_that_cannot_reach_is_left_to_the_linker() {
    let bits = [-4, (1 << 27) - 4, -1 << 27, 1 << 27, 2].map(|distance| RelocKind::A64Call.bits_for(distance));
    assert_eq!(bits, [Some(0x3ff_ffff), Some(0x1ff_ffff), Some(0x200_0000), None, None]);
}
