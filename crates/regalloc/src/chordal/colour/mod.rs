//! Colours the versions in dominance order, each with the free register that it most prefers.
//!
//! When a version starts, all that it interferes with and that has a colour is live, and the spiller has left room, so
//! a register is free. Only fixed registers upset this. An instruction that demands some is preceded by a parallel
//! copy that moves values out of its way, and a join may permute the registers likewise.

mod instruction;
mod joins;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, refill};
use regatta_machine::{Function, InstId, Reg, RegSet, VReg};

use super::preferences::Preferences;
use super::residence::{Event, Residence, Version};
use crate::branchless::{narrow, only_if, shun};
use crate::liveness::Outline;
use crate::{Demand, Error, Liveness, Plan, Point, Problem};

/// A wish prevails if it has this fraction of the weight of the version's own preference.
const WISH_OVER_OWN: f32 = 0.5;
/// A hint prevails over an operand's register if it is this likely to be wanted.
const HINT_OVER_HANDY: f32 = 0.5;

#[derive(Default)]
pub(super) struct Buffers {
    values: Vec<ValueState>,
    /// The register of each of [`Residence::residents`].
    colours: Vec<Option<Reg>>,
    ballots: Vec<joins::Ballot>,
}

#[derive(Clone, Copy)]
struct ValueState {
    reg: Option<Reg>,
    version: Version,
    /// Where the spiller last reloaded or defined it, and where it last took it out.
    enters: Point,
    leaves: Point,
    /// Where it was last seen in the pool of residents.
    place: u32,
}

struct Colourer<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    residence: &'a Residence,
    preferences: &'a mut Preferences,
    plan: &'a mut Plan,
    own: &'a mut Buffers,
    /// The events and demands that are still ahead.
    events: &'a [Event],
    demands: &'a [Demand],
    occupied: RegSet,
    /// The open piece of each occupied register.
    pieces: [usize; Reg::COUNT],
    usable: RegSet,
    callee_saved: RegSet,
    block: Block,
    frequency: f32,
}

impl Buffers {
    pub fn colour(
        &mut self,
        problem: &Problem,
        liveness: &Liveness,
        residence: &Residence,
        preferences: &mut Preferences,
        plan: &mut Plan,
    ) -> Result<(), Error> {
        let (func, never) = (problem.func, Point::NEVER);
        let unseen = ValueState { reg: None, version: Version::new(0), enters: never, leaves: never, place: u32::MAX };
        refill(&mut self.values, func.vregs.len(), unseen);
        refill(&mut self.colours, residence.residents.len(), None);
        let mut colourer = Colourer {
            problem,
            func,
            liveness,
            residence,
            preferences,
            plan,
            own: self,
            events: &residence.events,
            demands: liveness.demands(),
            occupied: RegSet::EMPTY,
            pieces: [0; Reg::COUNT],
            usable: problem.usable(),
            callee_saved: problem.callee_saved(),
            block: Block::ENTRY,
            frequency: 1.0,
        };
        for (block, outline) in liveness.outlines().filter(|(_, outline)| !outline.is_edge()) {
            colourer.colour_block(block, outline)?;
        }
        colourer.vacate_all(colourer.occupied, Point::entry(InstId::new(func.insts.len())));
        Ok(())
    }
}

