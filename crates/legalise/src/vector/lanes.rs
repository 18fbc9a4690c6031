//! Moving scalars into and out of vectors.

use regatta_ir::{Access, IntCond, Op, Span, Type, Value};
use smallvec::smallvec;

use super::{Layout, natural_mask, register_of};
use crate::legal::is_legal;
use crate::lowering::{Inst, Lowering, Parts};

impl Lowering<'_> {
    /// Every lane of `value`; a scalar is its own.
    pub fn lanes(&mut self, value: Value) -> Parts {
        let ty = self.ty(value);
        if !ty.is_vector() {
            return smallvec![value];
        }
        if Layout::of(ty) == Layout::Mask && self.builder.func[value].op == Op::Split {
            let words = self.mask_bits(value);
            return (0..ty.lanes()).map(|index| self.bit_of(&words, index)).collect();
        }
        (0..ty.lanes()).map(|index| self.extract(value, index)).collect()
    }

    fn bit_of(&mut self, words: &[Value], index: u32) -> Value {
        let bit = self.binary_constant(Op::And, words[index as usize / 64], 1i64 << (index % 64));
        self.compare_constant(IntCond::NotEqual, bit, 0)
    }

    /// The vector whose first lanes are `lanes`. Only a packed one may have more.
    pub fn build(&mut self, ty: Type, lanes: &[Value]) -> Value {
        let parts: Parts = match Layout::of(ty) {
            Layout::Scalars => lanes.into(),
            Layout::Mask => {
                let wide = natural_mask(ty);
                let lanes: Parts = lanes.iter().map(|&lane| self.op(Op::SExt, wide.lane(), &[lane])).collect();
                let vector = self.build(wide, &lanes);
                self.parts(vector)
            }
            Layout::Packed => {
                let register = register_of(ty);
                let part = |chunk: &[Value]| {
                    let empty = self.undef(register);
                    (0..).zip(chunk).fold(empty, |part, (index, &lane)| self.insert(part, lane, index))
                };
                lanes.chunks(register.lanes() as usize).map(part).collect()
            }
        };
        self.join(ty, &parts)
    }

    pub fn splat(&mut self, ty: Type, scalar: Value) -> Value {
        let parts: Parts = match Layout::of(ty) {
            _ if let Some(bits) = self.builder.func.constant(scalar) => return self.constant(ty, bits),
            Layout::Scalars => smallvec![scalar; ty.lanes() as usize],
            Layout::Packed => {
                smallvec![self.op(Op::Splat, register_of(ty), &[scalar]); ty.bits().div_ceil(128) as usize]
            }
            Layout::Mask => {
                let lane = self.op(Op::SExt, natural_mask(ty).lane(), &[scalar]);
                let vector = self.splat(natural_mask(ty), lane);
                self.parts(vector)
            }
        };
        self.join(ty, &parts)
    }

    /// LLVM spells a splat as an insertion and a shuffle. Targets want to know, above all for the counts of shifts.
    pub fn recognise_splat(&mut self, inst: Inst) -> Option<Value> {
        let Op::Shuffle(picks) = inst.op else { return None };
        let mut picks = self.builder.func.words[picks].iter().filter(|&&pick| pick != u64::MAX);
        let &first = picks.next().filter(|&&first| first < inst.from.lanes().into())?;
        if picks.any(|&pick| pick != first) || Layout::of(inst.from) != Layout::Packed {
            return None;
        }
        let (part, index) = self.locate(inst.args[0], first as u32);
        let scalar = self.inserted(part, index)?;
        Some(self.splat(inst.ty, scalar))
    }

    /// The scalar in a lane of the register `part`, if the last few operations on it put one there.
    fn inserted(&self, mut part: Value, index: u32) -> Option<Value> {
        let func = &*self.builder.func;
        for _ in 0..func[part].ty.lanes() {
            let arg = |index| func.resolve(func.arg(part, index));
            match func[part].op {
                Op::Splat => return Some(arg(0)),
                Op::InsertLane if func.constant(arg(2))? == index.into() => return Some(arg(1)),
                Op::InsertLane => part = arg(0),
                _ => break,
            }
        }
        None
    }

    /// The register of a packed vector or a computed mask that holds a lane, and the lane's place in it.
    fn locate(&mut self, vector: Value, index: u32) -> (Value, u32) {
        if self.builder.func[vector].op != Op::Split {
            let count = register_of(self.ty(vector)).lanes();
            return (self.parts(vector)[(index / count) as usize], index % count);
        }
        let count = self.ty(self.builder.func.arg(vector, 0)).lanes();
        (self.builder.func.arg(vector, (index / count) as usize), index % count)
    }

    pub fn extract(&mut self, vector: Value, index: u32) -> Value {
        let ty = self.ty(vector);
        match (self.builder.func[vector].op, Layout::of(ty)) {
            (Op::Undef, _) => self.undef(ty.lane()),
            (Op::Wide(words), _) => {
                let len = ty.lane_bits().div_ceil(64);
                let lane = Span { start: words.start + index * len, len };
                match self.builder.func.words[lane] {
                    [bits] => self.constant(ty.lane(), bits.cast_signed()),
                    _ => self.builder.leaf(Op::Wide(lane), ty.lane()),
                }
            }
            (_, Layout::Scalars) => self.builder.func.arg(vector, index as usize),
            (_, Layout::Mask) => {
                let (part, index) = self.locate(vector, index);
                let bits = self.op(Op::MaskBits, Type::I32, &[part]);
                self.bit_of(&[bits], index)
            }
            (_, Layout::Packed) => {
                let (part, index) = self.locate(vector, index);
                self.inserted(part, index).unwrap_or_else(|| {
                    let index = self.constant(Type::I64, index.into());
                    self.builder.inst(Op::ExtractLane, ty.lane(), &[part, index])
                })
            }
        }
    }

    pub fn insert(&mut self, vector: Value, scalar: Value, index: u32) -> Value {
        let ty = self.ty(vector);
        if is_legal(ty) {
            let index = self.constant(Type::I64, index.into());
            return self.builder.inst(Op::InsertLane, ty, &[vector, scalar, index]);
        }
        let (mut parts, scalar) = match Layout::of(ty) {
            Layout::Scalars => {
                let mut lanes = self.lanes(vector);
                lanes[index as usize] = scalar;
                return self.join(ty, &lanes);
            }
            Layout::Packed => (self.parts(vector), scalar),
            Layout::Mask => {
                let lane = self.mask_lane(ty, &[vector]);
                (self.mask_parts(vector, lane), self.op(Op::SExt, lane, &[scalar]))
            }
        };
        let count = self.ty(parts[0]).lanes();
        let part = &mut parts[(index / count) as usize];
        *part = self.insert(*part, scalar, index % count);
        self.join(ty, &parts)
    }

    /// Extracts the lane whose number is the value `index`.
    pub(super) fn extract_at(&mut self, vector: Value, index: Value) -> Value {
        let (ty, index) = (self.ty(vector), self.resize(index, Type::I64, Op::ZExt));
        if let Some(index) = self.constant_index(ty, index) {
            return self.extract(vector, index);
        }
        if Layout::of(ty) == Layout::Packed {
            let (_, address) = self.spill(vector, index);
            return self.load(Access::default(), address, 0, ty.lane());
        }
        let lanes = self.lanes(vector);
        (1..).zip(&lanes[1..]).fold(lanes[0], |other, (number, &lane)| self.choose_at(index, number, lane, other))
    }

    /// Replaces the lane whose number is the value `index`.
    pub(super) fn insert_at(&mut self, vector: Value, scalar: Value, index: Value) -> Value {
        let (ty, index) = (self.ty(vector), self.resize(index, Type::I64, Op::ZExt));
        if let Some(index) = self.constant_index(ty, index) {
            return self.insert(vector, scalar, index);
        }
        if Layout::of(ty) == Layout::Packed {
            let (copy, address) = self.spill(vector, index);
            self.store(Access::default(), address, 0, scalar);
            return self.load(Access { align_log2: 4, ..Access::default() }, copy, 0, ty);
        }
        let old = self.lanes(vector);
        let lanes: Parts = (0..).zip(old).map(|(number, lane)| self.choose_at(index, number, scalar, lane)).collect();
        self.build(ty, &lanes)
    }

    /// An index beyond the last lane gives poison, so any lane will do for it.
    fn constant_index(&self, ty: Type, index: Value) -> Option<u32> {
        self.builder.func.constant(index).map(|index| index as u32 % ty.lanes())
    }

    fn choose_at(&mut self, index: Value, number: i64, if_equal: Value, otherwise: Value) -> Value {
        let is_here = self.compare_constant(IntCond::Equal, index, number);
        self.select(is_here, if_equal, otherwise)
    }

    /// Copies a packed vector to memory, and returns the addresses of the copy and of one lane, always within the slot.
    fn spill(&mut self, vector: Value, index: Value) -> (Value, Value) {
        let ty = self.ty(vector);
        let (lanes, size) = (ty.lanes().next_power_of_two(), ty.lane().bytes());
        let copy = self.scratch(lanes * size);
        self.store(Access { align_log2: 4, ..Access::default() }, copy, 0, vector);
        let index = self.binary_constant(Op::And, index, lanes - 1);
        let offset = self.binary_constant(Op::Shl, index, size.ilog2());
        (copy, self.binary(Op::PtrAdd, copy, offset))
    }
}
