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
    /// Its argument; or if that is undefined or poison, any one value.
    Freeze,

    /// The sum, which wraps.
    Add,
    /// The difference, which wraps.
    Sub,
    /// The lower half of the product.
    Mul,
    /// The upper half of the double-width product.
    UMulHigh,
    /// The same, for signed arguments.
    SMulHigh,
    /// The unsigned quotient. The divisor must not be zero.
    UDiv,
    /// The signed quotient, rounded towards zero. The divisor must not be zero, nor the quotient overflow.
    SDiv,
    /// The remainder of [`Op::UDiv`].
    URem,
    /// The remainder of [`Op::SDiv`], which has the sign of the dividend.
    SRem,
    /// Bitwise and.
    And,
    /// Bitwise or.
    Or,
    /// Bitwise exclusive or.
    Xor,
    /// Shifts left. In every shift the count has the value's type, and must be less than its width.
    Shl,
    /// Shifts right, bringing in zeros.
    LShr,
    /// Shifts right, bringing in copies of the sign.
    AShr,
    /// Rotates by the count modulo the width.
    RotateLeft,
    /// Likewise, the other way.
    RotateRight,
    /// The lesser, as signed.
    SMin,
    /// The greater, as signed.
    SMax,
    /// The lesser, as unsigned.
    UMin,
    /// The greater, as unsigned.
    UMax,
    /// The sum, held within the unsigned range.
    UAddSat,
    /// The sum, held within the signed range.
    SAddSat,
    /// The difference, held within the unsigned range.
    USubSat,
    /// The difference, held within the signed range.
    SSubSat,
    /// [pointer, byte offset]. The sum points into the same object.
    PtrAdd,
    /// [high, low, count]: the upper half of the pair, shifted left by the count modulo the width.
    FunnelLeft,
    /// [high, low, count]: the lower half of the pair, shifted right likewise.
    FunnelRight,
    /// The magnitude. That of the least integer is itself.
    Abs,
    /// The number of set bits.
    Popcount,
    /// Gives the width for zero, unless [`Facts::NONZERO`] rules zero out.
    LeadingZeros,
    /// Likewise, from the other end.
    TrailingZeros,
    /// Reverses the bytes, of which there must be an even number.
    ByteSwap,
    /// Reverses the bits.
    BitReverse,
    /// Whether the operation overflows. Its value is a separate node.
    Overflows(Checked),
    /// Gives `i1` lanes; after legalisation a vector compare gives lanes of all ones, as wide as its operands'.
    ICmp(IntCond),

    /// The sum of floats.
    FAdd,
    /// The difference of floats.
    FSub,
    /// The product of floats.
    FMul,
    /// The quotient of floats.
    FDiv,
    /// [magnitude, sign].
    CopySign,
    /// Flips the sign bit.
    FNeg,
    /// Clears the sign bit.
    FAbs,
    /// The square root. It does not set `errno`.
    Sqrt,
    /// A function of the C maths library.
    Math(MathFn),
    /// Compares floats, and gives what [`Op::ICmp`] gives.
    FCmp(FloatCond),

    /// [condition, if true, if false]. The condition is an `i1`, or a vector as compares give.
    Select,

    /// Keeps an integer's low bits.
    Trunc,
    /// Widens an integer with zeros.
    ZExt,
    /// Widens an integer with copies of its sign.
    SExt,
    /// Rounds to a narrower float.
    FpTrunc,
    /// Converts to a wider float.
    FpExt,
    /// Rounds towards zero to a signed integer, which must fit.
    FpToSi,
    /// Rounds towards zero to an unsigned integer, which must fit.
    FpToUi,
    /// [`Op::FpToSi`], held within the range. NaN gives zero.
    FpToSiSat,
    /// [`Op::FpToUi`], held within the range. NaN gives zero.
    FpToUiSat,
    /// The float nearest to a signed integer.
    SiToFp,
    /// The float nearest to an unsigned integer.
    UiToFp,
    /// The same bits as another type.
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

    /// \[address\].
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
    /// The same, but the two may overlap.
    MemMove(Access),
    /// [destination, `i8` value, `i64` length].
    MemSet(Access),
    /// \[address\]; locality is from 0 (none) to 3.
    Prefetch {
        /// How much the data is worth keeping in the cache.
        locality: u8,
    },

    /// [`i64` size]: stack space that is not a fixed slot.
    Alloca {
        /// The space is aligned to two to this power.
        align_log2: u8,
    },
    /// The stack pointer, for [`Op::StackRestore`].
    StackSave,
    /// Frees what [`Op::Alloca`] has given since its argument was saved.
    StackRestore,
    /// The slot comes into use, with any contents.
    LifetimeStart(Slot),
    /// The slot's contents are dead, so another may share its place.
    LifetimeEnd(Slot),
    /// The process's stack-protector value.
    StackGuard,
    /// This function's frame pointer.
    FrameAddress,
    /// Where this function will return to.
    ReturnAddress,
    /// This thread's address of a thread-local symbol.
    ThreadLocal(Symbol),
    /// \[list\].
    VaStart,
    /// [destination list, source list].
    VaCopy,

    /// [callee, arguments…].
    Call(CallId),
    /// An index into [`Function::assembly`](crate::Function::assembly); the arguments are its inputs.
    Asm(u32),
    /// One of the target's own intrinsics, named by the symbol.
    Intrinsic {
        /// The symbol that has the intrinsic's name.
        name: Symbol,
        /// Whether the result depends on the arguments alone, and there is no effect.
        pure: bool,
    },
    /// Opens a block that only one invoke unwinds to. Its results are the exception and the selector, and the span is
    /// of [`Function::clauses`](crate::Function::clauses).
    LandingPad(Span),
    /// The selector that a landing pad gives when it catches this type; `None` catches everything.
    TypeId(Option<Symbol>),
    /// Ends the program with a signal.
    Trap,
    /// A breakpoint.
    DebugTrap,

    /// Takes the block's only edge.
    Jump,
    /// Takes the first edge if its `i1` is true, and the second if not.
    Branch,
    /// \[key\], with a span of [`Function::cases`](crate::Function::cases). The first edge is the default.
    Switch(Span),
    /// [address of one of the [`Function::labels`](crate::Function::labels)]. A function has at most one, and the
    /// labelled blocks that its edges lead to have no other predecessor.
    IndirectJump,
    /// A call with a normal and an unwinding edge, each to a block with no other predecessor and no parameters.
    Invoke(CallId),
    /// Returns its arguments, which match the signature's results.
    Return,
    /// Ends a block whose end is never reached.
    Unreachable,
}

