//! Copies blocks within their function.

use cranelift_entity::packed_option::PackedOption;
use regatta_graph::refill;
use regatta_ir::{Block, Edge, EntityRef, Function, Value};
use smallvec::SmallVec;

use crate::edit::{self, Cursor, Values};

/// The latest copy of each value. One that has none stands for itself.
#[derive(Default)]
pub struct Replica {
    copies: Vec<PackedOption<Value>>,
    originals: Vec<Value>,
}

impl Replica {
    /// Starts on a function.
    pub fn begin(&mut self, func: &Function) {
        refill(&mut self.copies, func.value_count(), None.into());
        self.originals.clear();
    }

    /// Forgets the copies made since the last call, and gives each original with its copy.
    pub fn drain(&mut self) -> impl Iterator<Item = (Value, Value)> {
        self.originals.drain(..).filter_map(|original| Some((original, self.copies[original.index()].take()?)))
    }

    /// Copies `block` into the empty block `copy`, which has parameters like it. The edges lead where `route` says.
    pub fn fill(&mut self, func: &mut Function, block: Block, copy: Block, route: impl Fn(Block) -> Block) {
        func.params(block).iter().zip(func.params(copy)).for_each(|(&param, &new)| self.note(param, new));
        let mut cursor = Cursor::new(func, block);
        while let Some(value) = cursor.next(func) {
            let new = edit::duplicate(func, value, |arg| self.of(arg));
            func.insert(new, copy, None);
            self.note(value, new);
        }
        let mut edges = SmallVec::<[Edge; 2]>::from_slice(func.edges(block));
        for edge in &mut edges {
            let args: Values = func.list(edge.args).iter().map(|&arg| self.of(arg)).collect();
            (edge.to, edge.args) = (route(edge.to), func.new_list(&args));
        }
        func.set_edges(copy, &edges);
    }

    fn note(&mut self, original: Value, copy: Value) {
        self.copies[original.index()] = copy.into();
        self.originals.push(original);
    }

    fn of(&self, value: Value) -> Value {
        self.copies.get(value.index()).and_then(|copy| copy.expand()).unwrap_or(value)
    }
}
