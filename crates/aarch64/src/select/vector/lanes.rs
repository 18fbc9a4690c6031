//! Moving scalars into and out of vectors.

use regatta_ir::{Op, Reduction, Type, Value};
use regatta_isel::vector::repeated;
use regatta_isel::{Patterns, size_of, word_size};
use regatta_machine::VReg;

use super::lane_size;
use crate::code::Code;
use crate::select::Tiler;

/// The instruction that combines all the lanes of `ty` into the first.
pub fn reducer(reduction: Reduction, ty: Type) -> Option<Code> {
    match reduction {
        Reduction::Add if ty == Type::I64X2 => Some(Code::Addp),
        _ if ty == Type::I64X2 => None,
        Reduction::Add => Some(Code::Addv),
        Reduction::SMin => Some(Code::Sminv),
        Reduction::SMax => Some(Code::Smaxv),
        Reduction::UMin => Some(Code::Uminv),
        Reduction::UMax => Some(Code::Umaxv),
        _ => None,
    }
}

impl Tiler<'_> {
    pub(super) fn splat(&mut self, scalar: Value) -> VReg {
        let (ty, from) = (self.ty(scalar), self.reg(scalar));
        self.neon(if ty.is_float() { Code::DupLane } else { Code::DupInt }.sized(size_of(ty)), &[from])
    }

    /// Selects a whole chain of insertions at once. If nothing is left of the old vector, the first starts a new one.
    pub(super) fn insert_lanes(&mut self, value: Value) -> VReg {
        let (ty, (base, scalars)) = (self.ty(value), self.insertions(value));
        let keeps_base = self.op(base) != Op::Undef && scalars.iter().flatten().count() < ty.lanes() as usize;
        let mut vector = keeps_base.then(|| self.lanes(base));
        for (lane, scalar) in (0..).zip(scalars).filter_map(|(lane, scalar)| Some((lane, scalar?))) {
            let insert = if ty.is_float() { Code::InsLane } else { Code::InsInt }.with(lane_size(ty), lane);
            vector = Some(match vector {
                Some(vector) => {
                    let from = self.reg(scalar);
                    self.neon(insert, &[vector, from])
                }
                None if lane > 0 => self.splat(scalar),
                None if ty.is_float() => self.reg(scalar),
                None => {
                    let from = self.reg(scalar);
                    self.neon(Code::FmovFromInt.sized(word_size(ty.lane())), &[from])
                }
            });
        }
        vector.expect("there is an insertion")
    }

    pub(super) fn extract_lane(&mut self, value: Value) -> VReg {
        let (ty, lane, from) = (self.ty(value), self.lane_index(value) as i64, self.lanes(self.func.arg(value, 0)));
        match ty.is_float() {
            true if lane == 0 => from,
            true => self.neon_giving(ty, Code::DupLane.with(size_of(ty), lane), &[from]),
            false => self.integer_from_lane(ty, from, size_of(ty), lane),
        }
    }

    pub(super) fn integer_from_lane(&mut self, ty: Type, from: VReg, size: u8, lane: i64) -> VReg {
        self.neon_giving(ty, if size == 8 { Code::Umov64 } else { Code::Umov }.with(size, lane), &[from])
    }

    pub(super) fn reduce(&mut self, reduction: Reduction, vector: Value) -> VReg {
        let ty = self.ty(vector);
        let code = reducer(reduction, ty).expect("the legaliser leaves only what is supported");
        let total = self.neon_on(code.sized(lane_size(ty)), [vector]);
        self.integer_from_lane(ty.lane(), total, lane_size(ty), 0)
    }

    /// Each lane keeps its own bit of the result, and the lanes are summed.
    pub(super) fn mask_bits(&mut self, vector: Value) -> VReg {
        let ty = self.ty(vector);
        let mask = match self.op(vector) {
            Op::ICmp(_) | Op::FCmp(_) => self.lanes(vector),
            _ => self.neon_on(Code::CmltZero.sized(lane_size(ty)), [vector]),
        };
        let weights = match ty {
            Type::I8X16 => repeated(Type::I64, 0x8040_2010_0804_0201),
            _ => (0..ty.lanes()).map(|lane| 1 << lane << (lane * ty.lane_bits())).sum(),
        };
        let weights = self.constant_lanes(weights);
        let mut bits = self.neon(Code::AndV.sized(1), &[mask, weights]);
        if ty == Type::I8X16 {
            // Sixteen bits need wider lanes, whose high bytes come from the high half.
            let high = self.neon(Code::Ext.with(1, 8), &[bits, bits]);
            bits = self.neon(Code::Zip1.sized(1), &[bits, high]);
        }
        let size = lane_size(ty).clamp(2, 4);
        let total = self.neon(Code::Addv.sized(size), &[bits]);
        self.integer_from_lane(Type::I32, total, size, 0)
    }
}
