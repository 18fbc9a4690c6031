//! What an allocator is asked.

use regatta_graph::{Block, Flow};
use regatta_machine::{Class, Function, Isa, RegSet};

/// One function to allocate.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// The function, in SSA form.
    pub func: &'a Function,
    /// The analyses of its flow graph.
    pub flow: &'a Flow,
    /// The registers and the calling convention.
    pub isa: &'a Isa,
    /// The budget.
    pub registers: &'a Registers,
}

impl Problem<'_> {
    /// The registers that may hold any value. The others serve only the operands that fix them.
    pub fn usable(&self) -> RegSet {
        let first = |class| {
            let order = self.isa.class(class).allocation_order.iter().copied();
            order.filter(|&reg| !self.func.reserved.contains(reg)).take(self.registers.budget)
        };
        Class::ALL.into_iter().flat_map(first).collect()
    }

    /// Whether `block` starts afresh, and cannot simply carry on from the end of one predecessor.
    #[inline]
    pub fn is_join(&self, block: Block) -> bool {
        self.flow.cfg.predecessors(block).len() != 1 || !self.func.blocks[block].params.is_empty()
    }

    /// The price of the first use of a callee-saved register, in the unit of block frequencies.
    #[inline]
    pub fn save_cost(&self) -> f32 {
        self.isa.convention.save_cost
    }

    /// The registers whose first use costs [`Problem::save_cost`].
    #[inline]
    pub fn callee_saved(&self) -> RegSet {
        self.isa.convention.callee_saved | self.isa.convention.callee_saved_low
    }
}

/// How many registers of each class an allocator may use.
#[derive(Clone, Copy, Debug)]
pub struct Registers {
    budget: usize,
}

/// A budget with which some instruction could not be allocated.
#[derive(Debug, thiserror::Error)]
#[error("a budget of {budget} registers is too small: some {isa} instructions need {fewest} at once")]
pub struct TooFewRegisters {
    budget: usize,
    fewest: usize,
    isa: String,
}

impl Registers {
    /// The first `budget` of each class's allocation order, or all of them.
    pub fn new(isa: &Isa, budget: Option<usize>) -> Result<Registers, TooFewRegisters> {
        let fewest = isa.class(Class::Int).fewest.max(isa.class(Class::Float).fewest);
        match budget.unwrap_or(usize::MAX) {
            budget if budget < fewest => Err(TooFewRegisters { budget, fewest, isa: isa.name.clone() }),
            budget => Ok(Registers { budget }),
        }
    }

    /// The limit, if there is one.
    pub fn budget(&self) -> Option<usize> {
        (self.budget != usize::MAX).then_some(self.budget)
    }
}
