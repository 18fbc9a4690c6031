//! Scheduling beyond one block: the idle slots at the end of a scheduled *host* are filled with *guests* from the path
//! below it. A guest never lengthens its host, so no path through the host gets slower.
//!
//! Crossing a split is speculation, for what can neither trap nor have an effect; SSA form has already renamed its result.
//! Crossing a join, as in Fisher's trace scheduling, takes a compensation copy in each other predecessor. Every copy
//! gets a fresh name, and the old name becomes a parameter of the join.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Span, refill};
use regatta_machine::{Constraint, Control, Effects, Function, Inst, Opcode, Operand, Tally, VReg};

use crate::check::{self, Violation};
use crate::describe::is_barrier;
use crate::hazards::{Counting, Hazards};
use crate::pressure::Uses;
use crate::{Region, Schedule, Setting};

/// How many blocks of a path, and how many instructions of each, are searched for guests.
const DONORS: usize = 3;
const INSTS_PER_DONOR: usize = 12;
/// How many cycles before the terminator a guest may issue. Any earlier, and it holds a register for too long.
const LAST_CYCLES: u32 = 4;
/// A guest's block must run on this share of the host's runs.
const LIKELY: f32 = 0.45;
/// A predecessor is on a join's trace if it brings this share of the join's runs.
pub(crate) const ON_TRACE: f32 = 0.6;
/// A join with more predecessors or parameters is not worth the copies.
const MAX_SOURCES: usize = 4;
const MAX_PARAMS: usize = 12;
/// When a value is ready whose definition stays behind.
const NEVER: u32 = u32::MAX;

/// A block that has just been scheduled.
pub(crate) struct Host<'a> {
    pub block: Block,
    pub region: &'a Region,
    pub schedule: &'a Schedule,
    pub uses: &'a Uses,
    /// The free registers of each class at its end.
    pub room: [isize; 2],
}

#[derive(Default)]
pub(crate) struct Mover {
    checks: bool,
    table: Counting,
    /// For each value, the host for which it was last timed, and the cycle in which it is ready there.
    ready: Vec<Option<(Block, u32)>>,
    /// The host's instructions and its guests, with their cycles.
    timed: Vec<(u32, Inst)>,
    /// What stays behind on the path, and so is passed by later guests.
    passed: Vec<Inst>,
    /// The first cycle for any guest, and for one that reads memory.
    floors: [u32; 2],
}

impl Mover {
    pub fn begin(&mut self, func: &Function, checks: bool) {
        self.checks = checks;
        refill(&mut self.ready, func.vregs.len(), None);
    }

    /// Fills the idle slots of `host` from the blocks below it.
    pub fn fill(
        &mut self,
        func: &mut Function,
        flow: &Flow,
        setting: &Setting,
        mut host: Host,
        crosses_joins: bool,
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        // An empty block is a split edge, and filling it would cost a jump.
        if func.insts(host.block).len() == 1 && func.edges(host.block).len() == 1 {
            return Ok(());
        }
        let terminator = self.time_host(func, setting, &host);
        let (mut above, own) = (host.block, self.timed.len());
        for _ in 0..DONORS {
            let Some(donor) = next_on_path(func, flow, host.block, above, crosses_joins) else { break };
            let is_open = self.take_guests(func, flow, setting, &mut host, donor, tally)?;
            if !is_open || is_join(func, flow, donor) {
                break;
            }
            above = donor;
        }
        if self.timed.len() > own {
            self.timed.sort_by_key(|&(cycle, _)| cycle);
            let insts = self.timed.iter().map(|&(_, inst)| inst).chain([terminator]);
            func.blocks[host.block].insts = Span::append(&mut func.insts, insts);
        }
        Ok(())
    }

    /// Books the host's own instructions, and gives its terminator.
    fn time_host(&mut self, func: &Function, setting: &Setting, host: &Host) -> Inst {
        self.table.reset();
        self.timed.clear();
        self.passed.clear();
        for (&node, &inst) in host.schedule.order.iter().zip(func.insts(host.block)) {
            let (timing, cycle) = (host.region.operations[node as usize].timing, host.schedule.cycles[node as usize]);
            self.table.try_reserve_at(setting.cpu, timing, cycle);
            self.define(func, &inst, host.block, cycle + setting.cpu.pattern(timing).latency);
            self.timed.push((cycle, inst));
        }
        let (end, terminator) = self.timed.pop().expect("a block has a terminator");
        let after = |test: fn(&Inst) -> bool| self.timed.iter().rfind(|(_, inst)| test(inst)).map_or(0, |last| last.0);
        let floor = after(is_barrier).max(end.saturating_sub(LAST_CYCLES));
        self.floors = [floor, floor.max(after(|inst| inst.effects.contains(Effects::WRITES)))];
        terminator
    }

