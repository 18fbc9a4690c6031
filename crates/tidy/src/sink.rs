//! Sinking and the removal of dead code, in one backward sweep.
//!
//! An instruction moves to the block that dominates all its uses if that block is colder. An induction variable's
//! increment, or any other step from one value to the one that an edge passes on, moves as late as it can go,
//! so that the old value is dead by then and both can share a register.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, refill};
use regatta_machine::{Control, Effects, Function, Inst, Opcode, Tally, VReg};

use crate::motion::{Motion, Spot, is_movable};

/// An instruction with one operand trades one live value for another, so any colder block will do.
const COLDER: f32 = 0.9;
/// It takes this to pay for keeping more operands alive, or for the jump that an empty block would otherwise not need.
const MUCH_COLDER: f32 = 0.25;
/// The most steps up the dominator tree to join two uses.
const MAX_CLIMB: usize = 8;

#[derive(Default)]
pub struct Sinker {
    values: Vec<Uses>,
}

#[derive(Clone, Copy, Default)]
struct Uses {
    /// The latest spot that comes before every use met so far.
    latest: Option<Spot>,
    is_argument: bool,
    /// For the value that a back edge passes, the loop's parameter that receives it.
    becomes: Option<VReg>,
    /// For a loop's parameter, the block where its next value is computed.
    replaced_in: Option<Block>,
}

impl Sinker {
    pub fn run(&mut self, func: &Function, flow: &Flow, motion: &mut Motion, tally: &mut Tally) {
        refill(&mut self.values, func.vregs.len(), Uses::default());
        for block in func.blocks.keys().rev() {
            self.note_arguments(func, flow, block);
            let mut is_written_later = false;
            for index in func.blocks[block].insts.range().rev() {
                let inst = &func.insts[index];
                if motion.spot(index) == Spot::NOWHERE {
                    continue;
                }
                if is_movable(func, inst, Effects::READS | Effects::TRAPS) {
                    let uses = self.values[func.operands(inst)[0].vreg.index()];
                    let Some(latest) = uses.latest else {
                        motion.delete(index);
                        continue;
                    };
                    let is_pinned =
                        !motion.is_in_place(index) || inst.effects.contains(Effects::READS) && is_written_later;
                    if let (false, Some(spot)) = (is_pinned, self.better_spot(func, flow, block, inst, latest)) {
                        motion.move_to(index, spot);
                        tally.add("sunk", 1);
                    }
                    if let Some(param) = uses.becomes {
                        self.values[param.index()].replaced_in = Some(motion.spot(index).block);
                    }
                }
                is_written_later |= inst.effects.intersects(Effects::WRITES);
                for operand in func.operands(inst).iter().filter(|operand| !operand.is_def()) {
                    self.note_use(func, flow, operand.vreg, motion.spot(index));
                }
            }
        }
    }

    fn note_arguments(&mut self, func: &Function, flow: &Flow, block: Block) {
        let [edge] = func.edges(block) else { return };
        for (&arg, &param) in func.args(block).iter().zip(func.params(edge.to)) {
            self.note_use(func, flow, arg, Spot::end_of(func, block));
            self.values[arg.index()].is_argument = true;
            if edge.to <= block {
                self.values[arg.index()].becomes = Some(param);
            }
        }
    }

    #[inline]
    fn note_use(&mut self, func: &Function, flow: &Flow, value: VReg, spot: Spot) {
        let latest = &mut self.values[value.index()].latest;
        *latest = Some(match *latest {
            None => spot,
            Some(other) if other.block == spot.block => other.min(spot),
            Some(other) => {
                let (first, last) = (other.min(spot), other.max(spot));
                let above = std::iter::successors(Some(first.block), |&block| flow.dominators.immediate(block));
                match above.take(MAX_CLIMB).find(|&block| flow.dominators.dominates(block, last.block)) {
                    Some(block) if block == first.block => first,
                    Some(block) => Spot::end_of(func, block),
                    None => Spot { before: 0, block: Block::ENTRY },
                }
            }
        });
    }

    fn better_spot(&self, func: &Function, flow: &Flow, home: Block, inst: &Inst, latest: Spot) -> Option<Spot> {
        let [def, uses @ ..] = func.operands(inst) else { return None };
        let target = latest.block;
        // Uses that could not be joined leave a spot before the instruction itself.
        if target < home || latest.before == 0 {
            return None;
        }
        let reads = inst.effects.contains(Effects::READS);
        let is_increment = !reads
            && self.values[def.vreg.index()].becomes.is_some_and(|param| uses.iter().all(|each| each.vreg == param));
        if target == home {
            return (!reads && uses.len() == 1 && self.values[def.vreg.index()].is_argument).then_some(latest);
        }

        let is_empty = func.insts(target)[0].opcode == Opcode::JUMP;
        let ratio = func.blocks[target].frequency / func.blocks[home].frequency;
        let is_in_no_new_loop = flow.loops.innermost(target).is_none_or(|around| flow.loops.contains(around, home));
        if is_increment && !uses.is_empty() && is_in_no_new_loop {
            // An empty block is a split edge, and filling it would cost a jump.
            let before_edge = flow
                .dominators
                .immediate(target)
                .filter(|&above| flow.loops.innermost(above) == flow.loops.innermost(home));
            return if is_empty { before_edge.map(|above| Spot::end_of(func, above)) } else { Some(latest) };
        }
        let is_next = flow.cfg.predecessors(target) == [home] && func.terminator(home).control != Control::Invoke;
        let threshold = if is_empty || uses.len() > 1 && !is_next { MUCH_COLDER } else { COLDER };
        // Using a loop's parameter after its next value exists would force a copy on every iteration.
        let outlives = |value: VReg| {
            self.values[value.index()].replaced_in.is_some_and(|block| flow.dominators.dominates(block, target))
        };
        let is_worthwhile = ratio < threshold && is_in_no_new_loop && !uses.iter().any(|each| outlives(each.vreg));
        (is_worthwhile && (is_next || !reads)).then(|| Spot::start_of(func, target))
    }
}
