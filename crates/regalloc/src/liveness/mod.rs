//! Where each value is defined, used and live, and which registers each instruction demands.
//!
//! There are no live sets: a value's exact lifetime is a sorted list of ranges of the working order.

mod walk;

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{Block, Span, refill};
use regatta_machine::{
    Clobbers, Constraint, Edge, Effects, Function, Inst, InstId, Opcode, Operand, Reg, RegSet, Role, VReg,
};

use crate::{Point, Problem, Range};

/// The lifetimes of one function's values.
#[derive(Default)]
pub struct Liveness {
    lives: Vec<Life>,
    /// The values in the order of their definitions.
    defined: Vec<VReg>,
    uses: Vec<Use>,
    ranges: Vec<Range>,
    forms: Vec<Form>,
    outlines: Vec<Outline>,
    demands: Vec<Demand>,
    blocks: Vec<Block>,
    unsorted_uses: Vec<(VReg, Use)>,
    walker: walk::Walker,
}

#[derive(Clone, Copy)]
struct Life {
    value: Value,
    uses: Span,
    ranges: Span,
}

/// The shape of an instruction's operands. All but the last are free of demands, late uses and early definitions,
/// and let the sweeps take a short cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// No operands.
    Empty,
    /// The definition of a rematerialisable value.
    Constant,
    /// Only uses.
    Reads,
    /// One definition, then uses.
    Computes,
    /// One definition that is tied to operand 1, then uses.
    Updates,
    Other,
}

/// A block's place in the order and in the flow graph.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub range: Range,
    /// Its only predecessor, unless it is a join: the entry, or a block with parameters or several predecessors.
    pub follows: PackedOption<Block>,
    /// The join that it jumps to.
    pub joins: PackedOption<Block>,
}

/// The outline of a value's life.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    /// Where it is written: its first live position. [`Point::NEVER`] for a number that the function does not use.
    pub def: Point,
    /// One past its last live position.
    pub end: Point,
    /// The sum of the frequencies of its uses.
    pub weight: f32,
    /// The register that its definition fixes.
    pub fixed: Option<Reg>,
    /// Whether it is computed again in place of being stored and reloaded.
    pub rematerialisable: bool,
}

impl Value {
    const UNUSED: Value = Value { def: Point::NEVER, end: Point(0), weight: 0.0, fixed: None, rematerialisable: false };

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
    /// The frequency of its block.
    pub frequency: f32,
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

impl Demand {
    /// The demand of an instruction that takes no particular register.
    #[inline]
    pub fn nothing(inst: InstId) -> Demand {
        Demand { inst, early: RegSet::EMPTY, late: RegSet::EMPTY, clobbers: Clobbers::default() }
    }
}

impl Liveness {
    /// Analyses `problem`. Without `rematerialise`, only undefined values count as rematerialisable.
    pub fn compute(&mut self, problem: &Problem, rematerialise: bool) {
        let func = problem.func;
        let unused = Life { value: Value::UNUSED, uses: Span::default(), ranges: Span::default() };
        refill(&mut self.lives, func.vregs.len(), unused);
        self.defined.clear();
        self.unsorted_uses.clear();
        self.demands.clear();
        // Growing by doubling would touch twice the pages, which is what a short run spends its time on.
        self.defined.reserve(func.vregs.len());
        self.unsorted_uses.reserve(func.operands.len() + func.block_values.len());
        refill(&mut self.blocks, func.insts.len(), Block::ENTRY);
        refill(&mut self.forms, func.insts.len(), Form::Empty);
        self.outline_blocks(problem);
        for (block, data) in &func.blocks {
            let start = Point::entry(InstId::from_u32(data.insts.start));
            for &param in func.params(block) {
                self.note_def(param, Value { def: start, end: start.next(), ..Value::UNUSED });
            }
            for (index, inst) in data.insts.range().zip(func.insts(block)) {
                self.blocks[index] = block;
                if !inst.operands.is_empty() || inst.clobbers != 0 {
                    self.forms[index] =
                        self.note_operands(func, InstId::new(index), inst, data.frequency, rematerialise);
                }
            }
            if !data.args.is_empty() {
                let (point, frequency) = (Point::entry(InstId::new(data.insts.range().end - 1)), data.frequency);
                for (&arg, &param) in func.args(block).iter().zip(func.params(func.edges(block)[0].to)) {
                    self.note_use(arg, Use { point, frequency, kind: UseKind::Argument(param) });
                }
            }
        }
        self.sort_uses();
        self.find_ranges(problem);
    }

    fn outline_blocks(&mut self, problem: &Problem) {
        let Problem { func, flow, .. } = *problem;
        self.outlines.clear();
        self.outlines.extend(func.blocks.keys().map(|block| {
            let follows = (!problem.is_join(block)).then(|| flow.cfg.predecessors(block)[0]).into();
            Outline { range: Range::of_block(func, block), follows, joins: None.into() }
        }));
        for (block, data) in &func.blocks {
            if let [Edge { to, .. }] = func.edges[data.edges]
                && self.outlines[to.index()].follows.is_none()
            {
                self.outlines[block.index()].joins = to.into();
            }
        }
    }

