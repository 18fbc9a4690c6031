//! Which types are legal, and the quick test for the scalar core that nearly every instruction belongs to.

use regatta_ir::{Function, Op, Ordering, Signature, Type, Value};

/// Whether `ty` is `i8`, `i16`, `i32` or `i64`.
#[inline]
pub fn is_machine_int(ty: Type) -> bool {
    ty == Type::I64 || ty == Type::I32 || ty == Type::I8 || ty == Type::I16
}

/// Whether `ty` is `f32` or `f64`.
#[inline]
pub fn is_machine_float(ty: Type) -> bool {
    ty == Type::F64 || ty == Type::F32
}

/// Whether vector registers have lanes like those of `ty`.
#[inline]
pub fn has_machine_lanes(ty: Type) -> bool {
    is_machine_int(ty.lane()) || is_machine_float(ty.lane())
}

#[inline]
fn is_legal_int(ty: Type) -> bool {
    is_machine_int(ty) || ty == Type::I1
}

/// Whether a register holds `ty` as it is.
#[inline]
pub fn is_legal(ty: Type) -> bool {
    is_legal_int(ty) || if ty.is_vector() { ty.bits() == 128 && has_machine_lanes(ty) } else { !ty.is_int() }
}

/// Whether all of `values` have legal types.
#[inline]
pub fn all_legal(func: &Function, values: &[Value]) -> bool {
    values.iter().all(|&value| is_legal(func[value].ty))
}

/// Whether the results certainly travel in registers as they are. Every target has two of each kind.
#[inline]
pub fn has_simple_results(func: &Function, signature: Signature) -> bool {
    signature.results.len <= 2 && func.abi_values[signature.results].iter().all(|result| is_legal(result.ty))
}

/// Whether `value` needs no thought. A return is left to the caller, who knows whether the signature changed.
#[inline(always)]
pub fn is_core(func: &Function, value: Value) -> bool {
    use Op::*;
    let ty = func[value].ty;
    let arg = |index| func[func.arg(value, index)].ty;
    let is_word = |ty| ty == Type::I32 || ty == Type::I64;
    let can_move = |ty, ordering| is_machine_int(ty) || ordering == Ordering::Plain && is_legal(ty);
    match func[value].op {
        Add | Sub | Mul | Shl | LShr | AShr | PtrAdd | CompareExchange(_) => is_machine_int(ty),
        And | Or | Xor => is_legal_int(ty),
        UDiv | SDiv | URem | SRem => is_machine_int(ty) && func.constant(func.resolve(func.arg(value, 1))).is_none(),
        UMulHigh | SMulHigh => ty == Type::I64,
        ICmp(_) | Switch(_) => is_machine_int(arg(0)),
        Trunc | ZExt | SExt => is_legal_int(ty) && is_legal_int(arg(0)),
        Load(access) => can_move(ty, access.ordering),
        Store(access) => can_move(arg(1), access.ordering),
        Select => is_legal(ty) && arg(0) == Type::I1,
        Freeze => is_legal(ty),
        FAdd | FSub | FMul | FDiv | FNeg | FAbs | Sqrt => is_machine_float(ty),
        FCmp(_) => is_machine_float(arg(0)),
        FpExt | FpTrunc => is_machine_float(ty) && is_machine_float(arg(0)),
        FpToSi => is_word(ty) && is_machine_float(arg(0)),
        SiToFp => is_machine_float(ty) && is_word(arg(0)),
        Bitcast => is_core_bitcast(arg(0), ty),
        Call(site) | Invoke(site) => {
            all_legal(func, func.args(value)) && has_simple_results(func, func.calls[site].signature)
        }
        Result(_) | Jump | Branch | IndirectJump | Unreachable | Fence(_) | MemCopy(_) | MemMove(_) | MemSet(_) => true,
        Prefetch { .. } | Alloca { .. } | StackSave | StackRestore | LifetimeStart(_) | LifetimeEnd(_) => true,
        StackGuard | FrameAddress | ReturnAddress | ThreadLocal(_) | VaStart | VaCopy => true,
        LandingPad(_) | TypeId(_) | Trap | DebugTrap | MaskBits => true,
        _ => false,
    }
}

fn is_core_bitcast(from: Type, to: Type) -> bool {
    let lanes_fit = match (from.is_vector(), to.is_vector()) {
        (true, false) => from == Type::I64X2,
        (false, true) => to == Type::I64X2,
        _ => true,
    };
    from != to && is_legal(from) && is_legal(to) && lanes_fit
}