impl Colourer<'_> {
    fn colour_block(&mut self, block: Block, outline: &Outline) -> Result<(), Error> {
        let (previous, start) = (self.block, outline.range.start);
        (self.block, self.frequency) = (block, outline.frequency);
        if let Some(from) = outline.follows.expand() {
            if from != previous {
                self.adopt(self.residence.exits[from.index()].range(), start);
            }
            while let Some((death, rest)) = self.events.split_first().filter(|(event, _)| event.at == start) {
                self.release(death.value, start);
                self.events = rest;
            }
        } else {
            self.colour_join(block);
            self.adopt(self.residence.entries[block.index()].range(), start);
        }
        for (id, inst, form) in self.liveness.insts(self.func, outline.range) {
            self.instruction(id, inst, form)?;
        }
        let exit = self.residence.exits[block.index()];
        for (colour, resident) in self.own.colours[exit].iter_mut().zip(&self.residence.residents[exit]) {
            *colour = self.own.values[resident.value.index()].reg;
        }
        Ok(())
    }

    /// Makes the registers hold these residents and no others.
    fn adopt(&mut self, places: std::ops::Range<usize>, at: Point) {
        let residents = &self.residence.residents;
        let mut kept = RegSet::EMPTY;
        for (resident, &colour) in residents[places.clone()].iter().zip(&self.own.colours[places.clone()]) {
            let state = &mut self.own.values[resident.value.index()];
            state.version = resident.version;
            kept |= only_if(colour.unwrap_or(Reg::from_index(0)), colour.is_some() & (colour == state.reg));
        }
        self.vacate_all(self.occupied - kept, at);
        if kept.len() < places.len() {
            for place in places {
                if let Some(reg) = self.own.colours[place].filter(|&reg| !kept.contains(reg)) {
                    self.occupy(residents[place].value, reg, at);
                }
            }
        }
    }

    /// The register among `free` that `version` most prefers. Those of `handy` would save a copy here.
    #[inline]
    fn choose(&self, version: Version, free: RegSet, handy: RegSet, at: Point) -> Option<Reg> {
        let mut choice = narrow(free, self.residence.palette);
        if choice.0 & choice.0.wrapping_sub(1) == 0 {
            return choice.iter().next();
        }
        let (data, preference) = (&self.residence.versions[version], self.preferences.of(version));
        let (wish, crosses_calls) = (self.preferences.wish(version), preference.wants_callee_saved(data.frequency));
        let rival = if crosses_calls { preference.calls } else { preference.hint_weight };
        let wished = wish.reg.filter(|&reg| choice.contains(reg));
        if wished.is_some() && wish.weight >= rival * WISH_OVER_OWN {
            return wished;
        }
        choice = if crosses_calls { narrow(choice, self.callee_saved) } else { choice };
        choice = shun(choice, preference.avoid);
        let hinted =
            preference.hint.filter(|_| handy.is_empty() || preference.hint_weight >= self.frequency * HINT_OVER_HANDY);
        if let Some(reg) = hinted.filter(|&reg| choice.contains(reg)).or(wished.filter(|&reg| choice.contains(reg))) {
            return Some(reg);
        }
        choice = shun(choice, self.callee_saved);
        choice = shun(choice, self.preferences.claimed(at, data.preference.end));
        choice = narrow(choice, handy);
        if preference.end > data.preference.end {
            choice = shun(choice, self.preferences.claimed(at, preference.end));
        }
        choice.iter().next()
    }

    #[inline]
    fn class_of(&self, value: VReg) -> RegSet {
        self.usable & RegSet::of_class(self.func.vregs[value].class)
    }

    #[inline]
    fn reg_of(&self, value: VReg) -> Option<Reg> {
        self.own.values[value.index()].reg
    }

    #[inline]
    fn version_of(&self, value: VReg) -> Version {
        self.own.values[value.index()].version
    }

    /// The value in an occupied register.
    #[inline]
    fn holder(&self, reg: Reg) -> VReg {
        self.plan.pieces[self.pieces[reg.index()]].value
    }

    #[inline]
    fn occupy(&mut self, value: VReg, reg: Reg, at: Point) {
        self.pieces[reg.index()] = self.plan.pieces.len();
        self.plan.hold(value, reg, at, at);
        self.own.values[value.index()].reg = Some(reg);
        self.occupied.insert(reg);
    }

    /// Gives the version of `value` that starts here its colour.
    #[inline]
    fn settle(&mut self, value: VReg, reg: Reg, at: Point) {
        self.occupy(value, reg, at);
        self.preferences.spread(self.residence, self.version_of(value), reg);
    }

    #[inline(always)]
    fn release(&mut self, value: VReg, at: Point) {
        if let Some(reg) = self.own.values[value.index()].reg.take() {
            self.plan.pieces[self.pieces[reg.index()]].end = at;
            self.occupied.remove(reg);
        }
    }

    #[inline]
    fn vacate_all(&mut self, regs: RegSet, at: Point) {
        for reg in regs.iter() {
            self.release(self.holder(reg), at);
        }
    }
}
