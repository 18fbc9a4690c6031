//! Makes a node of each web, with its segments, its sites and the copies that coalescing left.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, Span, refill};
use regatta_machine::{Constraint, Inst, InstId, Opcode, Operand, Role, VReg};

use super::Context;
use super::coalesce::Webs;
use super::node::{Graph, Link, Partner, REMATERIALISATION, Segment, Site};
use super::ties::Ties;
use crate::problem::defs_and_uses;
use crate::{Point, Range, UseKind};

/// What a load costs when it may only replace a copy.
const FETCHED_LOAD: f32 = 0.9;
/// What a load costs when it is part of another instruction.
const FOLDED_LOAD: f32 = 0.8;
/// What a preference for an operand's register is worth, in copies.
const PREFERENCE: f32 = 0.1;

/// Lists by web, first in order of discovery and then grouped.
#[derive(Default)]
pub(super) struct Builder {
    found: Found,
    segments: Lists<Segment>,
    sites: Lists<Site>,
    links: Lists<Link>,
}

#[derive(Default)]
struct Found {
    segments: Vec<(u32, Segment)>,
    sites: Vec<(u32, Site)>,
    links: Vec<(u32, Link)>,
    /// For each web, the index of its latest site.
    latest_site: Vec<u32>,
}

struct Scan<'a> {
    cx: Context<'a>,
    ties: &'a Ties,
    webs: &'a Webs,
    graph: &'a mut Graph,
    found: &'a mut Found,
    frequency: f32,
}

impl Builder {
    pub fn build(&mut self, cx: Context, ties: &Ties, webs: &Webs, graph: &mut Graph) {
        let (found, count) = (&mut self.found, cx.func.vregs.len());
        graph.clear();
        found.segments.clear();
        found.sites.clear();
        found.links.clear();
        refill(&mut found.latest_site, count, u32::MAX);
        let mut scan = Scan { cx, ties, webs, graph, found, frequency: 0.0 };
        cx.func.blocks.keys().for_each(|block| scan.block(block));

        self.segments.group(count, &found.segments);
        self.sites.group(count, &found.sites);
        self.links.group(count, &found.links);
        for web in 0..count {
            if self.sites.get(web).iter().any(|site| site.is_required || site.load > 0.0) {
                let segments = Span::append(&mut graph.segments, self.segments.get(web).iter().copied());
                let sites = Span::append(&mut graph.sites, self.sites.get(web).iter().copied());
                let links = Span::append(&mut graph.links, self.links.get(web).iter().copied());
                graph.segments[segments].sort_unstable_by_key(|segment| segment.range.start);
                graph.links[links].sort_unstable_by_key(|link| link.at);
                graph.add(cx, segments, sites, links, 0);
            }
        }
    }
}

