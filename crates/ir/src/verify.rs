//! Checks that a function is well formed: types, dominance, and the shapes that [`Op`] describes.
//!
//! It runs on every function, so later stages may rely on all of this. Unreachable blocks are never compiled and are not
//! checked.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Block, Flow, Span};
use rustc_hash::FxHashSet;

use crate::{Case, Error, Function, MathFn, Op, Reduction, Result, Shape, Type, Value};

/// The verifier's reusable buffers.
#[derive(Default)]
pub struct Verifier {
    /// The values met so far, in an order that has dominators first.
    defined: BitSet,
    case_values: Vec<i64>,
}

impl Verifier {
    /// Checks `func`, whose flow graph `flow` describes, and returns the number of its reachable instructions.
    pub fn verify(&mut self, func: &Function, flow: &Flow) -> Result<usize> {
        self.defined.reset(func.value_count());
        if !flow.cfg.predecessors(Block::ENTRY).is_empty() {
            return Err(Error::at(func.position, "the entry block has a predecessor"));
        }
        if !matches_abi(func, func.params(Block::ENTRY), func.signature.params) {
            return Err(Error::at(func.position, "the entry block's parameters do not match the signature"));
        }
        let mut count = 0;
        for &block in flow.loops.order() {
            count += self.block(func, flow, block)?;
        }
        Ok(count)
    }

    fn block(&mut self, func: &Function, flow: &Flow, block: Block) -> Result<usize> {
        let Some(last) = func.last(block) else { return Err(Error::at(func.position, "a block is empty")) };
        for param in func.params(block) {
            self.defined.insert(param.index());
        }
        let mut count = 0;
        for value in func.instructions(block) {
            self.available(func, flow, block, value, func.args(value))?;
            let shape = func[value].op.shape();
            if (shape == Shape::Terminator) != (value == last) {
                return Err(Error::at(func[value].position, "a block must end with its only terminator"));
            }
            if !is_well_typed(func, value, shape) {
                return Err(mistyped(func, value));
            }
            self.defined.insert(value.index());
            count += 1;
        }
        for edge in func.edges(block) {
            let (args, params) = (func.list(edge.args), func.params(edge.to));
            self.available(func, flow, block, last, args)?;
            if !args.iter().map(|&arg| func[arg].ty).eq(params.iter().map(|&param| func[param].ty)) {
                return Err(Error::at(func[last].position, "an edge's arguments do not match its target's parameters"));
            }
        }
        self.terminator(func, flow, block, last).map_err(|message| Error::at(func[last].position, message))?;
        Ok(count)
    }

    #[inline]
    fn available(&self, func: &Function, flow: &Flow, block: Block, user: Value, args: &[Value]) -> Result<()> {
        let dominates = |&arg: &Value| match func[arg].block() {
            Some(home) => {
                self.defined.contains(arg.index()) && (home == block || flow.dominators.dominates(home, block))
            }
            None => func[arg].op.is_constant(),
        };
        if args.iter().all(dominates) {
            return Ok(());
        }
        Err(Error::at(func[user].position, "a value is used here that is not defined on every path that leads here"))
    }

