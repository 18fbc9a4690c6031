//! What the operations have in common: their families, and the properties that follow.

use super::Op;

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
