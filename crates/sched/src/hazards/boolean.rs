//! A matrix of bits, for a machine with one of each unit: tables collide if their AND is not zero, and OR reserves.

use regatta_graph::Lists;
use regatta_machine::{Cpu, Row, Timing};

use super::Hazards;

pub(crate) struct Boolean {
    /// Each timing's table.
    patterns: Lists<u32>,
    rows: Vec<u32>,
    now: usize,
}

impl Boolean {
    pub fn new(cpu: &Cpu) -> Boolean {
        let bits = |row: &Row| row.iter().rev().fold(0, |bits, &count| bits << 1 | u32::from(count));
        let mut patterns = Lists::default();
        Timing::all().for_each(|timing| patterns.push(cpu.pattern(timing).rows.iter().map(bits)));
        Boolean { patterns, rows: Vec::new(), now: 0 }
    }
}

impl Hazards for Boolean {
    fn reset(&mut self) {
        self.rows.clear();
        self.now = 0;
    }

    fn try_reserve(&mut self, _: &Cpu, timing: Timing) -> bool {
        let pattern = self.patterns.get(timing.index());
        self.rows.resize(self.rows.len().max(self.now + pattern.len()), 0);
        let rows = &mut self.rows[self.now..];
        let fits = rows.iter().zip(pattern).all(|(taken, row)| taken & row == 0);
        if fits {
            rows.iter_mut().zip(pattern).for_each(|(taken, row)| *taken |= row);
        }
        fits
    }

    fn advance(&mut self) {
        self.now += 1;
    }

    fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<u32>()
    }
}
