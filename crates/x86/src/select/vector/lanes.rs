//! Moving scalars into and out of vectors.

use regatta_ir::{IntCond, Op, Type, Value};
use regatta_isel::Patterns;
use regatta_isel::vector::{ANY, Picks};
use regatta_machine::VReg;

use super::lane_rank;
use super::shuffle::{Source, UNPACK_LOW};
use crate::code::Code;
use crate::select::{Tiler, def, word_size};

impl Tiler<'_> {
    pub(super) fn splat(&mut self, value: Value) -> VReg {
        let first = self.in_first_lane(self.func.arg(value, 0));
        self.permute(first, Picks::of(&[0; 16][..self.ty(value).lanes() as usize]))
    }

    /// A register with `scalar` in its first lane. For an `i32` or an `i64` the others are zero.
    fn in_first_lane(&mut self, scalar: Value) -> VReg {
        let ty = self.ty(scalar);
        if ty.is_float() {
            return self.reg(scalar);
        }
        let to = self.temporary(Type::I64X2);
        self.unary(Code::MovD.sized(word_size(ty)), to, scalar);
        to
    }

    /// Selects a whole chain of insertions at once.
    pub(super) fn insert_lanes(&mut self, value: Value) -> VReg {
        let (ty, (base, scalars)) = (self.ty(value), self.insertions(value));
        let count = ty.lanes() as usize;
        let scalars = &scalars[..count];
        let inserted = scalars.iter().flatten().count();
        let keeps_base = inserted < count && self.op(base) != Op::Undef;
        if ty == Type::I16X8 && (keeps_base || inserted <= count / 2) {
            return self.insert_words(keeps_base.then_some(base), scalars);
        }
        let clears_rest = inserted == 1 && scalars[0].is_some() && matches!(ty, Type::I32X4 | Type::I64X2);
        if !keeps_base || clears_rest && self.vector_bits(base) == Some(0) {
            return self.interleave(ty, scalars);
        }
        // A lone scalar is taken from where it arrives.
        let lone = scalars.iter().copied().find_map(|scalar| scalar).filter(|_| inserted == 1);
        let new = match lone {
            Some(scalar) => self.in_first_lane(scalar),
            None => self.interleave(ty, scalars),
        };
        let pick = |lane: usize| match scalars.get(lane) {
            Some(Some(_)) => count + if lone.is_some() { 0 } else { lane },
            _ => lane,
        };
        let picks: [u8; 16] = std::array::from_fn(|lane| pick(lane) as u8);
        let base = self.source(base);
        self.shuffle([base, Source::Reg(new)], Picks::of(&picks[..count]))
    }

    fn insert_words(&mut self, base: Option<Value>, scalars: &[Option<Value>]) -> VReg {
        let (mut vector, done) = match (base, scalars[0]) {
            (Some(base), _) => (self.xmm(base), 0),
            (None, Some(first)) => (self.in_first_lane(first), 1),
            (None, None) => (self.constant_xmm(0), 0),
        };
        for (lane, scalar) in (0..).zip(scalars).skip(done) {
            let Some(scalar) = *scalar else { continue };
            let (to, word) = (self.temporary(Type::I16X8), self.rm(scalar, 2));
            self.two_address(Code::PinsrW.with(2, lane), to, vector, word);
            vector = to;
        }
        vector
    }

    /// Builds a vector by a tree of unpacks, depth first so that few registers are live. There is at least one scalar.
    fn interleave(&mut self, ty: Type, scalars: &[Option<Value>]) -> VReg {
        if let [Some(scalar)] = *scalars {
            return self.in_first_lane(scalar);
        }
        if let (Type::I8X16, &[Some(first), Some(second), Some(third), Some(fourth)]) = (ty, scalars) {
            return self.pack_bytes([first, second, third, fourth]);
        }
        let (low, high) = scalars.split_at(scalars.len() / 2);
        let code = UNPACK_LOW[lane_rank(ty) + low.len().ilog2() as usize];
        match [low, high].map(|half| half.iter().any(Option::is_some).then(|| self.interleave(ty, half))) {
            [Some(low), None] => low,
            [low, Some(high)] => self.sse(code, low.unwrap_or(high), high),
            [None, None] => unreachable!("there is a scalar"),
        }
    }

    /// Joins four bytes in an integer register, since crossing to the vector unit costs more than a shift and an `or`.
    fn pack_bytes(&mut self, bytes: [Value; 4]) -> VReg {
        let mut word = self.extended(bytes[0], false);
        for (shift, byte) in [8, 16, 24].into_iter().zip(&bytes[1..]) {
            let (byte, [raised, joined]) = (self.extended(*byte, false), [(); 2].map(|()| self.temporary(Type::I32)));
            self.in_place(Code::ShlImm.with(4, shift), raised, byte);
            self.two_address(Code::Or.sized(4), joined, raised, word.into());
            word = joined;
        }
        let to = self.temporary(Type::I64X2);
        self.emit_rm(Code::MovD.sized(4), &[def(to)], word.into());
        to
    }

    pub(super) fn extract_lane(&mut self, value: Value) -> VReg {
        let (ty, vector, lane) = (self.ty(value), self.func.arg(value, 0), self.lane_index(value));
        let (from, offset) = (self.xmm(vector), lane as i64 * i64::from(ty.bytes()));
        if ty.bits() < 32 && lane > 0 {
            let word = self.integer_from(Code::PextrW.with(4, offset / 2), ty, from);
            if offset % 2 == 0 {
                return word;
            }
            let byte = self.temporary(ty);
            self.in_place(Code::ShrImm.with(4, 8), byte, word);
            return byte;
        }
        let mut picks = [ANY; 16];
        picks[0] = lane as u8;
        let first = self.permute(from, Picks::of(&picks[..self.ty(vector).lanes() as usize]));
        if ty.is_float() { first } else { self.integer_from(Code::MovDTo.sized(word_size(ty)), ty, first) }
    }

    pub(super) fn mask_bits(&mut self, vector: Value) -> VReg {
        let ty = self.ty(vector);
        // A comparison with zero spreads the very bits that are wanted.
        let spreads_sign =
            self.op(vector) == Op::ICmp(IntCond::Less) && self.vector_bits(self.func.arg(vector, 1)) == Some(0);
        let mut from = self.xmm(if spreads_sign { self.func.arg(vector, 0) } else { vector });
        if ty == Type::I16X8 {
            from = self.sse_constant(Code::PackssWb, from, 0);
        }
        let code = [Code::PmovmskB, Code::PmovmskB, Code::MovmskPs, Code::MovmskPd][lane_rank(ty)];
        self.integer_from(code.sized(4), Type::I32, from)
    }
}
