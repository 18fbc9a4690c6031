//! Integer programs must compute the same before and after legalisation, for a target with nothing beyond the core and
//! for one with every vector operation. Between them these two reach rules that no real target does. Floats and calls
//! need a real machine, so the compiler's file tests cover them.

mod interpreter;

use interpreter::{Lanes, wrap};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_graph::Flow;
use regatta_ir::{AbiValue, Access, Block, Builder, Case, Checked, Edge, Facts, Function, IntCond, Module, Op};
use regatta_ir::{Reduction, RmwOp, Shape, Span, Type, Value, Verifier};
use regatta_legalise::{Legaliser, Legality};

struct Target {
    has_vectors: bool,
}

impl Legality for Target {
    fn supports(&self, func: &Function, value: Value) -> bool {
        self.has_vectors && func[value].ty.is_vector() && !matches!(func[value].op, Op::Overflows(_))
    }

    fn results_fit(&self, _: &[AbiValue]) -> bool {
        false
    }
}

const WIDTHS: [u32; 14] = [1, 2, 7, 8, 13, 16, 24, 32, 33, 48, 64, 65, 96, 128];
const LENGTHS: [u32; 8] = [1, 2, 3, 4, 6, 8, 16, 19];
const MEMORY: usize = 1024;
/// Where a program stores its result. Its inputs lie above, so an access that strays shows.
const RESULT: i64 = 3;

/// A function being made, and the memory that it will read.
struct Program<'f> {
    b: Builder<'f>,
    rng: &'f mut ChaCha8Rng,
    memory: Vec<u8>,
    used: usize,
}

impl Program<'_> {
    fn lane(&mut self, ty: Type) -> u128 {
        let power = 1u128 << self.rng.random_range(0..ty.lane_bits());
        let top = 1 << (ty.lane_bits() - 1);
        let random = self.rng.random();
        wrap(
            ty,
            *[0, u128::MAX, top, top - 1, power, power - 1, random, random, random % power].choose(self.rng).unwrap(),
        )
    }

    fn any(&mut self, ty: Type) -> Value {
        self.such_that(ty, |lane| lane)
    }

    /// A value whose lanes have been through `adjust`.
    fn such_that(&mut self, ty: Type, adjust: impl Fn(u128) -> u128) -> Value {
        let mut lanes: Lanes = (0..ty.lanes()).map(|_| wrap(ty, adjust(self.lane(ty)))).collect();
        if self.rng.random_ratio(1, 3) {
            lanes = vec![lanes[0]; lanes.len()];
        }
        match self.rng.random_range(0..4) {
            0 => self.constant(ty, &lanes),
            1 if ty.lane_bits() < 100 && ty.lanes() < 16 => {
                // Leave rubbish in whatever spare bits there are.
                let rubbish: Lanes = lanes.iter().map(|lane| lane | 0x5b << ty.lane_bits()).collect();
                let wider = self.input(ty.with_lane(Type::int(ty.lane_bits() + 7)), &rubbish);
                self.b.inst(Op::Trunc, ty, &[wider])
            }
            _ => self.input(ty, &lanes),
        }
    }

    fn constant(&mut self, ty: Type, lanes: &[u128]) -> Value {
        if ty.is_small_int() {
            return self.b.constant(ty, lanes[0] as i64);
        }
        let words = lanes.iter().flat_map(|lane| (0..ty.lane_bits()).step_by(64).map(move |low| (lane >> low) as u64));
        let words = Span::append(&mut self.b.func.words, words);
        self.b.leaf(Op::Wide(words), ty)
    }

    fn input(&mut self, ty: Type, lanes: &[u128]) -> Value {
        let bytes = interpreter::pack(ty, lanes);
        self.used += bytes.len();
        let start = MEMORY - self.used;
        self.memory[start..][..bytes.len()].copy_from_slice(&bytes);
        let address = self.b.constant(Type::PTR, start as i64);
        self.b.inst(Op::Load(Access::default()), ty, &[address])
    }

    fn index(&mut self, ty: Type) -> Value {
        self.such_that(Type::I32, |lane| lane % u128::from(ty.lanes()))
    }
}

/// Checks the function that stores what `make` computes.
fn check(rng: &mut ChaCha8Rng, module: &Module, make: impl FnOnce(&mut Program) -> Value) {
    let mut func = Function::default();
    func.new_block();
    let mut program = Program { b: Builder::at_end(&mut func, Block::ENTRY), rng, memory: vec![0x77; MEMORY], used: 0 };
    let result = make(&mut program);
    let Program { mut b, memory, .. } = program;
    let address = b.constant(Type::PTR, RESULT);
    b.inst(Op::Store(Access::default()), Type::VOID, &[address, result]);
    b.terminate(Op::Return, &[], &[]);
    let expected = interpreter::run(&func, module, &memory);
    for has_vectors in [false, true] {
        let legal = legalise(func.clone(), module, &Target { has_vectors });
        let is_same = interpreter::run(&legal, module, &memory) == expected;
        assert!(is_same, "{}became\n{}", func.display(module), legal.display(module));
    }
}

