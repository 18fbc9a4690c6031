//! The names that a function's values, blocks and slots have in its source. Only tools for people ask for them.

use std::fmt::{self, Display};
use std::mem::discriminant;

use cranelift_entity::{EntityRef, SecondaryMap};
use regatta_graph::Block;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Function, Node, Op, Slot, Type, Value};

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
    /// Passes renumber everything but keep positions, so those say what came from what. Repeats get a suffix.
    pub fn follow(&self, before: &Function, after: &Function) -> Names {
        let (mut names, mut unique) = (Names::default(), Unique::default());
        names.follow_blocks(self, before, after, &mut unique);
        names.follow_values(self, before, after, &mut unique);
        names
    }

    /// A block is named after the one that held its first instruction with a known position.
    fn follow_blocks<'a>(&mut self, old: &'a Names, before: &Function, after: &Function, unique: &mut Unique<'a>) {
        let mut homes = FxHashMap::default();
        for (block, name) in before.blocks().filter_map(|block| Some((block, old.block(block)?))) {
            homes.extend(before.instructions(block).map(|value| (before[value].position, name)));
        }
        for block in after.blocks() {
            let home = after.instructions(block).find_map(|value| homes.get(&after[value].position).copied());
            if let Some(name) = if block == Block::ENTRY { old.block(block) } else { home } {
                self.name_block(block, &unique.make(name));
            }
        }
    }

    /// One position may have several nodes. Those with the operations of the named ones have first claim, in order.
    fn follow_values<'a>(&mut self, old: &'a Names, before: &Function, after: &Function, unique: &mut Unique<'a>) {
        let key = |node: &Node| (node.position, discriminant(&node.op));
        let (mut exact, mut near) = (FxHashMap::<_, Vec<&str>>::default(), FxHashMap::default());
        for (value, name) in old.values.iter().rev().filter_map(|(value, name)| Some((value, name.as_deref()?))) {
            exact.entry(key(&before[value])).or_default().push(name);
            near.insert(before[value].position, name);
        }
        let mut name_all = |find: &mut dyn FnMut(&Node) -> Option<&'a str>| {
            for value in (0..after.value_count()).map(Value::new) {
                let node = &after[value];
                let wants_name = match node.op {
                    Op::Slot(slot) => self.slot(slot).is_none(),
                    _ => node.block().is_some() && node.ty != Type::VOID && self.value(value).is_none(),
                };
                if let Some(name) = wants_name.then(|| find(node)).flatten() {
                    self.name_value(after, value, &unique.make(name));
                }
            }
        };
        name_all(&mut |node| exact.get_mut(&key(node))?.pop());
        name_all(&mut |node| near.get(&node.position).copied());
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