    #[inline]
    fn note_operands(&mut self, func: &Function, id: InstId, inst: &Inst, frequency: f32, rematerialise: bool) -> Form {
        let (operands, early, late) = (func.operands(inst), Point::early(id), Point::late(id));
        let mut demand = Demand::nothing(id);
        let (mut form, mut tied) = (Form::Reads, 0u64);
        for (index, &Operand { vreg, role, constraint }) in operands.iter().enumerate() {
            let point = if matches!(role, Role::Use | Role::EarlyDef) { early } else { late };
            let mut fixed = None;
            if let Constraint::Fixed(reg) = constraint {
                demand.early |= if role == Role::Def { RegSet::EMPTY } else { RegSet::of(reg) };
                demand.late |= if role == Role::Use { RegSet::EMPTY } else { RegSet::of(reg) };
                fixed = Some(reg);
            }
            if matches!(role, Role::Def | Role::EarlyDef) {
                let repeatable = rematerialise & inst.effects.contains(Effects::REMATERIALISABLE);
                let rematerialisable = repeatable | (inst.opcode == Opcode::UNDEF);
                self.note_def(vreg, Value { def: point, end: late.next(), weight: 0.0, fixed, rematerialisable });
                tied |= if let Constraint::Tied(to) = constraint { 1 << to } else { 0 };
                form = match tied {
                    _ if index > 0 || role == Role::EarlyDef => Form::Other,
                    _ if rematerialisable => Form::Constant,
                    0 => Form::Computes,
                    0b10 => Form::Updates,
                    _ => Form::Other,
                };
                continue;
            }
            let folds = (constraint == Constraint::RegOrSlot) & !self.value(vreg).rematerialisable;
            let mut found = Use { point, frequency, kind: if folds { UseKind::RegOrSlot } else { UseKind::Reg } };
            if let Some(reg) = fixed {
                (found.point, found.kind) = (Point::entry(id), UseKind::Fixed(reg));
            } else if tied.unbounded_shr(index as u32) & 1 != 0 {
                let def = operands.iter().find(|def| def.constraint == Constraint::Tied(index as u8));
                found.kind = def.map_or(found.kind, |def| UseKind::Tied(def.vreg));
            }
            form = if role == Role::LateUse { Form::Other } else { form };
            self.note_use(vreg, found);
        }
        if inst.clobbers == 0 && (demand.early | demand.late).is_empty() {
            return form;
        }
        self.demands.push(Demand { clobbers: func.clobbers(inst), ..demand });
        Form::Other
    }

    #[inline]
    fn note_def(&mut self, vreg: VReg, value: Value) {
        self.lives[vreg.index()].value = value;
        self.defined.push(vreg);
    }

    #[inline]
    fn note_use(&mut self, vreg: VReg, found: Use) {
        let Life { value, uses, .. } = &mut self.lives[vreg.index()];
        value.end = value.end.max(found.point.next());
        value.weight += found.frequency;
        uses.len += 1;
        self.unsorted_uses.push((vreg, found));
    }

    /// A counting sort, which fills each value's span from the back.
    fn sort_uses(&mut self) {
        let mut end = 0;
        for life in &mut self.lives {
            end += life.uses.len;
            life.uses.start = end;
        }
        self.uses.resize(self.unsorted_uses.len(), Use { point: Point::NEVER, frequency: 0.0, kind: UseKind::Reg });
        for &(value, found) in self.unsorted_uses.iter().rev() {
            let uses = &mut self.lives[value.index()].uses;
            uses.start -= 1;
            self.uses[uses.start as usize] = found;
        }
    }

    fn find_ranges(&mut self, problem: &Problem) {
        self.ranges.clear();
        self.ranges.reserve(2 * self.defined.len());
        self.walker.prepare(problem, &self.outlines);
        for value in &self.defined {
            let Life { value, uses, ranges } = &mut self.lives[value.index()];
            let (home, first) = (self.blocks[value.def.inst().index()], self.ranges.len());
            if value.end <= self.outlines[home.index()].range.end {
                self.ranges.push(Range { start: value.def, end: value.end });
            } else {
                self.walker.walk(problem, &self.blocks, value.def, &self.uses[*uses], &mut self.ranges);
                value.end = self.ranges[self.ranges.len() - 1].end;
            }
            *ranges = Span::between(first, self.ranges.len());
        }
    }

    /// The outline of a value's life.
    #[inline]
    pub fn value(&self, value: VReg) -> Value {
        self.lives[value.index()].value
    }

    /// A value's uses, in the order of their instructions.
    #[inline]
    pub fn uses(&self, value: VReg) -> &[Use] {
        &self.uses[self.lives[value.index()].uses]
    }

    /// Exactly where a value is live, in order and with a hole between each range and the next. A value that nothing
    /// reads is live just where it is written.
    #[inline]
    pub fn ranges(&self, value: VReg) -> &[Range] {
        &self.ranges[self.lives[value.index()].ranges]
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

    /// The values in the order of their definitions.
    #[inline]
    pub fn defined(&self) -> &[VReg] {
        &self.defined
    }

    #[inline]
    pub(crate) fn forms(&self, insts: Span) -> &[Form] {
        &self.forms[insts]
    }

    #[inline]
    pub(crate) fn outline(&self, block: Block) -> &Outline {
        &self.outlines[block.index()]
    }

    /// The block that `point` is in.
    #[inline]
    pub fn block_at(&self, point: Point) -> Block {
        self.blocks[point.inst().index()]
    }
}
