//! For every x in γ(X), f(x) must be in γ(F(X)): exhaustively at three bits, and at random at the real widths.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use regatta_analysis::ranges::{self, Knowledge, transfer};
use regatta_graph::lattice::Interval;
use regatta_ir::{Builder, Checked, EntityRef, Facts, Function, IntCond, Op, Type, Value};

const CONDITIONS: [IntCond; 10] = {
    use IntCond::*;
    [Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Below, BelowEqual, Above, AboveEqual]
};

/// An argument: a range, and a member of it.
type Argument = (Interval, i64);

/// Every integer operation on `ty`, with its facts, its result's type, and its number of arguments.
fn operations(ty: Type) -> Vec<(Op, Facts, Type, usize)> {
    use {Checked::*, Op::*};
    let plain = |ty, arity| move |op| (op, Facts::empty(), ty, arity);
    let arithmetic = [Add, Sub, Mul, UMulHigh, SMulHigh, UDiv, SDiv, URem, SRem, PtrAdd];
    let bitwise = [And, Or, Xor, Shl, LShr, AShr, RotateLeft, RotateRight];
    let clamping = [SMin, SMax, UMin, UMax, UAddSat, SAddSat, USubSat, SSubSat];
    let mut all: Vec<_> = arithmetic.into_iter().chain(bitwise).chain(clamping).map(plain(ty, 2)).collect();
    all.extend([Abs, Popcount, LeadingZeros, TrailingZeros, BitReverse, Freeze].map(plain(ty, 1)));
    all.extend(CONDITIONS.map(ICmp).map(plain(Type::I1, 2)));
    all.extend([UAdd, SAdd, USub, SSub, UMul, SMul].map(Overflows).map(plain(Type::I1, 2)));
    for facts in [Facts::NO_SIGNED_WRAP, Facts::NO_UNSIGNED_WRAP, Facts::NO_SIGNED_WRAP | Facts::NO_UNSIGNED_WRAP] {
        all.extend([Add, Sub, Mul, Shl].map(|op| (op, facts, ty, 2)));
    }
    for other in [1, 2, 5, 32, 64].map(Type::int) {
        let conversions: &[Op] = if other.bits() < ty.bits() { &[Trunc] } else { &[ZExt, SExt] };
        all.extend(conversions.iter().copied().filter(|_| other != ty).map(plain(other, 1)));
    }
    all
}

fn is_poison(op: Op, facts: Facts, ty: Type, [a, b]: [i64; 2]) -> bool {
    let breaks =
        |fact, checked| facts.contains(fact) && Op::Overflows(checked).evaluate(ty, Type::I1, &[a, b]) != Some(0);
    let wraps = |signed, unsigned| breaks(Facts::NO_SIGNED_WRAP, signed) || breaks(Facts::NO_UNSIGNED_WRAP, unsigned);
    match op {
        Op::Add => wraps(Checked::SAdd, Checked::UAdd),
        Op::Sub => wraps(Checked::SSub, Checked::USub),
        Op::Mul => wraps(Checked::SMul, Checked::UMul),
        Op::Shl | Op::LShr | Op::AShr if ty.zero_extend(b) >= ty.bits().into() => true,
        Op::Shl => facts.contains(Facts::NO_SIGNED_WRAP) && ty.sign_extend(a << b) >> b != a,
        _ => false,
    }
}

/// Checks each operation on these ranges against each of the pairs of their members.
fn check(ty: Type, operations: &[(Op, Facts, Type, usize)], ranges: [Interval; 2], members: &[[i64; 2]]) {
    for &(op, facts, result, arity) in operations {
        let range = transfer(op, facts, ty, result, &ranges[..arity]);
        for &args in members.iter().filter(|&&args| !is_poison(op, facts, ty, args)) {
            let is_covered = op.evaluate(ty, result, &args[..arity]).is_none_or(|value| range.contains(value));
            assert!(is_covered, "{op:?} {facts:?} {ty} to {result}: {args:?} in {ranges:?} gives {range}");
        }
    }
}

fn all_ranges(ty: Type) -> Vec<Interval> {
    let all = ranges::full(ty);
    (all.low()..=all.high()).flat_map(|low| (low..=all.high()).map(move |high| Interval::new(low, high))).collect()
}

