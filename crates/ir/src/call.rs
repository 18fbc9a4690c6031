//! What calls, landing pads and inline assembly carry beside their arguments.

use regatta_graph::Span;

use crate::{Symbol, Type};

regatta_graph::id! {
    /// An entry of [`Function::calls`](crate::Function::calls).
    CallId, "call"
}

/// The parameters and results of a function or a call, in the target's C convention. An aggregate is its scalars.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signature {
    /// A span of [`Function::abi_values`](crate::Function::abi_values). A call lists its variadic arguments too.
    pub params: Span,
    /// Likewise.
    pub results: Span,
    /// Whether the callee takes `...`.
    pub variadic: bool,
}

/// One parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AbiValue {
    /// The type of the value.
    pub ty: Type,
    /// How it travels.
    pub passing: Passing,
    /// During the call, what this pointer reaches is reached through no other.
    pub noalias: bool,
}

impl AbiValue {
    /// A value with no attributes.
    #[inline]
    pub fn plain(ty: Type) -> AbiValue {
        AbiValue { ty, passing: Passing::Plain, noalias: false }
    }
}

/// What the convention must do with a value beyond moving it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// Nothing.
    Plain,
    /// Whoever provides the narrow integer extends it to 32 bits.
    ZeroExtended,
    /// Likewise, with its sign.
    SignExtended,
    /// A pointer to memory that is copied into the argument area.
    ByValue {
        /// How many bytes are copied.
        size: u32,
        /// The copy is aligned to two to this power.
        align_log2: u8,
    },
    /// The hidden pointer to a result in memory.
    StructReturn,
    /// The low half of an `i128`. The high half is next, and both go in registers or both on the stack.
    PairLow,
    /// The first of an array's members, which are all of one type. Some conventions keep them together.
    ArrayStart {
        /// How many there are, this one included.
        members: u32,
        /// The array's alignment on the stack.
        align_log2: u8,
    },
}

/// One call.
#[derive(Clone, Copy, Debug, Default)]
pub struct CallSite {
    /// The types of the arguments and results.
    pub signature: Signature,
    /// What is known of the call.
    pub flags: CallFlags,
    /// What it may do to memory.
    pub effects: Effects,
    /// Bit *n* says that the callee neither keeps nor frees what its argument *n* points to, and does not return it.
    pub borrowed: u16,
}

bitflags::bitflags! {
    /// What is known of a call, from the call itself or from its callee.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct CallFlags: u16 {
        /// The callee touches nothing in the caller's frame.
        const MAY_TAIL = 1;
        /// The call must reuse the caller's frame. A return of its results follows.
        const MUST_TAIL = 1 << 1;
        /// No exception leaves the callee.
        const NO_UNWIND = 1 << 2;
        /// The callee never returns, though it may unwind.
        const NO_RETURN = 1 << 3;
        /// The callee neither loops for ever nor ends the program.
        const WILL_RETURN = 1 << 4;
        /// Like `setjmp`.
        const RETURNS_TWICE = 1 << 5;
        /// The call is rarely made.
        const COLD = 1 << 6;
        /// The call must stay a call.
        const NO_INLINE = 1 << 7;
        /// The callee is not the C library's, whatever its name.
        const NO_BUILTIN = 1 << 8;
        /// No pass may set `MAY_TAIL`.
        const NO_TAIL = 1 << 9;
        /// Goes on unwinding. The selector follows the exception as an argument, for the inliner alone.
        const RESUMES = 1 << 10;
    }
}

/// The most that a call does to memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effects {
    /// It neither reads nor writes.
    None,
    /// It only reads.
    Reads,
    /// It may do anything.
    #[default]
    Writes,
}

/// What a landing pad handles. A type is its type-info symbol.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    /// `None` catches everything.
    Catch(Option<Symbol>),
    /// Catches what is not in the list: an exception specification.
    Filter(Box<[Symbol]>),
    /// Runs for any exception, and then lets it go on.
    Cleanup,
}

/// Inline assembly, in LLVM's notation.
#[derive(Clone, Debug)]
pub struct InlineAsm {
    /// The instructions, with `$0` and so on for the operands.
    pub template: Box<str>,
    /// Whether an x86 template is in Intel's syntax, with the destination first, as Rust's are.
    pub is_intel: bool,
    /// Those of the outputs, then of the inputs, then the clobbers, with commas between them.
    pub constraints: Box<str>,
    /// The types of the outputs that are not indirect.
    pub results: Box<[Type]>,
}
