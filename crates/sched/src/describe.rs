//! From machine instructions, before or after allocation, to a [`Region`].

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span};
use regatta_ir::{Module, Symbol};
use regatta_machine::{Base, Class, Constraint, Cpu, Effects, Function, Inst, Location, Opcode, Reg, Target};

use crate::{Access, Cell, Object, Operation, Region};

/// What scheduling needs to know beyond the function.
pub struct Setting<'a> {
    /// The CPU to schedule for.
    pub cpu: &'a Cpu,
    /// The target, which says what each instruction is made of.
    pub target: &'a dyn Target,
    /// How many registers of each class the allocator will have.
    pub(crate) registers: [usize; 2],
    /// The symbols that are second names for something, in order.
    aliases: Vec<Symbol>,
}

impl<'a> Setting<'a> {
    /// The setting of `module`'s functions, with at most `budget` registers of each class.
    pub fn new(cpu: &'a Cpu, target: &'a dyn Target, module: &Module, budget: Option<usize>) -> Setting<'a> {
        let available = |class| target.isa().class(class).allocation_order.len().min(budget.unwrap_or(usize::MAX));
        let mut aliases: Vec<_> = module.aliases.iter().map(|alias| alias.symbol).collect();
        aliases.sort_unstable();
        Setting { cpu, target, registers: Class::ALL.map(available), aliases }
    }

    /// Describes `block` as `region`.
    pub(crate) fn describe(&self, func: &Function, block: Block, region: &mut Region) {
        region.clear();
        // After allocation a register holds many values, which these numbers tell apart.
        let mut values: [u32; Reg::COUNT] = std::array::from_fn(|reg| reg as u32);
        let mut last_value = Reg::COUNT as u32;
        for inst in func.insts(block) {
            let operation = match func.locations.is_empty() {
                true => self.in_ssa(func, inst, &mut region.cells),
                false => self.allocated(func, inst, &values, &mut region.cells),
            };
            for &cell in region.cells[operation.writes].iter().filter(|&&cell| (cell as usize) < Reg::COUNT) {
                last_value += 1;
                values[cell as usize] = last_value;
            }
            region.operations.push(operation);
        }
        if let Some(terminator) = region.operations.last_mut() {
            terminator.is_barrier = true;
        }
    }

    fn in_ssa(&self, func: &Function, inst: &Inst, cells: &mut Vec<Cell>) -> Operation {
        let operands = func.operands(inst);
        let (defs, uses) = operands.split_at(operands.partition_point(|operand| operand.is_def()));
        let reuses = defs.first().and_then(|def| match def.constraint {
            Constraint::Tied(index) | Constraint::Prefers(index) => Some(operands[usize::from(index)].vreg.as_u32()),
            _ => None,
        });
        Operation {
            timing: self.target.timing(inst, &[]),
            reads: Span::append(cells, uses.iter().map(|operand| operand.vreg.as_u32())),
            writes: Span::append(cells, defs.iter().map(|operand| operand.vreg.as_u32())),
            reuses,
            access: self.access(inst, |index| operands[index].vreg.as_u32()),
            is_barrier: is_barrier(inst),
        }
    }

    fn allocated(&self, func: &Function, inst: &Inst, values: &[u32], cells: &mut Vec<Cell>) -> Operation {
        let (places, clobbers) = (func.locations(inst), func.clobbers(inst));
        let of_role = |is_def: bool| {
            let all = func.operands(inst).iter().zip(places).filter(|&(_, &place)| place != Location::NONE);
            let chosen = all.filter(move |(operand, _)| operand.is_def() == is_def || inst.opcode == Opcode::SWAP);
            chosen.map(|(_, place)| place.index() as Cell)
        };
        let clobbered = (clobbers.whole | clobbers.upper).iter().map(|reg| reg.index() as Cell);
        // The encoder may take a scratch register inside any instruction but a copy.
        let holds_scratch =
            Class::ALL.iter().any(|&class| places.contains(&self.target.isa().class(class).scratch.into()));
        Operation {
            timing: self.target.timing(inst, places),
            reads: Span::append(cells, of_role(false)),
            writes: Span::append(cells, of_role(true).chain(clobbered)),
            reuses: None,
            access: self.access(inst, |index| values[places[index].index()]),
            is_barrier: is_barrier(inst) || holds_scratch,
        }
    }

    /// `value` names what the operand of an index holds.
    fn access(&self, inst: &Inst, value: impl Fn(usize) -> u32) -> Option<Access> {
        if !inst.effects.intersects(Effects::READS | Effects::WRITES) || is_barrier(inst) {
            return None;
        }
        let object = match inst.address.base {
            Base::Slot(slot) => Object::Slot(slot.index() as u32),
            Base::Symbol(symbol) if self.aliases.binary_search(&symbol).is_err() => Object::Global(symbol.as_u32()),
            Base::Reg => Object::Pointee,
            _ => Object::Unknown,
        };
        let first = inst.operands.len as usize - inst.address.register_count();
        let registers = [0, 1].map(|nth| if nth < inst.address.register_count() { value(first + nth) } else { 0 });
        Some(Access {
            object,
            registers: (registers, inst.address.scale),
            offset: inst.address.offset,
            bytes: self.target.access_bytes(inst),
            writes: inst.effects.contains(Effects::WRITES),
        })
    }
}

/// Pure instructions stay on their side too: a value that crosses a call costs a saved register, and an ordered
/// instruction may change hidden state such as the rounding mode.
#[inline]
pub(crate) fn is_barrier(inst: &Inst) -> bool {
    let is_marker = usize::from(inst.opcode.0) < Opcode::COMMON.len()
        && !matches!(inst.opcode, Opcode::COPY | Opcode::SWAP | Opcode::UNDEF);
    is_marker || inst.effects.intersects(Effects::ORDERED | Effects::CALLS)
}
