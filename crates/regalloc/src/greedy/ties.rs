//! Decides which operand each two-address instruction overwrites, and adjusts lifetimes to match.
//!
//! A tied definition is in effect a copy before the instruction, so it takes its register at the early point. A source
//! that dies there gives up its own at that point, so the two can be coalesced.

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::refill;
use regatta_machine::{Constraint, Inst, InstId, Operand, Role, VReg};

use super::Context;
use crate::problem::defs_and_uses;
use crate::{Point, Range};

#[derive(Default)]
pub(super) struct Ties {
    /// In order of instruction.
    pub all: Vec<Tie>,
    /// For each value, its index among the ties, if its definition is tied.
    index_of: Vec<Option<u32>>,
    /// For each value, a parameter that it becomes through ties and arguments, and the value that its ties start from.
    goal: Vec<PackedOption<VReg>>,
    origin: Vec<PackedOption<VReg>>,
}

/// A definition, and the value that it overwrites.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub inst: InstId,
    pub def: VReg,
    pub source: VReg,
    /// The source's place among the operands.
    pub operand: u8,
    /// Whether that is not the operand which the constraint names, but the one that it commutes with.
    pub commutes: bool,
    /// Whether the source dies here, so that every reading of it can be from the definition's register.
    pub consumes: bool,
    /// Whether it is consumed and another operand reads it too.
    pub is_reread: bool,
}

impl Ties {
    pub fn choose(&mut self, cx: Context) {
        let func = cx.func;
        self.all.clear();
        refill(&mut self.index_of, func.vregs.len(), None);
        refill(&mut self.origin, func.vregs.len(), None.into());
        for (index, inst) in func.insts.iter().enumerate() {
            let operands = func.operands(inst);
            for def in defs_and_uses(operands).0 {
                if let Constraint::Tied(operand) = def.constraint {
                    self.index_of[def.vreg.index()] = Some(self.all.len() as u32);
                    let (inst, source) = (InstId::new(index), operands[usize::from(operand)].vreg);
                    let (commutes, consumes, is_reread) = Default::default();
                    self.all.push(Tie { inst, def: def.vreg, source, operand, commutes, consumes, is_reread });
                }
            }
        }
        self.find_goals(cx);
        for index in 0..self.all.len() {
            self.all[index] = self.decide(cx, self.all[index], index);
            let Tie { def, source, consumes, .. } = self.all[index];
            self.origin[def.index()] = if consumes { self.origin_of(source) } else { def }.into();
        }
    }

    fn find_goals(&mut self, cx: Context) {
        let func = cx.func;
        refill(&mut self.goal, func.vregs.len(), None.into());
        for (block, _) in func.blocks.iter().filter(|(_, data)| !data.args.is_empty()) {
            for (arg, &param) in func.args(block).iter().zip(func.params(func.edges(block)[0].to)) {
                self.goal[arg.index()] = param.into();
            }
        }
        for tie in self.all.iter().rev() {
            let other = alternative(cx, &func.insts[tie.inst.index()], tie.operand).map(|other| other.vreg);
            for source in other.into_iter().chain([tie.source]) {
                if self.goal[source.index()].is_none() {
                    self.goal[source.index()] = self.goal[tie.def.index()];
                }
            }
        }
    }

    fn origin_of(&self, value: VReg) -> VReg {
        self.origin[value.index()].expand().unwrap_or(value)
    }

    fn decide(&self, cx: Context, mut tie: Tie, index: usize) -> Tie {
        let inst = &cx.func.insts[tie.inst.index()];
        let dies = |value| !cx.liveness.is_live(value, Point::late(tie.inst));
        // An accumulator should stay in its register all the way round its loop.
        let merit = |value: VReg| {
            let (origin, goal) = (self.origin_of(value), self.goal[tie.def.index()].expand());
            let next_goal = goal.and_then(|goal| self.goal[goal.index()].expand());
            let closes_cycle = Some(origin) == goal || Some(origin) == next_goal;
            (dies(value), closes_cycle, goal.is_some() && cx.liveness.value(origin).is_param())
        };
        if let Some(other) = alternative(cx, inst, tie.operand)
            && dies(other.vreg)
            && merit(other.vreg) > merit(tie.source)
        {
            (tie.source, tie.operand, tie.commutes) = (other.vreg, 3 - tie.operand, true);
        }
        let mut earlier = self.all[..index].iter().rev().take_while(|each| each.inst == tie.inst);
        tie.consumes = dies(tie.source) && earlier.all(|each| each.source != tie.source);
        let readings = cx.func.operands(inst).iter().filter(|operand| operand.vreg == tie.source);
        tie.is_reread = tie.consumes && readings.count() > 1;
        tie
    }

    /// The tie that defines `value`.
    #[inline]
    pub fn of(&self, value: VReg) -> Option<&Tie> {
        Some(&self.all[self.index_of[value.index()]? as usize])
    }

    /// Where `value` needs a register to itself.
    #[inline]
    pub fn ranges(&self, cx: Context, value: VReg) -> impl Iterator<Item = Range> {
        let taken_at = self.of(value).map(|tie| Point::early(tie.inst));
        cx.liveness.ranges(value).iter().enumerate().map(move |(index, range)| {
            let last = range.end.inst();
            let is_consumed = range.end == Point::late(last) && {
                let defs = defs_and_uses(cx.func.operands(&cx.func.insts[last.index()])).0;
                defs.iter().filter_map(|def| self.of(def.vreg)).any(|tie| tie.consumes && tie.source == value)
            };
            let start = taken_at.filter(|_| index == 0).unwrap_or(range.start);
            Range { start, end: if is_consumed { Point::early(last) } else { range.end } }
        })
    }
}

/// The operand that could be overwritten in place of the one at `tied`.
fn alternative(cx: Context, inst: &Inst, tied: u8) -> Option<Operand> {
    let other = inst.commutes(tied.into()).then(|| cx.func.operands(inst)[3 - usize::from(tied)])?;
    (other.role == Role::Use && !matches!(other.constraint, Constraint::Fixed(_))).then_some(other)
}