    /// Moves what fits from the start of `donor`, and says whether the path is open beyond it.
    fn take_guests(
        &mut self,
        func: &mut Function,
        flow: &Flow,
        setting: &Setting,
        host: &mut Host,
        donor: Block,
        tally: &mut Tally,
    ) -> Result<bool, Violation> {
        let (span, first_passed) = (func.blocks[donor].insts, self.passed.len());
        let is_join = is_join(func, flow, donor);
        let is_speculative = !is_join && func.edges(host.block).iter().any(|edge| edge.to != donor);
        let mut next = span.start as usize;
        let limit = (next + INSTS_PER_DONOR).min(span.range().end - 1);
        while next < limit && !is_barrier(&func.insts[next]) {
            let inst = func.insts[next];
            next += 1;
            let is_welcome = self.is_safe(&inst, is_speculative) && is_profitable(func, host, &inst, is_join);
            let Some((cycle, done)) = is_welcome.then(|| self.book(func, setting, host, donor, &inst)).flatten() else {
                self.define(func, &inst, host.block, NEVER);
                self.passed.push(inst);
                continue;
            };
            if self.checks {
                let later = self.timed.iter().filter(|&&(at, _)| at > cycle).map(|(_, inst)| inst);
                let always_runs = func.edges(host.block).iter().all(|edge| edge.to == donor);
                check::motion(&inst, later.chain(&self.passed), !always_runs)?;
            }
            host.room[func.vregs[func.operands(&inst)[0].vreg].class as usize] -= 1;
            let guest = if is_join { cross_join(func, flow, host.block, donor, &inst, tally) } else { inst };
            self.define(func, &guest, host.block, done);
            self.timed.push((cycle, guest));
            tally.add("moved_across_blocks", 1);
        }
        // What stayed closes up towards the rest of the block.
        let kept = &self.passed[first_passed..];
        func.insts[next - kept.len()..next].copy_from_slice(kept);
        func.blocks[donor].insts = Span::between(next - kept.len(), span.range().end);
        Ok(next + 1 == span.range().end)
    }

    fn is_safe(&self, inst: &Inst, is_speculative: bool) -> bool {
        let is_stale = inst.effects.contains(Effects::READS)
            && self.passed.iter().any(|other| other.effects.contains(Effects::WRITES));
        !(is_stale || inst.effects.contains(Effects::WRITES) || is_speculative && inst.effects.contains(Effects::TRAPS))
    }

    /// Reserves an idle slot for `inst`, and gives the cycles of its issue and of its result.
    fn book(
        &mut self,
        func: &Function,
        setting: &Setting,
        host: &Host,
        donor: Block,
        inst: &Inst,
    ) -> Option<(u32, u32)> {
        let ready = |operand: &Operand| match self.ready.get(seen_from(func, host.block, donor, operand.vreg).index()) {
            Some(&Some((block, cycle))) if block == host.block => cycle,
            _ => 0,
        };
        let floor = self.floors[usize::from(inst.effects.contains(Effects::READS))];
        let first = func.operands(inst)[1..].iter().map(ready).fold(floor, u32::max);
        let timing = setting.target.timing(inst, &[]);
        let latency = setting.cpu.pattern(timing).latency;
        let last = host.schedule.length.checked_sub(latency)?.min(*host.schedule.cycles.last()?);
        let cycle = (first..=last).find(|&cycle| self.table.try_reserve_at(setting.cpu, timing, cycle))?;
        Some((cycle, cycle + latency))
    }

    fn define(&mut self, func: &Function, inst: &Inst, host: Block, cycle: u32) {
        self.ready.resize(func.vregs.len(), None);
        for def in func.operands(inst).iter().filter(|operand| operand.is_def()) {
            self.ready[def.vreg.index()] = Some((host, cycle));
        }
    }
}