impl Scan<'_> {
    fn block(&mut self, block: Block) {
        let func = self.cx.func;
        self.frequency = func.blocks[block].frequency;
        if !func.params(block).is_empty() {
            self.params(block);
        }
        let insts = func.blocks[block].insts.range();
        for index in insts.clone() {
            self.instruction(InstId::new(index), &func.insts[index]);
        }
        if !func.args(block).is_empty() {
            for (&arg, &param) in func.args(block).iter().zip(func.params(func.edges(block)[0].to)) {
                if self.is_copied(arg, param) {
                    self.fetch(arg, InstId::new(insts.end - 1));
                }
            }
        }
    }

    fn is_copied(&self, arg: VReg, param: VReg) -> bool {
        self.webs.of(arg) != self.webs.of(param) && !self.cx.liveness.uses(param).is_empty()
    }

    fn params(&mut self, block: Block) {
        let (cx, func) = (self.cx, self.cx.func);
        let start = Range::of_block(func, block).start;
        for (index, &param) in func.params(block).iter().enumerate() {
            self.add_segments(param);
            let mut store = 0.0;
            for &from in cx.problem.flow.cfg.predecessors(block) {
                let (arg, jump) =
                    (func.args(from)[index], Point::entry(InstId::new(func.blocks[from].insts.range().end - 1)));
                if self.is_copied(arg, param) {
                    store += func.blocks[from].frequency;
                    self.copy((arg, jump), (param, start), cx.insertion_cost(from));
                }
            }
            if store > 0.0 {
                let range = Range { start, end: start.next() };
                self.add_site(param, Site { range, load: 0.0, store, is_required: false });
            }
        }
    }

    #[inline]
    fn instruction(&mut self, id: InstId, inst: &Inst) {
        let operands = self.cx.func.operands(inst);
        let defs = defs_and_uses(operands).0.len();
        let mut is_tied = false;
        for def in &operands[..defs] {
            self.definition(id, inst, *def);
            is_tied |= matches!(def.constraint, Constraint::Tied(_));
        }
        for (index, &operand) in operands.iter().enumerate().skip(defs) {
            let (mut constraint, mut is_fetched) = (operand.constraint, false);
            for tie in operands[..if is_tied { defs } else { 0 }].iter().filter_map(|def| self.ties.of(def.vreg)) {
                let tied = usize::from(tie.operand);
                is_fetched |= index == tied || (tie.consumes && tie.source == operand.vreg);
                if tie.commutes && index + tied == 3 {
                    constraint = operands[tied].constraint;
                }
            }
            match constraint {
                Constraint::Fixed(reg) => {
                    self.fetch(operand.vreg, id);
                    self.link(operand.vreg, Point::entry(id), self.frequency, Partner::Fixed(reg));
                }
                _ if is_fetched => self.fetch(operand.vreg, id),
                _ => self.read(id, Operand { constraint, ..operand }),
            }
        }
    }

    #[inline]
    fn definition(&mut self, id: InstId, inst: &Inst, def: Operand) {
        let (value, life) = (def.vreg, self.cx.liveness.value(def.vreg));
        let mut start = life.def;
        self.add_segments(value);
        match def.constraint {
            Constraint::Fixed(reg) => self.link(value, start, self.frequency, Partner::Fixed(reg)),
            Constraint::Prefers(index) => {
                let source = self.cx.func.operands(inst)[usize::from(index)].vreg;
                let share = if inst.opcode == Opcode::COPY { 1.0 } else { PREFERENCE };
                self.copy((source, Point::early(id)), (value, start), self.frequency * share);
            }
            _ => {}
        }
        if let Some(tie) = self.ties.of(value) {
            start = Point::early(id);
            if tie.consumes {
                self.copy((tie.source, Point::entry(id)), (value, life.def), self.frequency);
            }
        }
        if !life.rematerialisable {
            let is_stored = !self.cx.liveness.uses(value).is_empty();
            let (range, is_required) = (Range { start, end: Point::late(id).next() }, life.fixed.is_none());
            let store = if is_stored { self.frequency } else { 0.0 };
            self.add_site(value, Site { range, load: 0.0, store, is_required });
        }
    }

    #[inline]
    fn read(&mut self, id: InstId, operand: Operand) {
        let is_repeatable = self.cx.liveness.value(operand.vreg).rematerialisable;
        let folds = operand.constraint == Constraint::RegOrSlot && !is_repeatable;
        let last = if operand.role == Role::Use { Point::early(id) } else { Point::late(id) };
        let share = if is_repeatable {
            REMATERIALISATION
        } else if folds {
            FOLDED_LOAD
        } else {
            1.0
        };
        let range = Range { start: Point::early(id), end: last.next() };
        self.add_site(operand.vreg, Site { range, load: self.frequency * share, store: 0.0, is_required: !folds });
    }

    /// Notes that `value` is fetched into some other place before `id`. Repeating a constant is as cheap as copying it.
    #[inline]
    fn fetch(&mut self, value: VReg, id: InstId) {
        let load = if self.cx.liveness.value(value).rematerialisable { 0.0 } else { self.frequency * FETCHED_LOAD };
        let range = Range { start: Point::early(id), end: Point::early(id) };
        self.add_site(value, Site { range, load, store: 0.0, is_required: false });
    }

    #[inline]
    fn add_site(&mut self, value: VReg, site: Site) {
        let web = self.webs.of(value);
        let latest = &mut self.found.latest_site[web.index()];
        match self.found.sites.get_mut(*latest as usize) {
            Some((_, last)) if last.range.start.inst() == site.range.start.inst() && !last.is_arrival() => {
                last.absorb(site)
            }
            _ => {
                *latest = self.found.sites.len() as u32;
                self.found.sites.push((web.as_u32(), site));
            }
        }
    }

    #[inline]
    fn add_segments(&mut self, value: VReg) {
        let (cx, web) = (self.cx, self.webs.of(value).as_u32());
        let mut rereading = self.ties.of(value).filter(|tie| tie.is_reread);
        for mut range in self.ties.ranges(cx, value) {
            if let Some(tie) = rereading.take() {
                let before = Range { start: range.start, end: Point::late(tie.inst) };
                self.found.segments.push((web, Segment { range: before, value: tie.source }));
                range.start = before.end;
            }
            if self.lives_on_in_param(value, range.end) {
                range.end = range.end.next_entry();
            }
            self.found.segments.push((web, Segment { range, value }));
        }
    }

    /// Whether a range of `value` ends at a jump that passes it to a parameter in the same web.
    #[inline]
    fn lives_on_in_param(&self, value: VReg, end: Point) -> bool {
        let last = end.inst();
        if end != Point::early(last) || self.cx.func.insts[last.index()].opcode != Opcode::JUMP {
            return false;
        }
        let uses = self.cx.liveness.uses(value);
        let here = uses[uses.partition_point(|each| each.point.inst() < last)..].iter();
        here.take_while(|each| each.point.inst() == last)
            .any(|each| matches!(each.kind, UseKind::Argument(param) if self.webs.of(param) == self.webs.of(value)))
    }

    fn copy(&mut self, from: (VReg, Point), to: (VReg, Point), cost: f32) {
        let class = |value| self.cx.func.vregs[value].class;
        if self.webs.of(from.0) != self.webs.of(to.0) && class(from.0) == class(to.0) {
            let [near, far] = self.graph.new_copy();
            self.link(from.0, from.1, cost, near);
            self.link(to.0, to.1, cost, far);
        }
    }

    #[inline]
    fn link(&mut self, value: VReg, at: Point, cost: f32, partner: Partner) {
        self.found.links.push((self.webs.of(value).as_u32(), Link { at, cost, partner }));
    }
}
