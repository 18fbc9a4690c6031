//! Random expressions must give the same before and after the passes that rewrite them.
//!
//! The inputs are chosen first, so each instruction's value is known as it is made. It then gets only facts that are true
//! of that value, and is never poison. The passes see the inputs only as parameters.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_ir::{
    AbiValue, Block, Builder, Checked, EntityRef, Facts, Function, IntCond, Module, Op, Span, Type, Value,
};
use regatta_opt::{FunctionPass, Runner, Unit, scalar};

const SEEDS: u64 = 20_000;
const TYPES: [Type; 5] = [Type::I1, Type::I8, Type::I16, Type::I32, Type::I64];
const BINARY: [Op; 18] = {
    use Op::*;
    [Add, Add, Add, Sub, Sub, Mul, And, And, Or, Or, Xor, Shl, LShr, AShr, UDiv, SDiv, URem, SRem]
};
const CONDS: [IntCond; 10] = {
    use IntCond::*;
    [Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Below, BelowEqual, Above, AboveEqual]
};

struct Maker<'f> {
    builder: Builder<'f>,
    rng: ChaCha8Rng,
    /// Every value so far, with its bits.
    made: Vec<(Value, i64)>,
    inputs: Vec<(Value, i64)>,
}

impl Maker<'_> {
    fn bits(&mut self, ty: Type) -> i64 {
        let (power, small) = (1i64 << self.rng.random_range(0..ty.bits()), self.rng.random_range(-4..9));
        let choices = [0, 1, -1, small, small, power, power.wrapping_sub(1), power.wrapping_neg(), self.rng.random()];
        ty.sign_extend(*choices.choose(&mut self.rng).unwrap())
    }

    fn constant(&mut self, ty: Type, bits: i64) -> (Value, i64) {
        (self.builder.constant(ty, bits), ty.sign_extend(bits))
    }

    fn operand(&mut self, ty: Type, depth: u32) -> (Value, i64) {
        let bits = self.bits(ty);
        let earlier: Vec<_> = self.made.iter().filter(|made| self.builder.ty(made.0) == ty).copied().collect();
        match (self.rng.random_range(0..10), earlier.choose(&mut self.rng)) {
            (0..2, _) => self.constant(ty, bits),
            (2..4, Some(&earlier)) => earlier,
            _ if depth > 0 => self.expression(ty, depth - 1),
            _ => {
                let input = (self.builder.leaf(Op::Param, ty), bits);
                self.inputs.push(input);
                self.made.push(input);
                input
            }
        }
    }

    fn second_operand(&mut self, ty: Type, depth: u32) -> (Value, i64) {
        let bits = self.bits(ty);
        if self.rng.random() { self.constant(ty, bits) } else { self.operand(ty, depth) }
    }

    fn expression(&mut self, ty: Type, depth: u32) -> (Value, i64) {
        let other = *TYPES.choose(&mut self.rng).unwrap();
        let (op, args) = match self.rng.random_range(0..10) {
            0..6 if ty == Type::I1 => {
                let cond = *CONDS.choose(&mut self.rng).unwrap();
                (Op::ICmp(cond), vec![self.operand(other, depth), self.second_operand(other, depth)])
            }
            0..3 if other.bits() < ty.bits() => {
                (*[Op::ZExt, Op::SExt].choose(&mut self.rng).unwrap(), vec![self.operand(other, depth)])
            }
            0..3 | 6 if other.bits() > ty.bits() => (Op::Trunc, vec![self.operand(other, depth)]),
            3 | 7 => (
                Op::Select,
                vec![self.operand(Type::I1, depth), self.operand(ty, depth), self.second_operand(ty, depth)],
            ),
            4 if ty == Type::PTR => (Op::PtrAdd, vec![self.operand(ty, 0), self.operand(ty, depth)]),
            _ => self.binary(ty, depth),
        };
        let (values, bits): (Vec<_>, Vec<_>) = args.iter().copied().unzip();
        let from = self.builder.ty(values[0]);
        let Some(result) = op.evaluate(from, ty, &bits) else { return args[0] };
        let value = self.builder.inst(op, ty, &values);
        self.builder.func[value].facts = true_facts(op, from, &bits)
            & Facts::from_bits_truncate(self.rng.random::<u16>() | self.rng.random::<u16>());
        self.made.push((value, result));
        (value, result)
    }

    fn binary(&mut self, ty: Type, depth: u32) -> (Op, Vec<(Value, i64)>) {
        let op = *BINARY.choose(&mut self.rng).unwrap();
        let (left, mut right) = (self.operand(ty, depth), self.second_operand(ty, depth));
        if matches!(op, Op::Shl | Op::LShr | Op::AShr) && ty.zero_extend(right.1) >= ty.bits().into() {
            right = self.constant(ty, right.1.rem_euclid(ty.bits().into()));
        }
        (op, vec![left, right])
    }
}

