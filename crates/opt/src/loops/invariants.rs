//! Loop-invariant code motion, inner loops first.
//!
//! What can trap, as a load or a division can, moves only if the first iteration is sure to reach it. So it never leaves
//! a loop that may run zero times, until [rotation](super::Rotate) has put a guard before that loop. Each value that
//! leaves takes a register for the whole loop, so a loop has a budget, which is small if it makes calls.

use regatta_analysis::induction::is_invariant;
use regatta_graph::{BitSet, Flow, Loop, refill};
use regatta_ir::{Block, CallFlags, EntityRef, Function, Op, Value};
use regatta_profile::Estimates;

use super::shape::{add_preheaders, preheader};
use crate::alias::{Footprint, Kind, is_dereferenceable};
use crate::edit::{self, Cursor};
use crate::{Aliases, Changed, FunctionPass, Unit};

/// A loop that writes more places than this is taken to write everything.
const MOST_WRITES: usize = 48;
/// How many integers and how many floats may leave one loop, without calls and with them.
const BUDGETS: [[u32; 2]; 2] = [[7, 10], [2, 0]];
/// Code moves only if it runs on this share of the iterations, and calls count only if they do.
const LEAST_SHARE: f32 = 0.25;
/// Loops nested deeper than this are left alone, since an instruction is judged again at each level.
const MOST_DEPTH: u32 = 32;

/// The `licm` pass.
#[derive(Default)]
pub struct HoistInvariants {
    aliases: Aliases,
    estimates: Estimates,
    loops: Vec<Contents>,
    /// The values that have moved and still hold a register of the budget's.
    is_charged: BitSet,
}

/// What a loop does, its inner loops included.
#[derive(Clone, Default)]
struct Contents {
    /// One more than [`MOST_WRITES`] stands for any number.
    writes: Vec<Footprint>,
    call_frequency: f32,
    /// Its own blocks, and the headers of the loops just inside it.
    blocks: Vec<Block>,
}

impl FunctionPass for HoistInvariants {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        if flow.loops.all().len() == 0 {
            return Changed::Nothing;
        }
        let mut changed = add_preheaders(func, flow);
        self.aliases.compute(func, flow);
        self.estimates.compute(func, flow);
        self.survey(func, flow, unit);
        self.is_charged.reset(func.value_count());
        for each in flow.loops.all().filter(|&each| flow.loops.depth(flow.loops.header(each)) <= MOST_DEPTH) {
            if let Some(preheader) = preheader(func, flow, each) {
                changed |= self.hoist(func, flow, unit, each, preheader);
            }
        }
        changed
    }
}

impl HoistInvariants {
    fn survey(&mut self, func: &Function, flow: &Flow, unit: &Unit) {
        refill(&mut self.loops, flow.loops.all().len(), Contents::default());
        for &block in flow.loops.order() {
            let Some(around) = flow.loops.innermost(block) else { continue };
            if let Some(parent) = flow.loops.headed_by(block).and_then(|headed| flow.loops.parent(headed)) {
                self.loops[parent.index()].blocks.push(block);
            }
            let contents = &mut self.loops[around.index()];
            contents.blocks.push(block);
            for value in func.instructions(block).filter(|&value| func[value].op.has_effect()) {
                contents.add_write(self.aliases.writes(func, unit, value));
                if matches!(func[value].op, Op::Call(_) | Op::Invoke(_)) {
                    contents.call_frequency += self.estimates.of(block);
                }
            }
        }
        for (each, parent) in flow.loops.all().filter_map(|each| Some((each, flow.loops.parent(each)?))) {
            let [inner, outer] = self.loops.get_disjoint_mut([each.index(), parent.index()]).expect("they differ");
            inner.writes.iter().for_each(|&write| outer.add_write(write));
            outer.call_frequency += inner.call_frequency;
        }
    }

