//! Chooses among the registers that are free: by copies saved, and with a price on the first use of a callee-saved one.

use regatta_machine::{Reg, RegSet};

use super::node::{Graph, Node, Partner};
use crate::Problem;

/// How much of what one node paid for lack of a callee-saved register comes off the price for the next.
const REGRET_SHARE: f32 = 0.1;
/// Estimated frequencies overrate the rare paths on which a callee-saved register pays, but a save always runs.
const OPENING_BIAS: f32 = 1.5;

pub(super) struct Palette {
    usable: RegSet,
    callee_saved: RegSet,
    /// The callee-saved registers that nothing has used yet.
    unopened: RegSet,
    /// What nodes have paid to do without one of those since the last was opened.
    regret: f32,
    full_price: f32,
}

impl Palette {
    pub fn new(problem: &Problem) -> Palette {
        let (usable, callee_saved) = (problem.usable(), problem.callee_saved());
        let full_price = problem.save_cost() * OPENING_BIAS;
        Palette { usable, callee_saved, unopened: usable & callee_saved, regret: 0.0, full_price }
    }

    /// The usable registers of the node's class.
    #[inline]
    pub fn of_class(&self, node: &Node) -> RegSet {
        self.usable & RegSet::of_class(node.class)
    }

    /// Those of them that no precoloured neighbour has.
    #[inline]
    pub fn allowed(&self, node: &Node) -> RegSet {
        self.of_class(node) - node.forbidden
    }

    #[inline]
    pub fn unopened(&self) -> RegSet {
        self.unopened
    }

    /// What the next callee-saved register must save to be worth opening. Later nodes will use it for nothing.
    pub fn price(&self) -> f32 {
        (self.full_price - self.regret).max(0.0)
    }

    /// Notes what was paid for lack of a callee-saved register.
    pub fn regret(&mut self, cost: f32) {
        self.regret += cost * REGRET_SHARE;
    }

    /// Notes that `reg` is used.
    #[inline]
    pub fn open(&mut self, reg: Reg) {
        if self.unopened.contains(reg) {
            self.unopened.remove(reg);
            self.regret = 0.0;
        }
    }

    /// The best of the `free` registers for `node`, if one is worth having. It keeps out of `shunned` if that is free.
    #[inline]
    pub fn choose(&self, graph: &Graph, node: &Node, free: RegSet, shunned: RegSet) -> Option<Reg> {
        let open = free - self.unopened;
        if open.is_empty() {
            return free.iter().next().filter(|_| cost_without_register(node) > self.price());
        }
        let (mut savings, mut hinted, mut shunned) = ([0.0; 32], RegSet::EMPTY, shunned);
        for link in &graph.links[node.links] {
            let (reg, share) = match link.partner {
                Partner::Fixed(reg) => (Some(reg), 1.0),
                Partner::End(_) => match graph.node_at(link.partner).map(|partner| &graph.nodes[partner]) {
                    Some(partner) if partner.colour.is_none() => {
                        shunned |= partner.forbidden - self.callee_saved - unless_all(partner.forbidden, open);
                        (partner.wish, 0.5)
                    }
                    partner => (partner.and_then(|partner| partner.colour), 1.0),
                },
            };
            if let Some(reg) = reg.filter(|&reg| open.contains(reg)) {
                savings[usize::from(reg.number())] += link.cost * share;
                hinted.insert(reg);
            }
        }
        let saving = |reg: &Reg| -> f32 { savings[usize::from(reg.number())] };
        let best = hinted.iter().max_by(|a, b| saving(a).total_cmp(&saving(b)));
        best.or_else(|| {
            let tiers = [open - shunned - self.callee_saved, open - shunned, open - self.callee_saved, open];
            tiers.into_iter().find_map(|tier| tier.iter().next())
        })
    }
}

/// `regs` if it leaves none of `open`, since shunning every choice says nothing.
fn unless_all(regs: RegSet, open: RegSet) -> RegSet {
    if (open - regs).is_empty() { regs } else { RegSet::EMPTY }
}

/// An estimate of what `node` costs if it gets no register throughout: it is spilled, or only saved around calls.
pub(super) fn cost_without_register(node: &Node) -> f32 {
    if node.crossings > 0.0 { node.cost.min(node.crossings + node.crossings.min(node.store_cost)) } else { node.cost }
}
