//! Merges neighbouring stores of constants, or of the pieces of one integer in either byte order.

use regatta_ir::edit::before;
use regatta_ir::{Function, Op, Type, Value};
use smallvec::SmallVec;

use crate::address::{Address, ByteOrder, Origin, Piece, field, width};
use crate::unshifted;

const MAX_RUN: usize = 32;

/// Stores to different bytes of one origin, with no other access among them, so that they may happen in any order.
#[derive(Default)]
pub struct Run {
    origin: Option<Origin>,
    /// Last first, until they are sorted by offset.
    stores: Vec<Store>,
}

#[derive(Clone, Copy)]
struct Store {
    inst: Value,
    /// How many stores of the run follow it.
    rank: usize,
    /// The constant, or the integer that it stores a piece of.
    source: Value,
    piece: Piece,
}

impl Run {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stores.is_empty()
    }

    /// Adds the store that comes before those met so far, or ends the run if it does not belong.
    pub fn extend(&mut self, func: &mut Function, inst: Value) {
        let Some((source, shift)) = stored_piece(func, inst) else { return self.merge(func) };
        let Address { origin, offset } = Address::of(func, func.arg(inst, 0));
        let bytes = func[func.arg(inst, 1)].ty.bytes();
        let overlaps = |store: &Store| {
            (1 - i64::from(bytes)..store.piece.bytes.into()).contains(&offset.wrapping_sub(store.piece.offset))
        };
        if self.origin != Some(origin) || self.stores.len() == MAX_RUN || self.stores.iter().any(overlaps) {
            self.merge(func);
        }
        self.origin = Some(origin);
        self.stores.push(Store { inst, rank: self.stores.len(), source, piece: Piece { offset, bytes, shift } });
    }

    /// Ends the run, and merges the longest groups that it has.
    #[inline]
    pub fn merge(&mut self, func: &mut Function) {
        if self.stores.len() > 1 {
            self.stores.sort_unstable_by_key(|store| store.piece.offset);
            let mut rest = &self.stores[..];
            while !rest.is_empty() {
                let merged = (2..=rest.len().min(8)).rev().find(|&count| merge_group(func, &rest[..count]).is_some());
                rest = &rest[merged.unwrap_or(1)..];
            }
        }
        self.stores.clear();
    }
}

/// What a narrow, plain store takes its bits from, and from which position.
#[inline]
fn stored_piece(func: &Function, inst: Value) -> Option<(Value, u32)> {
    let stored = func.arg(inst, 1);
    let is_narrow = matches!(func[stored].ty, Type::I8 | Type::I16 | Type::I32);
    match func[stored].op {
        _ if !is_narrow || !matches!(func[inst].op, Op::Store(access) if access.is_plain()) => None,
        Op::Const(_) => Some((stored, 0)),
        Op::Trunc => {
            Some(unshifted(func, func.arg(stored, 0), Op::LShr)).filter(|&(of, _)| func.constant(of).is_none())
        }
        _ => None,
    }
}

fn merge_group(func: &mut Function, group: &[Store]) -> Option<()> {
    let ty = Type::int(8 * width(group.iter().map(|store| store.piece))?);
    let (lowest, last) = (group[0], group.iter().min_by_key(|store| store.rank)?.inst);
    let whole = match func.constant(lowest.source) {
        Some(_) => constant(func, group).map(|bits| before(func, last).constant(ty, bits))?,
        None => reassemble(func, group, ty, last)?,
    };
    let (store, pointer) = (func[lowest.inst].op, func.arg(lowest.inst, 0));
    before(func, last).inst(store, Type::VOID, &[pointer, whole]);
    group.iter().for_each(|store| func.remove(store.inst));
    Some(())
}

/// A constant of over 32 bits takes an instruction of its own, so it does not pay for only two stores.
fn constant(func: &Function, group: &[Store]) -> Option<i64> {
    let bits = group.iter().try_rfold(0, |bits: i64, store| {
        let own = func[store.source].ty.zero_extend(func.constant(store.source)?);
        Some(bits << (8 * store.piece.bytes) | own.cast_signed())
    })?;
    (group.len() > 2 || group[0].piece.bytes < 4 || i32::try_from(bits).is_ok()).then_some(bits)
}

fn reassemble(func: &mut Function, group: &[Store], ty: Type, last: Value) -> Option<Value> {
    let source = group[0].source;
    let pieces: SmallVec<[Piece; 8]> = group.iter().map(|store| store.piece).collect();
    let (order, shift) = field(&pieces).filter(|_| group.iter().all(|store| store.source == source))?;
    let mut builder = before(func, last);
    let lowered = if shift == 0 { source } else { builder.binary_constant(Op::LShr, source, shift.into()) };
    let whole = builder.resize(lowered, ty, Op::ZExt);
    Some(if order == ByteOrder::Big { builder.inst(Op::ByteSwap, ty, &[whole]) } else { whole })
}
