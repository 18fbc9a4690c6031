//! Follows values, stack slots and blocks from stage to stage, although stages renumber them.
//!
//! Each has an [`Id`] for the whole page, and an origin: the name in the source that it came from, or else itself. One
//! instruction of the source may become several nodes. The last has the instruction's value, and so its very id; the
//! others are only its kin. A virtual register has the id of the value that it was selected for, and an allocated
//! operand that of its virtual register.

use std::hash::{BuildHasher, Hash};

use regatta::ir::{self, Block, EntityRef, Op, Position, Type, Value};
use regatta::machine::{self, Inst, Origin, VReg};
use regatta_isel::Selector;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use crate::source::Source;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Id(pub u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Value,
    Slot,
    Block,
}

/// What makes two things the same, in two stages or on the two sides.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// One of so many that have the same position.
    Kin { position: Position, rank: u32, of: u32 },
    /// It has this number in the code that has this hash.
    Numbered { code: u64, number: usize },
}

/// Every id of a page.
#[derive(Default, Serialize)]
pub(crate) struct Register {
    origins: Vec<Id>,
    blocks: Vec<Id>,
    #[serde(skip)]
    known: FxHashMap<(Kind, Key), Id>,
}

impl Register {
    /// Starts with the source's own names.
    pub fn new(source: &Source) -> Register {
        let origins = (0..source.names.len() as u32).map(Id).collect();
        Register { origins, blocks: source.labels().collect(), known: FxHashMap::default() }
    }

    fn intern(&mut self, kind: Kind, key: Key, origin: Option<Id>) -> Id {
        *self.known.entry((kind, key)).or_insert_with(|| {
            let id = Id(self.origins.len() as u32);
            self.origins.push(origin.map_or(id, |origin| self.origins[origin.0 as usize]));
            self.blocks.extend((kind == Kind::Block).then_some(id));
            id
        })
    }

    /// The ids of `count` numbered things, from the positions of those that exist. The first at a position is its heir.
    fn inherit(&mut self, source: &Source, kind: Kind, count: usize, things: &[(usize, Position)]) -> Vec<Option<Id>> {
        let mut families: FxHashMap<Position, (u32, u32)> = FxHashMap::default();
        things.iter().for_each(|&(_, position)| families.entry(position).or_default().1 += 1);
        let mut ids = vec![None; count];
        for &(number, position) in things {
            let (seen, of) = families.get_mut(&position).expect("it was counted");
            let (rank, origin) = (*seen, source.definition_at(position));
            *seen += 1;
            let heir = origin.filter(|_| rank == 0);
            ids[number] = heir.or_else(|| Some(self.intern(kind, Key::Kin { position, rank, of: *of }, origin)));
        }
        ids
    }
}

/// The ids of one state of a function in the SSA IR, by number.
#[derive(Default)]
pub(crate) struct IrNames {
    values: Vec<Option<Id>>,
    slots: Vec<Option<Id>>,
    blocks: Vec<Option<Id>>,
}

impl IrNames {
    pub fn new(func: &ir::Function, source: &Source, register: &mut Register) -> IrNames {
        let nodes = func.blocks().flat_map(|block| func.params(block).iter().copied().chain(func.instructions(block)));
        let mut nodes: Vec<_> = nodes.collect();
        // A call comes after its arguments and before its results, but only they have values.
        nodes.reverse();
        nodes.sort_by_key(|&value| func[value].ty == Type::VOID);
        let values: Vec<_> = nodes.iter().map(|&value| (value.index(), func[value].position)).collect();

        let mut slots: Vec<_> = (0..func.value_count())
            .map(|number| &func[Value::new(number)])
            .filter_map(|node| if let Op::Slot(slot) = node.op { Some((slot.index(), node.position)) } else { None })
            .filter(|&(slot, _)| slot < func.slots.len())
            .collect();
        slots.sort_unstable();
        slots.dedup_by_key(|&mut (slot, _)| slot);

        let label = |block: Block| {
            let position = func[func.last(block)?].position;
            Some((block.index(), source.label_before(position).unwrap_or(position)))
        };
        let blocks: Vec<_> = func.blocks().filter_map(label).collect();
        IrNames {
            values: register.inherit(source, Kind::Value, func.value_count(), &values),
            slots: register.inherit(source, Kind::Slot, func.slots.len(), &slots),
            blocks: register.inherit(source, Kind::Block, func.blocks().len(), &blocks),
        }
    }

