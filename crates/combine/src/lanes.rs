//! Does in narrow lanes what C's promotions have widened: products, averages, distances and clamps of small numbers.

use regatta_analysis::ranges::{full, transfer};
use regatta_graph::lattice::Interval;
use regatta_ir::edit::before;
use regatta_ir::{Builder, Facts, Function, Op, Shape, Span, Type, Value};
use smallvec::SmallVec;

/// How many operations deep the operands are looked into.
const DEPTH: u8 = 4;

/// What replaces the vector multiplication, absolute value or truncation `value`, if narrower lanes serve.
pub fn narrow(func: &mut Function, value: Value) -> Option<Value> {
    let (op, ty, first) = (func[value].op, func[value].ty, func.arg(value, 0));
    if !matches!(func[first].ty.lane_bits(), 16 | 32)
        || ty.lane_bits() < 8
        || !matches!(ty.lanes(), 2 | 4 | 8 | 16 | 32)
    {
        return None;
    }
    let builder = &mut before(func, value);
    match op {
        Op::Mul => product(builder, value),
        Op::Abs => distance(builder, first),
        _ => high_product(builder, first, ty)
            .or_else(|| average(builder, first, ty))
            .or_else(|| clamp(builder, first, ty))
            .or_else(|| note_fit(builder.func, value)),
    }
}

/// A 32-bit product of 16-bit numbers is its two halves, interleaved.
fn product(builder: &mut Builder<'_>, value: Value) -> Option<Value> {
    let (ty, factors) = (builder.ty(value), operands(builder.func, value, Op::Mul)?);
    let words = ty.with_lane(Type::I16);
    let extension = common_extension(builder.func, &factors, words).filter(|_| ty.lane() == Type::I32)?;
    let [left, right] = factors.map(|factor| truncated(builder, factor, words, DEPTH));
    let low = builder.binary(Op::Mul, left, right);
    if let Some(extension) = common_extension(builder.func, &[value], words) {
        return Some(builder.inst(extension, ty, &[low]));
    }
    let (high, lanes) = (builder.binary(high_half(extension), left, right), u64::from(ty.lanes()));
    let halves = shuffle(builder, [low, high], (0..lanes).flat_map(|lane| [lane, lanes + lane]));
    Some(builder.inst(Op::Bitcast, ty, &[halves]))
}

/// `(a * b) >> 16`.
fn high_product(builder: &mut Builder<'_>, wide: Value, ty: Type) -> Option<Value> {
    let product = shifted_right(builder.func, wide, 16).filter(|_| ty.lane() == Type::I16)?;
    let factors = operands(builder.func, product, Op::Mul)?;
    let extension = common_extension(builder.func, &factors, ty)?;
    let [left, right] = factors.map(|factor| truncated(builder, factor, ty, DEPTH));
    Some(builder.binary(high_half(extension), left, right))
}

/// `(a + b + 1) >> 1` is `(a | b) - ((a ^ b) >> 1)`, which cannot overflow.
fn average(builder: &mut Builder<'_>, wide: Value, ty: Type) -> Option<Value> {
    let func = &*builder.func;
    let [one, other] = operands(func, shifted_right(func, wide, 1)?, Op::Add)?;
    let (inner, outer) =
        operands(func, one, Op::Add).zip(Some(other)).or(operands(func, other, Op::Add).zip(Some(one)))?;
    let is_one = |value| bounds(func, value, 0).constant() == Some(1);
    let terms = if is_one(outer) { inner } else { is_one(inner[1]).then_some([inner[0], outer])? };
    if builder.ty(wide).lane_bits() < 2 * ty.lane_bits() || !terms.iter().all(|&term| fits(func, term, Op::ZExt, ty)) {
        return None;
    }
    let [a, b] = terms.map(|term| truncated(builder, term, ty, DEPTH));
    let (either, differing) = (builder.binary(Op::Or, a, b), builder.binary(Op::Xor, a, b));
    let half = builder.binary_constant(Op::LShr, differing, 1);
    Some(builder.binary(Op::Sub, either, half))
}

