//! The attributes of parameters, results, functions and calls.
//!
//! Each one is kept, refused because ignoring it would change what the program does, or skipped as a hint. Unknown
//! attributes count as hints, so that a newer LLVM's output still reads.

use memchr::memmem;
use regatta_ir::{AbiValue, CallFlags, Effects, FunctionFlags, Passing, Position, Result, Span, Type};

use crate::body::is_value_keyword;
use crate::parser::Parser;
use crate::types::{Members, Ty, is_type_keyword};

/// The complaint whether a function or a whole module asks for it.
pub const NO_BRANCH_PROTECTION: &str = "branch protection is not supported; build with -mbranch-protection=none";

/// What is kept of the words around a parameter's or result's type.
#[derive(Clone, Copy)]
pub struct ValueAttributes {
    pub passing: Passing,
    pub noalias: bool,
    pub align_log2: Option<u8>,
    /// Where a calling convention is named that we replace by C's, which is right only within one module.
    pub private_convention: Option<Position>,
    /// Whether a call's fast-math flags allow reassociation.
    pub reassociates: bool,
}

impl ValueAttributes {
    const NONE: ValueAttributes = ValueAttributes {
        passing: Passing::Plain,
        noalias: false,
        align_log2: None,
        private_convention: None,
        reassociates: false,
    };
}

/// What is kept of a function's or a call's attributes.
#[derive(Clone, Copy, Default)]
pub struct FunctionAttributes {
    pub flags: FunctionFlags,
    pub call_flags: CallFlags,
    pub effects: Effects,
    /// Whether LLVM would pass vectors wider than 128 bits in single registers.
    pub has_avx: bool,
    pub forbids_tail_calls: bool,
    /// Whether a call overrides its callee's `nobuiltin`, as a `new` expression does.
    pub is_builtin: bool,
}

impl FunctionAttributes {
    /// Adds what `other` promises.
    #[inline]
    pub fn merge(&mut self, other: FunctionAttributes) {
        self.flags |= other.flags;
        self.call_flags |= other.call_flags;
        self.effects = self.effects.min(other.effects);
        self.has_avx |= other.has_avx;
        self.forbids_tail_calls |= other.forbids_tail_calls;
        self.is_builtin |= other.is_builtin;
    }
}