/// The likeliest block after `above`, if the host's path goes on to it. Paths stay within one trip of one loop.
fn next_on_path(func: &Function, flow: &Flow, host: Block, above: Block, crosses_joins: bool) -> Option<Block> {
    let next = func.edges(above).iter().max_by(|one, other| one.probability.total_cmp(&other.probability))?.to;
    let (runs, next_runs) = (func.blocks[host].frequency, func.blocks[next].frequency);
    let terminator = func.terminator(above);
    let is_plain = terminator.opcode == Opcode::JUMP || terminator.control == Control::Branch;
    let sources = flow.cfg.predecessors(next);
    let is_enterable = !is_join(func, flow, next)
        || crosses_joins
            && above == host
            && runs >= ON_TRACE * next_runs
            && sources.len() <= MAX_SOURCES
            && func.params(next).len() <= MAX_PARAMS
            && sources.iter().all(|&source| source < next && passes_exactly(func, source, next));
    let is_near = flow.loops.innermost(next) == flow.loops.innermost(host) && next_runs >= LIKELY * runs;
    (is_plain && is_enterable && is_near).then_some(next)
}

/// Whether arguments can stand in for parameters: an operand in a slot could read past one that is narrower.
pub(crate) fn passes_exactly(func: &Function, source: Block, join: Block) -> bool {
    func.args(source).iter().zip(func.params(join)).all(|(&arg, &param)| func.vregs[arg] == func.vregs[param])
}

fn is_join(func: &Function, flow: &Flow, block: Block) -> bool {
    flow.cfg.predecessors(block).len() > 1 || !func.params(block).is_empty()
}

/// Whether the move would cost the allocator no copy or spill that can be foreseen.
fn is_profitable(func: &Function, host: &Host, inst: &Inst, is_join: bool) -> bool {
    let operands = func.operands(inst);
    let [def, uses @ ..] = operands else { return false };
    let is_simple = def.is_def()
        && inst.clobbers == 0
        && !matches!(inst.opcode, Opcode::COPY | Opcode::UNDEF)
        && uses.iter().all(|operand| !operand.is_def())
        && operands.iter().all(|operand| operand.constraint.fixed().is_none());
    let overwrites_live_value = match def.constraint {
        Constraint::Tied(index) | Constraint::Prefers(index) => !host.uses.is_single(operands[usize::from(index)].vreg),
        _ => false,
    };
    let loses_rematerialisation = is_join && inst.effects.contains(Effects::REMATERIALISABLE);
    is_simple
        && !overwrites_live_value
        && !loses_rematerialisation
        && host.room[func.vregs[def.vreg].class as usize] > 0
}

/// What `source` calls a value of its successor `join`.
fn seen_from(func: &Function, source: Block, join: Block, value: VReg) -> VReg {
    func.params(join).iter().position(|&param| param == value).map_or(value, |index| func.args(source)[index])
}

/// Gives every predecessor of `join` a copy of `inst` under a fresh name, and returns the host's for it to place.
fn cross_join(func: &mut Function, flow: &Flow, host: Block, join: Block, inst: &Inst, tally: &mut Tally) -> Inst {
    let (result, mut guest) = (func.operands(inst)[0].vreg, *inst);
    for &source in flow.cfg.predecessors(join) {
        let (name, start) = (func.vregs.push(func.vregs[result]), func.operands.len());
        for index in inst.operands.range() {
            let operand = func.operands[index];
            let vreg = if operand.is_def() { name } else { seen_from(func, source, join, operand.vreg) };
            func.operands.push(Operand { vreg, ..operand });
        }
        let copy = Inst { operands: Span::between(start, func.operands.len()), ..*inst };
        func.blocks[source].args = extended(&mut func.block_values, func.blocks[source].args, name);
        tally.add("renamings", 1);
        if source == host {
            guest = copy;
        } else {
            func.blocks[source].insts = extended(&mut func.insts, func.blocks[source].insts, copy);
            let last = func.insts.len() - 1;
            func.insts.swap(last - 1, last);
            tally.add("compensation_copies", 1);
        }
    }
    func.blocks[join].params = extended(&mut func.block_values, func.blocks[join].params, result);
    guest
}

/// A span that holds `span`'s items and then `item`.
fn extended<T: Copy>(pool: &mut Vec<T>, span: Span, item: T) -> Span {
    let start = pool.len();
    pool.extend_from_within(span.range());
    pool.push(item);
    Span::between(start, pool.len())
}
