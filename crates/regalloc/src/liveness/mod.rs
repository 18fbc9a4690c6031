//! Where each value is defined, used and live, and which registers each instruction demands.
//!
//! There are no live sets: a value's exact lifetime is a sorted list of ranges of the working order.

mod walk;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, refill};
use regatta_machine::{Clobbers, Constraint, Effects, Function, Inst, InstId, Opcode, Reg, RegSet, Role, VReg};

use crate::{Point, Problem, Range};

/// The lifetimes of one function's values.
#[derive(Default)]
pub struct Liveness {
    values: Vec<Value>,
    uses: Lists<Use>,
    ranges: Lists<Range>,
    demands: Vec<Demand>,
    blocks: Vec<Block>,
    unsorted_uses: Vec<(u32, Use)>,
    walker: walk::Walker,
}

/// The outline of a value's life.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    /// Where it is written: its first live position. [`Point::NEVER`] for a number that the function does not use.
    pub def: Point,
    /// One past its last live position.
    pub end: Point,
    /// The register that its definition fixes.
    pub fixed: Option<Reg>,
    /// Whether it is computed again in place of being stored and reloaded.
    pub rematerialisable: bool,
}

impl Value {
    const UNUSED: Value = Value { def: Point::NEVER, end: Point(0), fixed: None, rematerialisable: false };

    /// Whether it is a block's parameter.
    #[inline]
    pub fn is_param(self) -> bool {
        self.def == Point::entry(self.def.inst())
    }
}

/// One reading of a value.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    /// The value is live up to and including this.
    pub point: Point,
    /// What the reader needs.
    pub kind: UseKind,
}

/// What a use needs of a [`Plan`](crate::Plan).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UseKind {
    /// A register.
    Reg,
    /// Nothing: without a register the slot is read. A rematerialisable value has no slot, so gets [`UseKind::Reg`].
    RegOrSlot,
    /// Nothing: the value is fetched into this register from wherever it is.
    Fixed(Reg),
    /// Nothing: the value is fetched into the register of this definition.
    Tied(VReg),
    /// Nothing: the value is fetched into the place of this block parameter.
    Argument(VReg),
}

/// The particular registers that one instruction takes.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// The instruction.
    pub inst: InstId,
    /// Fixed for a use or an early definition. At the early point each may hold only that operand's value.
    pub early: RegSet,
    /// Fixed for a definition or a late use. At the late point each may hold only that operand's value.
    pub late: RegSet,
    /// No value that is read later survives from the early point to the late point in these.
    pub clobbers: Clobbers,
}

impl Liveness {
    /// Analyses `problem`. Without `rematerialise`, only undefined values count as rematerialisable.
    pub fn compute(&mut self, problem: &Problem, rematerialise: bool) {
        let func = problem.func;
        refill(&mut self.values, func.vregs.len(), Value::UNUSED);
        self.unsorted_uses.clear();
        self.demands.clear();
        self.blocks.clear();
        for (block, data) in &func.blocks {
            self.blocks.resize(data.insts.range().end, block);
            for &param in func.params(block) {
                self.values[param.index()].def = Range::of_block(func, block).start;
            }
            for (index, inst) in data.insts.range().zip(func.insts(block)) {
                self.note_operands(func, InstId::new(index), inst, rematerialise);
            }
            if !data.args.is_empty() {
                let point = Point::entry(InstId::new(data.insts.range().end - 1));
                let pairs = func.args(block).iter().zip(func.params(func.edges(block)[0].to));
                let uses = pairs.map(|(arg, &param)| (arg.as_u32(), Use { point, kind: UseKind::Argument(param) }));
                self.unsorted_uses.extend(uses);
            }
        }
        self.uses.group(func.vregs.len(), &self.unsorted_uses);
        self.find_ranges(problem);
    }

