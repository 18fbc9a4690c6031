//! A problem as `regalloc2` wants to see it. Instructions and blocks keep their numbers.
//!
//! The library may put moves at the very start of a block, so the exception registers cannot be defined by a landing
//! pad. The invoke defines them instead, and where its result has the same register the two values become one.

use cranelift_entity::EntityRef;
use regalloc2::{Block, Inst, InstRange, Operand, OperandConstraint, OperandKind, OperandPos, PRegSet, RegClass, VReg};
use regatta_graph::Lists;
use regatta_machine::{self as machine, Constraint, Effects, InstId, Opcode, RegSet, Role};

use super::{their_class, their_reg, their_set};
use crate::{Error, Liveness, Point, Problem};

/// A block is cold if it runs this much less often than the header of its loop, or than the entry.
const COLD: f32 = 0.02;

#[derive(Default)]
pub(super) struct View {
    pub liveness: Liveness,
    /// Theirs for each of our values.
    values: Vec<VReg>,
    blocks: Vec<(InstRange, bool)>,
    successors: Lists<Block>,
    predecessors: Lists<Block>,
    params: Lists<VReg>,
    args: Lists<VReg>,
    insts: Vec<InstData>,
    operands: Lists<Operand>,
}

struct InstData {
    clobbers: PRegSet,
    /// For a terminator, whether it has edges.
    branches: Option<bool>,
}

impl View {
    pub(super) fn build(&mut self, problem: &Problem, commuted: &mut Vec<InstId>) -> Result<(), Error> {
        let Problem { func, flow, .. } = *problem;
        if func.vregs.len() >= VReg::MAX {
            return Err(Error::Unsupported(format!("regalloc2 takes fewer than {} values", VReg::MAX)));
        }
        self.liveness.compute(problem, false);
        self.values.clear();
        self.values.extend(func.vregs.iter().map(|(value, data)| VReg::new(value.index(), their_class(data.class))));
        self.blocks.clear();
        self.insts.clear();
        self.operands.clear();
        [&mut self.successors, &mut self.predecessors].into_iter().for_each(Lists::clear);
        [&mut self.params, &mut self.args].into_iter().for_each(Lists::clear);
        for (block, data) in &func.blocks {
            let insts = data.insts.range();
            for index in insts.clone() {
                let edges = (index + 1 == insts.end).then(|| func.edges(block));
                self.add_inst(problem, InstId::new(index), edges, commuted);
            }
            let header = flow.loops.innermost(block).map_or(regatta_graph::Block::ENTRY, |it| flow.loops.header(it));
            let is_cold = data.frequency < COLD * func.blocks[header].frequency;
            self.blocks.push((InstRange::new(Inst::new(insts.start), Inst::new(insts.end)), is_cold));
            self.successors.push(flow.cfg.successors(block).iter().map(|to| Block::new(to.index())));
            self.predecessors.push(flow.cfg.predecessors(block).iter().map(|from| Block::new(from.index())));
            self.params.push(func.params(block).iter().map(|param| self.values[param.index()]));
            self.args.push(func.args(block).iter().map(|arg| self.values[arg.index()]));
        }
        Ok(())
    }

    fn add_inst(&mut self, problem: &Problem, id: InstId, edges: Option<&[machine::Edge]>, commuted: &mut Vec<InstId>) {
        let func = problem.func;
        let inst = &func.insts[id.index()];
        let mut operands = smallvec::SmallVec::<[machine::Operand; 8]>::from_slice(func.operands(inst));
        let lives_on = |operand: machine::Operand| self.liveness.is_live(operand.vreg, Point::late(id));
        if inst.effects.contains(Effects::COMMUTES) && lives_on(operands[1]) && !lives_on(operands[2]) {
            (operands[1].vreg, operands[2].vreg) = (operands[2].vreg, operands[1].vreg);
            commuted.push(id);
        }
        if let (Opcode::COPY, [to, from]) = (inst.opcode, &mut operands[..])
            && matches!((to.constraint, from.constraint), (Constraint::Prefers(_), Constraint::Reg))
        {
            to.constraint = Constraint::Tied(1);
        }
        if inst.opcode == Opcode::RECEIVE && id.index() != 0 {
            operands.clear();
        }
        let firsts = edges.into_iter().flatten().map(|edge| &func.insts(edge.to)[0]);
        for received in firsts.filter(|first| first.opcode == Opcode::RECEIVE).flat_map(|first| func.operands(first)) {
            match operands.iter().find(|each| each.is_def() && each.constraint == received.constraint) {
                Some(result) => self.values[received.vreg.index()] = self.values[result.vreg.index()],
                None => operands.push(*received),
            }
        }
        let written = operands.iter().filter(|each| each.is_def()).filter_map(|each| each.constraint.fixed());
        let clobbers = func.clobbers(inst).for_width(u8::MAX) - written.collect::<RegSet>();
        self.insts.push(InstData { clobbers: their_set(clobbers), branches: edges.map(|edges| !edges.is_empty()) });
        self.operands.push(operands.iter().map(|operand| their_operand(*operand, self.values[operand.vreg.index()])));
    }
}

fn their_operand(operand: machine::Operand, value: VReg) -> Operand {
    let constraint = match operand.constraint {
        Constraint::Reg | Constraint::Prefers(_) => OperandConstraint::Reg,
        Constraint::RegOrSlot => OperandConstraint::Any,
        Constraint::Fixed(reg) => OperandConstraint::FixedReg(their_reg(reg)),
        Constraint::Tied(index) => OperandConstraint::Reuse(index.into()),
    };
    let kind = if operand.is_def() { OperandKind::Def } else { OperandKind::Use };
    let pos = if matches!(operand.role, Role::Use | Role::EarlyDef) { OperandPos::Early } else { OperandPos::Late };
    Operand::new(value, constraint, kind, pos)
}

impl regalloc2::Function for View {
    fn num_insts(&self) -> usize {
        self.insts.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn num_vregs(&self) -> usize {
        self.values.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        self.blocks[block.index()].0
    }

    fn is_block_cold(&self, block: Block) -> bool {
        self.blocks[block.index()].1
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        self.successors.get(block.index())
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        self.predecessors.get(block.index())
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        self.params.get(block.index())
    }

    fn branch_blockparams(&self, block: Block, _: Inst, _: usize) -> &[VReg] {
        self.args.get(block.index())
    }

    fn is_ret(&self, inst: Inst) -> bool {
        self.insts[inst.index()].branches == Some(false)
    }

    fn is_branch(&self, inst: Inst) -> bool {
        self.insts[inst.index()].branches == Some(true)
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        self.operands.get(inst.index())
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.insts[inst.index()].clobbers
    }

    fn spillslot_size(&self, _: RegClass) -> usize {
        1
    }
}
