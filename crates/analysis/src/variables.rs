//! The function as a textbook sees it: statements that read and write variables.
//!
//! A stack slot is a variable if it is only ever loaded and stored whole, as one type. Other slots are just memory. An SSA
//! value is a variable if it is a parameter or is used outside its block; the rest are temporaries, which no fact at a
//! block's boundary could mention.

use cranelift_entity::{EntityRef, SecondaryMap};
use regatta_graph::{BitSet, Block, Flow};
use regatta_ir::{Function, Names, Op, Slot, Type, Value};
use rustc_hash::FxHashMap;

/// Something that statements read and write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variable {
    /// Written by stores and read by loads.
    Slot(Slot),
    /// Written where it is defined.
    Value(Value),
}

impl Variable {
    /// Its name in the source, or else its number.
    pub fn show(self, names: &Names) -> String {
        match self {
            Variable::Slot(slot) => names.show_slot(slot).to_string(),
            Variable::Value(value) => names.show_value(value).to_string(),
        }
    }
}

/// The variables of one verified function, and what each statement does to them.
pub struct Variables<'a> {
    /// The function.
    pub func: &'a Function,
    /// Its flow graph.
    pub flow: &'a Flow,
    slots: SecondaryMap<Slot, SlotUse>,
    values: BitSet,
    /// Each statement's place in its block.
    places: SecondaryMap<Value, u32>,
    /// For a load of a variable, the place of the next store to it in the same block.
    overwritten: SecondaryMap<Value, u32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum SlotUse {
    #[default]
    Unused,
    Variable(Type),
    Memory,
}

impl<'a> Variables<'a> {
    /// Finds the variables of the reachable blocks.
    pub fn new(func: &'a Function, flow: &'a Flow) -> Variables<'a> {
        let (slots, places, overwritten) = Default::default();
        let mut variables =
            Variables { func, flow, slots, values: BitSet::empty(func.value_count()), places, overwritten };
        for &block in flow.cfg.reverse_postorder() {
            func.params(block).iter().for_each(|param| _ = variables.values.insert(param.index()));
            func.instructions(block).for_each(|statement| variables.classify_operands(block, statement));
        }
        flow.cfg.reverse_postorder().iter().for_each(|&block| variables.number_statements(block));
        variables
    }

    fn classify_operands(&mut self, block: Block, statement: Value) {
        let func = self.func;
        for (index, operand) in operands(func, statement).enumerate() {
            if func[operand].block().is_some_and(|home| home != block) && func[operand].ty != Type::VOID {
                self.values.insert(operand.index());
            }
            let Op::Slot(slot) = func[operand].op else { continue };
            let accessed = match func[statement].op {
                Op::Load(access) if access.is_plain() => Some(func[statement].ty),
                Op::Store(access) if access.is_plain() && index == 0 => Some(func[func.arg(statement, 1)].ty),
                _ => None,
            };
            let this =
                accessed.filter(|ty| ty.bytes() == func.slots[slot].size).map_or(SlotUse::Memory, SlotUse::Variable);
            let known = &mut self.slots[slot];
            *known = if [SlotUse::Unused, this].contains(known) { this } else { SlotUse::Memory };
        }
    }

    fn number_statements(&mut self, block: Block) {
        let mut next_stores = FxHashMap::default();
        for (place, &statement) in self.statements(block).iter().enumerate().rev() {
            self.places[statement] = place as u32;
            if let Some(variable) = self.stored_by(statement) {
                next_stores.insert(variable, place as u32);
            } else if let Some(variable) = self.loaded_by(statement) {
                self.overwritten[statement] = next_stores.get(&variable).copied().unwrap_or(u32::MAX);
            }
        }
    }

    /// Every variable, slots first.
    pub fn all(&self) -> impl Iterator<Item = Variable> {
        let slots = self.slots.iter().filter(|(_, used)| matches!(used, SlotUse::Variable(_)));
        slots.map(|(slot, _)| Variable::Slot(slot)).chain(self.values.iter().map(Value::new).map(Variable::Value))
    }

    /// The type of what a variable holds.
    pub fn ty(&self, variable: Variable) -> Type {
        match variable {
            Variable::Slot(slot) if let SlotUse::Variable(ty) = self.slots[slot] => ty,
            Variable::Slot(_) => Type::VOID,
            Variable::Value(value) => self.func[value].ty,
        }
    }

    /// A block's statements: its parameters, which are written at its top, and then its instructions.
    pub fn statements(&self, block: Block) -> Vec<Value> {
        self.func.params(block).iter().copied().chain(self.func.instructions(block)).collect()
    }

    /// The variables that a statement reads. A terminator reads what its edges pass to parameters.
    pub fn read_by(&self, statement: Value) -> impl Iterator<Item = Variable> {
        self.loaded_by(statement).into_iter().chain(operands(self.func, statement).filter_map(|each| self.of(each)))
    }

    /// The variable that a statement writes.
    pub fn written_by(&self, statement: Value) -> Option<Variable> {
        self.stored_by(statement).or_else(|| self.of(statement))
    }

    /// The variable that a statement loads.
    pub fn loaded_by(&self, statement: Value) -> Option<Variable> {
        matches!(self.func[statement].op, Op::Load(_)).then(|| self.addressed_by(statement))?
    }

    /// The variable that a statement stores to.
    pub fn stored_by(&self, statement: Value) -> Option<Variable> {
        matches!(self.func[statement].op, Op::Store(_)).then(|| self.addressed_by(statement))?
    }

    /// The slot that `operand` was loaded from, if that was in the block of `statement` and it has not changed since.
    pub fn slot_holding(&self, operand: Value, statement: Value) -> Option<Variable> {
        let is_local = self.func[operand].block() == self.func[statement].block();
        self.loaded_by(operand).filter(|_| is_local && self.places[statement] <= self.overwritten[operand])
    }

    /// A variable that holds `operand` just before `statement`.
    pub fn holding(&self, operand: Value, statement: Value) -> Option<Variable> {
        self.slot_holding(operand, statement).or_else(|| self.of(operand))
    }

    fn of(&self, value: Value) -> Option<Variable> {
        self.values.contains(value.index()).then_some(Variable::Value(value))
    }

    fn addressed_by(&self, access: Value) -> Option<Variable> {
        let Op::Slot(slot) = self.func[self.func.arg(access, 0)].op else { return None };
        matches!(self.slots[slot], SlotUse::Variable(_)).then_some(Variable::Slot(slot))
    }
}

/// A statement's arguments and, if it is a terminator, those of its edges.
fn operands(func: &Function, statement: Value) -> impl Iterator<Item = Value> {
    let ended = func[statement].block().filter(|&block| func.last(block) == Some(statement));
    let passed = ended.into_iter().flat_map(|block| func.edges(block)).flat_map(|edge| func.list(edge.args));
    func.args(statement).iter().chain(passed).copied()
}