    fn hoist(&mut self, func: &mut Function, flow: &Flow, unit: &Unit, of: Loop, preheader: Block) -> Changed {
        let (header, end) = (flow.loops.header(of), edit::terminator(func, preheader));
        let often = LEAST_SHARE * self.estimates.of(header);
        let mut budget = BUDGETS[usize::from(self.loops[of.index()].call_frequency >= often)];
        let (mut changed, mut certainty) = (Changed::Nothing, Certainty { is_possible: true, open_edges: 0 });
        for block in std::mem::take(&mut self.loops[of.index()].blocks) {
            let is_own = flow.loops.innermost(block) == Some(of);
            let is_sure = certainty.enter(flow, block, header, is_own);
            let is_worthwhile = is_own && self.estimates.of(block) >= often.max(1.5 * self.estimates.of(preheader));
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func).filter(|_| is_own) {
                certainty.is_possible &= !may_stop(func, value);
                let is_sure_to_run = is_sure && certainty.is_possible;
                if is_worthwhile
                    && func.args(value).iter().all(|&arg| is_invariant(func, flow, of, arg))
                    && self.may_move(func, unit, of, value, is_sure_to_run)
                    && self.pay(func, value, preheader, &mut budget)
                {
                    // The test that guarded a load may have been of its alignment.
                    if let (Op::Load(access), false) = (&mut func[value].op, is_sure_to_run) {
                        access.align_log2 = 0;
                    }
                    func.remove(value);
                    func.insert(value, preheader, Some(end));
                    changed = Changed::Code;
                }
            }
        }
        changed
    }

    fn may_move(&self, func: &Function, unit: &Unit, of: Loop, value: Value, is_sure_to_run: bool) -> bool {
        match func[value].op {
            Op::Load(access) if access.is_plain() => {
                let (place, writes) = (self.aliases.accessed(func, unit, value), &self.loops[of.index()].writes);
                let is_unwritten = place.kind == Kind::Constant
                    || writes.len() <= MOST_WRITES && !writes.iter().any(|write| write.may_overlap(&place));
                is_unwritten && (is_sure_to_run || is_dereferenceable(func, unit, &place))
            }
            op => edit::is_speculatable(func, value) || edit::is_pure(op) && is_sure_to_run,
        }
    }

    /// Takes a register for `value`, unless it needs none or can inherit an argument's.
    fn pay(&mut self, func: &Function, value: Value, preheader: Block, budget: &mut [u32; 2]) -> bool {
        // Selection does these again at their users, wherever they stand.
        let is_absorbed = match func[value].op {
            Op::PtrAdd => func.constant(func.arg(value, 1)).is_some(),
            op => matches!(op, Op::ICmp(_) | Op::FCmp(_) | Op::Trunc | Op::Freeze),
        };
        let class = |value: Value| usize::from(!func[value].ty.is_scalar_int());
        let is_donor = |arg: &&Value| {
            func[**arg].block() == Some(preheader)
                && class(**arg) == class(value)
                && self.is_charged.contains(arg.index())
        };
        match func.args(value).iter().find(is_donor) {
            Some(donor) => _ = self.is_charged.remove(donor.index()),
            None if is_absorbed => {
                self.is_charged.remove(value.index());
                return true;
            }
            None if budget[class(value)] == 0 => return false,
            None => budget[class(value)] -= 1,
        }
        self.is_charged.insert(value.index());
        true
    }
}

impl Contents {
    fn add_write(&mut self, write: Footprint) {
        let is_new = match write {
            Footprint::Nothing => false,
            Footprint::Shared => !self.writes.iter().any(|known| matches!(known, Footprint::Shared)),
            Footprint::Place(_) => true,
        };
        if is_new && self.writes.len() <= MOST_WRITES {
            self.writes.push(write);
        }
    }
}

/// Which blocks the first iteration is sure to reach, as they are met in order: those that no edge passes by.
struct Certainty {
    /// Nothing so far may have failed to end.
    is_possible: bool,
    /// The edges from the blocks so far to any others, or back.
    open_edges: usize,
}

impl Certainty {
    fn enter(&mut self, flow: &Flow, block: Block, header: Block, is_own: bool) -> bool {
        self.is_possible &= is_own;
        if !self.is_possible {
            return false;
        }
        let passing = self.open_edges - if block == header { 0 } else { flow.cfg.predecessors(block).len() };
        self.open_edges = passing + flow.cfg.successors(block).len();
        passing == 0
    }
}

/// Whether the next instruction may never be reached, or only after something that the outside world sees.
fn may_stop(func: &Function, value: Value) -> bool {
    match func[value].op {
        Op::Call(site) => !func.calls[site].flags.contains(CallFlags::WILL_RETURN | CallFlags::NO_UNWIND),
        Op::Store(access) | Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) => access.volatile,
        Op::LifetimeStart(_) | Op::LifetimeEnd(_) | Op::Jump | Op::Branch | Op::Switch(_) | Op::Prefetch { .. } => {
            false
        }
        op => op.has_effect(),
    }
}
