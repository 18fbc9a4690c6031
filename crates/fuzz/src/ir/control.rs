//! Conditions and control flow. Every cycle spends from a counter, so every function ends.

use std::collections::BTreeSet;

use super::builder::{Block, Builder, Value};
use super::types::{I1, I32, Scalar, Type, integer_constant, list};
use super::{float, integer};

/// How deeply loops and graphs nest.
const MOST_DEPTH: u32 = 2;

impl Builder<'_> {
    pub fn statements(&mut self, depth: u32) {
        let count = if depth == 0 { self.dice.range(5..=30) } else { self.dice.range(0..=4) };
        for _ in 0..count {
            match self.dice.below(30) {
                0 if depth < MOST_DEPTH => self.counted_loop(depth + 1),
                1 | 2 if depth < MOST_DEPTH => self.graph(depth + 1),
                _ => self.operation(),
            }
        }
    }

    /// A comparison of two values of type `ty`, lane by lane.
    fn comparison(&mut self, ty: Type) -> Value {
        let (mut left, mut right) = self.operand_pair(ty);
        if !ty.is_float() && self.dice.percent(25) {
            (left, right) = (self.binary("and", &left, &right), Value::zero(ty));
        }
        let predicate = self.dice.pick(if ty.is_float() { float::PREDICATES } else { integer::PREDICATES });
        self.compare(predicate, &left, &right)
    }

    /// A value of type `i1`.
    pub fn condition(&mut self) -> Value {
        let ty = self.any_type().element();
        match self.dice.below(8) {
            0 => self.variable(I1),
            1 => {
                let (first, second) = (self.comparison(ty), self.condition());
                match self.dice.pick(&["and", "or", "xor", "select"]) {
                    "select" => self.select(&first, &second, &Value::zero(I1)),
                    opcode => self.binary(opcode, &first, &second),
                }
            }
            _ => self.comparison(ty),
        }
    }

    /// A comparison, or a `select` on one.
    pub fn selection(&mut self, ty: Type) -> Value {
        let condition = match self.dice.below(4) {
            0 => return self.comparison(ty),
            1 => self.condition(),
            2 => self.variable(ty.with_width(1)),
            _ => self.comparison(ty),
        };
        let (then, otherwise) = (self.operand(ty), self.operand(ty));
        self.select(&condition, &then, &otherwise)
    }

    /// A loop that is tested at the bottom. Its values stay in use after it, the phis' too (the lost-copy problem).
    fn counted_loop(&mut self, depth: u32) {
        let (carried, any) = (self.carried_types(), self.variable(I32));
        let (header, exit) = (self.new_block(&carried), self.new_block(&[]));
        let trips = self.reduced(&any, 4);
        self.jump(header, trips, &carried);
        let left = self.enter(header);
        self.statements(depth);
        let arguments = self.arguments(left.clone(), &carried);
        let again = self.compare("sgt", &left, &Value::zero(I32));
        self.add_edge(header, &arguments);
        self.line(format!("br {again}, label %b{header}, label %b{exit}"));
        self.current = exit;
    }

    /// A row of blocks with edges between any of them: diamonds, switches, critical edges and irreducible loops.
    fn graph(&mut self, depth: u32) {
        let carried = self.carried_types();
        let nodes: Vec<_> = (0..self.dice.range(2..=6)).map(|_| self.new_block(&carried)).collect();
        self.jump(nodes[0], Value::splat(I32, 8), &carried);
        for (index, &node) in nodes[..nodes.len() - 1].iter().enumerate() {
            self.graph_node(node, depth, &carried, nodes.split_at(index + 1));
        }
        self.enter(nodes[nodes.len() - 1]);
    }

    /// Fills the block `node` of a graph. It always has an edge to the next node, so that every node is reachable.
    fn graph_node(&mut self, node: usize, depth: u32, carried: &[Type], (earlier, later): (&[usize], &[usize])) {
        let (arguments, (terminator, targets)) = self.scope(|builder| {
            let fuel = builder.enter(node);
            builder.statements(depth);
            let branch = match builder.dice.below(10) {
                0 => (format!("br label %b{}", later[0]), vec![later[0]]),
                1..=3 => builder.backward_branch(&fuel, earlier, later[0]),
                4 | 5 => builder.switch(later),
                6 => builder.exhaustive_switch(later),
                _ => builder.forward_branch(later),
            };
            (builder.arguments(fuel, carried), branch)
        });
        targets.into_iter().for_each(|target| self.add_edge(target, &arguments));
        self.line(terminator);
    }

    fn backward_branch(&mut self, fuel: &Value, earlier: &[usize], next: usize) -> (String, Vec<usize>) {
        let (wanted, allowed) = (self.condition(), self.compare("sgt", fuel, &Value::zero(I32)));
        let (taken, target) = (self.binary("and", &wanted, &allowed), self.dice.pick(earlier));
        (format!("br {taken}, label %b{target}, label %b{next}"), vec![target, next])
    }

    fn forward_branch(&mut self, later: &[usize]) -> (String, Vec<usize>) {
        let (condition, then, otherwise) = (self.condition(), self.dice.pick(later), later[0]);
        let labels = format!("label %b{then}, label %b{otherwise}");
        if then == otherwise || self.dice.percent(85) {
            return (format!("br {condition}, {labels}"), vec![then, otherwise]);
        }
        let addresses = [then, otherwise].map(|block| format!("ptr blockaddress(@{}, %b{block})", self.name));
        let target = self.assign(format!("select {condition}, {}", list(addresses)));
        (format!("indirectbr ptr {target}, [{labels}]"), vec![then, otherwise])
    }

    /// Cases come in clusters, dense or sparse. The key is often moved near one, so that cases are taken.
    fn switch(&mut self, later: &[usize]) -> (String, Vec<usize>) {
        let ty = Some(self.any_type().element()).filter(|ty| matches!(ty.scalar, Scalar::Int(5..))).unwrap_or(I32);
        let unused_bits = 128 - ty.width().min(128);
        let (mut key, mut cases) = (self.variable(ty), BTreeSet::new());
        for cluster in 0..self.dice.range(1..=3) {
            let (base, spread) = (integer_constant(self.dice, ty.width()), self.dice.pick(&[4, 16, 16, 80]));
            for _ in 0..self.dice.range(1..=10) {
                cases.insert(base.wrapping_add(self.dice.below(spread).into()) << unused_bits >> unused_bits);
            }
            if cluster == 0 && self.dice.percent(85) {
                // A stray top bit shows whether the range check looks at the key's full width.
                let mask = self.dice.pick(&[15, 15, 15 | i128::MIN >> unused_bits]);
                let small = self.with_constant("and", &key, mask);
                key = self.with_constant("add", &small, base);
            }
        }
        let mut targets: Vec<_> = cases.iter().map(|_| self.dice.pick(later)).collect();
        let text = switch_text(&key, later[0], cases.into_iter().zip(&targets));
        targets.push(later[0]);
        (text, targets)
    }

    /// Has a case for every value that the key can take, and an unreachable default.
    fn exhaustive_switch(&mut self, later: &[usize]) -> (String, Vec<usize>) {
        let (any, bits) = (self.variable(I32), self.dice.range(1..=4));
        let key = self.cast("trunc", &any, Type::int(bits));
        let key = if self.dice.percent(50) { key } else { self.cast("sext", &key, I32) };
        let targets: Vec<_> =
            (0..1 << bits).map(|case| if case == 0 { later[0] } else { self.dice.pick(later) }).collect();
        let default = self.new_block(&[]);
        self.blocks[default].body += "  unreachable\n";
        (switch_text(&key, default, (-1 << (bits - 1)..).zip(&targets)), targets)
    }

    /// The types of a block's phis. The first is the counter.
    fn carried_types(&mut self) -> Vec<Type> {
        let count = self.dice.pick(&[0, 1, 2, 3, 4, 18]);
        [I32].into_iter().chain((0..count).map(|_| self.any_type())).collect()
    }

    pub fn new_block(&mut self, carried: &[Type]) -> usize {
        let phis =
            carried.iter().map(|&ty| (Value { ty, text: format!("%{}", self.new_name()) }, Vec::new())).collect();
        self.blocks.push(Block { phis, body: String::new() });
        self.blocks.len() - 1
    }

    /// Continues in `block`, with its phis pooled. Returns its counter.
    fn enter(&mut self, block: usize) -> Value {
        self.current = block;
        let phis: Vec<_> = self.blocks[block].phis.iter().map(|(phi, _)| phi.clone()).collect();
        phis.iter().for_each(|phi| self.keep(phi.clone()));
        phis[0].clone()
    }

    /// What a successor's phis receive: the counter less one, then any live values, so that phis swap and rotate.
    fn arguments(&mut self, counter: Value, carried: &[Type]) -> Vec<Value> {
        let counter = self.with_constant("add", &counter, -1);
        [counter].into_iter().chain(carried[1..].iter().map(|&ty| self.operand(ty))).collect()
    }

    fn jump(&mut self, target: usize, counter: Value, carried: &[Type]) {
        let arguments = self.arguments(counter, carried);
        self.add_edge(target, &arguments);
        self.line(format!("br label %b{target}"));
    }

    pub fn add_edge(&mut self, target: usize, arguments: &[Value]) {
        for ((_, incoming), argument) in self.blocks[target].phis.iter_mut().zip(arguments) {
            incoming.push(format!("[{}, %b{}]", argument.text, self.current));
        }
    }
}

fn switch_text<'a>(key: &Value, default: usize, cases: impl Iterator<Item = (i128, &'a usize)>) -> String {
    let rows: String = cases.map(|(case, block)| format!(" {} {case}, label %b{block}", key.ty)).collect();
    format!("switch {key}, label %b{default} [{rows} ]")
}
