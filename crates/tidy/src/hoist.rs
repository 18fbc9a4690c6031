//! Loop-invariant code motion and common subexpressions, in one forward sweep.
//!
//! Both trade an instruction for a register, so both hold back where a call or a crowded loop would make that register a
//! spill. Earlier instructions are found through a small two-way hash table, which forgets what is far away.

use std::hash::{Hash, Hasher};

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Loop, refill};
use regatta_machine::{Class, Constraint, Control, Effects, Function, Inst, Isa, Opcode, Operand, RegSet, Tally, VReg};
use rustc_hash::FxHasher;

use crate::motion::{Motion, Spot, is_alike, is_movable};

const MAX_TABLE_SIZE: usize = 512;
/// An instruction is hoisted only if it runs on this share of its loop's iterations.
const LEAST_SHARE_OF_ITERATIONS: f32 = 0.2;
/// Calls that run on this share of the iterations leave a loop only the callee-saved registers.
const CALLING_SHARE: f32 = 0.3;

#[derive(Default)]
pub struct Hoister {
    /// How many values of each class one loop may have hoisted, without calls and with them.
    budgets: [[u8; 2]; 2],
    values: Vec<ValueState>,
    loops: Vec<LoopState>,
    /// The last two instructions of each hash, the later first.
    table: Vec<[Option<Available>; 2]>,
}

#[derive(Clone, Copy)]
struct ValueState {
    /// Itself, or the equal value that replaces it.
    name: VReg,
    home: Block,
    /// Some use overwrites it or needs it in a fixed register, where a shared value would have to be copied.
    is_consumed: bool,
    uses: u8,
    /// The instruction that makes it, if it is a constant that was left for its one user.
    constant: Option<u32>,
    /// The last loop that it was hoisted from.
    left: Option<Loop>,
}

#[derive(Clone, Copy, Default)]
struct LoopState {
    /// Of all the calls inside.
    call_frequency: f32,
    hoisted: [u8; 2],
}

#[derive(Clone, Copy)]
struct Available {
    inst: u32,
    /// How many calls came before it in the working order.
    calls_before: u32,
}

impl Hoister {
    pub fn run(&mut self, func: &mut Function, flow: &Flow, isa: &Isa, motion: &mut Motion, tally: &mut Tally) {
        self.budgets = budgets(isa);
        self.survey(func, flow);
        refill(&mut self.table, func.insts.len().next_power_of_two().min(MAX_TABLE_SIZE), [None; 2]);
        let mut calls = 0;
        for block in func.blocks.keys() {
            for &param in func.params(block) {
                self.values[param.index()].home = block;
            }
            for index in func.blocks[block].insts.range() {
                let inst = func.insts[index];
                // An invoke's results exist only beyond it.
                let home = if inst.control == Control::Invoke { func.edges(block)[0].to } else { block };
                for operand in &mut func.operands[inst.operands] {
                    let state = &mut self.values[operand.vreg.index()];
                    if operand.is_def() {
                        state.home = home;
                    }
                    operand.vreg = state.name;
                }
                calls += u32::from(inst.effects.contains(Effects::CALLS));
                let this = Available { inst: index as u32, calls_before: calls };
                if is_movable(func, &inst, Effects::empty()) {
                    self.improve(func, flow, motion, this, tally);
                } else if Effects::TRAPS.contains(inst.effects) {
                    // What may trap or needs fixed registers cannot move, but an earlier one will do in its stead.
                    self.merge(func, flow, motion, this, tally);
                }
            }
            let args = func.blocks[block].args;
            func.block_values[args].iter_mut().for_each(|arg| *arg = self.values[arg.index()].name);
        }
    }