    /// What a word of a dump stands for.
    pub fn find(&self, word: &str) -> Option<Id> {
        look_up(word, "v", &self.values).or_else(|| self.find_place(word))
    }

    fn find_place(&self, word: &str) -> Option<Id> {
        look_up(word, "b", &self.blocks).or_else(|| look_up(word, "slot", &self.slots))
    }
}

/// The ids of a function in the machine IR, which keeps its numbers from stage to stage.
#[derive(Default)]
pub(crate) struct MachineNames {
    /// Its `values` are the virtual registers.
    names: IrNames,
    /// The first block at each place in the source's order, when the blocks were last numbered.
    blocks_by_order: FxHashMap<u32, Id>,
    /// The operands from this one on were inserted by allocation, and `moved` has their values.
    first_inserted: usize,
    moved: Vec<Option<VReg>>,
}

impl MachineNames {
    /// Carries the ids of `from` over to the function that was selected from it.
    pub fn selected(from: &IrNames, selector: &Selector, func: &machine::Function) -> MachineNames {
        let (mut values, mut blocks) = (vec![None; func.vregs.len()], vec![None; func.blocks.len()]);
        for (number, &id) in from.values.iter().enumerate() {
            selector.vreg_of(Value::new(number)).into_iter().for_each(|vreg| values[vreg.index()] = id);
        }
        // Unreachable blocks are said to be the entry, so that goes last.
        for (number, &id) in from.blocks.iter().enumerate().rev() {
            blocks[selector.machine_block(Block::new(number)).index()] = id;
        }
        MachineNames { names: IrNames { values, slots: from.slots.clone(), blocks }, ..MachineNames::default() }
    }

    /// Gives ids to whatever the last stage made.
    pub fn update(&mut self, func: &machine::Function, register: &mut Register) {
        let code = hash((&func.operands, func.blocks.len()));
        let IrNames { values, blocks, .. } = &mut self.names;
        values.resize(func.vregs.len(), None);
        for (number, id) in values.iter_mut().enumerate() {
            id.get_or_insert_with(|| register.intern(Kind::Value, Key::Numbered { code, number }, None));
        }
        // Before allocation, blocks are numbered in the working order, so a new one renumbers the rest.
        if blocks.len() != func.blocks.len() && func.locations.is_empty() {
            blocks.clear();
        }
        blocks.resize(func.blocks.len(), None);
        for (number, (id, data)) in blocks.iter_mut().zip(func.blocks.values()).enumerate() {
            let origin = self.blocks_by_order.get(&data.source_order).copied();
            let id = *id.get_or_insert_with(|| register.intern(Kind::Block, Key::Numbered { code, number }, origin));
            self.blocks_by_order.entry(data.source_order).or_insert(id);
        }
    }

    /// Notes the values of the operands that allocation is about to append to those of `func`.
    pub fn insert_moves(&mut self, func: &machine::Function, moved: Vec<Option<VReg>>) {
        (self.first_inserted, self.moved) = (func.operands.len(), moved);
    }

    /// The value in each operand of an allocated instruction, as far as it is known.
    pub fn operands(&self, func: &machine::Function, inst: &Inst) -> impl Iterator<Item = Option<VReg>> {
        inst.operands.range().map(move |index| {
            match index.checked_sub(self.first_inserted).and_then(|index| self.moved.get(index)) {
                Some(&moved) => moved,
                None => (inst.origin == Origin::Selected).then(|| func.operands[index].vreg),
            }
        })
    }

    pub fn value(&self, vreg: VReg) -> Option<Id> {
        self.names.values[vreg.index()]
    }

    pub fn block(&self, block: Block) -> Option<Id> {
        self.names.blocks[block.index()]
    }

    /// What a word of a dump stands for.
    pub fn find(&self, word: &str) -> Option<Id> {
        look_up(word, "%", &self.names.values).or_else(|| self.names.find_place(word))
    }
}

fn look_up(word: &str, prefix: &str, ids: &[Option<Id>]) -> Option<Id> {
    *ids.get(word.strip_prefix(prefix)?.parse::<usize>().ok()?)?
}

fn hash(item: impl Hash) -> u64 {
    FxBuildHasher.hash_one(item)
}