fn legalise(mut func: Function, module: &Module, target: &Target) -> Function {
    let mut flow = Flow::default();
    flow.compute(&func);
    Verifier::default().verify(&func, &flow).unwrap();
    if Legaliser::default().run(&mut func, &flow, module, target).unwrap() {
        flow.compute(&func);
    }
    Verifier::default().verify(&func, &flow).unwrap_or_else(|error| panic!("{error}\n{}", func.display(module)));
    for value in func.blocks().flat_map(|block| func.instructions(block)) {
        for ty in func.args(value).iter().chain([&value]).map(|&each| func[each].ty) {
            assert!(if ty.is_vector() { ty.bits() == 128 } else { [0, 1, 8, 16, 32, 64].contains(&ty.bits()) }, "{ty}");
        }
    }
    func
}

/// Calls `test` with each integer type, scalars `rounds` times and vectors once.
fn for_each_type(rounds: usize, test: impl Fn(&mut ChaCha8Rng, &Module, Type)) {
    let (mut rng, mut module) = (ChaCha8Rng::seed_from_u64(1), Module::default());
    module.declare_runtime(|_| None);
    for scalar in WIDTHS.map(Type::int) {
        (0..rounds).for_each(|_| test(&mut rng, &module, scalar));
        let fits = |ty: &Type| ty.bits() <= 1280 && (scalar.bits().is_power_of_two() || ty.lanes() <= 3);
        LENGTHS.map(|lanes| scalar.by(lanes)).into_iter().filter(fits).for_each(|ty| test(&mut rng, &module, ty));
    }
}

#[test]
fn arithmetic() {
    use Op::*;
    let ops = [Add, Sub, Mul, And, Or, Xor, SMin, SMax, UMin, UMax, UAddSat, SAddSat, USubSat, SSubSat, RotateLeft];
    let others =
        [RotateRight, FunnelLeft, FunnelRight, Abs, Popcount, LeadingZeros, TrailingZeros, ByteSwap, BitReverse];
    for_each_type(12, |rng, module, ty| {
        for op in ops.into_iter().chain(others).filter(|&op| op != ByteSwap || ty.lane_bits() % 16 == 0) {
            let Shape::Int(arity) = op.shape() else { unreachable!() };
            check(rng, module, |p| {
                let args: Vec<Value> = (0..arity).map(|_| p.any(ty)).collect();
                let result = p.b.inst(op, ty, &args);
                // An extension relies on what the operation claims of its spare bits.
                let extension = if p.rng.random() { ZExt } else { SExt };
                p.b.resize(result, if ty.is_vector() { ty } else { Type::I128 }, extension)
            });
        }
        for op in [Shl, LShr, AShr] {
            check(rng, module, |p| {
                let (value, count) = (p.any(ty), p.such_that(ty, |lane| lane % u128::from(ty.lane_bits())));
                p.b.binary(op, value, count)
            });
        }
    });
}

#[test]
fn saturating_differences_of_extended_lanes() {
    for_each_type(0, |rng, module, ty| {
        for _ in (0..4).filter(|_| ty.lane_bits() < 32) {
            check(rng, module, |p| {
                let (narrow, wide) = (p.any(ty), p.any(ty.with_lane(Type::I32)));
                let extended = p.b.inst(Op::ZExt, p.b.ty(wide), &[narrow]);
                let difference = p.b.binary(Op::USubSat, extended, wide);
                p.b.inst(Op::Trunc, ty, &[difference])
            });
        }
    });
}

#[test]
fn division() {
    for_each_type(120, |rng, module, ty| {
        for op in [Op::UDiv, Op::SDiv, Op::URem, Op::SRem] {
            check(rng, module, |p| {
                let dividend = p.such_that(ty, |lane| if lane == 1 << 127 { lane + 1 } else { lane });
                let small = p.rng.random_range(1..200);
                let divisor = if p.rng.random() {
                    p.such_that(ty, |lane| lane.max(1))
                } else {
                    p.constant(ty, &vec![wrap(ty, small).max(1); ty.lanes() as usize])
                };
                p.b.binary(op, dividend, divisor)
            });
        }
    });
}

