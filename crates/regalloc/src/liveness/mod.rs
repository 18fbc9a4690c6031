//! Where each value is defined, used and live, and which registers each instruction demands.
//!
//! There are no live sets: a value's exact lifetime is a sorted list of ranges of the working order. [`scan`] finds the
//! definitions and uses, and [`walk`] the ranges of the values that leave their blocks. The blocks' [`outline`]s and the
//! instructions' forms are by-products, which spare every later sweep the same questions.

mod outline;
mod scan;
mod walk;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Loop, Loops, Span};
use regatta_machine::{Clobbers, Function, Inst, InstId, Reg, RegSet, VReg};

pub(crate) use self::outline::Outline;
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
    joins: Vec<Block>,
    demands: Vec<Demand>,
    /// For each instruction, and two more.
    places: Vec<Place>,
    walker: walk::Walker,
}

#[derive(Clone, Copy)]
struct Life {
    value: Value,
    uses: Span,
    ranges: Span,
}

/// Where an instruction stands.
#[derive(Clone, Copy)]
struct Place {
    block: Block,
    demands_before: u32,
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
    /// The frequency of its block.
    pub frequency: f32,
    /// Whether it is a call that only the callee-saved registers survive.
    pub is_call: bool,
}

impl Demand {
    /// The demand of an instruction that takes no particular register.
    #[inline]
    pub fn nothing(inst: InstId) -> Demand {
        let (early, late, clobbers) = Default::default();
        Demand { inst, early, late, clobbers, frequency: 0.0, is_call: false }
    }

    /// The registers in which a value of this width does not outlast the instruction.
    #[inline]
    pub(crate) fn destroys(&self, bytes: u8) -> RegSet {
        self.late | self.clobbers.for_width(bytes)
    }
}

impl Liveness {
    /// Analyses `problem`. Without `rematerialise`, only undefined values count as rematerialisable.
    pub fn compute(&mut self, problem: &Problem, rematerialise: bool) {
        outline::compute(problem, &mut self.outlines, &mut self.joins);
        scan::run(self, problem.func, rematerialise);
        self.find_ranges(problem);
    }

    fn find_ranges(&mut self, problem: &Problem) {
        let Liveness { lives, defined, uses, ranges, outlines, places, walker, .. } = self;
        let (lives, graph) = (&mut lives[..], walk::Graph { flow: problem.flow, outlines, places });
        ranges.clear();
        ranges.reserve(2 * defined.len());
        walker.prepare(graph);
        for value in defined {
            let life = &mut lives[value.index()];
            let (Value { def, end, .. }, first) = (life.value, ranges.len());
            let home = graph.block_at(def);
            if end <= graph.outlines[home.index()].range.end {
                ranges.push(Range { start: def, end });
            } else {
                walker.walk(graph, def, home, &uses[life.uses], ranges);
                life.value.end = ranges[ranges.len() - 1].end;
            }
            life.ranges = Span::between(first, ranges.len());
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
        self.live_until(value, point).is_some()
    }

    /// The end of the range of `value` that contains `point`, if one does.
    #[inline]
    pub(crate) fn live_until(&self, value: VReg, point: Point) -> Option<Point> {
        let Life { value, ranges, .. } = self.lives[value.index()];
        if value.end <= point {
            return None;
        }
        let ranges = &self.ranges[ranges];
        let range = ranges[ranges.partition_point(|range| range.end <= point)];
        (range.start <= point).then_some(range.end)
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

    /// How many demands come before `inst`, which may be up to two past the last instruction.
    #[inline]
    pub(crate) fn demands_before(&self, inst: InstId) -> usize {
        self.places[inst.index()].demands_before as usize
    }

    /// The instructions in `range`, which is whole ones, with their forms.
    #[inline]
    pub(crate) fn insts<'a>(&self, func: &'a Function, range: Range) -> impl Iterator<Item = (InstId, &'a Inst, Form)> {
        let indices = range.start.inst().index()..range.end.inst().index();
        let insts = func.insts[indices.clone()].iter().zip(&self.forms[indices]);
        (range.start.inst().as_u32()..).zip(insts).map(|(id, (inst, &form))| (InstId::from_u32(id), inst, form))
    }

    /// The blocks that are joins, in order.
    #[inline]
    pub(crate) fn joins(&self) -> &[Block] {
        &self.joins
    }

    /// The blocks in the working order.
    #[inline]
    pub(crate) fn outlines(&self) -> impl Iterator<Item = (Block, &Outline)> {
        self.outlines.iter().enumerate().map(|(index, outline)| (Block::new(index), outline))
    }

    #[inline]
    pub(crate) fn outline(&self, block: Block) -> &Outline {
        &self.outlines[block.index()]
    }

    /// The whole of a loop.
    #[inline]
    pub(crate) fn extent(&self, loops: &Loops, of: Loop) -> Range {
        Range { start: self.outline(loops.header(of)).range.start, end: self.outline(last_block(loops, of)).range.end }
    }

    /// The block that `point` is in.
    #[inline]
    pub fn block_at(&self, point: Point) -> Block {
        self.places[point.inst().index()].block
    }

    /// How often `point` is passed.
    #[inline]
    pub(crate) fn frequency_at(&self, point: Point) -> f32 {
        self.outline(self.block_at(point)).frequency
    }
}

#[inline]
fn last_block(loops: &Loops, of: Loop) -> Block {
    Block::new(loops.positions(of).end - 1)
}
