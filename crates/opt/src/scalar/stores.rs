//! Removes the stores, copies and fills that nothing can read.
//!
//! Each searches forwards, within a budget, until every path has overwritten its place or ended the place's life, or one
//! may have read it. A private slot that nothing ever reads loses all its stores without a search.

use regatta_graph::{BitSet, Flow, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Value};

use crate::alias::{Base, Footprint, Kind, Place};
use crate::edit::Cursor;
use crate::{Aliases, Changed, FunctionPass, Unit};

/// The most instructions that one store's search looks at.
const BUDGET: u32 = 200;

/// The `stores` pass.
#[derive(Default)]
pub struct RemoveDeadStores {
    aliases: Aliases,
    read_slots: BitSet,
    /// Where paths go on.
    pending: Vec<(Block, Option<Value>)>,
    /// The last store whose search came to each block.
    visits: Vec<Option<Value>>,
}

impl FunctionPass for RemoveDeadStores {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        self.aliases.compute(func, flow);
        self.find_read_slots(func, flow, unit);
        refill(&mut self.visits, flow.cfg.block_count(), None);
        let mut changed = false;
        for &block in flow.cfg.reverse_postorder() {
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                let Footprint::Place(place) = self.aliases.writes(func, unit, value) else { continue };
                let is_marker = matches!(func[value].op, Op::LifetimeStart(_) | Op::LifetimeEnd(_));
                let is_unread = matches!(place.root, Base::Slot(slot) if !self.read_slots.contains(slot.index()));
                if is_unread && place.kind == Kind::Private
                    || !is_marker && self.is_dead(func, flow, unit, value, &place)
                {
                    func.remove(value);
                    changed = true;
                }
            }
        }
        Changed::Code.when(changed)
    }
}

impl RemoveDeadStores {
    fn find_read_slots(&mut self, func: &Function, flow: &Flow, unit: &Unit) {
        self.read_slots.reset(func.slots.len());
        let blocks = flow.cfg.reverse_postorder().iter().filter(|_| !func.slots.is_empty());
        for value in blocks.flat_map(|&block| func.instructions(block)) {
            if let Footprint::Place(Place { root: Base::Slot(slot), .. }) = self.aliases.reads(func, unit, value) {
                self.read_slots.insert(slot.index());
            }
        }
    }

    fn is_dead(&mut self, func: &Function, flow: &Flow, unit: &Unit, store: Value, place: &Place) -> bool {
        let (is_slot, mut budget) = (matches!(place.root, Base::Slot(_)), BUDGET);
        self.pending.clear();
        self.pending.push((func[store].block().expect("a store is in a block"), func[store].next()));
        'paths: while let Some((block, start)) = self.pending.pop() {
            for value in std::iter::successors(start, |&value| func[value].next()) {
                let op = func[value].op;
                // A call that reads nothing may still throw to code that does.
                let may_leave = !is_slot && matches!(op, Op::Call(_) | Op::Invoke(_) | Op::Return | Op::Unreachable);
                if budget == 0 || may_leave || self.aliases.may_read(func, unit, value, place) {
                    return false;
                }
                budget -= 1;
                let ends_life = matches!(op, Op::LifetimeEnd(slot) if place.root == Base::Slot(slot));
                if ends_life
                    || matches!(self.aliases.writes(func, unit, value), Footprint::Place(new) if new.covers(place))
                {
                    continue 'paths;
                }
            }
            let Some(left) = budget.checked_sub(flow.cfg.successors(block).len() as u32) else { return false };
            budget = left;
            for &next in flow.cfg.successors(block) {
                // Round a loop a varying address means another place, and the loop may never end.
                if flow.cfg.descends_from(block, next) && !matches!(place.base, Base::Slot(_)) {
                    return false;
                }
                if self.visits[next.index()].replace(store) != Some(store) {
                    self.pending.push((next, func.first(next)));
                }
            }
        }
        true
    }
}
