//! Chooses which bundles hold the value in a register, by a minimum cut.
//!
//! Each bundle has a gain, perhaps negative, from being in the register, and each block between two bundles has a cost
//! if only one of them is. Gains flow along the blocks to cancel losses, in waves over breadth-first layers (Karzanov);
//! the bundles that the remaining gains still reach are the smallest best region. LLVM approximates the same choice
//! with a Hopfield network.

use regatta_graph::{Lists, refill};
use regatta_machine::{Reg, RegSet};

/// The waves stop when the losses left are this share of the gains.
const TOLERANCE: f32 = 0.01;
/// Later waves move little, and stopping early only makes the region too large.
const MOST_WAVES: usize = 6;
/// The gain of a bundle at which the register is taken.
pub(super) const IMPOSSIBLE: f32 = -1e25;
const UNREACHED: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Network {
    /// What each bundle gains from being in the register.
    pub gains: Vec<f32>,
    /// Two for each block, one in each direction: the cost if the tail has the register and the head does not.
    capacities: Vec<f32>,
    residual: Vec<f32>,
    unsorted: Vec<(u32, Arc)>,
    arcs: Lists<Arc>,
    layer: Vec<u32>,
    reached: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    index: u32,
    /// The registers that cannot pass.
    blocked: RegSet,
}

impl Network {
    pub fn clear(&mut self) {
        self.capacities.clear();
        self.unsorted.clear();
    }

    /// Adds a block in which leaving the register costs `store` and entering it costs `load`.
    pub fn connect(&mut self, entry: u32, exit: u32, store: f32, load: f32, blocked: RegSet) {
        let index = self.capacities.len() as u32;
        self.capacities.extend([store, load]);
        self.unsorted.push((entry, Arc { to: exit, index, blocked }));
        self.unsorted.push((exit, Arc { to: entry, index: index + 1, blocked }));
    }

    /// Ends the adding of blocks.
    pub fn seal(&mut self, bundles: usize) {
        self.arcs.group(bundles, &self.unsorted);
    }

    /// Finds the best region for `reg`, using up the gains. Returns what it saves, unless that is at most `to_beat`.
    pub fn solve(&mut self, reg: Reg, to_beat: f32) -> Option<f32> {
        self.residual.clone_from(&self.capacities);
        let mut waves = 0;
        loop {
            let saving: f32 = self.gains.iter().map(|gain| gain.max(0.0)).sum();
            if saving <= to_beat {
                return None;
            }
            let loss = self.search(reg);
            if -loss <= saving * TOLERANCE || waves == MOST_WAVES {
                return Some(saving + loss).filter(|&net| net > to_beat);
            }
            self.pull(reg);
            waves += 1;
        }
    }

    /// Whether the last solution has `bundle` in the register.
    pub fn contains(&self, bundle: usize) -> bool {
        self.layer[bundle] != UNREACHED && self.is_possible(bundle)
    }

    #[inline]
    fn is_possible(&self, bundle: usize) -> bool {
        self.gains[bundle] > IMPOSSIBLE / 2.0
    }

    /// Layers the bundles that gains can reach, and adds up what a region of them all would lose.
    fn search(&mut self, reg: Reg) -> f32 {
        refill(&mut self.layer, self.gains.len(), UNREACHED);
        self.reached.clear();
        self.reached.extend((0..self.gains.len() as u32).filter(|&bundle| self.gains[bundle as usize] > 0.0));
        self.reached.iter().for_each(|&bundle| self.layer[bundle as usize] = 0);
        let (mut next, mut loss) = (0, 0.0);
        while let Some(&bundle) = self.reached.get(next) {
            next += 1;
            if !self.is_possible(bundle as usize) {
                continue;
            }
            loss += self.gains[bundle as usize].min(0.0);
            for arc in self.arcs.get(bundle as usize) {
                let (to, residual) = (arc.to as usize, self.residual[arc.index as usize]);
                if arc.blocked.contains(reg) || residual <= 0.0 {
                    continue;
                }
                if !self.is_possible(to) {
                    loss -= residual;
                }
                if self.layer[to] == UNREACHED {
                    self.layer[to] = self.layer[bundle as usize] + 1;
                    self.reached.push(arc.to);
                }
            }
        }
        loss
    }

    /// Moves each loss towards the gains, furthest first.
    fn pull(&mut self, reg: Reg) {
        for &bundle in self.reached.iter().rev() {
            let bundle = bundle as usize;
            for arc in self.arcs.get(bundle) {
                if self.gains[bundle] >= 0.0 {
                    break;
                }
                let is_nearer = self.layer[arc.to as usize] < self.layer[bundle] && self.is_possible(arc.to as usize);
                if is_nearer && !arc.blocked.contains(reg) {
                    let inward = arc.index as usize ^ 1;
                    let amount = self.residual[inward].min(-self.gains[bundle]);
                    self.residual[inward] -= amount;
                    self.residual[inward ^ 1] += amount;
                    self.gains[bundle] += amount;
                    self.gains[arc.to as usize] -= amount;
                }
            }
        }
    }
}