#[test]
fn exact_division() {
    for_each_type(30, |rng, module, ty| {
        let by = rng.random_range(1..60);
        for (op, sign) in [(Op::UDiv, 1), (Op::SDiv, 1), (Op::SDiv, -1)].into_iter().filter(|_| ty.lane_bits() >= 8) {
            check(rng, module, |p| {
                let multiple = p.such_that(ty, |lane| lane / 2 / by * by);
                let quotient = p.b.binary_constant(op, multiple, sign * by as i64);
                p.b.func[quotient].facts = Facts::EXACT;
                quotient
            });
        }
    });
}

#[test]
fn comparisons_and_selects() {
    use {Checked::*, IntCond::*};
    let conds = [Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Below, BelowEqual, Above, AboveEqual];
    let ops = [&conds.map(Op::ICmp)[..], &[UAdd, SAdd, USub, SSub, UMul, SMul].map(Op::Overflows)].concat();
    for_each_type(12, |rng, module, ty| {
        for &op in &ops {
            check(rng, module, |p| {
                let args = [p.any(ty), p.any(ty)];
                let holds = p.b.inst(op, ty.with_lane(Type::I1), &args);
                let other = ty.with_lane(Type::int(*[1, 8, 16, 32, 64].choose(p.rng).unwrap()));
                let (yes, no) = (p.any(other), p.any(other));
                p.b.select(holds, yes, no)
            });
        }
    });
}

#[test]
fn conversions() {
    for_each_type(3, |rng, module, ty| {
        for to in WIDTHS.map(|bits| ty.with_lane(Type::int(bits))) {
            for extension in [Op::ZExt, Op::SExt] {
                check(rng, module, |p| {
                    let value = p.any(ty);
                    p.b.resize(value, to, extension)
                });
            }
        }
        for lane in WIDTHS.into_iter().filter(|lane| ty.bits() % lane == 0) {
            check(rng, module, |p| {
                let (value, lanes) = (p.any(ty), ty.bits() / lane);
                p.b.inst(Op::Bitcast, if lanes == 1 { Type::int(lane) } else { Type::int(lane).by(lanes) }, &[value])
            });
        }
    });
}

#[test]
fn lanes() {
    for_each_type(0, |rng, module, ty| {
        for length in LENGTHS {
            check(rng, module, |p| {
                let picks: Vec<u64> = (0..length).map(|_| p.rng.random_range(0..2 * u64::from(ty.lanes()))).collect();
                let (picks, args) = (Span::append(&mut p.b.func.words, picks), [p.any(ty), p.any(ty)]);
                p.b.inst(Op::Shuffle(picks), ty.by(length), &args)
            });
            check(rng, module, |p| {
                let args = [p.any(ty), p.index(ty)];
                let lane = p.b.inst(Op::ExtractLane, ty.lane(), &args);
                let args = [p.any(ty), lane, p.index(ty)];
                p.b.inst(Op::InsertLane, ty, &args)
            });
        }
        for how in [Reduction::Add, Reduction::And, Reduction::SMin, Reduction::UMax] {
            check(rng, module, |p| {
                let vector = p.any(ty);
                let total = p.b.inst(Op::Reduce(how), ty.lane(), &[vector]);
                p.b.inst(Op::Splat, ty, &[total])
            });
        }
    });
}

#[test]
fn switches_and_block_parameters() {
    for_each_type(8, |rng, module, ty| {
        check(rng, module, |p| {
            let (lane, join) = (p.lane(ty), p.b.func.new_block());
            let key = if p.rng.random() { p.such_that(ty.lane(), |_| lane) } else { p.any(ty.lane()) };
            let case = Case { value: p.constant(ty.lane(), &[lane]), edge: 1 };
            let cases = Span::append(&mut p.b.func.cases, [case]);
            let edges =
                [p.any(ty), p.any(ty)].map(|arg| Edge { to: join, args: p.b.func.new_list(&[arg]), probability: 0.5 });
            p.b.terminate(Op::Switch(cases), &[key], &edges);
            let param = p.b.leaf(Op::Param, ty);
            p.b.func.set_params(join, &[param]);
            p.b.move_to_end(join);
            param
        });
    });
}

#[test]
fn several_atomic_loops_in_one_block() {
    for_each_type(1, |rng, module, ty| {
        if [Type::I8, Type::I16, Type::I32, Type::I64].contains(&ty) {
            check(rng, module, |p| {
                let (address, first) = (p.b.constant(Type::PTR, 64), p.any(ty));
                let add = Op::AtomicRmw(RmwOp::Add, Access::default());
                (0..4).fold(first, |operand, _| p.b.inst(add, ty, &[address, operand]))
            });
        }
    });
}
