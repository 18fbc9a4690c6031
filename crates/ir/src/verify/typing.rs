//! The typing rule of each operation.

use regatta_graph::Span;

use crate::{Block, Error, Function, MathFn, Node, Op, Reduction, Shape, Type, Value};

/// `types` are those of the arguments, unless there are more than any fixed rule has.
#[inline]
pub(super) fn is_well_typed(func: &Function, value: Value, shape: Shape, types: Option<&[Type]>) -> bool {
    let Node { op, ty, .. } = func[value];
    let all_alike =
        |count: u8| types.is_some_and(|all| all.len() == count.into() && all.iter().all(|&each| each == ty));
    match shape {
        Shape::Constant => false,
        Shape::Int(1) if matches!(op, Op::ByteSwap) => ty.is_int() && ty.lane_bits() % 16 == 0 && all_alike(1),
        Shape::Int(count) => ty.is_int() && all_alike(count),
        Shape::Float(count) => ty.is_float() && all_alike(count),
        Shape::Conversion => matches!(types, Some(&[from]) if converts(op, from, ty)),
        _ => follows_own_rule(func, value, types),
    }
}

fn converts(op: Op, from: Type, to: Type) -> bool {
    let (narrows, widens) = (to.lane_bits() < from.lane_bits(), to.lane_bits() > from.lane_bits());
    let lanes_fit = match op {
        Op::Bitcast => return from.bits() == to.bits() && to != Type::VOID,
        Op::Trunc => from.is_int() && to.is_int() && narrows,
        Op::ZExt | Op::SExt => from.is_int() && to.is_int() && widens,
        Op::FpTrunc => from.is_float() && to.is_float() && narrows,
        Op::FpExt => from.is_float() && to.is_float() && widens,
        Op::SiToFp | Op::UiToFp => from.is_int() && to.is_float(),
        _ => from.is_float() && to.is_int(),
    };
    lanes_fit && from.with_lane(to) == to
}