/// The families of operation that share a typing rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Belongs to no block.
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
    /// Ends a block.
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
        /// The result does not overflow, as unsigned.
        const NO_UNSIGNED_WRAP = 1;
        /// The result does not overflow, as signed.
        const NO_SIGNED_WRAP = 1 << 1;
        /// A division or right shift drops no set bit.
        const EXACT = 1 << 2;
        /// The argument of an extension or conversion is not negative.
        const NON_NEGATIVE = 1 << 3;
        /// The arguments of an `or` share no set bit.
        const DISJOINT = 1 << 4;
        /// A pointer stays within its object, or just past its end.
        const IN_BOUNDS = 1 << 5;
        /// The argument of a zero count is not zero.
        const NONZERO = 1 << 6;
        /// A float reduction may combine its lanes in any order.
        const REASSOCIATE = 1 << 7;
        /// The probabilities of a terminator's edges were given, and are not to be estimated.
        const WEIGHTED = 1 << 8;
        /// A profile shows that a select's condition is nearly always true. Like the next, it is a hint and no promise.
        const NEARLY_ALWAYS = 1 << 9;
        /// A profile shows that a select's condition is hardly ever true.
        const HARDLY_EVER = 1 << 10;
    }
}

/// How memory is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The address is a multiple of two to this power.
    pub align_log2: u8,
    /// Whether it must happen exactly as written.
    pub volatile: bool,
    /// Whether it is atomic, and what it orders.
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
    /// Atomic, and orders nothing else.
    Relaxed,
    /// No later access moves before it.
    Acquire,
    /// No earlier access moves after it.
    Release,
    /// Both.
    AcquireRelease,
    /// Both, and all threads see such operations in one order.
    Sequential,
}

