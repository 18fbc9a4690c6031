//! SSA construction from stack slots, with aggregates split (scalar replacement of aggregates).
//!
//! A slot qualifies if its address is only ever accessed at constant offsets. Its loads and stores divide it into
//! *pieces*, the smallest ranges that none of them straddles, and each piece becomes a variable for the [`SsaUpdater`].
//! An access to part of a piece, as a union has, becomes shifts and masks. A block copy or fill becomes one access for
//! each piece, so that a slot which is copied into another takes that one apart in the next round.

mod pieces;

use regatta_graph::{Flow, Lists, refill};
use regatta_ir::{Access, Block, Builder, EntityRef, Function, Op, Position, Slot, Span, Type, Value};

use self::pieces::Touch;
use super::bytes::{cast, extract, repeated};
use crate::alias::{Base, walk};
use crate::edit::{self, Cursor};
use crate::{Changed, FunctionPass, SsaUpdater, Unit};

/// A round may free further slots: those whose addresses the last one's held, and those copied to or from its slots.
const MAX_ROUNDS: usize = 6;

/// The `ssa` pass.
#[derive(Default)]
pub struct BuildSsa {
    slots: Vec<SlotState>,
    touches: Vec<(u32, Touch)>,
    touches_of: Lists<Touch>,
    sorted: Vec<Touch>,
    pieces: Vec<Piece>,
    /// The pairs of slots that are copied one to the other.
    copies: Vec<(Slot, Slot)>,
    updater: SsaUpdater,
    /// The pieces that the block in hand has written.
    written: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct SlotState {
    is_barred: bool,
    /// Empty unless the slot is taken apart in this round.
    pieces: Span,
    is_promoted: bool,
    /// Where it is declared, if it is ever accessed at its start. The parameters that replace it are shown as it.
    position: Option<Position>,
}

#[derive(Clone, Copy)]
struct Piece {
    slot: Slot,
    start: u32,
    ty: Type,
    /// What it holds, if that is known, and the block that this is known in.
    current: Option<(Block, Value)>,
}

impl Piece {
    fn end(&self) -> u32 {
        self.start + self.ty.bytes()
    }
}

impl FunctionPass for BuildSsa {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        let mut changed = Changed::Nothing;
        for _ in 0..MAX_ROUNDS {
            if func.slots.is_empty() {
                break;
            }
            self.survey(func, flow);
            let (any, all) = self.choose(func);
            if !any {
                break;
            }
            flow.cfg.reverse_postorder().iter().for_each(|&block| self.rewrite(func, block));
            self.updater.solve(func, flow);
            func.resolve_aliases();
            changed = Changed::Code;
            if all {
                break;
            }
        }
        changed
    }
}

/// Finding the slots and their pieces.
impl BuildSsa {
    fn survey(&mut self, func: &Function, flow: &Flow) {
        refill(&mut self.slots, func.slots.len(), SlotState::default());
        self.touches.clear();
        self.copies.clear();
        for &block in flow.cfg.reverse_postorder() {
            for value in func.instructions(block) {
                let addresses = self.note_accesses(func, value);
                func.args(value)[addresses..].iter().for_each(|&arg| self.bar(func, arg));
            }
            func.edges(block).iter().flat_map(|edge| func.list(edge.args)).for_each(|&arg| self.bar(func, arg));
        }
        self.touches_of.group(func.slots.len(), &self.touches);
    }

