//! Checks what allocators assume of a function: its order, its edges, its operands' constraints, and SSA form.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Constraint, Effects, Inst, InstId, Opcode, Operand, RegSet, Role, VReg};

use super::{CheckError, ensure};
use crate::{Point, Problem};

/// Checks that `problem` is one that every allocator can take.
pub fn check_problem(problem: &Problem) -> Result<(), CheckError> {
    let func = problem.func;
    let mut next = 0;
    for (block, data) in &func.blocks {
        let (first, insts) = (InstId::new(next), data.insts.range());
        let follows = insts.start == next && !insts.is_empty() && insts.end <= func.insts.len();
        ensure!(follows, first, "{block} is empty or does not follow the block before");
        ensure!(problem.flow.cfg.is_reachable(block), first, "{block} is unreachable");
        ensure!(data.frequency.is_finite() && data.frequency >= 0.0, first, "{block} has no proper frequency");
        next = insts.end;
    }
    ensure!(next == func.insts.len(), InstId::new(next), "the instruction is in no block");
    check_order(problem)?;
    let (mut owned, mut passed) = (vec![false; func.operands.len()], vec![false; func.block_values.len()]);
    for (block, data) in &func.blocks {
        check_edges(problem, block)?;
        let is_own = data.args.range().all(|each| !std::mem::replace(&mut passed[each], true));
        ensure!(is_own, first_inst(problem, block), "the arguments of {block} belong to another block too");
        for index in data.insts.range() {
            let (id, inst) = (InstId::new(index), &func.insts[index]);
            let is_own = inst.operands.range().all(|each| !std::mem::replace(&mut owned[each], true));
            ensure!(is_own, id, "its operands belong to another instruction too");
            let may_receive = index == data.insts.range().start && data.params.is_empty();
            ensure!(inst.opcode != Opcode::RECEIVE || may_receive, id, "`receive` is not the first thing in its block");
            check_operands(problem, id, inst)?;
        }
    }
    check_ssa(problem)
}

fn first_inst(problem: &Problem, block: Block) -> InstId {
    InstId::from_u32(problem.func.blocks[block].insts.start)
}

fn check_order(problem: &Problem) -> Result<(), CheckError> {
    let (func, flow) = (problem.func, problem.flow);
    for block in func.blocks.keys() {
        let first = first_inst(problem, block);
        let is_late = flow.dominators.immediate(block).is_none_or(|above| above < block);
        ensure!(is_late, first, "{block} comes before its dominator");
        let sources = flow.cfg.predecessors(block);
        let is_entered =
            if block == Block::ENTRY { sources.is_empty() } else { sources.iter().any(|&from| from < block) };
        ensure!(is_entered, first, "{block} is entered only by edges that lead backwards");
        ensure!(flow.loops.order()[block.index()] == block, first, "{block} is out of the working order");
    }
    Ok(())
}

fn check_edges(problem: &Problem, block: Block) -> Result<(), CheckError> {
    let func = problem.func;
    let last = InstId::new(func.blocks[block].insts.range().end - 1);
    let (terminator, edges, args) = (&func.insts[last.index()], func.edges(block), func.args(block));
    if terminator.opcode == Opcode::JUMP {
        let is_plain = edges.len() == 1 && terminator.operands.is_empty() && terminator.clobbers == 0;
        ensure!(is_plain, last, "a jump has one edge, and no operands or clobbers");
        let classes = |values: &'_ [VReg]| values.iter().map(|&value| func.vregs[value].class).collect::<Vec<_>>();
        let matches = classes(args) == classes(func.params(edges[0].to));
        ensure!(matches, last, "the arguments do not match the parameters of {}", edges[0].to);
        return Ok(());
    }
    ensure!(args.is_empty(), last, "only a jump has arguments");
    for edge in edges {
        let is_private = problem.flow.cfg.predecessors(edge.to).len() == 1 && func.params(edge.to).is_empty();
        ensure!(is_private, last, "the edge to {} is critical or leads to parameters", edge.to);
    }
    Ok(())
}

