//! Constant folding that knows addresses and the module's constant data, on top of [`Op::evaluate`].

use regatta_ir::{Function, IntCond, Op, Type, Value};

use crate::Unit;

/// An address keeps an offset below this, so that a relocation can hold it.
const MAX_OFFSET: u64 = 1 << 24;

/// Whether [`fold`] can work with this operation as an argument.
#[inline]
pub fn is_foldable(op: Op) -> bool {
    matches!(op, Op::Const(_) | Op::Address(..) | Op::Slot(_))
}

/// The constant of type `ty` that `op` gives for constant `args`, of which the first has the type `from`.
pub fn fold(unit: &Unit, op: Op, from: Type, ty: Type, args: &[Op]) -> Option<Op> {
    let truth = |holds: bool| Some(Op::Const(-i64::from(holds)));
    match (op, args) {
        (Op::Load(access), &[Op::Address(symbol, offset)]) if access.is_plain() => {
            unit.load_constant(symbol, offset, ty)
        }
        (Op::PtrAdd, &[Op::Address(symbol, offset), Op::Const(more)]) => {
            offset.checked_add(more).filter(|sum| sum.unsigned_abs() < MAX_OFFSET).map(|sum| Op::Address(symbol, sum))
        }
        (Op::Sub, &[Op::Address(one, a), Op::Address(other, b)]) if one == other => Some(Op::Const(a.wrapping_sub(b))),
        (Op::ICmp(cond @ (IntCond::Equal | IntCond::NotEqual)), &[left, right]) => match (left, right) {
            (Op::Address(symbol, 0), Op::Const(0)) if unit.is_present(symbol) => truth(cond == IntCond::NotEqual),
            (Op::Slot(_), Op::Const(0)) => truth(cond == IntCond::NotEqual),
            (Op::Address(one, a), Op::Address(other, b)) if one == other => truth(cond.holds(a, b)),
            (Op::Const(a), Op::Const(b)) => truth(cond.holds(a, b)),
            _ => None,
        },
        (_, &[Op::Const(a)]) => op.evaluate(from, ty, &[a]).map(Op::Const),
        (_, &[Op::Const(a), Op::Const(b)]) => op.evaluate(from, ty, &[a, b]).map(Op::Const),
        (_, &[Op::Const(a), Op::Const(b), Op::Const(c)]) => op.evaluate(from, ty, &[a, b, c]).map(Op::Const),
        _ => None,
    }
}

/// Folds the instruction `value`, if `known` gives a constant for each of its arguments.
#[inline]
pub fn fold_with(func: &Function, unit: &Unit, value: Value, mut known: impl FnMut(Value) -> Option<Op>) -> Option<Op> {
    let (args, mut constants) = (func.args(value), [Op::Undef; 3]);
    if !(1..=constants.len()).contains(&args.len()) {
        return None;
    }
    for (constant, &arg) in constants.iter_mut().zip(args) {
        *constant = known(arg)?;
    }
    fold(unit, func[value].op, func[args[0]].ty, func[value].ty, &constants[..args.len()])
}