#[inline]
fn follows_own_rule(func: &Function, value: Value, types: Option<&[Type]>) -> bool {
    const PTR: Type = Type::PTR;
    let (Node { op, ty, .. }, args) = (func[value], || func.args(value));
    let (void, gives_pointer) = (ty == Type::VOID, ty == PTR);
    let is_mask_of = |mask: Type, of: Type| mask == of.with_lane(Type::I1) || of.is_vector() && mask == of.as_int();
    // Four arguments suit no fixed rule.
    match (op, types.unwrap_or(&[Type::VOID; 4])) {
        (Op::Call(site) | Op::Invoke(site), _) => {
            let callable = args().first().is_some_and(|&callee| func[callee].ty == PTR);
            void && callable && matches_abi(func, &args()[1..], func.calls[site].signature.params)
        }
        (Op::Return, _) => matches_abi(func, args(), func.signature.results),
        (Op::Result(index), &[_]) => is_result_of(func, value, args()[0], index as usize),
        (Op::Asm(_) | Op::Intrinsic { .. }, _) => args().iter().all(|&arg| func[arg].ty != Type::VOID),
        (Op::Load(_), &[PTR]) => !void,
        (Op::Store(_), &[PTR, stored]) => void && stored != Type::VOID,
        (Op::ICmp(_), &[left, right]) => left == right && left.is_int() && is_mask_of(ty, left),
        (Op::FCmp(_), &[left, right]) => left == right && left.is_float() && is_mask_of(ty, left),
        (Op::Overflows(_), &[left, right]) => left == right && left.is_int() && ty == left.with_lane(Type::I1),
        (Op::Select, &[mask, yes, no]) => !void && yes == ty && no == ty && (mask == Type::I1 || is_mask_of(mask, ty)),
        (Op::Freeze, &[frozen]) => !void && frozen == ty,
        (Op::Math(MathFn::LRound | MathFn::LRint), &[from]) => converts(Op::FpToSi, from, ty),
        (Op::Math(MathFn::PowI | MathFn::Ldexp), &[base, power]) => {
            ty.is_float() && base == ty && (power == Type::I32 || power == ty.with_lane(Type::I32))
        }
        (Op::Math(MathFn::LRound | MathFn::LRint | MathFn::PowI | MathFn::Ldexp), _) => false,
        (Op::Math(function), types) => {
            ty.is_float() && types.len() == function.arity() && types.iter().all(|&each| each == ty)
        }
        (Op::Splat, &[lane]) => ty.is_vector() && lane == ty.lane(),
        (Op::ExtractLane, &[vector, index]) => vector.is_vector() && ty == vector.lane() && index.is_scalar_int(),
        (Op::InsertLane, &[vector, lane, index]) => {
            vector.is_vector() && ty == vector && lane == ty.lane() && index.is_scalar_int()
        }
        (Op::Shuffle(lanes), &[left, right]) => {
            let in_range = func.words[lanes].iter().all(|&lane| lane == u64::MAX || lane < 2 * u64::from(left.lanes()));
            left == right && left.is_vector() && lanes.len > 0 && ty == left.by(lanes.len) && in_range
        }
        (Op::Reduce(reduction), &[vector, ref start @ ..]) => {
            let starts = matches!(reduction, Reduction::FAdd | Reduction::FMul);
            let on_floats = reduction as u8 >= Reduction::FAdd as u8;
            let start_fits = if starts { start == [ty] } else { start.is_empty() };
            vector.is_vector() && ty == vector.lane() && ty.is_float() == on_floats && start_fits
        }
        (Op::NarrowSat, &[low, high]) => {
            low == high && matches!((low, ty), (Type::I16X8, Type::I8X16) | (Type::I32X4, Type::I16X8))
        }
        (Op::MaskBits, &[vector]) => ty == Type::I32 && vector.is_int() && vector.is_vector() && vector.bits() == 128,
        (Op::ConvertLow, &[from]) => {
            matches!((from, ty), (Type::F64X2, Type::F32X4 | Type::I32X4) | (Type::F32X4 | Type::I32X4, Type::F64X2))
        }
        (Op::AtomicRmw(..), &[PTR, operand]) => !void && operand == ty,
        (Op::CompareExchange(_), &[PTR, expected, new]) => ty.is_scalar_int() && expected == ty && new == ty,
        (Op::MemCopy(_) | Op::MemMove(_), &[PTR, PTR, Type::I64]) | (Op::MemSet(_), &[PTR, Type::I8, Type::I64]) => {
            void
        }
        (Op::Alloca { .. }, &[Type::I64]) => gives_pointer,
        (Op::StackSave | Op::StackGuard | Op::FrameAddress | Op::ReturnAddress | Op::ThreadLocal(_), &[]) => {
            gives_pointer
        }
        (Op::VaStart, &[PTR]) => void && func.signature.variadic,
        (Op::StackRestore | Op::Prefetch { .. } | Op::IndirectJump, &[PTR]) | (Op::VaCopy, &[PTR, PTR]) => void,
        (Op::TypeId(_), &[]) => ty == Type::I32,
        (Op::LandingPad(_), &[]) => {
            void && func[value].previous().is_none() && func[value].block() != Some(Block::ENTRY)
        }
        (Op::Fence(_) | Op::LifetimeStart(_) | Op::LifetimeEnd(_) | Op::Trap | Op::DebugTrap, &[]) => void,
        (Op::Jump | Op::Unreachable, &[]) | (Op::Branch, &[Type::I1]) => void,
        (Op::Switch(cases), &[key]) => {
            let fits = |case: Value| func[case].ty == key && matches!(func[case].op, Op::Const(_) | Op::Wide(_));
            key.is_scalar_int() && func.cases[cases].iter().all(|case| fits(case.value))
        }
        _ => false,
    }
}

fn is_result_of(func: &Function, result: Value, producer: Value, index: usize) -> bool {
    let expected = match func[producer].op {
        Op::Call(site) | Op::Invoke(site) => {
            func.abi_values[func.calls[site].signature.results].get(index).map(|value| value.ty)
        }
        Op::Asm(assembly) => func.assembly[assembly as usize].results.get(index).copied(),
        Op::LandingPad(_) => [Type::PTR, Type::I32].get(index).copied(),
        _ => None,
    };
    let in_place = match func[result].previous().map(|previous| (previous, func[previous].op)) {
        Some((previous, Op::Result(earlier))) => func.arg(previous, 0) == producer && (earlier as usize) < index,
        _ => func.results(producer).next().is_some_and(|(_, first)| first == result),
    };
    expected == Some(func[result].ty) && in_place
}

#[inline]
pub(super) fn matches_abi(func: &Function, values: &[Value], expected: Span) -> bool {
    let expected = &func.abi_values[expected];
    values.len() == expected.len()
        && values.iter().zip(expected).all(|(&value, expected)| func[value].ty == expected.ty)
}

#[cold]
pub(super) fn mistyped(func: &Function, value: Value) -> Box<Error> {
    let node = func[value];
    let types: Vec<String> = func.args(value).iter().map(|&arg| func[arg].ty.to_string()).collect();
    Error::at(node.position, format!("`{}` cannot take ({}) and give {} here", node.op, types.join(", "), node.ty))
}
