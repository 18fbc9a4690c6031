//! The operations. One that shares its name with an LLVM instruction or intrinsic means the same, and arithmetic works
//! lane by lane on vectors. Comments list the arguments in brackets where they are not obvious.

use regatta_graph::Span;

use crate::{CallId, Slot, Symbol};

/// What a node computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    // Constants belong to no block and may be used anywhere.
    /// A scalar of at most 64 bits: an integer or a float's bits, sign-extended, so that `i1` true is -1.
    Const(i64),
    /// Any other constant: see [`Function::words`](crate::Function::words).
    Wide(Span),
    /// Any bits at all, and perhaps other ones at each use.
    Undef,
    /// The address of a symbol that is not thread-local, plus an offset.
    Address(Symbol, i64),
    /// The address of a stack slot.
    Slot(Slot),

    /// A parameter of its block; the entry's are the function's.
    Param,
    /// Stands for its argument until [`Function::resolve_aliases`](crate::Function::resolve_aliases) runs.
    Alias,
    /// One result of its argument. Results follow their call, assembly or landing pad directly, in order; those of an
    /// invoke open its normal successor. Unused ones may be missing.
    Result(u32),
    Freeze,

    Add,
    Sub,
    Mul,
    /// The upper half of the double-width product.
    UMulHigh,
    SMulHigh,
    UDiv,
    SDiv,
    URem,
    SRem,
    And,
    Or,
    Xor,
    Shl,
    LShr,
    AShr,
    /// Rotates by the count modulo the width.
    RotateLeft,
    RotateRight,
    SMin,
    SMax,
    UMin,
    UMax,
    UAddSat,
    SAddSat,
    USubSat,
    SSubSat,
    /// [pointer, byte offset]. The sum points into the same object.
    PtrAdd,
    FunnelLeft,
    FunnelRight,
    Abs,
    Popcount,
    /// Gives the width for zero, unless [`Facts::NONZERO`] rules zero out.
    LeadingZeros,
    TrailingZeros,
    ByteSwap,
    BitReverse,
    /// Whether the operation overflows. Its value is a separate node.
    Overflows(Checked),
    /// Gives `i1` lanes; after legalisation a vector compare gives lanes of all ones, as wide as its operands'.
    ICmp(IntCond),

    FAdd,
    FSub,
    FMul,
    FDiv,
    CopySign,
    FNeg,
    FAbs,
    Sqrt,
    /// A function of the C maths library.
    Math(MathFn),
    FCmp(FloatCond),

    /// [condition, if true, if false]. The condition is an `i1`, or a vector as compares give.
    Select,

    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToSi,
    FpToUi,
    FpToSiSat,
    FpToUiSat,
    SiToFp,
    UiToFp,
    Bitcast,

    /// Copies a scalar into every lane.
    Splat,
    /// [vector, index].
    ExtractLane,
    /// [vector, scalar, index].
    InsertLane,
    /// Picks lanes from two vectors, by indices in [`Function::words`](crate::Function::words); `u64::MAX` is any lane.
    Shuffle(Span),
    /// Combines a vector's lanes, first to last. Float sums and products take a starting scalar as second argument.
    Reduce(Reduction),

    // Only legalisation makes these. The vectors are of 128 bits.
    /// A value of an illegal type, held as its arguments. It is in no block, and nothing uses it once legalisation ends.
    Split,
    /// The lanes of two integer vectors at half their width, with signed saturation.
    NarrowSat,
    /// An `i32` whose bit *n* is the top bit of an integer vector's lane *n*.
    MaskBits,
    /// Converts the first two lanes between `f64x2` and `f32x4` or signed `i32x4`. Any other lanes become zero.
    ConvertLow,

    /// [address].
    Load(Access),
    /// [address, value].
    Store(Access),
    /// [address, operand]; gives the old value.
    AtomicRmw(RmwOp, Access),
    /// [address, expected, new]; gives the old value, and never fails spuriously.
    CompareExchange(Access),
    /// With [`Ordering::Plain`] it orders only the compiler, as a fence within one thread does.
    Fence(Ordering),
    /// [destination, source, `i64` length].
    MemCopy(Access),
    MemMove(Access),
    /// [destination, `i8` value, `i64` length].
    MemSet(Access),
    /// [address]; locality is from 0 (none) to 3.
    Prefetch {
        locality: u8,
    },

    /// [`i64` size]: stack space that is not a fixed slot.
    Alloca {
        align_log2: u8,
    },
    StackSave,
    StackRestore,
    LifetimeStart(Slot),
    LifetimeEnd(Slot),
    /// The process's stack-protector value.
    StackGuard,
    FrameAddress,
    ReturnAddress,
    /// This thread's address of a thread-local symbol.
    ThreadLocal(Symbol),
    /// [list].
    VaStart,
    /// [destination list, source list].
    VaCopy,

    /// [callee, arguments…].
    Call(CallId),
    /// An index into [`Function::assembly`](crate::Function::assembly); the arguments are its inputs.
    Asm(u32),
    /// One of the target's own intrinsics, named by the symbol.
    Intrinsic {
        name: Symbol,
        pure: bool,
    },
    /// Opens a block that only one invoke unwinds to. Its results are the exception and the selector, and the span is
    /// of [`Function::clauses`](crate::Function::clauses).
    LandingPad(Span),
    /// The selector that a landing pad gives when it catches this type; `None` catches everything.
    TypeId(Option<Symbol>),
    Trap,
    DebugTrap,

    Jump,
    /// Takes the first edge if its `i1` is true, and the second if not.
    Branch,
    /// [key], with a span of [`Function::cases`](crate::Function::cases). The first edge is the default.
    Switch(Span),
    /// [address of one of the [`Function::labels`](crate::Function::labels)]. A function has at most one, and the
    /// labelled blocks that its edges lead to have no other predecessor.
    IndirectJump,
    /// A call with a normal and an unwinding edge, each to a block with no other predecessor and no parameters.
    Invoke(CallId),
    Return,
    Unreachable,
}

