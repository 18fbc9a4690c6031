//! The bits of each small integer that are known to be zero, found from its arguments' in one forward step.

use regatta_graph::Flow;
use regatta_ir::{Block, EntityRef, Facts, Op, Type, Value};

use super::{Inst, Rules};

/// A parameter with more arguments than this is not looked into.
const MAX_PREDECESSORS: usize = 4;

impl Rules<'_> {
    /// The bits of a small integer that are known to be zero.
    #[inline]
    pub(super) fn zeros(&self, value: Value) -> u64 {
        match self.bits(value) {
            Some(bits) => self.ty(value).zero_extend(!bits),
            None => self.zeros.get(value.index()).copied().unwrap_or(0),
        }
    }

    /// The bits that may be set, which is also the greatest unsigned value.
    #[inline]
    pub(super) fn ones(&self, value: Value) -> u64 {
        self.ty(value).zero_extend(-1) & !self.zeros(value)
    }

    #[inline]
    pub(super) fn is_non_negative(&self, value: Value) -> bool {
        self.ty(value).is_small_int() && self.zeros(value) & sign(self.ty(value)) != 0
    }

    pub(super) fn note_zeros(&mut self, value: Value, inst: &Inst) {
        if inst.ty.is_small_int() && self.ty(inst.args[0]).is_small_int() {
            self.set_zeros(value, self.derive_zeros(inst));
        }
    }

    fn set_zeros(&mut self, value: Value, zeros: u64) {
        if value.index() >= self.zeros.len() {
            self.zeros.resize(value.index() + 1, 0);
        }
        self.zeros[value.index()] = zeros;
    }

    /// A parameter has the zeros that all its arguments have. Of one that has not been visited, none are known.
    pub(super) fn note_params(&mut self, flow: &Flow, block: Block) {
        let from = flow.cfg.predecessors(block);
        if from.is_empty() || from.len() > MAX_PREDECESSORS || from.iter().any(|&from| self.func.edges(from).len() > 2)
        {
            return;
        }
        for index in 0..self.func.params(block).len() {
            let (func, param) = (&*self.func, self.func.params(block)[index]);
            if self.ty(param).is_small_int() {
                let edges = from.iter().flat_map(|&from| func.edges(from)).filter(|edge| edge.to == block);
                let zeros =
                    edges.fold(u64::MAX, |all, edge| all & self.zeros(func.resolve(func.list(edge.args)[index])));
                self.set_zeros(param, zeros);
            }
        }
    }

    /// For an instruction on small integers.
    pub(super) fn derive_zeros(&self, inst: &Inst) -> u64 {
        let (ty, [left, right, third]) = (inst.ty, inst.args);
        let (a, b, all) = (self.ones(left), || self.ones(right), ty.zero_extend(-1));
        let count = || self.bits(right).filter(|&count| (0..ty.bits().into()).contains(&count));
        let up_to = |greatest: Option<u64>| greatest.map_or(all, |most| u64::MAX.unbounded_shr(most.leading_zeros()));
        let multiples_of = |log2: u32| u64::MAX.unbounded_shl(log2);
        let ones = match inst.op {
            Op::And => a & b(),
            Op::Or | Op::Xor | Op::SMin | Op::UMax => a | b(),
            Op::SMax if a & b() & sign(ty) == 0 => (a | b()) & !sign(ty),
            Op::Select => b() | self.ones(third),
            Op::Add => up_to(a.checked_add(b())) & multiples_of((a | b()).trailing_zeros()),
            Op::Sub => multiples_of((a | b()).trailing_zeros()),
            Op::Mul => up_to(a.checked_mul(b())) & multiples_of(a.trailing_zeros() + b().trailing_zeros()),
            Op::Shl => count().map_or(multiples_of(a.trailing_zeros()), |count| a << count),
            Op::LShr => count().map_or(up_to(Some(a)), |count| a >> count),
            Op::AShr => count().map_or(all, |count| (ty.sign_extend(a.cast_signed()) >> count).cast_unsigned()),
            Op::UDiv => up_to(self.bits(right).map_or(Some(a), |divisor| a.checked_div(ty.zero_extend(divisor)))),
            Op::URem | Op::UMin => up_to(Some(a.min(b()))),
            Op::ZExt | Op::Trunc => a,
            Op::SExt => self.ty(left).sign_extend(a.cast_signed()).cast_unsigned(),
            Op::Popcount | Op::LeadingZeros | Op::TrailingZeros => {
                up_to(Some((ty.bits() - u32::from(inst.facts.contains(Facts::NONZERO))).into()))
            }
            _ => all,
        };
        let keeps_sign = matches!(inst.op, Op::Add | Op::Mul) && inst.facts.contains(Facts::NO_SIGNED_WRAP);
        all & !ones | if keeps_sign && (a | b()) & sign(ty) == 0 { sign(ty) } else { 0 }
    }
}

pub(super) fn sign(ty: Type) -> u64 {
    1 << (ty.bits() - 1)
}
