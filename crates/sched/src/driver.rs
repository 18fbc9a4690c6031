//! Schedules a function: each block in turn, and before allocation with guests from the blocks below it.

use regatta_graph::{Block, Flow, Span};
use regatta_machine::{Cpu, Function, Inst, Tally};

use crate::check::{self, Violation};
use crate::hazards::Hazards;
use crate::motion::{Host, Mover};
use crate::orderer::Asker;
use crate::pressure::{Pressure, Uses};
use crate::superblocks::Duplicator;
use crate::{Graph, ListScheduler, Method, Problem, Region, Schedule, Scope, Setting, Strategy};

/// One worker's scheduler, with its buffers.
pub struct Scheduler {
    strategy: Strategy,
    checks: bool,
    table: Box<dyn Hazards>,
    region: Region,
    graph: Graph,
    list: ListScheduler,
    asker: Asker,
    schedule: Schedule,
    original: Schedule,
    uses: Uses,
    mover: Mover,
    duplicator: Duplicator,
    spare: Vec<Inst>,
}

impl Scheduler {
    /// A scheduler for a CPU that the strategy's table admits. With `checks` it checks all that it does.
    pub fn new(strategy: Strategy, cpu: &Cpu, checks: bool) -> Scheduler {
        Scheduler {
            table: strategy.hazards.table(cpu),
            strategy,
            checks,
            region: Default::default(),
            graph: Default::default(),
            list: Default::default(),
            asker: Default::default(),
            schedule: Default::default(),
            original: Default::default(),
            uses: Default::default(),
            mover: Default::default(),
            duplicator: Default::default(),
            spare: Vec::new(),
        }
    }

    /// Schedules a function in SSA form, and keeps `flow` true.
    pub fn before_allocation(
        &mut self,
        func: &mut Function,
        flow: &mut Flow,
        setting: &Setting,
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        let Strategy { scope, before_allocation, .. } = self.strategy;
        if !before_allocation {
            return Ok(());
        }
        if scope == (Scope::Trace { superblocks: true }) && self.duplicator.run(func, flow, tally) {
            self.compact(func);
        }
        self.uses.count(func);
        self.mover.begin(func, self.checks);
        for block in func.blocks.keys() {
            let room = self.block(func, block, setting, false, tally)?;
            if scope != Scope::Block {
                let host = Host { block, region: &self.region, schedule: &self.schedule, uses: &self.uses, room };
                self.mover.fill(func, flow, setting, host, scope != Scope::ExtendedBlock, tally)?;
            }
        }
        self.compact(func);
        Ok(())
    }

    /// Schedules a function that is allocated and placed.
    pub fn after_allocation(
        &mut self,
        func: &mut Function,
        setting: &Setting,
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        if !self.strategy.after_allocation {
            return Ok(());
        }
        for position in 0..func.placement.len() {
            self.block(func, func.placement[position].block, setting, true, tally)?;
        }
        self.compact(func);
        Ok(())
    }

    /// Reorders a block if its method finds a better order, and gives the registers that are free at its end.
    fn block(
        &mut self,
        func: &mut Function,
        block: Block,
        setting: &Setting,
        is_allocated: bool,
        tally: &mut Tally,
    ) -> Result<[isize; 2], Violation> {
        let (cpu, table, mut room) = (setting.cpu, &mut *self.table, [isize::MAX; 2]);
        setting.describe(func, block, &mut self.region);
        self.graph.build(&self.region, cpu);
        self.list.replay(&self.graph, cpu, table, &mut self.original);
        match &mut self.strategy.method {
            Method::Pressure if !is_allocated => {
                let mut pressure = Pressure::new(func, &self.region, &mut self.uses, setting.registers);
                self.list.run(&self.graph, cpu, table, &mut pressure, &mut self.schedule);
                room = pressure.room();
            }
            Method::Pressure | Method::CriticalPath => {
                self.list.run(&self.graph, cpu, table, &mut (), &mut self.schedule);
            }
            Method::Custom(orderer) => {
                let problem = Problem { region: &self.region, graph: &self.graph, cpu, is_allocated };
                let order = self.asker.ask(&mut **orderer, &problem)?.iter().map(|&node| node as usize);
                self.list.replay_in(order, &self.graph, cpu, table, &mut self.schedule);
            }
        }
        tally.raise("hazard_bytes", table.bytes());
        if self.checks {
            check::schedule(&self.region, cpu, &self.schedule)?;
        }
        let is_better = match self.strategy.method {
            Method::Custom(_) => self.schedule.order != self.original.order,
            _ => self.schedule.length < self.original.length,
        };
        if is_better {
            let first = func.blocks[block].insts.start as usize;
            func.reassemble(block, self.schedule.order.iter().map(|&node| first + node as usize).map(|at| at..at + 1));
            tally.add("reordered_blocks", 1);
        } else {
            std::mem::swap(&mut self.schedule, &mut self.original);
        }
        Ok(room)
    }

    /// Makes each block's instructions follow those of the block before again.
    fn compact(&mut self, func: &mut Function) {
        self.spare.clear();
        for data in func.blocks.values_mut() {
            data.insts = Span::append(&mut self.spare, func.insts[data.insts].iter().copied());
        }
        std::mem::swap(&mut self.spare, &mut func.insts);
    }
}