    fn survey(&mut self, func: &Function, flow: &Flow) {
        self.values.clear();
        let fresh =
            |name| ValueState { name, home: Block::ENTRY, is_consumed: false, uses: 0, constant: None, left: None };
        self.values.extend(func.vregs.keys().map(fresh));
        refill(&mut self.loops, flow.loops.all().len(), LoopState::default());
        for (block, data) in &func.blocks {
            for inst in func.insts(block) {
                let operands = func.operands(inst);
                for operand in operands {
                    let uses = &mut self.values[operand.vreg.index()].uses;
                    *uses = uses.saturating_add((!operand.is_def()).into());
                    let consumed = match operand.constraint {
                        Constraint::Fixed(_) => operand,
                        Constraint::Tied(index) if !inst.effects.contains(Effects::COMMUTES) => {
                            &operands[usize::from(index)]
                        }
                        _ => continue,
                    };
                    self.values[consumed.vreg.index()].is_consumed = true;
                }
                if let (true, Some(around)) = (inst.effects.contains(Effects::CALLS), flow.loops.innermost(block)) {
                    self.loops[around.index()].call_frequency += data.frequency;
                }
            }
            for arg in func.args(block) {
                (self.values[arg.index()].is_consumed, self.values[arg.index()].uses) = (true, u8::MAX);
            }
        }
        for each in flow.loops.all() {
            if let Some(parent) = flow.loops.parent(each) {
                self.loops[parent.index()].call_frequency += self.loops[each.index()].call_frequency;
            }
        }
    }

    fn improve(&mut self, func: &mut Function, flow: &Flow, motion: &mut Motion, this: Available, tally: &mut Tally) {
        let index = this.inst as usize;
        let (inst, block) = (func.insts[index], motion.spot(index).block);
        let state = &mut self.values[func.operands(&inst)[0].vreg.index()];
        // A constant that its user consumes is made where it is needed for the price of the copy that sharing would cost.
        if inst.effects.contains(Effects::REMATERIALISABLE) && state.is_consumed {
            state.constant = Some(this.inst).filter(|_| state.uses == 1);
            return;
        }
        if matches!(inst.opcode, Opcode::UNDEF | Opcode::COPY) || self.merge(func, flow, motion, this, tally) {
            return;
        }
        let Some(target) = self.hoisted_block(func, flow, block, &inst) else { return };
        motion.move_to(index, Spot::end_of(func, target));
        for operand in func.operands(&inst) {
            let state = &mut self.values[operand.vreg.index()];
            if let Some(constant) = state.constant.take() {
                motion.move_to(constant as usize, Spot::end_of(func, target));
            } else if operand.is_def() {
                state.home = target;
            }
        }
        tally.add("hoisted", 1);
    }

    /// Replaces an instruction by an earlier one that computes the same, and says whether there was one.
    fn merge(
        &mut self,
        func: &mut Function,
        flow: &Flow,
        motion: &mut Motion,
        this: Available,
        tally: &mut Tally,
    ) -> bool {
        let index = this.inst as usize;
        let (inst, block) = (func.insts[index], motion.spot(index).block);
        let Some(value) = func.operands(&inst).first().filter(|first| first.is_def()).map(|def| def.vreg) else {
            return false;
        };
        let bucket = self.bucket(func, &inst);
        let has_opcode = |earlier: &Available| func.insts[earlier.inst as usize].opcode == inst.opcode;
        let earlier = self.table[bucket].into_iter().flatten().filter(has_opcode).find(|earlier| {
            let (theirs, spot) = (&func.insts[earlier.inst as usize], motion.spot(earlier.inst as usize));
            let is_near = if motion.is_in_place(earlier.inst as usize) {
                let is_constant = inst.effects.contains(Effects::REMATERIALISABLE);
                earlier.calls_before == this.calls_before
                    && (!is_constant || spot.block == block || flow.dominators.immediate(block) == Some(spot.block))
            } else {
                flow.loops.depth(block) > flow.loops.depth(spot.block)
            };
            is_near && self.computes_same(func, theirs, &inst) && flow.dominators.dominates(spot.block, block)
        });
        let Some(earlier) = earlier else {
            self.table[bucket] = [Some(this), self.table[bucket][0]];
            return false;
        };
        let name = func.operands(&func.insts[earlier.inst as usize])[0].vreg;
        func.vregs[name].bytes = func.vregs[name].bytes.max(func.vregs[value].bytes);
        self.values[value.index()].name = name;
        self.values[name.index()].uses = u8::MAX;
        motion.delete(index);
        tally.add("merged", 1);
        true
    }

