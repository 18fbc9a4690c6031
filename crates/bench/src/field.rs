//! The entrants of a heat, and the order in which they take their turns.

use anyhow::Result;
use indicatif::ProgressBar;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use regatta_workloads::Fingerprint;

use crate::entrant::Entrant;
use crate::program::Layout;
use crate::workshop::Step;

pub(crate) struct Field<'a> {
    /// In the order of the plan.
    pub entrants: Vec<Entrant<'a>>,
    random: ChaCha8Rng,
    pub progress: &'a ProgressBar,
    workload: &'a str,
}

impl<'a> Field<'a> {
    pub fn new(entrants: Vec<Entrant<'a>>, workload: &'a str, seed: u64, progress: &'a ProgressBar) -> Field<'a> {
        // A seed for each workload gives it the same layouts in a shard or a resumed run as in a whole one.
        let seed = Fingerprint::default().add(seed.to_le_bytes()).add(workload).finish();
        let seed = u64::from_str_radix(&seed, 16).expect("a fingerprint is 64 bits of hex");
        Field { entrants, random: ChaCha8Rng::seed_from_u64(seed), progress, workload }
    }

    /// Gives a turn to each entrant that is still in the race, one at a time and in random order.
    pub fn in_turn(&mut self, doing: &str, mut turn: impl FnMut(&mut Entrant<'a>) -> Step<()>) -> Result<()> {
        self.announce(doing);
        let order = shuffled(&mut self.entrants, &mut self.random);
        order.into_iter().try_for_each(|entrant| turn(entrant).or_else(|stop| entrant.retire(stop)))
    }

    /// The same on every processor at once, for a step that is not timed.
    pub fn abreast(&mut self, doing: &str, turn: impl Fn(&mut Entrant<'a>) -> Step<()> + Sync) -> Result<()> {
        self.announce(doing);
        let racing = self.entrants.par_iter_mut().with_max_len(1).filter(|entrant| entrant.is_racing());
        racing.try_for_each(|entrant| turn(entrant).or_else(|stop| entrant.retire(stop)))
    }

    /// Draws the layouts of a round. Each round has a stream of its own, so that an interruption changes no draw.
    pub fn begin_round(&mut self, round: u32) {
        self.random.set_stream(round.into());
        self.random.set_word_pos(0);
        for entrant in shuffled(&mut self.entrants, &mut self.random) {
            entrant.layout = Layout(self.random.random());
        }
    }

    fn announce(&self, doing: &str) {
        self.progress.set_message(format!("{}: {doing}", self.workload.escape_debug()));
    }
}

fn shuffled<'e, 'a>(entrants: &'e mut [Entrant<'a>], random: &mut ChaCha8Rng) -> Vec<&'e mut Entrant<'a>> {
    let mut racing: Vec<_> = entrants.iter_mut().filter(|entrant| entrant.is_racing()).collect();
    racing.shuffle(random);
    racing
}
