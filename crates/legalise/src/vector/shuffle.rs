//! Shuffles of any length, as shuffles of two registers at a time.

use regatta_ir::{Op, Span, Value};
use smallvec::{SmallVec, smallvec};

use super::Layout;
use crate::lowering::{Inst, Lowering, Parts};

/// For each lane of a result, the lane of the sources that it takes.
pub type Picks = SmallVec<[u64; 16]>;
pub const ANY_LANE: u64 = u64::MAX;

impl Lowering<'_> {
    pub(super) fn shuffle_any(&mut self, inst: Inst, picks: Span) -> Value {
        let ([a, b, _], length) = (inst.args, u64::from(inst.from.lanes()));
        let is_undefined = [a, b].map(|source| self.builder.func[source].op == Op::Undef);
        let source_of = |&pick: &u64| {
            let side = usize::from(pick >= length);
            (pick != ANY_LANE && !is_undefined[side]).then_some((side, pick % length))
        };
        let picks: SmallVec<[Option<(usize, u64)>; 16]> =
            self.builder.func.words[picks].iter().map(source_of).collect();
        let sources = match (Layout::of(inst.from), Layout::of(inst.ty)) {
            (Layout::Packed, Layout::Packed) => [a, b].map(|source| self.parts(source)),
            (Layout::Mask, Layout::Mask) => {
                let lane = self.mask_lane(inst.from, &[a, b]);
                [a, b].map(|source| self.mask_parts(source, lane))
            }
            _ => {
                let lane = |pick: &Option<(usize, u64)>| match *pick {
                    Some((side, index)) => self.extract(inst.args[side], index as u32),
                    None => self.undef(inst.ty.lane()),
                };
                let lanes: Parts = picks.iter().map(lane).collect();
                return self.build(inst.ty, &lanes);
            }
        };
        let count = u64::from(self.ty(sources[0][0]).lanes());
        let locate = |(side, index): (usize, u64)| (sources[side][(index / count) as usize], index % count);
        let part = |chunk: &[Option<(usize, u64)>]| {
            let lanes: SmallVec<[_; 16]> = chunk.iter().map(|pick| pick.map(locate)).collect();
            self.gather(&lanes).unwrap_or(sources[0][0])
        };
        let parts: Parts = picks.chunks(count as usize).map(part).collect();
        self.join(inst.ty, &parts)
    }

    /// A register whose lanes come from any number of others, which are merged in one by one.
    fn gather(&mut self, lanes: &[Option<(Value, u64)>]) -> Option<Value> {
        let mut sources = Parts::new();
        for &(source, _) in lanes.iter().flatten() {
            if !sources.contains(&source) {
                sources.push(source);
            }
        }
        let mut merged = *sources.first()?;
        let count = self.ty(merged).lanes() as usize;
        let take = |picks: &mut Picks, from: Value, base: u64| {
            for (pick, lane) in picks.iter_mut().zip(lanes) {
                *pick = lane.filter(|&(source, _)| source == from).map_or(*pick, |(_, index)| base + index);
            }
        };
        let mut picks: Picks = smallvec![ANY_LANE; count];
        take(&mut picks, merged, 0);
        if sources.len() == 1 {
            return Some(self.shuffle(merged, merged, &picks));
        }
        for &source in &sources[1..] {
            take(&mut picks, source, count as u64);
            merged = self.shuffle(merged, source, &picks);
            (0..).zip(&mut picks).filter(|(_, pick)| **pick != ANY_LANE).for_each(|(place, pick)| *pick = place);
        }
        Some(merged)
    }

    /// Shuffles two registers, lane by lane if the target has no better way.
    pub(super) fn shuffle(&mut self, a: Value, b: Value, picks: &[u64]) -> Value {
        let (ty, count) = (self.ty(a), picks.len() as u64);
        let moved = || (0..).zip(picks).filter(|&(place, &pick)| pick != ANY_LANE && pick != place);
        if moved().next().is_none() {
            return a;
        }
        let span = Span::append(&mut self.builder.func.words, picks.iter().copied());
        self.try_op(Op::Shuffle(span), ty, &[a, b]).unwrap_or_else(|| {
            moved().fold(a, |result, (place, &pick)| {
                let lane = self.extract(if pick < count { a } else { b }, (pick % count) as u32);
                self.insert(result, lane, place as u32)
            })
        })
    }

    /// `length` lanes that begin with the lanes `range` of `vector`.
    pub(super) fn slice(&mut self, vector: Value, range: std::ops::Range<u32>, length: u32) -> Value {
        let picks = range.map(u64::from).chain(std::iter::repeat(ANY_LANE)).take(length as usize);
        let picks = Span::append(&mut self.builder.func.words, picks);
        let (ty, unused) = (self.ty(vector), self.undef(self.ty(vector)));
        self.op(Op::Shuffle(picks), ty.by(length), &[vector, unused])
    }
}