/// The families of operation that share a typing rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Constant,
    /// So many integer arguments, all of the result's type.
    Int(u8),
    /// So many float arguments, all of the result's type.
    Float(u8),
    /// One argument of another type.
    Conversion,
    /// Computes a value from its arguments alone, by a rule of its own.
    Pure,
    /// Depends on where it stands, but changes nothing.
    Pinned,
    /// Changes memory or control, or may.
    Effect,
    Terminator,
}

impl Op {
    /// The family that the operation belongs to.
    #[inline]
    pub fn shape(self) -> Shape {
        match self {
            Op::Load(access) if !access.is_plain() => Shape::Effect,
            Op::Intrinsic { pure: true, .. } => Shape::Pure,
            _ => self.usual_shape(),
        }
    }

    /// It looks at nothing but the variant, so it compiles to a table and not to a jump that is hard to predict.
    #[inline]
    fn usual_shape(self) -> Shape {
        use Op::*;
        match self {
            Const(_) | Wide(_) | Undef | Address(..) | Slot(_) => Shape::Constant,
            Abs | Popcount | LeadingZeros | TrailingZeros | ByteSwap | BitReverse => Shape::Int(1),
            Add | Sub | Mul | UMulHigh | SMulHigh | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr
            | RotateLeft | RotateRight | SMin | SMax | UMin | UMax | UAddSat | SAddSat | USubSat | SSubSat | PtrAdd => {
                Shape::Int(2)
            }
            FunnelLeft | FunnelRight => Shape::Int(3),
            FNeg | FAbs | Sqrt => Shape::Float(1),
            FAdd | FSub | FMul | FDiv | CopySign => Shape::Float(2),
            Trunc | ZExt | SExt | FpTrunc | FpExt | FpToSi | FpToUi | FpToSiSat | FpToUiSat | SiToFp | UiToFp
            | Bitcast => Shape::Conversion,
            Alias | Freeze | Overflows(_) | ICmp(_) | FCmp(_) | Math(_) | Select | Splat | ExtractLane | InsertLane
            | Shuffle(_) | Reduce(_) | ThreadLocal(_) | TypeId(_) | FrameAddress | ReturnAddress => Shape::Pure,
            Split | NarrowSat | MaskBits | ConvertLow => Shape::Pure,
            Load(_) | Param | Result(_) | StackSave | StackGuard => Shape::Pinned,
            Store(_) | AtomicRmw(..) | CompareExchange(_) | Fence(_) | MemCopy(_) | MemMove(_) | MemSet(_)
            | StackRestore | LifetimeStart(_) | LifetimeEnd(_) | VaStart | VaCopy | Call(_) | Asm(_)
            | LandingPad(_) | Trap | DebugTrap => Shape::Effect,
            Prefetch { .. } | Alloca { .. } | Intrinsic { .. } => Shape::Effect,
            Jump | Branch | Switch(_) | IndirectJump | Invoke(_) | Return | Unreachable => Shape::Terminator,
        }
    }

    /// Whether it is a constant, which belongs to no block.
    #[inline]
    pub fn is_constant(self) -> bool {
        self.usual_shape() == Shape::Constant
    }

    /// Whether the node must run even if nothing uses its value.
    #[inline]
    pub fn has_effect(self) -> bool {
        matches!(self.shape(), Shape::Effect | Shape::Terminator)
    }