/// A comparison of integers: signed, or unsigned as `Below` and `Above`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntCond {
    /// `==`.
    Equal,
    /// `!=`.
    NotEqual,
    /// Signed `<`.
    Less,
    /// Signed `<=`.
    LessEqual,
    /// Signed `>`.
    Greater,
    /// Signed `>=`.
    GreaterEqual,
    /// Unsigned `<`.
    Below,
    /// Unsigned `<=`.
    BelowEqual,
    /// Unsigned `>`.
    Above,
    /// Unsigned `>=`.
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
        /// The two are equal.
        const EQUAL = 1;
        /// The first is the greater.
        const GREATER = 2;
        /// The first is the lesser.
        const LESS = 4;
        /// One of them is NaN.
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
    /// Unsigned addition.
    UAdd,
    /// Signed addition.
    SAdd,
    /// Unsigned subtraction.
    USub,
    /// Signed subtraction.
    SSub,
    /// Unsigned multiplication.
    UMul,
    /// Signed multiplication.
    SMul,
}

/// How [`Op::Reduce`] combines lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    /// By [`Op::Add`].
    Add,
    /// By [`Op::Mul`].
    Mul,
    /// By [`Op::And`].
    And,
    /// By [`Op::Or`].
    Or,
    /// By [`Op::Xor`].
    Xor,
    /// By [`Op::SMin`].
    SMin,
    /// By [`Op::SMax`].
    SMax,
    /// By [`Op::UMin`].
    UMin,
    /// By [`Op::UMax`].
    UMax,
    /// By [`Op::FAdd`].
    FAdd,
    /// By [`Op::FMul`].
    FMul,
    /// By [`MathFn::MinNum`].
    MinNum,
    /// By [`MathFn::MaxNum`].
    MaxNum,
    /// By [`MathFn::Minimum`].
    Minimum,
    /// By [`MathFn::Maximum`].
    Maximum,
}

/// How [`Op::AtomicRmw`] makes the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RmwOp {
    /// It is the operand.
    Exchange,
    /// By [`Op::Add`].
    Add,
    /// By [`Op::Sub`].
    Sub,
    /// By [`Op::And`].
    And,
    /// It is the complement of [`Op::And`].
    Nand,
    /// By [`Op::Or`].
    Or,
    /// By [`Op::Xor`].
    Xor,
    /// By [`Op::SMin`].
    SMin,
    /// By [`Op::SMax`].
    SMax,
    /// By [`Op::UMin`].
    UMin,
    /// By [`Op::UMax`].
    UMax,
    /// By [`Op::FAdd`].
    FAdd,
    /// By [`Op::FSub`].
    FSub,
    /// By [`MathFn::MinNum`].
    MinNum,
    /// By [`MathFn::MaxNum`].
    MaxNum,
}

/// The functions of [`Op::Math`], by their LLVM names; `Rem` is `frem`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathFn {
    /// `floor`.
    Floor,
    /// `ceil`.
    Ceil,
    /// `trunc`, which rounds towards zero.
    Trunc,
    /// `round`.
    Round,
    /// `roundeven`.
    RoundEven,
    /// `rint`.
    Rint,
    /// `nearbyint`.
    NearbyInt,
    /// Gives an integer.
    LRound,
    /// Gives an integer.
    LRint,
    /// `sin`.
    Sin,
    /// `cos`.
    Cos,
    /// `tan`.
    Tan,
    /// `asin`.
    Asin,
    /// `acos`.
    Acos,
    /// `atan`.
    Atan,
    /// `sinh`.
    Sinh,
    /// `cosh`.
    Cosh,
    /// `tanh`.
    Tanh,
    /// `exp`.
    Exp,
    /// `exp2`.
    Exp2,
    /// `exp10`.
    Exp10,
    /// `log`.
    Log,
    /// `log2`.
    Log2,
    /// `log10`.
    Log10,
    /// `atan2`.
    Atan2,
    /// `pow`.
    Pow,
    /// `fmod`.
    Rem,
    /// `fmin`, which ignores a NaN.
    MinNum,
    /// `fmax`, which ignores a NaN.
    MaxNum,
    /// The lesser, or NaN if either is. Negative zero is less than zero.
    Minimum,
    /// The greater, likewise.
    Maximum,
    /// [float, `i32`].
    PowI,
    /// [float, `i32`].
    Ldexp,
    /// `fma`.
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