fn true_facts(op: Op, ty: Type, args: &[i64]) -> Facts {
    let apply = |op: Op, args: &[i64]| op.evaluate(ty, ty, args);
    let fits = |checked| Op::Overflows(checked).evaluate(ty, Type::I1, args) == Some(0);
    let is_undone_by = |inverse| apply(op, args).and_then(|result| apply(inverse, &[result, args[1]])) == Some(args[0]);
    let (unsigned, signed) = match op {
        Op::Add => (fits(Checked::UAdd), fits(Checked::SAdd)),
        Op::Sub => (fits(Checked::USub), fits(Checked::SSub)),
        Op::Mul => (fits(Checked::UMul), fits(Checked::SMul)),
        Op::Shl => (is_undone_by(Op::LShr), is_undone_by(Op::AShr)),
        Op::LShr | Op::AShr if is_undone_by(Op::Shl) => return Facts::EXACT,
        Op::UDiv | Op::SDiv if is_undone_by(Op::Mul) => return Facts::EXACT,
        Op::ZExt if args[0] >= 0 => return Facts::NON_NEGATIVE,
        _ => (false, false),
    };
    let fact = |holds, fact| if holds { fact } else { Facts::empty() };
    fact(unsigned, Facts::NO_UNSIGNED_WRAP) | fact(signed, Facts::NO_SIGNED_WRAP)
}

/// What the function's one block returns.
fn run(func: &Function, inputs: &[(Value, i64)]) -> i64 {
    let mut values = vec![0; func.value_count()];
    inputs.iter().for_each(|&(input, bits)| values[input.index()] = bits);
    for value in func.instructions(Block::ENTRY) {
        let args: Vec<_> =
            func.args(value).iter().map(|&arg| func.constant(arg).unwrap_or(values[arg.index()])).collect();
        if func[value].op == Op::Return {
            return args[0];
        }
        values[value.index()] = func[value].op.evaluate(func[func.arg(value, 0)].ty, func[value].ty, &args).unwrap();
    }
    unreachable!("the block returns")
}

#[test]
fn rewriting_keeps_every_value() {
    let (module, mut runner) = (Module::default(), Runner::default());
    let unit = Unit::new(&module);
    let mut passes: [Box<dyn FunctionPass>; 3] = [
        Box::<scalar::Simplify>::default(),
        Box::<scalar::NumberValues>::default(),
        Box::<scalar::PropagateConstants>::default(),
    ];
    let (mut before, mut after) = (0, 0);
    for seed in 0..SEEDS {
        let mut func = Function::default();
        let (entry, rng) = (func.new_block(), ChaCha8Rng::seed_from_u64(seed));
        let mut maker = Maker { builder: Builder::at_end(&mut func, entry), rng, made: Vec::new(), inputs: Vec::new() };
        let ty = TYPES[seed as usize % TYPES.len()];
        let (result, expected) = maker.expression(ty, 3);
        maker.builder.terminate(Op::Return, &[result], &[]);
        let inputs = maker.inputs;
        let params: Vec<_> = inputs.iter().map(|input| input.0).collect();
        let types: Vec<_> = params.iter().map(|&param| AbiValue::plain(func[param].ty)).collect();
        func.set_params(entry, &params);
        func.signature.params = Span::append(&mut func.abi_values, types);
        func.signature.results = Span::append(&mut func.abi_values, [AbiValue::plain(ty)]);

        before += func.instructions(entry).count();
        runner.flow.compute(&func);
        for pass in [0, 1, 2, 0] {
            runner.run(&mut *passes[pass], &mut func, &unit);
            assert_eq!(regatta_opt::check(&func, &runner.flow, &mut Default::default()), Ok(()), "seed {seed}");
            assert_eq!(run(&func, &inputs), expected, "seed {seed}");
        }
        after += func.instructions(entry).count();
    }
    assert!(after < before * 3 / 4, "{before} instructions became {after}");
}