    /// Returns how many of the leading arguments are addresses that it has dealt with.
    fn note_accesses(&mut self, func: &Function, value: Value) -> usize {
        let args = func.args(value);
        match func[value].op {
            Op::Load(access) | Op::Store(access) if access.is_plain() => {
                let ty = func[args.get(1).copied().unwrap_or(value)].ty;
                self.touch(func, args[0], ty.bytes().into(), ty);
                1
            }
            op @ (Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access)) if access.is_plain() => {
                let Some(bytes) = func.constant(args[2]) else { return 0 };
                let to = self.touch(func, args[0], bytes, Type::VOID);
                if matches!(op, Op::MemSet(_)) {
                    return 1;
                }
                let from = self.touch(func, args[1], bytes, Type::VOID);
                self.copies.extend(to.zip(from));
                2
            }
            Op::PtrAdd => usize::from(slot_address(func, value).is_some()),
            Op::LifetimeStart(slot) | Op::LifetimeEnd(slot) => {
                self.touches.push((slot.as_u32(), Touch { start: 0, end: 0, ty: Type::VOID }));
                0
            }
            _ => 0,
        }
    }

    fn touch(&mut self, func: &Function, address: Value, bytes: i64, ty: Type) -> Option<Slot> {
        let (slot, start) = slot_address(func, address)?;
        if let Op::Slot(_) = func[address].op {
            self.slots[slot.index()].position = Some(func[address].position);
        }
        match u32::try_from(bytes).ok().and_then(|bytes| start.checked_add(bytes)) {
            Some(end) if end <= func.slots[slot].size => self.touches.push((slot.as_u32(), Touch { start, end, ty })),
            _ => self.slots[slot.index()].is_barred = true,
        }
        Some(slot)
    }

    #[inline]
    fn bar(&mut self, func: &Function, value: Value) {
        if let Some((slot, _)) = slot_address(func, value) {
            self.slots[slot.index()].is_barred = true;
        }
    }

    /// Says whether any slot is to be taken apart in this round, and whether all that are in use are.
    fn choose(&mut self, func: &Function) -> (bool, bool) {
        self.pieces.clear();
        let mut all = true;
        for slot in func.slots.keys() {
            let (first, touches) = (self.pieces.len(), self.touches_of.get(slot.index()));
            let (is_used, is_barred) = (!touches.is_empty(), self.slots[slot.index()].is_barred);
            if is_used && !is_barred && self.divide(slot).is_some() {
                let pieces = Span::between(first, self.pieces.len());
                self.slots[slot.index()] = SlotState { pieces, is_promoted: true, ..self.slots[slot.index()] };
            } else {
                all &= !is_used && !is_barred;
            }
        }
        // Of two slots with a copy between them, the one that knows more of the types goes first.
        for &(to, from) in &self.copies {
            if self.slots[to.index()].is_promoted && self.slots[from.index()].is_promoted {
                let typed = |slot: Slot| self.touches_of.get(slot.index()).iter().any(Touch::is_typed);
                let waits = if typed(to) && !typed(from) { from } else { to };
                (self.slots[waits.index()].is_promoted, all) = (false, false);
            }
        }
        (self.slots.iter().any(|slot| slot.is_promoted), all)
    }

    /// Adds the pieces of `slot`, unless some would be of no usable type.
    fn divide(&mut self, slot: Slot) -> Option<()> {
        self.sorted.clear();
        self.sorted.extend(self.touches_of.get(slot.index()).iter().filter(|touch| touch.end > touch.start));
        pieces::divide(&mut self.sorted, |start, ty| self.pieces.push(Piece { slot, start, ty, current: None }))
    }
}

