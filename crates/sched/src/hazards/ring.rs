//! A matrix of counts as long as the longest instruction's. Cycles wrap around it, and a finished row is released, so
//! its memory does not depend on the block.

use regatta_machine::{Cpu, Row, Timing};

use super::Hazards;
use super::counting::add;

pub(crate) struct Ring {
    /// A power of two of them.
    rows: Vec<Row>,
    now: usize,
    /// No reservation reaches this cycle.
    horizon: usize,
}

impl Ring {
    pub fn new(cpu: &Cpu) -> Ring {
        Ring { rows: vec![Row::default(); cpu.longest.next_power_of_two()], now: 0, horizon: 0 }
    }
}

impl Hazards for Ring {
    fn reset(&mut self) {
        while self.now < self.horizon {
            self.advance();
        }
    }

    fn try_reserve(&mut self, cpu: &Cpu, timing: Timing) -> bool {
        let (pattern, mask) = (&cpu.pattern(timing).rows, self.rows.len() - 1);
        let fits = (self.now..).zip(pattern).all(|(cycle, row)| cpu.has_room(&self.rows[cycle & mask], row));
        if fits {
            (self.now..).zip(pattern).for_each(|(cycle, row)| add(&mut self.rows[cycle & mask], row));
            self.horizon = self.horizon.max(self.now + pattern.len());
        }
        fits
    }

    fn advance(&mut self) {
        let mask = self.rows.len() - 1;
        self.rows[self.now & mask] = Row::default();
        self.now += 1;
    }

    fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<Row>()
    }
}