    fn terminator(&mut self, func: &Function, flow: &Flow, block: Block, last: Value) -> Result<(), &'static str> {
        let edges = func.edges(block);
        let is_private = |to| flow.cfg.predecessors(to).len() == 1;
        let is_pad = |to| func.first(to).is_some_and(|first| matches!(func[first].op, Op::LandingPad(_)));
        let edges_fit = match func[last].op {
            Op::Jump => edges.len() == 1,
            Op::Branch => edges.len() == 2,
            Op::Switch(cases) => {
                self.distinct_cases(func, cases)?;
                !edges.is_empty() && func.cases[cases].iter().all(|case| (case.edge as usize) < edges.len())
            }
            Op::IndirectJump => edges.iter().all(|edge| is_private(edge.to)),
            Op::Invoke(_) => {
                let private = edges.iter().all(|edge| is_private(edge.to) && edge.args.is_empty());
                let fits = edges.len() == 2 && private && !is_pad(edges[0].to) && is_pad(edges[1].to);
                return match (fits, func.personality) {
                    (true, Some(_)) => Ok(()),
                    (true, None) => Err("a function with an invoke needs a personality"),
                    (false, _) => Err("an invoke needs a normal successor and a landing pad, each its own"),
                };
            }
            _ => edges.is_empty(),
        };
        if edges.iter().any(|edge| is_pad(edge.to)) {
            return Err("only an invoke may lead to a landing pad");
        }
        if edges_fit { Ok(()) } else { Err("the block's edges do not suit its terminator") }
    }

    fn distinct_cases(&mut self, func: &Function, cases: Span) -> Result<(), &'static str> {
        self.case_values.clear();
        self.case_values.extend(func.cases[cases].iter().filter_map(|case| func.constant(case.value)));
        self.case_values.sort_unstable();
        let repeats = self.case_values.windows(2).any(|pair| pair[0] == pair[1]);
        let mut seen = FxHashSet::default();
        let repeats_wide =
            |case: &Case| matches!(func[case.value].op, Op::Wide(words) if !seen.insert(&func.words[words]));
        if repeats || func.cases[cases].iter().any(repeats_wide) {
            Err("a switch has two cases for one value")
        } else {
            Ok(())
        }
    }
}

#[cold]
fn mistyped(func: &Function, value: Value) -> Box<Error> {
    let node = func[value];
    let types: Vec<String> = func.args(value).iter().map(|&arg| func[arg].ty.to_string()).collect();
    Error::at(node.position, format!("`{}` cannot take ({}) and give {} here", node.op, types.join(", "), node.ty))
}

#[inline]
fn is_well_typed(func: &Function, value: Value, shape: Shape) -> bool {
    let (ty, args) = (func[value].ty, func.args(value));
    let all_alike = |count: u8| args.len() == usize::from(count) && args.iter().all(|&arg| func[arg].ty == ty);
    match shape {
        Shape::Constant => false,
        Shape::Int(1) if func[value].op == Op::ByteSwap => ty.is_int() && ty.lane_bits() % 16 == 0 && all_alike(1),
        Shape::Int(count) => ty.is_int() && all_alike(count),
        Shape::Float(count) => ty.is_float() && all_alike(count),
        Shape::Conversion => args.len() == 1 && converts(func[value].op, func[args[0]].ty, ty),
        _ => follows_own_rule(func, value),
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

fn follows_own_rule(func: &Function, value: Value) -> bool {
    const PTR: Type = Type::PTR;
    let (op, ty, args) = (func[value].op, func[value].ty, func.args(value));
    let (void, gives_pointer) = (ty == Type::VOID, ty == PTR);
    match op {
        Op::Call(site) | Op::Invoke(site) => {
            let callable = args.first().is_some_and(|&callee| func[callee].ty == PTR);
            return void && callable && matches_abi(func, &args[1..], func.calls[site].signature.params);
        }
        Op::Return => return matches_abi(func, args, func.signature.results),
        Op::Result(index) => return args.len() == 1 && is_result_of(func, value, args[0], index as usize),
        Op::Asm(_) | Op::Intrinsic { .. } => return args.iter().all(|&arg| func[arg].ty != Type::VOID),
        _ if args.len() > 3 => return false,
        _ => {}
    }
    let mut types = [Type::VOID; 3];
    for (slot, &arg) in types.iter_mut().zip(args) {
        *slot = func[arg].ty;
    }
    let is_mask_of = |mask: Type, of: Type| mask == of.with_lane(Type::I1) || of.is_vector() && mask == of.as_int();
    match (op, &types[..args.len()]) {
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

fn matches_abi(func: &Function, values: &[Value], expected: Span) -> bool {
    values.iter().map(|&value| func[value].ty).eq(func.abi_values[expected].iter().map(|value| value.ty))
}