    #[inline]
    fn note_operands(&mut self, func: &Function, id: InstId, inst: &Inst, rematerialise: bool) {
        let operands = func.operands(inst);
        let (mut early, mut late) = (RegSet::EMPTY, RegSet::EMPTY);
        for (index, operand) in operands.iter().enumerate() {
            let value = &mut self.values[operand.vreg.index()];
            let point = if matches!(operand.role, Role::Use | Role::EarlyDef) { Point::early } else { Point::late }(id);
            let fixed = if let Constraint::Fixed(reg) = operand.constraint { Some(reg) } else { None };
            if let Some(reg) = fixed {
                early |= if operand.role == Role::Def { RegSet::EMPTY } else { RegSet::of(reg) };
                late |= if operand.role == Role::Use { RegSet::EMPTY } else { RegSet::of(reg) };
            }
            if operand.is_def() {
                let repeatable = rematerialise && inst.effects.contains(Effects::REMATERIALISABLE);
                (value.def, value.fixed) = (point, fixed);
                value.rematerialisable = repeatable || inst.opcode == Opcode::UNDEF;
                continue;
            }
            let found = match operand.constraint {
                Constraint::Fixed(reg) => Use { point: Point::entry(id), kind: UseKind::Fixed(reg) },
                Constraint::RegOrSlot if !value.rematerialisable => Use { point, kind: UseKind::RegOrSlot },
                _ => {
                    let mut defs = operands.iter().take_while(|each| each.is_def());
                    let tied = defs.find(|def| def.constraint == Constraint::Tied(index as u8));
                    Use { point, kind: tied.map_or(UseKind::Reg, |def| UseKind::Tied(def.vreg)) }
                }
            };
            self.unsorted_uses.push((operand.vreg.as_u32(), found));
        }
        if inst.clobbers != 0 || !(early | late).is_empty() {
            self.demands.push(Demand { inst: id, early, late, clobbers: func.clobbers(inst) });
        }
    }

    fn find_ranges(&mut self, problem: &Problem) {
        self.ranges.clear();
        self.walker.prepare(problem);
        for (index, value) in self.values.iter_mut().enumerate() {
            if value.def == Point::NEVER {
                self.ranges.push([]);
                continue;
            }
            let uses = self.uses.get(index);
            let home = self.blocks[value.def.inst().index()];
            if uses.last().is_none_or(|last| self.blocks[last.point.inst().index()] == home) {
                let written = if value.is_param() { value.def } else { Point::late(value.def.inst()) };
                value.end = uses.iter().fold(written, |last, each| last.max(each.point)).next();
                self.ranges.push([Range { start: value.def, end: value.end }]);
            } else {
                let ranges = self.walker.ranges(problem, &self.blocks, value.def, uses);
                value.end = ranges[ranges.len() - 1].end;
                self.ranges.push(ranges.iter().copied());
            }
        }
    }

    /// The outline of a value's life.
    #[inline]
    pub fn value(&self, value: VReg) -> Value {
        self.values[value.index()]
    }

    /// A value's uses, in the order of their instructions.
    #[inline]
    pub fn uses(&self, value: VReg) -> &[Use] {
        self.uses.get(value.index())
    }

    /// Exactly where a value is live, in order and with a hole between each range and the next. A value that nothing
    /// reads is live just where it is written.
    #[inline]
    pub fn ranges(&self, value: VReg) -> &[Range] {
        self.ranges.get(value.index())
    }

    /// Whether `value` is live at `point`.
    #[inline]
    pub fn is_live(&self, value: VReg, point: Point) -> bool {
        let ranges = self.ranges(value);
        ranges.get(ranges.partition_point(|range| range.end <= point)).is_some_and(|range| range.start <= point)
    }

    /// The instructions with fixed operands or clobbers, in order.
    #[inline]
    pub fn demands(&self) -> &[Demand] {
        &self.demands
    }

    /// The block that `point` is in.
    #[inline]
    pub fn block_at(&self, point: Point) -> Block {
        self.blocks[point.inst().index()]
    }
}