fn check_operands(problem: &Problem, id: InstId, inst: &Inst) -> Result<(), CheckError> {
    let (func, operands) = (problem.func, problem.func.operands(inst));
    ensure!(operands.is_sorted_by_key(|each| !each.is_def()), id, "a definition follows a use");
    let folds = operands.iter().filter(|each| each.constraint == Constraint::RegOrSlot).count();
    ensure!(folds <= 1, id, "more than one operand may be a slot");
    let use_at = |index: u8| operands.get(usize::from(index)).filter(|each| each.role == Role::Use);
    let class = |operand: &Operand| func.vregs[operand.vreg].class;
    for (index, operand) in operands.iter().enumerate() {
        ensure!(func.vregs.is_valid(operand.vreg), id, "{} does not exist", operand.vreg);
        ensure!(matches!(func.vregs[operand.vreg].bytes, 4 | 8 | 16), id, "{} has a bad width", operand.vreg);
        let is_sound = match operand.constraint {
            Constraint::Reg => true,
            Constraint::RegOrSlot => !operand.is_def(),
            Constraint::Fixed(reg) => {
                let destroyed = func.clobbers(inst).for_width(func.vregs[operand.vreg].bytes);
                let lost = if operand.role == Role::LateUse { destroyed } else { RegSet::EMPTY };
                let clashes = operands[..index].iter().any(|other| fixed_operands_clash(*operand, *other));
                reg.class() == class(operand) && !(func.reserved | lost).contains(reg) && !clashes
            }
            Constraint::Tied(to) => {
                let is_plain =
                    use_at(to).is_some_and(|it| it.constraint == Constraint::Reg && class(it) == class(operand));
                let is_alone = operands[..index].iter().all(|other| other.constraint != operand.constraint);
                operand.role == Role::Def && is_plain && is_alone && to < 64
            }
            Constraint::Prefers(to) => operand.is_def() && operands.get(usize::from(to)).is_some_and(|it| !it.is_def()),
        };
        ensure!(is_sound, id, "operand {index} cannot be {:?}", operand.constraint);
    }
    if inst.effects.contains(Effects::COMMUTES) {
        let is_pair = use_at(1).zip(use_at(2)).is_some_and(|(first, second)| class(first) == class(second));
        ensure!(is_pair, id, "it commutes, but operands 1 and 2 are not uses of one class");
    }
    if inst.effects.contains(Effects::REMATERIALISABLE) || inst.opcode == Opcode::UNDEF {
        let is_free = matches!(operands, [Operand { role: Role::Def, constraint: Constraint::Reg, .. }]);
        ensure!(is_free && inst.clobbers == 0, id, "it is rematerialisable, but is more than one plain definition");
    }
    Ok(())
}

fn fixed_operands_clash(first: Operand, second: Operand) -> bool {
    let share_a_value = first.vreg == second.vreg;
    let follow_on = matches!((first.role, second.role), (Role::Use, Role::Def) | (Role::Def, Role::Use));
    first.constraint == second.constraint && !share_a_value && !follow_on
}

fn check_ssa(problem: &Problem) -> Result<(), CheckError> {
    let func = problem.func;
    // For each value, the block and position from which it may be read.
    let mut defs: Vec<Option<(Block, Point)>> = vec![None; func.vregs.len()];
    for (block, data) in &func.blocks {
        let mut define = |value: VReg, id: InstId, from: (Block, Point)| {
            ensure!(defs[value.index()].replace(from).is_none(), id, "{value} is defined twice");
            Ok(())
        };
        let first = first_inst(problem, block);
        func.params(block).iter().try_for_each(|&param| define(param, first, (block, Point::entry(first))))?;
        for index in data.insts.range() {
            let id = InstId::new(index);
            for def in func.operands(&func.insts[index]).iter().filter(|each| each.is_def()) {
                let is_result = index + 1 == data.insts.range().end && matches!(def.constraint, Constraint::Fixed(_));
                let from = match func.edges(block).first() {
                    Some(edge) if is_result => (edge.to, Point(0)),
                    _ if index + 1 == data.insts.range().end => (block, Point::NEVER),
                    _ => (block, Point::late(id)),
                };
                define(def.vreg, id, from)?;
            }
        }
    }
    for (block, data) in &func.blocks {
        for index in data.insts.range() {
            let id = InstId::new(index);
            let args = if index + 1 == data.insts.range().end { func.args(block) } else { &[] };
            let uses = func.operands(&func.insts[index]).iter().filter(|each| !each.is_def()).map(|each| &each.vreg);
            for &value in uses.chain(args) {
                let is_available = defs[value.index()].is_some_and(|(home, from)| {
                    from <= Point::entry(id) && problem.flow.dominators.dominates(home, block)
                });
                ensure!(is_available, id, "no definition of {value} dominates this use");
            }
        }
    }
    Ok(())
}