    /// Whether the two arguments may change places.
    #[inline]
    pub fn is_commutative(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | UMulHigh | SMulHigh | And | Or | Xor | SMin | SMax | UMin | UMax | FAdd | FMul)
    }
}

bitflags::bitflags! {
    /// What the front end promised about a node. Breaking a promise gives poison, so a pass that moves or merges a node
    /// drops those that no longer hold.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Facts: u16 {
        const NO_UNSIGNED_WRAP = 1;
        const NO_SIGNED_WRAP = 1 << 1;
        /// A division or right shift drops no set bit.
        const EXACT = 1 << 2;
        /// The argument of an extension or conversion is not negative.
        const NON_NEGATIVE = 1 << 3;
        /// The arguments of an `or` share no set bit.
        const DISJOINT = 1 << 4;
        const IN_BOUNDS = 1 << 5;
        /// The argument of a zero count is not zero.
        const NONZERO = 1 << 6;
        /// A float reduction may combine its lanes in any order.
        const REASSOCIATE = 1 << 7;
        /// The probabilities of a terminator's edges were given, and are not to be estimated.
        const WEIGHTED = 1 << 8;
        /// A profile shows that a select's condition is nearly always true. Like the next, it is a hint and no promise.
        const NEARLY_ALWAYS = 1 << 9;
        const HARDLY_EVER = 1 << 10;
    }
}

/// How memory is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The address is a multiple of two to this power.
    pub align_log2: u8,
    pub volatile: bool,
    pub ordering: Ordering,
}

impl Access {
    /// Whether it is neither volatile nor atomic, so may be moved, merged or dropped.
    #[inline]
    pub fn is_plain(self) -> bool {
        !self.volatile && self.ordering == Ordering::Plain
    }
}

/// The C++ memory orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ordering {
    /// Not atomic.
    #[default]
    Plain,
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

/// A comparison of integers: signed, or unsigned as `Below` and `Above`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntCond {
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Below,
    BelowEqual,
    Above,
    AboveEqual,
}

impl IntCond {
    /// The condition that holds exactly when this one does not.
    pub fn negated(self) -> IntCond {
        use IntCond::*;
        [NotEqual, Equal, GreaterEqual, Greater, LessEqual, Less, AboveEqual, Above, BelowEqual, Below][self as usize]
    }

    /// The same condition with the arguments exchanged.
    pub fn swapped(self) -> IntCond {
        use IntCond::*;
        [Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual, Above, AboveEqual, Below, BelowEqual][self as usize]
    }

    /// Whether the arguments are read as signed.
    pub fn is_signed(self) -> bool {
        matches!(self, IntCond::Less | IntCond::LessEqual | IntCond::Greater | IntCond::GreaterEqual)
    }
}

bitflags::bitflags! {
    /// A comparison of floats, as the set of outcomes for which it holds. The bits are LLVM's predicate numbers.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FloatCond: u8 {
        const EQUAL = 1;
        const GREATER = 2;
        const LESS = 4;
        const UNORDERED = 8;
    }
}

impl FloatCond {
    /// The same condition with the arguments exchanged.
    pub fn swapped(self) -> FloatCond {
        let sided = FloatCond::GREATER | FloatCond::LESS;
        if self.contains(FloatCond::GREATER) == self.contains(FloatCond::LESS) { self } else { self ^ sided }
    }
}

/// The operations that [`Op::Overflows`] asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Checked {
    UAdd,
    SAdd,
    USub,
    SSub,
    UMul,
    SMul,
}

/// How [`Op::Reduce`] combines lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    Add,
    Mul,
    And,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    FAdd,
    FMul,
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
}

/// How [`Op::AtomicRmw`] makes the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RmwOp {
    Exchange,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    FAdd,
    FSub,
    MinNum,
    MaxNum,
}

/// The functions of [`Op::Math`], by their LLVM names; `Rem` is `frem`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathFn {
    Floor,
    Ceil,
    Trunc,
    Round,
    RoundEven,
    Rint,
    NearbyInt,
    /// Gives an integer.
    LRound,
    /// Gives an integer.
    LRint,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Atan2,
    Pow,
    Rem,
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
    /// [float, `i32`].
    PowI,
    /// [float, `i32`].
    Ldexp,
    Fma,
}

impl MathFn {
    /// The number of arguments.
    pub fn arity(self) -> usize {
        use MathFn::*;
        match self {
            Fma => 3,
            Atan2 | Pow | Rem | MinNum | MaxNum | Minimum | Maximum | PowI | Ldexp => 2,
            _ => 1,
        }
    }
}
