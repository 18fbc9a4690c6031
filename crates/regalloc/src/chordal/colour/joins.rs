//! Colours the versions that a join starts with. Each edge votes, by its frequency, for the registers that they arrive
//! in. At a loop's header a version that the loop needs elsewhere is moved there first.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Reg, RegSet, VReg};

use super::Colourer;
use crate::branchless::shun;

/// The weight of a wish beside that of the edges' votes.
const WISH_VOTE: f32 = 0.6;
/// The weight of an empty edge's vote, since a copy there brings a jump too.
const BARE_EDGE_VOTE: f32 = 2.0;

/// The weighted majority vote (Boyer and Moore) on one resident's register.
#[derive(Clone, Copy)]
pub(super) struct Ballot {
    place: usize,
    value: VReg,
    /// If it is the join's parameter, its position in the list.
    param: Option<u32>,
    leader: Option<Reg>,
    lead: f32,
    /// The last register that lost a vote.
    runner_up: Option<Reg>,
}

impl Ballot {
    #[inline]
    fn vote(&mut self, reg: Reg, weight: f32) {
        if self.leader == Some(reg) {
            self.lead += weight;
        } else if weight >= self.lead {
            (self.runner_up, self.leader, self.lead) = (self.leader, Some(reg), weight - self.lead);
        } else {
            (self.runner_up, self.lead) = (Some(reg), self.lead - weight);
        }
    }
}

impl Colourer<'_> {
    #[inline(never)]
    pub(super) fn colour_join(&mut self, join: Block) {
        let (residence, start) = (self.residence, self.liveness.outline(join).range.start);
        let mut ballots = std::mem::take(&mut self.own.ballots);
        let arriving = self.count_votes(join, &mut ballots);
        let mut free = self.usable;
        if arriving < self.frequency * 0.5 {
            free = self.seat_call_survivors(&mut ballots, arriving);
        }
        let leaders = ballots.iter().filter_map(|ballot| ballot.leader);
        if leaders.collect::<RegSet>().len() < ballots.len() {
            // Of two that arrive in one register, a parameter is the less likely to be wanted there later.
            ballots.sort_unstable_by_key(|ballot| (!ballot.lead.to_bits(), ballot.param, !ballot.place));
        }
        for ballot in &ballots {
            let version = residence.residents[ballot.place].version;
            let avoid =
                if residence.versions[version].heads_loop { self.preferences.of(version).avoid } else { RegSet::EMPTY };
            let reg = ballot.leader.filter(|&reg| (free - avoid).contains(reg));
            self.seat(ballot, reg, &mut free);
        }
        for ballot in &ballots {
            let resident = residence.residents[ballot.place];
            if self.own.colours[ballot.place].is_none() {
                let choice = free & self.class_of(resident.value);
                let second = ballot.runner_up.filter(|&reg| choice.contains(reg));
                let reg = second.or_else(|| self.choose(resident.version, choice, RegSet::EMPTY, start));
                self.seat(ballot, reg, &mut free);
            }
            if let Some(reg) =
                self.own.colours[ballot.place].filter(|_| residence.versions[resident.version].start == start)
            {
                self.preferences.spread(residence, resident.version, reg);
            }
        }
        self.own.ballots = ballots;
    }

    /// Returns the frequency of the edges that voted, which are those from blocks already coloured.
    fn count_votes(&mut self, join: Block, ballots: &mut Vec<Ballot>) -> f32 {
        let (residence, mut arriving) = (self.residence, 0.0);
        ballots.clear();
        let start = self.liveness.outline(join).range.start;
        for (place, resident) in residence.entries[join.index()].range().zip(residence.entry(join)) {
            let mut ballot =
                Ballot { place, value: resident.value, param: None, leader: None, lead: 0.0, runner_up: None };
            if residence.versions[resident.version].start == start {
                let wish = self.preferences.wish(resident.version);
                (ballot.leader, ballot.lead) = (wish.reg, wish.weight.min(self.frequency) * WISH_VOTE);
                ballot.param = residence.versions[resident.version].param;
            }
            ballots.push(ballot);
        }
        for &from in self.problem.flow.cfg.predecessors(join).iter().filter(|&&from| from < join) {
            let (frequency, exit) = (self.liveness.outline(from).frequency, residence.exits[from.index()].range());
            let weight = frequency * if self.liveness.outline(from).is_bare { BARE_EDGE_VOTE } else { 1.0 };
            let args = self.func.args(from);
            arriving += frequency;
            for place in exit.clone() {
                self.own.values[residence.residents[place].value.index()].place = place as u32;
            }
            for ballot in ballots.iter_mut() {
                let value = ballot.param.map_or(ballot.value, |position| args[position as usize]);
                let place = self.own.values[value.index()].place as usize;
                if exit.contains(&place)
                    && let Some(reg) = self.own.colours[place]
                {
                    ballot.vote(reg, weight);
                }
            }
        }
        arriving
    }

    /// Gives the callee-saved registers to the versions that cross a loop's calls, and returns what is still free.
    fn seat_call_survivors(&mut self, ballots: &mut [Ballot], arriving: f32) -> RegSet {
        let (residents, saved) = (&self.residence.residents, self.callee_saved & self.residence.palette);
        let calls = |ballot: &Ballot| self.preferences.of(residents[ballot.place].version).calls;
        ballots.sort_unstable_by_key(|ballot| (!calls(ballot).to_bits(), ballot.place));
        let survivors = ballots.iter().take(saved.len()).take_while(|ballot| calls(ballot) > arriving).count();
        let (mut free, voted): (_, RegSet) = (self.usable, ballots.iter().filter_map(|ballot| ballot.leader).collect());
        for ballot in &ballots[..survivors] {
            self.seat(ballot, ballot.leader.filter(|&reg| (free & saved).contains(reg)), &mut free);
        }
        for ballot in &ballots[..survivors] {
            let choice = free & saved & self.class_of(residents[ballot.place].value);
            self.seat(ballot, shun(choice, voted).iter().next(), &mut free);
        }
        free
    }

    /// Gives a resident `reg`, unless it has a register already.
    #[inline]
    fn seat(&mut self, ballot: &Ballot, reg: Option<Reg>, free: &mut RegSet) {
        if let (colour @ None, Some(reg)) = (&mut self.own.colours[ballot.place], reg) {
            *colour = Some(reg);
            free.remove(reg);
        }
    }
}