#[test]
fn every_operation_is_sound_on_small_types() {
    for ty in [Type::I1, Type::int(3)] {
        let operations = operations(ty);
        for a in all_ranges(ty) {
            for b in all_ranges(ty) {
                let members = (a.low()..=a.high()).flat_map(|x| (b.low()..=b.high()).map(move |y| [x, y]));
                check(ty, &operations, [a, b], &members.collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn a_select_has_the_arms_that_its_condition_allows() {
    let arms = |condition| {
        transfer(Op::Select, Facts::empty(), Type::I1, Type::I32, &[condition, Interval::point(1), Interval::point(5)])
    };
    let expected = [Interval::point(1), Interval::new(1, 5), Interval::point(5)];
    assert_eq!(all_ranges(Type::I1).into_iter().map(arms).collect::<Vec<_>>(), expected);
}

/// Numbers near the powers of two are where wrapping begins.
fn arguments(ty: Type) -> impl Strategy<Value = Argument> {
    let number = move || {
        let near_power = (0..=ty.bits(), -2..3i64, any::<bool>()).prop_map(|(power, offset, negate)| {
            1i64.unbounded_shl(power).wrapping_mul(if negate { -1 } else { 1 }).wrapping_add(offset)
        });
        prop_oneof![3 => near_power, 1 => any::<i64>()].prop_map(move |bits| ty.sign_extend(bits))
    };
    ([number(), number(), number()], 0..3usize).prop_map(|(numbers, index)| (Interval::hull(numbers), numbers[index]))
}

fn pairs_of_arguments() -> impl Strategy<Value = (Type, Argument, Argument)> {
    select(&[Type::I8, Type::I32, Type::I64]).prop_flat_map(|ty| (Just(ty), arguments(ty), arguments(ty)))
}

struct Known(Vec<Interval>);

impl Knowledge for Known {
    fn range(&self, value: Value) -> Interval {
        self.0[value.index()]
    }

    fn restrict(&mut self, value: Value, range: Interval) {
        self.0[value.index()] = range;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_operation_is_sound_on_wide_types((ty, (a, x), (b, y)) in pairs_of_arguments()) {
        check(ty, &operations(ty), [a, b], &[[x, y], [a.low(), b.high()], [a.high(), b.low()]]);
    }

    /// The branch tests `op(x) cond y`, alone or as part of a larger condition, and whatever way it goes keeps x and y.
    #[test]
    fn what_a_branch_shows_is_true(
        (ty, (a, x), (b, y)) in pairs_of_arguments(),
        op in select(&[Op::Add, Op::Sub, Op::Xor, Op::ZExt, Op::SExt]),
        constant in select(&[-1, 0, 1, 100, i64::MAX]),
        cond in select(&CONDITIONS),
        (form, flag) in (0..5usize, -1..1i64),
    ) {
        let mut func = Function::default();
        let entry = func.new_block();
        let mut builder = Builder::at_end(&mut func, entry);
        let is_extension = matches!(op, Op::ZExt | Op::SExt);
        let from = if is_extension { Type::int(5) } else { ty };
        let (a, x) = if is_extension { (ranges::full(from), from.sign_extend(x)) } else { (a, x) };
        let [left, right, other] = [from, ty, Type::I1].map(|ty| builder.leaf(Op::Param, ty));
        let changed = if is_extension { builder.inst(op, ty, &[left]) } else { builder.binary_constant(op, left, constant) };
        let test = builder.compare(cond, changed, right);
        let [no, yes] = [0, -1].map(|bits| builder.constant(Type::I1, bits));
        let tested = [
            test,
            builder.binary(Op::And, test, other),
            builder.binary(Op::Or, other, test),
            builder.select(other, test, no),
            builder.select(test, yes, other),
        ][form];

        let (mut values, mut known) = (vec![x, y, flag], Known(vec![a, b, ranges::full(Type::I1)]));
        for value in (3..func.value_count()).map(Value::new) {
            let args: Vec<i64> = func.args(value).iter().map(|arg| values[arg.index()]).collect();
            let computed = || func[value].op.evaluate(func[func.arg(value, 0)].ty, func[value].ty, &args).unwrap();
            values.push(func.constant(value).unwrap_or_else(computed));
            let range = ranges::of_instruction(&func, value, |index| known.range(func.arg(value, index)));
            known.0.push(func.constant(value).map_or(range, Interval::point));
        }
        prop_assert!(ranges::assume(&func, &mut known, tested, Interval::point(values[tested.index()])));
        prop_assert!(known.0.iter().zip(values).all(|(range, value)| range.contains(value)));
    }
}
