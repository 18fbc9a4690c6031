//! The fast path of a large function: the tests at its start, and the short ways out that they lead to.
//!
//! The tests have no effect, so where they lead anywhere else the fast path can simply call the whole function, which
//! makes them again. Nothing has to be outlined.

use regatta_graph::{Flow, FlowGraph, refill};
use regatta_ir::{Block, Builder, CallFlags, Edge, EntityRef, Function, Op};
use regatta_profile::Estimates;

use crate::copy::folding::FoldingCopier;
use crate::ipo::calls::{forward, has_simple_params};
use crate::ipo::cost::{Survey, cost};

/// The largest fast path. A function of twice this size or less is better inlined whole or not at all.
const MOST_SIZE: u32 = 20;
/// How often the fast path must be expected to suffice.
const LEAST_CHANCE: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Slow,
    /// It has no effect, and may lead to a way out.
    Test,
    /// Every path from it returns after at most this much work, and with no call.
    WayOut(u32),
}

#[derive(Default)]
pub struct FastPaths {
    flow: Flow,
    estimates: Estimates,
    roles: Vec<Role>,
    /// The chance of reaching each block without leaving the fast path.
    chances: Vec<f32>,
    copier: FoldingCopier,
}

impl FastPaths {
    /// A function that does what `func` does, calling it only for the slow cases.
    pub fn extract(&mut self, func: &mut Function, survey: Survey) -> Option<Function> {
        if survey.size <= 2 * MOST_SIZE || !has_simple_params(func) || !is_test(func, Block::ENTRY) {
            return None;
        }
        self.flow.compute(func);
        self.assign_roles(func);
        if self.roles[Block::ENTRY.index()] != Role::Test {
            return None;
        }
        self.estimates.compute(func, &self.flow);
        (self.trim(func) >= LEAST_CHANCE).then(|| self.build(func))
    }

    /// Backwards, so the target of a back edge is still `Slow` when it is seen.
    fn assign_roles(&mut self, func: &Function) {
        refill(&mut self.roles, func.block_count(), Role::Slow);
        for &block in self.flow.loops.order().iter().rev().filter(|&&block| self.flow.loops.innermost(block).is_none())
        {
            let mut onward = func.successors(block).map(|to| self.roles[to.index()]);
            let rest: Option<u32> = func
                .successors(block)
                .map(|to| if let Role::WayOut(size) = self.roles[to.index()] { Some(size) } else { None })
                .sum();
            let is_quick = |value| !matches!(func[value].op, Op::Call(_) | Op::Invoke(_) | Op::Unreachable);
            let total = rest.filter(|_| func.instructions(block).all(is_quick)).map(|rest| rest + size(func, block));
            self.roles[block.index()] = match total {
                Some(total) if total <= MOST_SIZE => Role::WayOut(total),
                _ if onward.any(|role| role != Role::Slow) && is_test(func, block) => Role::Test,
                _ => Role::Slow,
            };
        }
    }

    /// Gives up the blocks that do not fit, and returns the chance that the rest suffice.
    fn trim(&mut self, func: &Function) -> f32 {
        refill(&mut self.chances, func.block_count(), 0.0);
        self.chances[Block::ENTRY.index()] = 1.0;
        let (mut room, mut success) = (MOST_SIZE, 0.0);
        for &block in self.flow.loops.order() {
            let (role, chance) = (self.roles[block.index()], self.chances[block.index()]);
            let size = if let Role::WayOut(size) = role { size } else { size(func, block) };
            if chance == 0.0 || size > room {
                self.roles[block.index()] = Role::Slow;
            } else if role == Role::Test {
                room -= size;
                func.edges(block).iter().for_each(|edge| self.chances[edge.to.index()] += chance * edge.probability);
            } else if role != Role::Slow {
                (room, success) = (room - size, success + chance);
            }
        }
        success
    }

    /// Only the edges of tests are diverted, so whatever lies beyond a way out is kept with it.
    fn build(&mut self, func: &Function) -> Function {
        let mut stub = func.clone();
        let slow = stub.new_block();
        for block in func.blocks().filter(|block| self.roles[block.index()] == Role::Test) {
            for edge in stub.edges_mut(block).iter_mut().filter(|edge| self.roles[edge.to.index()] == Role::Slow) {
                *edge = Edge::new(slow, edge.probability);
            }
        }
        let (mut builder, params) = (Builder::at_end(&mut stub, slow), func.params(Block::ENTRY));
        forward(&mut builder, func.symbol, func.signature, params, CallFlags::empty());
        self.copier.specialise(&stub, |_| None)
    }
}

fn size(func: &Function, block: Block) -> u32 {
    func.instructions(block).map(|value| cost(func, value)).sum()
}

fn is_test(func: &Function, block: Block) -> bool {
    func.instructions(block).all(|value| {
        let op = func[value].op;
        !op.has_effect() || matches!(op, Op::Jump | Op::Branch | Op::Switch(_) | Op::LifetimeStart(_))
    })
}