/// Of the two saturating differences of unsigned numbers, one is their distance and the other zero.
fn distance(builder: &mut Builder<'_>, difference: Value) -> Option<Value> {
    let (ty, terms) = (builder.ty(difference), operands(builder.func, difference, Op::Sub)?);
    let serves = |narrow: &Type| {
        narrow.bits() < ty.bits() && terms.iter().all(|&term| fits(builder.func, term, Op::ZExt, *narrow))
    };
    let narrow = [Type::I8, Type::I16].map(|lane| ty.with_lane(lane)).into_iter().find(serves)?;
    let [a, b] = terms.map(|term| truncated(builder, term, narrow, DEPTH));
    let (above, below) = (builder.binary(Op::USubSat, a, b), builder.binary(Op::USubSat, b, a));
    let distance = builder.binary(Op::Or, above, below);
    Some(builder.inst(Op::ZExt, ty, &[distance]))
}

/// Clamping 32-bit lanes to bounds of 16 bits gives the same after they are packed with saturation.
fn clamp(builder: &mut Builder<'_>, wide: Value, ty: Type) -> Option<Value> {
    let (func, words) = (&*builder.func, ty.with_lane(Type::I16));
    let limit = |value, op| {
        operands(func, value, op).and_then(|[inner, limit]| Some((inner, bounds(func, limit, 0).constant()?)))
    };
    let (inner, low, high) = match limit(wide, Op::SMax) {
        Some((capped, low)) => limit(capped, Op::SMin).map(|(inner, high)| (inner, low, high))?,
        None => {
            let (raised, high) = limit(wide, Op::SMin).or(limit(wide, Op::UMin))?;
            let (inner, low) = limit(raised, Op::SMax).filter(|&(_, low)| func[wide].op == Op::SMin || low >= 0)?;
            (inner, low, high)
        }
    };
    let (Ok(low), Ok(high)) = (i16::try_from(low), i16::try_from(high)) else { return None };
    if low > high || func[wide].ty.lane() != Type::I32 || ty.lanes() < 4 || ty.lane_bits() > 16 {
        return None;
    }
    let is_small = fits(func, inner, Op::SExt, words);
    let mut clamped = if is_small { truncated(builder, inner, words, DEPTH) } else { saturated(builder, inner) };
    for (op, limit, extreme) in [(Op::SMax, low, i16::MIN), (Op::SMin, high, i16::MAX)] {
        if limit != extreme {
            clamped = builder.binary_constant(op, clamped, limit.into());
        }
    }
    Some(builder.resize(clamped, ty, Op::SExt))
}

/// Four or more 32-bit lanes, packed with signed saturation.
fn saturated(builder: &mut Builder<'_>, wide: Value) -> Value {
    let lanes = u64::from(builder.ty(wide).lanes());
    if lanes == 4 {
        let twice = builder.inst(Op::NarrowSat, Type::I16X8, &[wide, wide]);
        return shuffle(builder, [twice; 2], 0..4);
    }
    let halves = [0..lanes / 2, lanes / 2..lanes].map(|half| shuffle(builder, [wide; 2], half));
    if lanes == 8 {
        return builder.inst(Op::NarrowSat, Type::I16X8, &halves);
    }
    let halves = halves.map(|half| saturated(builder, half));
    shuffle(builder, halves, 0..lanes)
}

/// Records that 32-bit lanes fit in 16 bits, by truncating them in two steps. The first can then be a packing.
fn note_fit(func: &mut Function, truncation: Value) -> Option<Value> {
    let (wide, ty) = (func.arg(truncation, 0), func[truncation].ty);
    let (words, facts) = (ty.with_lane(Type::I16), func[truncation].facts);
    let is_promised =
        facts.contains(Facts::NO_SIGNED_WRAP) || facts.contains(Facts::NO_UNSIGNED_WRAP) && ty.lane_bits() < 16;
    let is_packable = func[wide].ty.lane() == Type::I32 && ty.lanes() >= 4 && ty.lane_bits() <= 16;
    (is_packable && (is_promised || fits(func, wide, Op::SExt, words))).then(|| {
        let mut builder = before(func, truncation);
        let packed = saturated(&mut builder, wide);
        builder.resize(packed, ty, Op::SExt)
    })
}

