//! One pass over the instructions, which finds each value's definition and uses, and each instruction's demand.
//!
//! The uses are counted beforehand. A definition comes before its uses in the working order, so it can set aside their
//! place in the pool, and nothing needs sorting.

use std::hint::select_unpredictable;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{Constraint, Effects, Function, Inst, InstId, Opcode, Operand, Role, VReg};

use super::{Demand, Form, Life, Liveness, Place, Use, UseKind, Value};
use crate::Point;
use crate::branchless::only_if;

struct Scan<'a> {
    func: &'a Function,
    rematerialise: bool,
    lives: &'a mut [Life],
    uses: &'a mut [Use],
    defined: &'a mut Vec<VReg>,
    demands: &'a mut Vec<Demand>,
    /// The start of the part of `uses` that no value has yet.
    unclaimed: u32,
    frequency: f32,
}

/// Fills in all but the ranges. A value's end is for now that of its last use.
pub(super) fn run(liveness: &mut Liveness, func: &Function, rematerialise: bool) {
    let Liveness { lives, uses, defined, demands, places, forms, .. } = liveness;
    let total = count_uses(func, lives);
    uses.resize(uses.len().max(total), Use { point: Point::NEVER, frequency: 0.0, kind: UseKind::Reg });
    places.resize(func.insts.len() + 2, Place { block: Block::ENTRY, demands_before: 0 });
    forms.resize(func.insts.len(), Form::Empty);
    demands.clear();
    defined.clear();
    // Growing by doubling would touch twice the pages, which is what a short run spends its time on.
    defined.reserve(func.vregs.len());
    let mut scan = Scan { func, rematerialise, lives, uses, defined, demands, unclaimed: 0, frequency: 0.0 };
    for (block, data) in &func.blocks {
        scan.frequency = data.frequency;
        let insts = data.insts.range();
        if !data.params.is_empty() {
            scan.params(block, Point::entry(InstId::new(insts.start)));
        }
        let records = places[data.insts].iter_mut().zip(&mut forms[data.insts]);
        for ((index, inst), (place, form)) in insts.clone().zip(&func.insts[data.insts]).zip(records) {
            *place = Place { block, demands_before: scan.demands.len() as u32 };
            let is_empty = inst.operands.is_empty() & (inst.clobbers == 0);
            *form = if is_empty { Form::Empty } else { scan.instruction(InstId::new(index), inst) };
        }
        if !data.args.is_empty() {
            scan.arguments(block, Point::entry(InstId::new(insts.end - 1)));
        }
    }
    places[func.insts.len()..].fill(Place { block: Block::ENTRY, demands_before: demands.len() as u32 });
}

/// Leaves each value's count as the start of its uses, and returns the sum. Operands that no instruction has any more
/// are counted too, which only leaves gaps.
fn count_uses(func: &Function, lives: &mut Vec<Life>) -> usize {
    refill(lives, func.vregs.len(), Life { value: Value::UNUSED, uses: Span::default(), ranges: Span::default() });
    let (lives, mut total) = (&mut lives[..], func.block_values.len());
    for operand in &func.operands {
        lives[operand.vreg.index()].uses.start += u32::from(!operand.is_def());
        total += usize::from(!operand.is_def());
    }
    func.block_values.iter().for_each(|value| lives[value.index()].uses.start += 1);
    total
}

impl Scan<'_> {
    #[inline]
    fn params(&mut self, block: Block, start: Point) {
        for &param in self.func.params(block) {
            self.define(param, Value { def: start, end: start.next(), ..Value::UNUSED });
        }
    }

    #[inline]
    fn arguments(&mut self, block: Block, point: Point) {
        let func = self.func;
        for (&arg, &param) in func.args(block).iter().zip(func.params(func.edges(block)[0].to)) {
            self.read(arg, point, UseKind::Argument(param));
        }
    }

    #[inline(always)]
    fn instruction(&mut self, id: InstId, inst: &Inst) -> Form {
        let operands = self.func.operands(inst);
        let (mut demand, mut form, mut tied) = (Demand::nothing(id), Form::Reads, 0u64);
        let mut uses = operands;
        while let [def, rest @ ..] = uses
            && def.is_def()
        {
            let rematerialisable = self.result(id, inst, *def, &mut demand);
            tied |= if let Constraint::Tied(to) = def.constraint { 1 << (to % 64) } else { 0 };
            let is_plain = (uses.len() == operands.len()) & (def.role == Role::Def) & (tied & !0b10 == 0);
            form = select_unpredictable(tied == 0, Form::Computes, Form::Updates);
            form = select_unpredictable(rematerialisable, Form::Constant, form);
            form = select_unpredictable(is_plain, form, Form::Other);
            uses = rest;
        }
        for (index, &Operand { vreg, role, constraint }) in (operands.len() - uses.len()..).zip(uses) {
            let (mut point, mut kind) = (Point::early(id), UseKind::Reg);
            if role == Role::LateUse {
                (point, form) = (Point::late(id), Form::Other);
                demand.late |= constraint.fixed().into_iter().collect();
            }
            if let Constraint::Fixed(reg) = constraint {
                (point, kind) = (Point::entry(id), UseKind::Fixed(reg));
                demand.early.insert(reg);
            } else if tied.unbounded_shr(index as u32) & 1 != 0 {
                let def = operands.iter().find(|def| def.constraint == Constraint::Tied(index as u8));
                kind = def.map_or(kind, |def| UseKind::Tied(def.vreg));
            } else if (constraint == Constraint::RegOrSlot) & !self.lives[vreg.index()].value.rematerialisable {
                kind = UseKind::RegOrSlot;
            }
            self.read(vreg, point, kind);
        }
        if (inst.clobbers == 0) & (demand.early | demand.late).is_empty() {
            return form;
        }
        let (clobbers, is_call) = (self.func.clobbers(inst), inst.effects.is_full_call());
        self.demands.push(Demand { clobbers, frequency: self.frequency, is_call, ..demand });
        Form::Other
    }

    /// Notes an instruction's definition, and says whether it is rematerialisable.
    #[inline(always)]
    fn result(&mut self, id: InstId, inst: &Inst, def: Operand, demand: &mut Demand) -> bool {
        let (is_early, fixed) = (def.role == Role::EarlyDef, def.constraint.fixed());
        if let Some(reg) = fixed {
            demand.early |= only_if(reg, is_early);
            demand.late.insert(reg);
        }
        let is_repeatable = self.rematerialise & inst.effects.contains(Effects::REMATERIALISABLE);
        let rematerialisable = is_repeatable | (inst.opcode == Opcode::UNDEF);
        let (point, end) = (if is_early { Point::early(id) } else { Point::late(id) }, Point::late(id).next());
        self.define(def.vreg, Value { def: point, end, weight: 0.0, fixed, rematerialisable });
        rematerialisable
    }

    #[inline(always)]
    fn define(&mut self, vreg: VReg, value: Value) {
        let life = &mut self.lives[vreg.index()];
        let count = std::mem::replace(&mut life.uses.start, self.unclaimed);
        (life.value, self.unclaimed) = (value, self.unclaimed + count);
        self.defined.push(vreg);
    }

    #[inline(always)]
    fn read(&mut self, vreg: VReg, point: Point, kind: UseKind) {
        let Life { value, uses, .. } = &mut self.lives[vreg.index()];
        value.end = value.end.max(point.next());
        value.weight += self.frequency;
        self.uses[uses.range().end] = Use { point, frequency: self.frequency, kind };
        uses.len += 1;
    }
}
