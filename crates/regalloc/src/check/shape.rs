//! The half of the answer's checker that needs no data flow: constraints, the budget, and edits that can be encoded.

use cranelift_entity::EntityRef;
use regatta_machine::{Class, Constraint, Effects, Inst, InstId, Location, Opcode, Operand, Reg, RegSet, Role};

use super::{CheckError, ensure};
use crate::{Action, Allocation, Edit, Problem};

pub(super) fn check(problem: &Problem, answer: &Allocation) -> Result<(), CheckError> {
    let (func, first) = (problem.func, InstId::new(0));
    ensure!(answer.locations.len() == func.operands.len(), first, "there is not one location for each operand");
    ensure!(answer.edits.is_sorted_by_key(|edit| edit.before), first, "the edits are out of order");
    ensure!(answer.commuted.is_sorted_by(|a, b| a < b), first, "the commuted instructions are out of order");
    ensure!(answer.slots.values().all(|size| matches!(size, 4 | 8 | 16)), first, "a slot has a bad size");
    for &id in &answer.commuted {
        let commutes = func.insts.get(id.index()).is_some_and(|inst| inst.effects.contains(Effects::COMMUTES));
        ensure!(commutes, id, "it does not commute");
    }
    let fixed = func.insts.iter().flat_map(|inst| func.operands(inst)).filter_map(|operand| operand.constraint.fixed());
    let named = problem.usable() | fixed.collect();
    let usable = if answer.lingers { named } else { problem.usable() };
    for (index, inst) in func.insts.iter().enumerate() {
        check_operands(problem, answer, usable, InstId::new(index), inst)?;
    }
    let touchable = named | Class::ALL.into_iter().map(|class| problem.isa.class(class).scratch).collect();
    answer.edits.iter().try_for_each(|edit| check_edit(problem, answer, touchable, edit))
}

fn is_repeatable(inst: &Inst) -> bool {
    inst.effects.contains(Effects::REMATERIALISABLE) || inst.opcode == Opcode::UNDEF
}

fn check_operands(
    problem: &Problem,
    answer: &Allocation,
    usable: RegSet,
    id: InstId,
    inst: &Inst,
) -> Result<(), CheckError> {
    let (operands, locations) = (problem.func.operands(inst), &answer.locations[inst.operands]);
    for (index, (operand, &location)) in operands.iter().zip(locations).enumerate() {
        let of_class = RegSet::of_class(problem.func.vregs[operand.vreg].class);
        let is_usable = location.reg().is_some_and(|reg| (usable & of_class).contains(reg));
        let is_met = match operand.constraint {
            Constraint::Reg | Constraint::Prefers(_) => {
                is_usable || (location == Location::NONE && is_repeatable(inst))
            }
            Constraint::RegOrSlot => is_usable || location.slot().is_some_and(|slot| answer.slots.is_valid(slot)),
            Constraint::Fixed(reg) => location == reg.into(),
            Constraint::Tied(to) => is_usable && location == locations[usize::from(to)],
        };
        ensure!(is_met, id, "operand {index} breaks its constraint, {:?}", operand.constraint);
        let collides = |(other, &place): (&Operand, &Location)| {
            place == location && other.is_def() && (operand.is_def() || other.role == Role::EarlyDef)
        };
        ensure!(!operands.iter().zip(locations).take(index).any(collides), id, "operand {index} is overwritten");
    }
    Ok(())
}

fn check_edit(problem: &Problem, answer: &Allocation, touchable: RegSet, edit: &Edit) -> Result<(), CheckError> {
    let (func, isa, id) = (problem.func, problem.isa, edit.before);
    let has_room = func.insts.get(id.index()).is_some_and(|inst| inst.opcode != Opcode::RECEIVE);
    ensure!(has_room, id, "no edit can come before it");
    let fits = |location: Location, bytes: u8| match (location.reg(), location.slot()) {
        (Some(reg), _) => touchable.contains(reg) && (bytes <= 8 || reg.class() == Class::Float),
        (_, slot) => slot.and_then(|slot| answer.slots.get(slot)).is_some_and(|&size| bytes <= size),
    };
    let is_scratch_for = |scratch: Reg, other: Reg| isa.class(other.class()).scratch == scratch;
    let is_sound = match edit.action {
        Action::Copy { from, to, bytes } => {
            let connects = match (from.reg(), to.reg()) {
                (Some(from), Some(to)) => {
                    from.class() == to.class() || is_scratch_for(from, to) || is_scratch_for(to, from)
                }
                (from, to) => from.or(to).is_some(),
            };
            connects && matches!(bytes, 4 | 8 | 16) && fits(from, bytes) && fits(to, bytes)
        }
        Action::Swap { first, second, bytes } => {
            let can_swap = first.class() == second.class() && isa.class(first.class()).swap;
            can_swap && fits(first.into(), bytes) && fits(second.into(), bytes)
        }
        Action::Rematerialise { def, to } => {
            func.insts.get(def.index()).filter(|inst| is_repeatable(inst)).is_some_and(|inst| {
                let class = func.vregs[func.operands(inst)[0].vreg].class;
                fits(to, 0) && to.reg().map_or(inst.opcode == Opcode::UNDEF, |reg| reg.class() == class)
            })
        }
    };
    ensure!(is_sound, id, "the edit before it is impossible: {:?}", edit.action);
    Ok(())
}