/// Parameters and results.
impl Parser<'_> {
    /// Reads the words before a result's type or after a parameter's, up to the next type or value.
    #[inline(always)]
    pub fn value_attributes(&mut self) -> Result<ValueAttributes> {
        if self.skip_common_hints() { self.rarer_value_attributes() } else { Ok(ValueAttributes::NONE) }
    }

    /// Takes the hints that are known at a glance, and says whether another attribute may follow.
    #[inline(always)]
    fn skip_common_hints(&mut self) -> bool {
        let cursor = &mut self.cursor;
        loop {
            return match cursor.peek() {
                b'n' if cursor.eat_spaced(b"noundef") || cursor.eat_spaced(b"nonnull") => continue,
                b'f' if cursor.eat_spaced(b"fastcc") => continue,
                b'r' if cursor.eat_spaced(b"readonly") => continue,
                b'c' if cursor.eat_spaced(b"captures(none)") => continue,
                b'i' => !cursor.peek_second().is_ascii_digit(),
                b'p' => !cursor.starts_with(b"ptr "),
                b'v' => !cursor.starts_with(b"void "),
                next => matches!(next, b'a'..=b'z' | b'"'),
            };
        }
    }

    #[inline(never)]
    fn rarer_value_attributes(&mut self) -> Result<ValueAttributes> {
        let mut kept = ValueAttributes::NONE;
        let mut by_value = None;
        while self.skip_common_hints() {
            if self.cursor.peek() == b'"' {
                self.string_attribute()?;
                continue;
            }
            let (start, word) = (self.cursor, self.cursor.peek_word());
            if !is_attribute(word) {
                break;
            }
            self.cursor.advance(word.len());
            match word {
                b"zeroext" => kept.passing = Passing::ZeroExtended,
                b"signext" => kept.passing = Passing::SignExtended,
                b"sret" => kept.passing = self.cursor.skip_arguments().map(|()| Passing::StructReturn)?,
                b"byval" => by_value = Some(self.parenthesised(Self::ty)?),
                b"noalias" => kept.noalias = true,
                b"align" if self.cursor.peek() == b'(' => kept.align_log2 = Some(self.parenthesised(Self::alignment)?),
                b"align" => kept.align_log2 = Some(self.alignment()?),
                b"alignstack" => kept.align_log2 = Some(self.parenthesised(Self::alignment)?),
                b"fast" | b"reassoc" => kept.reassociates = true,
                b"ccc" | b"fastcc" | b"x86_64_sysvcc" => {}
                b"coldcc" | b"preserve_mostcc" | b"preserve_allcc" | b"preserve_nonecc" => {
                    kept.private_convention = Some(start.position());
                }
                [.., b'c', b'c'] | [b'c', b'c', ..] | [.., b'_', b'p', b'c', b's'] => {
                    return Err(start.unsupported("calling convention"));
                }
                b"addrspace" => {
                    self.cursor = start;
                    self.address_space()?;
                }
                b"inalloca" | b"preallocated" | b"inreg" | b"nest" | b"byref" | b"swiftself" | b"swiftasync"
                | b"swifterror" => return Err(start.unsupported("attribute")),
                _ => self.cursor.skip_arguments()?,
            }
        }
        if let Some(pointee) = by_value.map(|ty| self.measures(ty)) {
            let align_log2 = kept.align_log2.unwrap_or(pointee.align_log2);
            kept.passing = Passing::ByValue { size: self.object_size(pointee.size, align_log2)?, align_log2 };
        }
        Ok(kept)
    }

    /// Adds the leaves of one parameter or result to the function's pool.
    #[inline]
    pub fn push_abi_values(&mut self, ty: Ty, attributes: ValueAttributes) -> Result<()> {
        let ValueAttributes { passing, noalias, .. } = attributes;
        let suits = match passing {
            Passing::Plain => true,
            Passing::ZeroExtended | Passing::SignExtended => ty.is_int(),
            _ => ty == Ty::PTR,
        };
        if !suits {
            return Err(self.error(format!("an attribute here does not suit the type `{}`", self.describe(ty))));
        }
        if ty.ir() != Type::VOID {
            self.builder.func.abi_values.push(AbiValue { ty: ty.ir(), passing, noalias });
        } else if ty.is_aggregate() {
            let leaves = self.leaves(ty)?;
            let first = self.builder.func.abi_values.len();
            self.builder.func.abi_values.extend(leaves.iter().map(|leaf| AbiValue::plain(leaf.0)));
            let is_array = matches!(self.members(ty), Some(Members::Array { .. }));
            if is_array && !leaves.is_empty() && leaves.iter().all(|leaf| leaf.0 == leaves[0].0) {
                let align_log2 = attributes.align_log2.unwrap_or(self.measures(ty).align_log2);
                let members = leaves.len() as u32;
                self.builder.func.abi_values[first].passing = Passing::ArrayStart { members, align_log2 };
            }
            self.check_budget()?;
        }
        Ok(())
    }

    /// Refuses a signature that other modules would expect in AVX registers, which we do not use.
    pub fn refuse_wide_vectors(&self, values: Span) -> Result<()> {
        let is_wide = |ty: &Type| ty.is_vector() && ty.bits() > 128;
        let Some(wide) = self.builder.func.abi_values[values].iter().map(|value| value.ty).find(is_wide) else {
            return Ok(());
        };
        let wide = self.describe(Ty::plain(wide));
        Err(self
            .error(format!("passing `{wide}` between modules in AVX registers is not supported; build without AVX")))
    }
}

/// Whether `word` is neither a type nor a value.
fn is_attribute(word: &[u8]) -> bool {
    match word {
        // C++ and Rust have these on most pointers.
        b"align" | b"dereferenceable" | b"noalias" | b"captures" => true,
        [b'i', b'0'..=b'9', ..] => false,
        [b'a'..=b'z', ..] => !is_type_keyword(word) && !is_value_keyword(word),
        _ => false,
    }
}

/// Functions and calls.
impl<'a> Parser<'a> {
    /// Reads one attribute or reference to a group.
    #[inline]
    pub fn function_attribute(&mut self, kept: &mut FunctionAttributes) -> Result<()> {
        match self.cursor.peek() {
            b'#' => {
                let start = self.cursor.position();
                let group = self.source.tables.attribute_groups.get(&self.cursor.number_after(1)?);
                kept.merge(*group.ok_or_else(|| self.at(start).complain("is not a defined attribute group"))?);
                Ok(())
            }
            b'"' => self.quoted_function_attribute(kept),
            b'a'..=b'z' => self.keyword_function_attribute(kept),
            _ => Err(self.cursor.expected("an attribute")),
        }
    }

    fn keyword_function_attribute(&mut self, kept: &mut FunctionAttributes) -> Result<()> {
        let start = self.cursor;
        let word = self.cursor.word();
        kept.flags |= function_flag(word);
        kept.call_flags |= call_flag(word);
        match word {
            b"builtin" => kept.is_builtin = true,
            b"readnone" => kept.effects = Effects::None,
            b"readonly" => kept.effects = kept.effects.min(Effects::Reads),
            b"memory" => kept.effects = kept.effects.min(self.memory_effects()?),
            b"strictfp"
            | b"naked"
            | b"safestack"
            | b"shadowcallstack"
            | b"presplitcoroutine"
            | b"alignstack"
            | b"speculative_load_hardening"
            | b"fn_ret_thunk_extern"
            | b"preallocated" => {
                return Err(start.unsupported("attribute"));
            }
            _ if self.cursor.eat(b'=') => self.cursor.skip_token()?,
            _ => self.cursor.skip_arguments()?,
        }
        Ok(())
    }

