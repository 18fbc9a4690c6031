//! A matrix of counts that grows with the block: tables collide if their sum exceeds what there is, and adding reserves.

use regatta_machine::{Cpu, Row, Timing};

use super::Hazards;

/// The one table that keeps every cycle, so it also serves what searches, checks or fills in a schedule.
#[derive(Default)]
pub struct Counting {
    rows: Vec<Row>,
    now: usize,
}

impl Counting {
    /// Reserves an instruction's units from `cycle`, unless they collide.
    #[inline]
    pub fn try_reserve_at(&mut self, cpu: &Cpu, timing: Timing, cycle: u32) -> bool {
        let pattern = &cpu.pattern(timing).rows;
        self.rows.resize(self.rows.len().max(cycle as usize + pattern.len()), Row::default());
        let rows = &mut self.rows[cycle as usize..];
        let fits = rows.iter().zip(pattern).all(|(taken, row)| cpu.has_room(taken, row));
        if fits {
            rows.iter_mut().zip(pattern).for_each(|(taken, row)| add(taken, row));
        }
        fits
    }

    /// Takes back a reservation.
    pub fn release(&mut self, cpu: &Cpu, timing: Timing, cycle: u32) {
        for (taken, row) in self.rows[cycle as usize..].iter_mut().zip(&cpu.pattern(timing).rows) {
            taken.iter_mut().zip(row).for_each(|(taken, count)| *taken -= count);
        }
    }

    /// The rows from `cycle` to the last that has a reservation.
    pub fn rows_from(&self, cycle: u32) -> &[Row] {
        let rows = self.rows.get(cycle as usize..).unwrap_or_default();
        &rows[..rows.iter().rposition(|row| *row != Row::default()).map_or(0, |last| last + 1)]
    }
}

#[inline]
pub(super) fn add(taken: &mut Row, row: &Row) {
    taken.iter_mut().zip(row).for_each(|(taken, count)| *taken += count);
}

impl Hazards for Counting {
    fn reset(&mut self) {
        self.rows.clear();
        self.now = 0;
    }

    fn try_reserve(&mut self, cpu: &Cpu, timing: Timing) -> bool {
        self.try_reserve_at(cpu, timing, self.now as u32)
    }

    fn advance(&mut self) {
        self.now += 1;
    }

    fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<Row>()
    }
}
