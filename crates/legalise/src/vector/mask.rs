//! Vectors of `i1`. Each keeps the lane width of the compare that made it until a user needs another, so the usual
//! compare, combine and select costs no conversion.

use regatta_ir::{IntCond, Op, Type, Value};
use smallvec::{SmallVec, smallvec};

use super::{Layout, register_of};
use crate::lowering::{Inst, Lowering, Parts};

/// The vector that holds the mask `ty` when nothing suggests a width: one register, if that is enough.
pub fn natural_mask(ty: Type) -> Type {
    ty.with_lane(Type::int((128 / ty.lanes().next_power_of_two()).max(8)))
}

/// The logical operation that does to `i1`s what `op` does.
pub fn as_logic(op: Op) -> Option<Op> {
    match op {
        Op::And | Op::Mul | Op::UMin | Op::SMax => Some(Op::And),
        Op::Or | Op::UMax | Op::SMin => Some(Op::Or),
        Op::Xor | Op::Add | Op::Sub | Op::ICmp(IntCond::NotEqual) => Some(Op::Xor),
        _ => None,
    }
}

impl Lowering<'_> {
    /// An operation from masks to a mask, unless it must be done lane by lane.
    pub(super) fn mask_operation(&mut self, mut inst: Inst) -> Option<Value> {
        let [a, b, c] = inst.args;
        inst.op = match inst.op {
            _ if let Some(logic) = as_logic(inst.op) => logic,
            // These are how LLVM spells an `and` and an `or` that do not spread poison.
            Op::Select if inst.from == inst.ty && self.uniform(c) == Some(0) => {
                return Some(self.binary(Op::And, a, b));
            }
            Op::Select if inst.from == inst.ty && self.uniform(b) == Some(-1) => {
                return Some(self.binary(Op::Or, a, c));
            }
            Op::Freeze | Op::Select | Op::ICmp(IntCond::Equal) => inst.op,
            _ => return None,
        };
        let lane = self.mask_lane(inst.ty, inst.args());
        let count = inst.ty.with_lane(lane).bits().div_ceil(128) as usize;
        let column = |&arg: &Value| match Layout::of(self.ty(arg)) {
            Layout::Mask => self.mask_parts(arg, lane),
            _ => smallvec![arg; count],
        };
        let columns: SmallVec<[Parts; 3]> = inst.args().iter().map(column).collect();
        self.zip_registers(inst, register_of(lane), &columns)
    }

    /// The lane for working on masks of type `ty`: the narrowest that any of `values` already has.
    pub(super) fn mask_lane(&self, ty: Type, values: &[Value]) -> Type {
        let func = &*self.builder.func;
        let computed = values.iter().filter(|&&value| func[value].op == Op::Split);
        let lanes = computed.map(|&mask| func[func.arg(mask, 0)].ty.lane());
        lanes.min_by_key(|lane| lane.bits()).unwrap_or(natural_mask(ty).lane())
    }

    /// The registers of `mask`, with lanes of type `lane`.
    pub fn mask_parts(&mut self, mask: Value, lane: Type) -> Parts {
        let count = self.ty(mask).lanes();
        let constants: SmallVec<[u64; 16]> = match self.builder.func[mask].op {
            Op::Split => {
                let mut parts = Parts::from(self.builder.func.args(mask));
                while self.ty(parts[0]).lane_bits() < lane.bits() {
                    parts = self.widen(&parts, count, |_, part| part);
                }
                while self.ty(parts[0]).lane_bits() > lane.bits() {
                    parts = self.narrow(&parts, true);
                }
                return parts;
            }
            Op::Wide(words) => self.builder.func.words[words].iter().map(|bit| bit.wrapping_neg()).collect(),
            // Even an undefined lane must be all zeros or all ones.
            _ => smallvec![0; count as usize],
        };
        self.constant_parts(lane, &constants)
    }

    /// The lanes of `mask` as the bits of words, with the spare bits zero.
    pub fn mask_bits(&mut self, mask: Value) -> Parts {
        let ty = self.ty(mask);
        let lane = self.mask_lane(ty, &[mask]);
        let lane = if lane.bits() > natural_mask(ty).lane_bits() { natural_mask(ty).lane() } else { lane };
        let (count, mut words) = (register_of(lane).lanes(), Parts::new());
        for (used, part) in (0..ty.lanes()).step_by(count as usize).zip(self.mask_parts(mask, lane)) {
            let (bits, live) = (self.op(Op::MaskBits, Type::I32, &[part]), count.min(ty.lanes() - used));
            let bits = if live < count { self.binary_constant(Op::And, bits, (1 << live) - 1) } else { bits };
            let bits = self.op(Op::ZExt, Type::I64, &[bits]);
            self.append_bits(&mut words, used, bits, live);
        }
        words
    }

    /// The mask whose lanes are the bits of `words`: each lane gets a copy of its byte and tests its own bit.
    pub fn mask_of_bits(&mut self, ty: Type, words: &[Value]) -> Value {
        let lane = natural_mask(ty).lane();
        let register = register_of(lane);
        let weights: SmallVec<[u64; 16]> = (0..register.lanes()).map(|index| 1 << (index % 8)).collect();
        let weights = self.constant_parts(lane, &weights)[0];
        let mut parts = Parts::new();
        for start in (0..ty.lanes()).step_by(register.lanes() as usize) {
            let bits = self.bits_at(words, start, register.lanes())[0];
            let copies = if lane == Type::I8 {
                let halves = [0, 8].map(|shift| {
                    let byte = self.binary_constant(Op::LShr, bits, shift);
                    let byte = self.binary_constant(Op::And, byte, 0xff);
                    self.binary_constant(Op::Mul, byte, 0x0101_0101_0101_0101_i64)
                });
                self.value_of_words(register, &halves)
            } else {
                let bits = self.convert(Op::Trunc, bits, lane);
                self.splat(register, bits)
            };
            let own = self.binary(Op::And, copies, weights);
            let is_set = self.compare(IntCond::Equal, own, weights);
            parts.extend(self.mask_parts(is_set, lane));
        }
        self.join(ty, &parts)
    }
}