    /// Reads the arguments of `memory`, and returns the most that it allows anywhere.
    fn memory_effects(&mut self) -> Result<Effects> {
        let mut effects = Effects::None;
        self.cursor.expect(b'(')?;
        self.list(b')', |this| {
            this.cursor.eat_label();
            effects = effects.max(match this.cursor.word() {
                b"none" => Effects::None,
                b"read" => Effects::Reads,
                _ => Effects::Writes,
            });
            Ok(())
        })?;
        Ok(effects)
    }

    fn quoted_function_attribute(&mut self, kept: &mut FunctionAttributes) -> Result<()> {
        let start = self.cursor;
        match self.string_attribute()? {
            (b"frame-pointer", b"all") => kept.flags |= FunctionFlags::KEEP_FRAME_POINTER,
            (b"frame-pointer", b"non-leaf" | b"non-leaf-no-reserve") => {
                kept.flags |= FunctionFlags::KEEP_FRAME_POINTER_UNLESS_LEAF;
            }
            // Dropping a defence or a restriction silently would be worse than refusing it.
            (b"target-features", features) if let Some(feature) = demand_among(features) => {
                return Err(start.error(format!("the target feature `{}` is not supported", feature.escape_ascii())));
            }
            (b"sign-return-address", b"all" | b"non-leaf")
            | (b"branch-target-enforcement" | b"guarded-control-stack", b"" | b"true")
            | (b"ptrauth-returns" | b"ptrauth-calls" | b"ptrauth-indirect-gotos", b"" | b"true") => {
                return Err(start.error(NO_BRANCH_PROTECTION));
            }
            (b"target-features", features) if memmem::find(features, b"+reserve-x").is_some() => {
                return Err(start.error("reserving a register with -ffixed-xN is not supported"));
            }
            (key, _) if key.starts_with(b"aarch64_") => return Err(start.unsupported("attribute")),
            (b"target-features", features) => kept.has_avx |= memmem::find(features, b"+avx").is_some(),
            (b"disable-tail-calls", b"true") => kept.forbids_tail_calls = true,
            (b"use-soft-float", b"true")
            | (b"split-stack" | b"stackrealign" | b"no_caller_saved_registers" | b"zero-call-used-regs", _)
            | (b"fentry-call" | b"patchable-function-entry" | b"patchable-function-prefix", _)
            | (b"instrument-function-entry-inlined" | b"instrument-function-exit-inlined", _) => {
                return Err(start.unsupported("attribute"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads `"key"` or `"key"="value"`.
    fn string_attribute(&mut self) -> Result<(&'a [u8], &'a [u8])> {
        let key = self.cursor.string()?;
        Ok((key, if self.cursor.eat(b'=') { self.cursor.string()? } else { b"" }))
    }
}

/// The first of these target features that the target's baseline code would not meet.
fn demand_among(features: &[u8]) -> Option<&[u8]> {
    const DEFENCES: [&[u8]; 4] = [b"retpoline", b"harden-sls", b"lvi-", b"seses"];
    const RESTRICTIONS: [&[u8]; 4] = [b"strict-align", b"tpidr", b"call-saved-x", b"reserve-lr"];
    let mut features = features.split(|&byte| byte == b',');
    features.find_map(|feature| match feature {
        b"-fp-armv8" | b"-neon" | b"-sse" | b"-sse2" => Some(feature),
        [b'+', name @ ..] => DEFENCES.iter().chain(&RESTRICTIONS).any(|start| name.starts_with(start)).then_some(name),
        _ => None,
    })
}

fn function_flag(word: &[u8]) -> FunctionFlags {
    match word {
        b"nounwind" => FunctionFlags::NO_UNWIND,
        b"noredzone" => FunctionFlags::NO_RED_ZONE,
        b"cold" => FunctionFlags::COLD,
        b"optsize" | b"minsize" => FunctionFlags::OPTIMISE_FOR_SIZE,
        b"optnone" => FunctionFlags::OPTIMISE_NOTHING,
        b"noinline" => FunctionFlags::NO_INLINE,
        b"alwaysinline" => FunctionFlags::ALWAYS_INLINE,
        b"inlinehint" => FunctionFlags::INLINE_HINT,
        b"ssp" => FunctionFlags::PROTECT_ARRAYS,
        b"sspstrong" => FunctionFlags::PROTECT_STRONG,
        b"sspreq" => FunctionFlags::PROTECT_ALWAYS,
        _ => FunctionFlags::empty(),
    }
}

fn call_flag(word: &[u8]) -> CallFlags {
    match word {
        b"nounwind" => CallFlags::NO_UNWIND,
        b"noreturn" => CallFlags::NO_RETURN,
        b"willreturn" => CallFlags::WILL_RETURN,
        b"returns_twice" => CallFlags::RETURNS_TWICE,
        b"cold" => CallFlags::COLD,
        b"noinline" => CallFlags::NO_INLINE,
        b"nobuiltin" => CallFlags::NO_BUILTIN,
        _ => CallFlags::empty(),
    }
}
