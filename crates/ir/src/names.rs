//! The names that a function's values, blocks and slots have in its source. Only tools for people ask for them.

use std::fmt::{self, Display};

use cranelift_entity::{EntityRef, SecondaryMap};
use regatta_graph::Block;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Function, Op, Position, Slot, Value};

type Table<K> = SecondaryMap<K, Option<Box<str>>>;

/// Names without their sigil, free of control characters. What has no name is shown by its number.
#[derive(Clone, Default)]
pub struct Names {
    values: Table<Value>,
    blocks: Table<Block>,
    slots: Table<Slot>,
}

impl Names {
    /// The name of a value.
    pub fn value(&self, value: Value) -> Option<&str> {
        self.values[value].as_deref()
    }

    /// The name of a block.
    pub fn block(&self, block: Block) -> Option<&str> {
        self.blocks[block].as_deref()
    }

    /// The name of a slot, which is that of its address.
    pub fn slot(&self, slot: Slot) -> Option<&str> {
        self.slots[slot].as_deref()
    }

    /// A value as `%name`, or else as `v7`.
    pub fn show_value(&self, value: Value) -> impl Display {
        show(self.value(value), value)
    }

    /// A block as `%name`, or else as `b7`.
    pub fn show_block(&self, block: Block) -> impl Display {
        show(self.block(block), block)
    }

    /// A slot as `%name`, or else as `slot7`.
    pub fn show_slot(&self, slot: Slot) -> impl Display {
        show(self.slot(slot), slot)
    }

    /// Names a value of `func` or, if that is a slot's address, the slot too.
    pub fn name_value(&mut self, func: &Function, value: Value, name: &str) {
        self.values[value] = Some(printable(name));
        if let Op::Slot(slot) = func[value].op {
            self.slots[slot] = Some(printable(name));
        }
    }

    /// Names a block.
    pub fn name_block(&mut self, block: Block, name: &str) {
        self.blocks[block] = Some(printable(name));
    }

    /// Names for `after`, which passes have made from the function `before` that these names describe.
    ///
    /// Passes renumber everything but keep positions. So a value is named after the one that stood at its position, and
    /// a block after the one that held its first instruction with a known position. Repeats get a suffix.
    pub fn follow(&self, before: &Function, after: &Function) -> Names {
        let values = self.values.iter().filter_map(|(value, name)| Some((before[value].position, name.as_deref()?)));
        let values: FxHashMap<Position, &str> = values.collect();
        let mut homes = FxHashMap::default();
        for (block, name) in before.blocks().filter_map(|block| Some((block, self.block(block)?))) {
            homes.extend(before.instructions(block).map(|value| (before[value].position, name)));
        }
        let (mut names, mut unique) = (Names::default(), Unique::default());
        for block in after.blocks() {
            let home = after.instructions(block).find_map(|value| homes.get(&after[value].position).copied());
            if let Some(name) = if block == Block::ENTRY { self.block(block) } else { home } {
                names.name_block(block, &unique.make(name));
            }
        }
        for value in (0..after.value_count()).map(Value::new) {
            let wants_name = match after[value].op {
                Op::Slot(slot) => names.slot(slot).is_none(),
                _ => after[value].block().is_some() && after[value].ty != crate::Type::VOID,
            };
            if let Some(name) = values.get(&after[value].position).filter(|_| wants_name) {
                names.name_value(after, value, &unique.make(name));
            }
        }
        names
    }
}

/// Hands out each name once.
#[derive(Default)]
struct Unique<'a> {
    repeats: FxHashMap<&'a str, u32>,
    taken: FxHashSet<String>,
}

impl<'a> Unique<'a> {
    fn make(&mut self, stem: &'a str) -> String {
        let (mut name, repeats) = (stem.to_owned(), self.repeats.entry(stem).or_default());
        while !self.taken.insert(name.clone()) {
            *repeats += 1;
            name = format!("{stem}'{repeats}");
        }
        name
    }
}

fn show(name: Option<&str>, id: impl Display) -> impl Display {
    fmt::from_fn(move |out| match name {
        Some(name) => write!(out, "%{name}"),
        None => id.fmt(out),
    })
}

fn printable(name: &str) -> Box<str> {
    name.replace(char::is_control, "\u{fffd}").into()
}
