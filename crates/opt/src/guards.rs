//! What the branches that lead to a place have shown: a list of comparisons that hold there, nearest first.
//!
//! A block with one edge in adds that edge's comparisons to its dominator's list, so all the lists form one tree.

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, EntityRef, Function, IntCond, Op, Type, Value};

use crate::edit::terminator;
use crate::region::Region;

/// The most comparisons that a question looks at.
const MAX_STEPS: usize = 32;
/// A switch with more cases than this tells nothing, since finding an edge's case takes a search.
const MAX_CASES: u32 = 256;

/// One side of a comparison.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    Value(Value),
    Bits(i64),
}

impl Operand {
    #[inline]
    pub fn of(func: &Function, value: Value) -> Operand {
        let value = func.resolve(value);
        func.constant(value).map_or(Operand::Value(value), Operand::Bits)
    }
}

/// A list of comparisons that hold.
#[derive(Clone, Copy, Default)]
pub struct Known(u32);

#[derive(Clone, Copy)]
struct Guard {
    cond: IntCond,
    left: Value,
    right: Operand,
    rest: Known,
}

#[derive(Default)]
pub struct Guards {
    /// A list's number is one more than the index of its head.
    guards: Vec<Guard>,
    blocks: Vec<Known>,
}

impl Guards {
    /// Starts on a function.
    pub fn reset(&mut self, flow: &Flow) {
        self.guards.clear();
        refill(&mut self.blocks, flow.cfg.block_count(), Known::default());
    }

    /// Finds what holds in `block`, whose dominators have been entered.
    pub fn enter(&mut self, func: &Function, flow: &Flow, block: Block) -> Known {
        let Some(dominator) = flow.dominators.immediate(block) else { return Known::default() };
        let edges = func.edges(dominator);
        let is_told = flow.cfg.predecessors(block).len() == 1 && (2..=MAX_CASES as usize).contains(&edges.len());
        self.blocks[block.index()] = match is_told.then(|| edges.iter().position(|edge| edge.to == block)).flatten() {
            Some(index) => self.on_edge(func, dominator, index),
            None => self.blocks[dominator.index()],
        };
        self.blocks[block.index()]
    }

    /// What holds on an edge out of a block that has been entered.
    pub fn on_edge(&mut self, func: &Function, from: Block, index: usize) -> Known {
        let (last, known) = (terminator(func, from), self.blocks[from.index()]);
        match func[last].op {
            Op::Branch => self.assume(func, func.arg(last, 0), index == 0, known, true),
            Op::Switch(cases) if index > 0 && cases.len <= MAX_CASES => {
                let mut own = func.cases[cases].iter().filter(|case| case.edge as usize == index);
                match (own.next(), own.next()) {
                    (Some(only), None) => {
                        self.push(IntCond::Equal, func.resolve(func.arg(last, 0)), Operand::of(func, only.value), known)
                    }
                    _ => known,
                }
            }
            _ => known,
        }
    }

    fn assume(&mut self, func: &Function, condition: Value, holds: bool, known: Known, may_split: bool) -> Known {
        let condition = func.resolve(condition);
        match (func[condition].op, func.args(condition)) {
            (Op::ICmp(cond), &[left, right]) => self.push(
                if holds { cond } else { cond.negated() },
                func.resolve(left),
                Operand::of(func, right),
                known,
            ),
            (op @ (Op::And | Op::Or), &[left, right]) if may_split && holds == (op == Op::And) => {
                let known = self.assume(func, left, holds, known, false);
                self.assume(func, right, holds, known, false)
            }
            _ => self.push(IntCond::Equal, condition, Operand::Bits(-i64::from(holds)), known),
        }
    }

    fn push(&mut self, cond: IntCond, left: Value, right: Operand, rest: Known) -> Known {
        self.guards.push(Guard { cond, left, right, rest });
        Known(self.guards.len() as u32)
    }

    #[inline]
    fn iter(&self, known: Known) -> impl Iterator<Item = &Guard> {
        let head = |known: Known| self.guards.get(known.0.wrapping_sub(1) as usize);
        std::iter::successors(head(known), move |guard| head(guard.rest)).take(MAX_STEPS)
    }

    /// The outcome of comparing two integers of type `ty`, if one of the comparisons that hold settles it.
    pub fn decide(&self, known: Known, cond: IntCond, ty: Type, left: Value, right: Operand) -> Option<bool> {
        self.iter(known).find_map(|guard| match (guard.right, right) {
            (Operand::Bits(bound), Operand::Bits(bits)) if guard.left == left => {
                Region::of(guard.cond, ty, bound)?.decide(cond, ty, bits)
            }
            sides if guard.left == left && sides.0 == sides.1 => guard.cond.implies(cond, false),
            sides if sides == (Operand::Value(left), Operand::Value(guard.left)) => {
                guard.cond.implies(cond.swapped(), false)
            }
            _ => None,
        })
    }

    /// The bits of an integer that has been found equal to a constant, or of a comparison that is settled.
    pub fn constant(&self, func: &Function, known: Known, value: Value) -> Option<i64> {
        if let (Op::ICmp(cond), Type::I1, &[left, right]) = (func[value].op, func[value].ty, func.args(value)) {
            let outcome = self.decide(known, cond, func[left].ty, func.resolve(left), Operand::of(func, right));
            return outcome.map(|holds| -i64::from(holds));
        }
        self.iter(known).find_map(|guard| match *guard {
            Guard { cond: IntCond::Equal, left, right: Operand::Bits(bits), .. } if left == value => Some(bits),
            _ => None,
        })
    }
}
