//! The operations. One that shares its name with an LLVM instruction or intrinsic means the same, and arithmetic works
//! lane by lane on vectors. Comments list the arguments in brackets where they are not obvious.

mod access;
mod conditions;
mod facts;
mod kinds;
mod shape;

use regatta_graph::Span;

pub use self::access::{Access, Ordering};
pub use self::conditions::{FloatCond, IntCond};
pub use self::facts::Facts;
pub use self::kinds::{Checked, MathFn, Reduction, RmwOp};
pub use self::shape::Shape;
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
