//! The floor: no value stays in a register from one instruction to the next.

use cranelift_entity::EntityRef;
use regatta_machine::{Constraint, InstId, Operand, RegSet, Role};

use crate::problem::is_tied;
use crate::{Error, Liveness, Plan, Planner, Point, Problem};

/// Gives each operand a register for just its own instruction.
#[derive(Default)]
pub struct SpillAll;

impl Planner for SpillAll {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        let (func, usable) = (problem.func, problem.usable());
        let mut demands = liveness.demands().iter().peekable();
        for (index, inst) in func.insts.iter().enumerate() {
            let (id, operands) = (InstId::new(index), func.operands(inst));
            let (early, late) = (Point::early(id), Point::late(id));
            let demand = demands.next_if(|demand| demand.inst == id);
            let (mut busy_early, mut busy_late) = demand.map_or_else(Default::default, |it| (it.early, it.late));
            let first_piece = plan.pieces.len();
            // What needs a register at both points has the least choice, so chooses first.
            for wanted in [(early, late), (early, early), (late, late)] {
                for (index, operand) in operands.iter().enumerate() {
                    let value = operand.vreg;
                    let is_placed = plan.pieces[first_piece..].iter().any(|piece| piece.value == value);
                    if is_placed || needs_register(liveness, operands, index, id) != Some(wanted) {
                        continue;
                    }
                    let data = func.vregs[value];
                    let mut free = usable & RegSet::of_class(data.class);
                    free = free - if wanted.0 == early { busy_early } else { RegSet::EMPTY };
                    free = free - if wanted.1 == late { busy_late } else { RegSet::EMPTY };
                    if matches!(operand.role, Role::LateUse | Role::EarlyDef) && !liveness.uses(value).is_empty() {
                        free = free - func.clobbers(inst).for_width(data.bytes);
                    }
                    let mut choices = (free - problem.callee_saved()).iter().chain(free.iter());
                    let reg = choices.next().ok_or(Error::OutOfRegisters(id))?;
                    busy_early |= if wanted.0 == early { RegSet::of(reg) } else { RegSet::EMPTY };
                    busy_late |= if wanted.1 == late { RegSet::of(reg) } else { RegSet::EMPTY };
                    plan.hold(value, reg, wanted.0, wanted.1.next());
                }
            }
        }
        Ok(())
    }
}

/// The first and last point at which an operand must have a register of the allocator's choosing.
fn needs_register(liveness: &Liveness, operands: &[Operand], index: usize, inst: InstId) -> Option<(Point, Point)> {
    let (operand, early, late) = (operands[index], Point::early(inst), Point::late(inst));
    let repeatable = liveness.value(operand.vreg).rematerialisable;
    match (operand.role, operand.constraint) {
        (_, Constraint::Fixed(_)) => None,
        (_, Constraint::RegOrSlot) if !repeatable => None,
        (Role::Def | Role::EarlyDef, _) if repeatable => None,
        (Role::LateUse | Role::EarlyDef, _) | (_, Constraint::Tied(_)) => Some((early, late)),
        (Role::Use, _) => (!is_tied(operands, index)).then_some((early, early)),
        (Role::Def, _) => Some((late, late)),
    }
}