/// `value` truncated to `ty`, by doing its own work in narrow lanes where that is possible.
fn truncated(builder: &mut Builder<'_>, value: Value, ty: Type, depth: u8) -> Value {
    let func = &*builder.func;
    match (func[value].op, func.args(value)) {
        (op @ (Op::ZExt | Op::SExt), &[source]) => builder.resize(source, ty, op),
        (op @ (Op::Add | Op::Sub | Op::And | Op::Or | Op::Xor), &[left, right]) if depth > 0 => {
            let [left, right] = [left, right].map(|arg| truncated(builder, arg, ty, depth - 1));
            builder.binary(op, left, right)
        }
        (Op::Wide(words), _) => {
            let lanes: Vec<_> = func.words[words].iter().map(|&lane| ty.zero_extend(lane.cast_signed())).collect();
            let words = Span::append(&mut builder.func.words, lanes);
            builder.leaf(Op::Wide(words), ty)
        }
        _ if ty.lane() == Type::I16 && ty.lanes() >= 4 && fits(func, value, Op::SExt, ty) => saturated(builder, value),
        _ => builder.resize(value, ty, Op::ZExt),
    }
}

/// The extension that would give back all of `values` after truncation to `ty`.
fn common_extension(func: &Function, values: &[Value], ty: Type) -> Option<Op> {
    [Op::ZExt, Op::SExt].into_iter().find(|&extension| values.iter().all(|&value| fits(func, value, extension, ty)))
}

fn fits(func: &Function, value: Value, extension: Op, ty: Type) -> bool {
    let (known, count) = (bounds(func, value, DEPTH), 1_i64 << ty.lane_bits());
    let least = if extension == Op::SExt { -count / 2 } else { 0 };
    least <= known.low() && known.high() < least + count
}

/// What holds every lane of `value`, read as signed.
fn bounds(func: &Function, value: Value, depth: u8) -> Interval {
    let (op, lane, args) = (func[value].op, func[value].ty.lane(), func.args(value));
    let of = |arg| bounds(func, arg, depth - 1);
    match (op, args) {
        (Op::Const(bits), _) => Interval::point(bits),
        (Op::Wide(words), _) => {
            Interval::hull(func.words[words].iter().map(|&bits| lane.sign_extend(bits.cast_signed())))
        }
        _ if depth == 0 || !args.iter().all(|&arg| func[arg].ty.lane().is_small_int()) => full(lane),
        (Op::Shuffle(picks), &[first, _])
            if func[first].op == Op::InsertLane
                && func.words[picks]
                    .iter()
                    .all(|&pick| func.constant(func.arg(first, 2)) == Some(pick.cast_signed())) =>
        {
            of(func.arg(first, 1))
        }
        (Op::Shuffle(_), &[first, second]) => of(first).union(of(second)),
        (_, &[first, ..]) if matches!(op.shape(), Shape::Int(_) | Shape::Conversion) && op != Op::Bitcast => {
            let ranges: SmallVec<[Interval; 3]> = args.iter().map(|&arg| of(arg)).collect();
            transfer(op, Facts::empty(), func[first].ty.lane(), lane, &ranges)
        }
        _ => full(lane),
    }
}

fn high_half(extension: Op) -> Op {
    if extension == Op::SExt { Op::SMulHigh } else { Op::UMulHigh }
}

fn operands(func: &Function, value: Value, op: Op) -> Option<[Value; 2]> {
    func.args(value).try_into().ok().filter(|_| func[value].op == op)
}

/// What `value` shifts right by `count`, whatever comes in at the top.
fn shifted_right(func: &Function, value: Value, count: i64) -> Option<Value> {
    let [shifted, counts] = operands(func, value, Op::LShr).or(operands(func, value, Op::AShr))?;
    (bounds(func, counts, 0).constant() == Some(count)).then_some(shifted)
}

fn shuffle(builder: &mut Builder<'_>, sources: [Value; 2], picks: impl Iterator<Item = u64>) -> Value {
    let picks = Span::append(&mut builder.func.words, picks);
    builder.inst(Op::Shuffle(picks), builder.ty(sources[0]).by(picks.len), &sources)
}