/// Rewriting the accesses.
impl BuildSsa {
    fn rewrite(&mut self, func: &mut Function, block: Block) {
        let mut cursor = Cursor::new(func, block);
        while let Some(value) = cursor.next(func) {
            match func[value].op {
                Op::Load(_) => {
                    let Some((slot, start)) = self.promoted(func, func.arg(value, 0)) else { continue };
                    let (piece, ty) = (self.piece_at(slot, start), func[value].ty);
                    let loaded = self.read(&mut edit::before(func, value), piece, start, ty);
                    edit::replace(func, value, loaded);
                }
                Op::Store(_) => {
                    let Some((slot, start)) = self.promoted(func, func.arg(value, 0)) else { continue };
                    let (piece, stored) = (self.piece_at(slot, start), func.resolve(func.arg(value, 1)));
                    self.write(&mut edit::before(func, value), piece, start, stored);
                    func.remove(value);
                }
                Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) => self.unroll(func, value, access),
                // Its users come later, and still look through it.
                Op::PtrAdd if self.promoted(func, value).is_some() => func.remove(value),
                Op::LifetimeStart(slot) | Op::LifetimeEnd(slot) if self.slots[slot.index()].is_promoted => {
                    if matches!(func[value].op, Op::LifetimeStart(_)) {
                        for piece in self.slots[slot.index()].pieces.range() {
                            self.set(piece, block, edit::undef(func, self.pieces[piece].ty));
                        }
                    }
                    func.remove(value);
                }
                _ => {}
            }
        }
        self.written.sort_unstable();
        self.written.dedup();
        for piece in self.written.drain(..) {
            let (_, value) = self.pieces[piece as usize].current.expect("it was written");
            self.updater.define(piece, block, value);
        }
    }

    /// Aliases are not looked through: an address that this round has just taken out of memory was barred.
    #[inline]
    fn promoted(&self, func: &Function, address: Value) -> Option<(Slot, u32)> {
        slot_address(func, address).filter(|(slot, _)| self.slots[slot.index()].is_promoted)
    }

    /// The first piece of `slot` that ends after `offset`.
    fn piece_at(&self, slot: Slot, offset: u32) -> usize {
        let pieces = self.slots[slot.index()].pieces;
        pieces.start as usize + self.pieces[pieces].partition_point(|piece| piece.end() <= offset)
    }

    /// Turns a block operation into one access for each piece that it touches.
    fn unroll(&mut self, func: &mut Function, value: Value, access: Access) {
        let [to, from, length] = [0, 1, 2].map(|index| func.arg(value, index));
        let is_fill = matches!(func[value].op, Op::MemSet(_));
        let (target, source) = (self.promoted(func, to), self.promoted(func, from).filter(|_| !is_fill));
        let Some((slot, first)) = target.or(source) else { return };
        let last = first + func.constant(length).expect("a slot that a varying length touches is barred") as u32;
        let builder = &mut edit::before(func, value);
        for piece in self.piece_at(slot, first)..self.slots[slot.index()].pieces.range().end {
            let whole = self.pieces[piece];
            let (start, end) = (whole.start.max(first), whole.end().min(last));
            if start >= end {
                break;
            }
            let ty = if end - start == whole.ty.bytes() { whole.ty } else { Type::int(8 * (end - start)) };
            let align_log2 = access.align_log2.min((start - first).trailing_zeros() as u8);
            let access = Access { align_log2, ..access };
            if target.is_none() {
                let (part, address) =
                    (self.read(builder, piece, start, ty), builder.offset(to, (start - first).into()));
                builder.inst(Op::Store(access), Type::VOID, &[address, part]);
            } else if is_fill {
                let part = repeated(builder, from, ty);
                self.write(builder, piece, start, part);
            } else {
                let address = builder.offset(from, (start - first).into());
                let part = builder.inst(Op::Load(access), ty, &[address]);
                self.write(builder, piece, start, part);
            }
        }
        func.remove(value);
    }

    fn get(&mut self, builder: &mut Builder, piece: usize) -> Value {
        let (block, Piece { slot, ty, current, .. }) = (builder.block(), self.pieces[piece]);
        current.filter(|current| current.0 == block).map(|current| current.1).unwrap_or_else(|| {
            let incoming = builder.leaf(Op::Param, ty);
            builder.func[incoming].position = self.slots[slot.index()].position.unwrap_or(builder.position);
            self.updater.request(piece as u32, block, incoming);
            self.pieces[piece].current = Some((block, incoming));
            incoming
        })
    }

    fn set(&mut self, piece: usize, block: Block, value: Value) {
        self.pieces[piece].current = Some((block, value));
        self.written.push(piece as u32);
    }

    fn read(&mut self, builder: &mut Builder, piece: usize, start: u32, ty: Type) -> Value {
        let whole = self.get(builder, piece);
        extract(builder, whole, start - self.pieces[piece].start, ty)
    }

    fn write(&mut self, builder: &mut Builder, piece: usize, start: u32, value: Value) {
        let (Piece { ty, start: first, .. }, part) = (self.pieces[piece], builder.ty(value));
        let whole = if part.bytes() == ty.bytes() {
            cast(builder, value, ty)
        } else {
            let shift = 8 * i64::from(start - first);
            let old = self.get(builder, piece);
            let rest = builder.binary_constant(Op::And, old, !(Type::int(part.bits()).zero_extend(-1) << shift) as i64);
            let bits = cast(builder, value, Type::int(part.bits()));
            let wide = builder.inst(Op::ZExt, ty, &[bits]);
            let moved = builder.binary_constant(Op::Shl, wide, shift);
            builder.binary(Op::Or, rest, moved)
        };
        self.set(piece, builder.block(), whole);
    }
}

/// The slot that `address` is in, and where, if that is fixed.
#[inline]
fn slot_address(func: &Function, address: Value) -> Option<(Slot, u32)> {
    match func[address].op {
        Op::Slot(slot) => Some((slot, 0)),
        Op::PtrAdd => {
            let walk = walk(func, address);
            let Base::Slot(slot) = walk.base else { return None };
            Some((slot, u32::try_from(walk.offset).ok()?))
        }
        _ => None,
    }
}