    /// The block before the outermost loop that `inst` should leave. The loops' budgets are charged for it.
    fn hoisted_block(&mut self, func: &Function, flow: &Flow, block: Block, inst: &Inst) -> Option<Block> {
        let [def, uses @ ..] = func.operands(inst) else { return None };
        let class = func.vregs[def.vreg].class;
        let mut target = block;
        while let Some(around) = flow.loops.innermost(target) {
            let header = flow.loops.header(around);
            let Some(before) = flow.dominators.immediate(header) else { break };
            let frequency = func.blocks[target].frequency;
            let is_hot = frequency >= LEAST_SHARE_OF_ITERATIONS * func.blocks[header].frequency
                && frequency > 1.5 * func.blocks[before].frequency;
            let mut states = uses.iter().map(|operand| (operand.vreg, self.values[operand.vreg.index()]));
            if !is_hot
                || !states.clone().all(|(_, it)| it.constant.is_some() || flow.dominators.dominates(it.home, before))
            {
                break;
            }
            // It takes over the register of an operand that was hoisted for its sake alone.
            let inherits =
                states.any(|(vreg, it)| it.uses == 1 && it.left == Some(around) && func.vregs[vreg].class == class);
            if !inherits && !self.spend_register(func, flow, around, class) {
                break;
            }
            self.values[def.vreg.index()].left = Some(around);
            target = before;
        }
        (target != block).then_some(target)
    }

    fn spend_register(&mut self, func: &Function, flow: &Flow, around: Loop, class: Class) -> bool {
        let state = &mut self.loops[around.index()];
        let calls = state.call_frequency >= CALLING_SHARE * func.blocks[flow.loops.header(around)].frequency;
        let has_room = state.hoisted[class as usize] < self.budgets[usize::from(calls)][class as usize];
        state.hoisted[class as usize] += u8::from(has_room);
        has_room
    }

    fn computes_same(&self, func: &Function, one: &Inst, other: &Inst) -> bool {
        let (ours, theirs) = (func.operands(one), func.operands(other));
        let is_same_use = |(our, their): (&Operand, &Operand)| {
            let constants = || self.own_constant(func, our).zip(self.own_constant(func, their));
            our == their || our.constraint == their.constraint && constants().is_some_and(|(a, b)| is_alike(a, b))
        };
        // A quotient and a remainder may differ only in the register that they come out in.
        is_alike(one, other)
            && (ours.len(), ours[0].constraint) == (theirs.len(), theirs[0].constraint)
            && ours[1..].iter().zip(&theirs[1..]).all(is_same_use)
    }

    /// The instruction that makes a constant for this operand alone.
    fn own_constant<'f>(&self, func: &'f Function, operand: &Operand) -> Option<&'f Inst> {
        self.values[operand.vreg.index()].constant.map(|index| &func.insts[index as usize])
    }

    fn bucket(&self, func: &Function, inst: &Inst) -> usize {
        let mut hasher = FxHasher::default();
        (inst.opcode, inst.immediate, inst.address).hash(&mut hasher);
        let shared = func.operands(inst)[1..].iter().filter(|operand| self.own_constant(func, operand).is_none());
        shared.for_each(|operand| operand.vreg.hash(&mut hasher));
        hasher.finish() as usize & (self.table.len() - 1)
    }
}

/// A loop's own values need most of the integer registers, but few of the floats. Across calls they need four.
fn budgets(isa: &Isa) -> [[u8; 2]; 2] {
    let [integers, floats] = Class::ALL.map(|class| isa.class(class).allocation_order.len() as u8);
    let saved = isa.convention.callee_saved | isa.convention.callee_saved_low;
    let across_calls = Class::ALL.map(|class| ((saved & RegSet::of_class(class)).len() as u8).saturating_sub(4) / 2);
    [[integers * 2 / 5, floats * 2 / 3], across_calls]
}
