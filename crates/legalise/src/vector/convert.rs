//! Conversions between vectors. Integer lanes double or halve a step at a time, by interleaving or dropping lanes.

use regatta_ir::{Facts, IntCond, Op, Type, Value};

use super::shuffle::{ANY_LANE, Picks};
use super::{Layout, register_of};
use crate::lowering::{Inst, Lowering, Parts};

/// The picks that alternate between two registers of `count` lanes, from lane `start` of each.
fn interleaving(count: u64, start: u64) -> Picks {
    (0..count).map(|index| start + index / 2 + index % 2 * count).collect()
}

impl Lowering<'_> {
    /// Converts between packed vectors or masks, unless that must be done lane by lane.
    pub(super) fn convert_lanes(&mut self, inst: Inst) -> Option<Value> {
        let (value, ints) = (inst.args[0], inst.ty.with_lane(Type::I32));
        if inst.from.lane_bits() == inst.ty.lane_bits() {
            let parts = self.parts(value);
            if let Some(converted) = self.zip_registers(inst, register_of(inst.ty), &[parts]) {
                return Some(converted);
            }
        }
        match inst.op {
            Op::Trunc => Some(self.truncate_lanes(value, inst.ty)),
            Op::ZExt | Op::SExt => Some(self.extend_lanes(value, inst.ty, inst.op == Op::SExt)),
            Op::SiToFp | Op::UiToFp if inst.from.lane_bits() < 32 => {
                let extended = self.op(if inst.op == Op::SiToFp { Op::SExt } else { Op::ZExt }, ints, &[value]);
                Some(self.op(Op::SiToFp, inst.ty, &[extended]))
            }
            Op::FpToSi | Op::FpToUi if inst.ty.lane_bits() < 32 => {
                let converted = self.op(Op::FpToSi, ints, &[value]);
                Some(self.op(Op::Trunc, inst.ty, &[converted]))
            }
            Op::UiToFp if inst.facts.contains(Facts::NON_NEGATIVE) => Some(self.op(Op::SiToFp, inst.ty, &[value])),
            Op::UiToFp if inst.from == ints => Some(self.unsigned_lanes_to_floats(value, inst.ty)),
            Op::SiToFp | Op::FpExt if inst.from.lane_bits() < inst.ty.lane_bits() => self.doubles_from(value, inst.ty),
            Op::FpToSi | Op::FpTrunc if inst.from.lane_bits() > inst.ty.lane_bits() => self.doubles_to(value, inst.ty),
            _ => None,
        }
    }

    fn truncate_lanes(&mut self, value: Value, ty: Type) -> Value {
        if Layout::of(ty) == Layout::Mask {
            let low = self.binary_constant(Op::And, value, 1);
            return self.compare_constant(IntCond::Equal, low, 1);
        }
        let mut parts = self.parts(value);
        while self.ty(parts[0]).lane() != ty.lane() {
            parts = self.narrow(&parts, false);
        }
        self.join(ty, &parts)
    }

    fn extend_lanes(&mut self, value: Value, ty: Type, signed: bool) -> Value {
        let from = self.ty(value);
        if Layout::of(from) == Layout::Mask {
            let parts = self.mask_parts(value, ty.lane());
            let mask = self.join(ty, &parts);
            return if signed { mask } else { self.binary_constant(Op::And, mask, 1) };
        }
        if let Op::Wide(words) = self.builder.func[value].op {
            let extend = |&lane: &u64| if signed { from.sign_extend(lane.cast_signed()).cast_unsigned() } else { lane };
            let lanes: Picks = self.builder.func.words[words].iter().map(extend).collect();
            let parts = self.constant_parts(ty.lane(), &lanes);
            return self.join(ty, &parts);
        }
        if signed && ty.lane_bits() == 64 {
            let ints = self.convert(Op::SExt, value, ty.with_lane(Type::I32));
            let parts = self.parts(ints);
            let parts = self.widen(&parts, ty.lanes(), Self::sign_mask);
            return self.join(ty, &parts);
        }
        // A signed lane is repeated until it reaches the top, and then shifted down.
        let mut parts = self.parts(value);
        while self.ty(parts[0]).lane() != ty.lane() {
            parts = self.widen(
                &parts,
                ty.lanes(),
                |this, part| if signed { part } else { this.constant(this.ty(part), 0) },
            );
        }
        let widened = self.join(ty, &parts);
        if signed { self.binary_constant(Op::AShr, widened, ty.lane_bits() - from.lane_bits()) } else { widened }
    }

    /// Doubles the width of the first `lanes` lanes. `upper` makes a register of the new halves.
    pub(super) fn widen(&mut self, parts: &[Value], lanes: u32, upper: impl Fn(&mut Self, Value) -> Value) -> Parts {
        let narrow = self.ty(parts[0]);
        let wide = register_of(Type::int(2 * narrow.lane_bits()));
        let (count, mut widened) = (u64::from(narrow.lanes()), Parts::new());
        for &part in parts {
            let upper = upper(self, part);
            for start in [0, count / 2] {
                if widened.len() < lanes.div_ceil(wide.lanes()) as usize {
                    let interleaved = self.shuffle(part, upper, &interleaving(count, start));
                    widened.push(self.cast(interleaved, wide));
                }
            }
        }
        widened
    }

    /// Halves the width of lanes. Those of a mask survive saturation, which a target may do in one step.
    pub(super) fn narrow(&mut self, parts: &[Value], is_mask: bool) -> Parts {
        let narrow = register_of(Type::int(self.ty(parts[0]).lane_bits() / 2));
        let pack = |pair: &[Value]| {
            let (low, high) = (pair[0], pair[pair.len() - 1]);
            if let Some(original) = self.before_widening(pair, narrow) {
                return original;
            }
            if is_mask
                && narrow != Type::I32X4
                && let Some(saturated) = self.try_op(Op::NarrowSat, narrow, &[low, high])
            {
                return saturated;
            }
            let live = u64::from(narrow.lanes()) / 2 * pair.len() as u64;
            let picks: Picks =
                (0..narrow.lanes().into()).map(|lane| if lane < live { 2 * lane } else { ANY_LANE }).collect();
            let (low, high) = (self.cast(low, narrow), self.cast(high, narrow));
            self.shuffle(low, high, &picks)
        };
        parts.chunks(2).map(pack).collect()
    }

    /// The register of type `narrow` whose lanes `pair` holds zero-extended, if [`Lowering::widen`] made it so.
    fn before_widening(&self, pair: &[Value], narrow: Type) -> Option<Value> {
        let (func, count) = (&*self.builder.func, u64::from(narrow.lanes()));
        let arg = |value, index| func.resolve(func.arg(value, index));
        let source = |part: Value, start: u64| {
            let shuffle = (func[part].op == Op::Bitcast).then(|| arg(part, 0))?;
            let Op::Shuffle(picks) = func[shuffle].op else { return None };
            let extends = func.words[picks] == *interleaving(count, start) && self.uniform(arg(shuffle, 1)) == Some(0);
            (extends && func[shuffle].ty == narrow).then(|| arg(shuffle, 0))
        };
        source(pair[0], 0).filter(|&low| pair.get(1).is_none_or(|&high| source(high, count / 2) == Some(low)))
    }

    /// C subtracts narrow numbers in `int`, but a saturating difference fits their own lanes, where targets have an
    /// instruction for it. The truncation that usually follows then undoes the extension made here.
    pub(super) fn narrow_saturating_difference(&mut self, inst: Inst) -> Option<Value> {
        let ([a, b, _], narrow) = (inst.args, inst.ty.with_lane(Type::I16));
        if inst.op != Op::USubSat || inst.ty.lane() != Type::I32 {
            return None;
        }
        let parts = self.parts(a);
        let originals: Parts =
            parts.chunks(2).map(|pair| self.before_widening(pair, Type::I16X8)).collect::<Option<_>>()?;
        let (a, b) = (self.join(narrow, &originals), self.binary_constant(Op::UMin, b, u16::MAX));
        let b = self.op(Op::Trunc, narrow, &[b]);
        let difference = self.binary(Op::USubSat, a, b);
        Some(self.op(Op::ZExt, inst.ty, &[difference]))
    }

    /// Each half of a lane converts exactly, so only their sum is rounded.
    fn unsigned_lanes_to_floats(&mut self, value: Value, ty: Type) -> Value {
        let halves = [self.binary_constant(Op::LShr, value, 16), self.binary_constant(Op::And, value, 0xffff)];
        let [high, low] = halves.map(|half| self.op(Op::SiToFp, ty, &[half]));
        let scale = self.power_of_two(ty, 16, false);
        let high = self.binary(Op::FMul, high, scale);
        self.binary(Op::FAdd, high, low)
    }

    fn doubles_from(&mut self, value: Value, ty: Type) -> Option<Value> {
        let sources = self.parts(value);
        let convert = |index: usize| {
            let (source, first) = (sources[index / 2], index as u64 % 2 * 2);
            let pair = self.shuffle(source, source, &[first, first + 1, ANY_LANE, ANY_LANE]);
            self.try_op(Op::ConvertLow, Type::F64X2, &[pair])
        };
        let parts: Parts = (0..ty.lanes().div_ceil(2) as usize).map(convert).collect::<Option<_>>()?;
        Some(self.join(ty, &parts))
    }

    fn doubles_to(&mut self, value: Value, ty: Type) -> Option<Value> {
        let sources = self.parts(value);
        let halves = sources.iter().map(|&source| self.try_op(Op::ConvertLow, register_of(ty), &[source]));
        let halves: Parts = halves.collect::<Option<_>>()?;
        let merge =
            |pair: &[Value]| if let [low, high] = *pair { self.shuffle(low, high, &[0, 1, 4, 5]) } else { pair[0] };
        let parts: Parts = halves.chunks(2).map(merge).collect();
        Some(self.join(ty, &parts))
    }
}
