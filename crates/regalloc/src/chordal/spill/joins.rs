//! Chooses the working set at a join, and repairs SSA form there.
//!
//! Keeping a value costs a reload on each edge that arrives without it, and saves one if it is read before it is
//! evicted. So a value that only a cold path evicted is reloaded on that path, and one that a loop reads is reloaded
//! before the loop. A value whose edges bring different versions gets a new one, which is a block parameter in effect.

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{Block, Span};
use regatta_machine::VReg;

use super::{Spiller, sizes};
use crate::Range;
use crate::chordal::knob;
use crate::chordal::next_use::{NextUse, is_bare};
use crate::chordal::residence::{Resident, Version};

#[derive(Default)]
pub(super) struct Buffers {
    /// The join's parameters in order, and then the other values.
    candidates: Vec<Candidate>,
    /// Where each value was last put among them.
    places: Vec<u32>,
    ranking: Vec<(u32, u32, NextUse)>,
}

#[derive(Clone, Copy)]
struct Candidate {
    value: VReg,
    /// The weight of the edges that bring it in a register.
    present: f32,
    /// The version that the first edge brings, and the number of edges that agree.
    version: PackedOption<Version>,
    agreeing: usize,
    is_stored: bool,
}

impl Buffers {
    #[inline]
    fn candidate(&mut self, value: VReg) -> &mut Candidate {
        let place = &mut self.places[value.index()];
        if self.candidates.get(*place as usize).is_none_or(|candidate| candidate.value != value) {
            *place = self.candidates.len() as u32;
            self.candidates.push(Candidate { value, present: 0.0, version: None.into(), agreeing: 0, is_stored: true });
        }
        &mut self.candidates[*place as usize]
    }
}

impl Spiller<'_> {
    pub(super) fn enter_join(&mut self, join: Block) {
        let (start, sources) = (Range::of_block(self.func, join).start, self.problem.flow.cfg.predecessors(join));
        let (known, unknown) = self.gather(join);
        let is_header = sources.iter().any(|&from| from >= join);
        if is_header {
            self.next_uses.wanted_at(join).for_each(|value| _ = self.own.joins.candidate(value));
        }
        self.rank_candidates(join);
        self.clear();
        let mut survivors = sizes(self.out.palette & self.problem.callee_saved());
        for index in 0..self.own.joins.ranking.len() {
            let (_, place, next) = self.own.joins.ranking[index];
            let Candidate { value, present, version, agreeing, is_stored } = self.own.joins.candidates[place as usize];
            let class = self.func.vregs[value].class as usize;
            let missing = (known - present) / (known + unknown);
            let mut saving = next.saving(if survivors[class] > 0 { knob(11, 0.8) } else { knob(12, 0.1) });
            if is_header {
                // A header's next uses count two trips.
                saving *= knob(13, 0.45);
            }
            if self.pressure[class] < self.capacity[class] && missing <= saving * knob(14, 0.9) {
                let version = match version.expand() {
                    Some(version) if agreeing == sources.len() => version,
                    _ => {
                        let version = self.new_version(start);
                        let data = &mut self.out.versions[version];
                        (data.heads_loop, data.param) =
                            (is_header, Some(place).filter(|&it| it < self.func.blocks[join].params.len));
                        version
                    }
                };
                self.insert(Resident { value, version, is_stored });
                survivors[class] =
                    survivors[class].saturating_sub(usize::from(next.before_call < next.chance * knob(15, 0.7)));
            } else if !is_stored {
                let is_param = self.liveness.value(value).def == start;
                self.own.values[value.index()].stores += if is_param { self.frequency } else { present };
            }
        }
        self.out.entries[join.index()] = Span::append(&mut self.out.residents, self.own.working_set.iter().copied());
    }

    /// Finds what the edges bring. Returns the weight of those that have been swept, and that of the rest.
    fn gather(&mut self, join: Block) -> (f32, f32) {
        let (func, liveness, start) = (self.func, self.liveness, Range::of_block(self.func, join).start);
        self.own.joins.candidates.clear();
        self.own.joins.places.resize(func.vregs.len(), 0);
        for &param in func.params(join) {
            self.own.joins.candidate(param).is_stored = false;
        }
        let (mut known, mut unknown) = (0.0, 0.0);
        for &from in self.problem.flow.cfg.predecessors(join) {
            let weight =
                func.blocks[from].frequency.max(1e-9) * if is_bare(self.problem, from) { knob(16, 1.3) } else { 1.0 };
            if from >= join && !self.is_informed {
                unknown += weight;
                continue;
            }
            known += weight;
            let (joins, exit) = (&mut self.own.joins, self.out.exit(from));
            for resident in exit.iter().filter(|resident| liveness.value(resident.value).def < start) {
                let candidate = joins.candidate(resident.value);
                candidate.present += weight;
                if from < join {
                    candidate.version = candidate.version.expand().or(Some(resident.version)).into();
                    candidate.agreeing += usize::from(candidate.version == resident.version.into());
                    candidate.is_stored &= resident.is_stored;
                }
            }
            for (candidate, &arg) in joins.candidates.iter_mut().zip(func.args(from)) {
                if liveness.value(arg).rematerialisable || exit.iter().any(|resident| resident.value == arg) {
                    candidate.present += weight;
                }
            }
        }
        (known, unknown)
    }

    /// Lists the live candidates, the most deserving first.
    fn rank_candidates(&mut self, join: Block) {
        let start = Range::of_block(self.func, join).start;
        self.own.joins.ranking.clear();
        for place in 0..self.own.joins.candidates.len() {
            let Candidate { value, is_stored, .. } = self.own.joins.candidates[place];
            let next = self.next_uses.on_entry(join, value);
            if next.chance > 0.0 || (self.liveness.is_live(value, start) && !self.liveness.uses(value).is_empty()) {
                let store = if is_stored { 0.0 } else { self.store_cost(value) };
                let priority = next.urgency() * (self.reload_cost(value) + store * knob(17, 1.0));
                self.own.joins.ranking.push((!priority.to_bits(), place as u32, next));
            }
        }
        self.own.joins.ranking.sort_unstable_by_key(|&(rank, place, _)| (rank, place));
    }
}
