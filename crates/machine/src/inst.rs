//! One machine instruction.
//!
//! An instruction takes effect in five steps: early definitions are written, uses are read, the clobbers are destroyed,
//! definitions are written, and late uses are read. So an early definition shares a register with no other operand,
//! though it may be in a clobbered one only if nothing reads it, and a late use shares none with a definition or clobber.

use regatta_graph::Span;
use regatta_ir::{Slot, Symbol};

use crate::{ConstantId, Reg, TableId, VReg};

/// An instruction. Its operands are its definitions, then its other uses, then its address's base and index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inst {
    /// What it does.
    pub opcode: Opcode,
    /// The width of the operation in bytes, and of its memory access if it has one.
    pub size: u8,
    /// The target's own detail, such as a condition.
    pub variant: [u8; 3],
    /// What a stage must know before it moves it.
    pub effects: Effects,
    /// How it chooses what runs next.
    pub control: Control,
    /// Why it exists.
    pub origin: Origin,
    /// An index into [`Function::clobbers`](crate::Function::clobbers); zero for none.
    pub clobbers: u8,
    /// A span of [`Function::operands`](crate::Function::operands). Spans are in no particular order.
    pub operands: Span,
    /// A constant, whose meaning is the target's.
    pub immediate: i64,
    /// Its memory operand, or [`Address::ABSENT`].
    pub address: Address,
}

impl Inst {
    /// An instruction with no operands, effects or address.
    #[inline]
    pub const fn new(opcode: Opcode, size: u8) -> Inst {
        Inst {
            opcode,
            size,
            variant: [0; 3],
            effects: Effects::empty(),
            control: Control::Direct,
            origin: Origin::Selected,
            clobbers: 0,
            operands: Span { start: 0, len: 0 },
            immediate: 0,
            address: Address::ABSENT,
        }
    }

    /// Whether the value of the operand at `index` may change places with that at `3 - index`.
    #[inline]
    pub fn commutes(&self, index: usize) -> bool {
        self.effects.contains(Effects::COMMUTES) && matches!(index, 1 | 2)
    }
}

/// What an instruction does. The few named here are common to all targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opcode(pub u16);

impl Opcode {
    /// Copies `size` bytes from its second operand to its first. After allocation either may be a spill slot, but not
    /// both, and a register may be the class's scratch, which need not be of the class.
    pub const COPY: Opcode = Opcode(0);
    /// Exchanges its two operands' registers. It exists only after allocation, for classes that allow it.
    pub const SWAP: Opcode = Opcode(1);
    /// Defines what the caller or the unwinder left in fixed registers. It is first in its block and has no code.
    pub const RECEIVE: Opcode = Opcode(2);
    /// Defines its operand as any bits at all. It has no code.
    pub const UNDEF: Opcode = Opcode(3);
    /// Takes the block's only edge.
    pub const JUMP: Opcode = Opcode(4);
    /// Ends a block that control never leaves.
    pub const UNREACHABLE: Opcode = Opcode(5);
    /// Builds the frame, in a function that does not do so on entry.
    pub const PROLOGUE: Opcode = Opcode(6);
    /// The names of the common opcodes. A target's own are numbered after them.
    pub const COMMON: [&str; 7] = ["copy", "swap", "receive", "undef", "jump", "unreachable", "prologue"];
}

bitflags::bitflags! {
    /// What a stage must know before it moves, merges, repeats or drops an instruction.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Effects: u8 {
        /// Reads memory that may change.
        const READS = 1;
        /// Writes memory.
        const WRITES = 1 << 1;
        /// Stays in order with all that has any effect: volatile and atomic accesses, terminators, hidden state.
        const ORDERED = 1 << 2;
        /// Enters another function, which returns here.
        const CALLS = 1 << 3;
        /// May fault, so must not run where it did not before.
        const TRAPS = 1 << 4;
        /// Has one operand, a definition, and gives the same value wherever it is repeated.
        const REMATERIALISABLE = 1 << 5;
        /// The values of operands 1 and 2 may change places, leaving the constraints where they are.
        const COMMUTES = 1 << 6;
        /// A call that is known to leave alone some of the registers that the convention gives up.
        const SPARING = 1 << 7;
    }
}

impl Effects {
    /// Whether it is a call that only the callee-saved registers survive.
    #[inline]
    pub fn is_full_call(self) -> bool {
        self & (Effects::CALLS | Effects::SPARING) == Effects::CALLS
    }
}

/// How an instruction chooses what runs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// It has no choice: it is no terminator, or its block has at most one edge.
    Direct,
    /// The first edge if its condition holds, and the second if not.
    Branch,
    /// Through the jump table whose number is its immediate.
    Table,
    /// To the label whose address it is given.
    Indirect,
    /// The first edge if the callee returns, and the second if it unwinds.
    Invoke,
}

/// Why an instruction exists, which is what the harness counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// It does the program's own work.
    Selected,
    /// It stores a value in its spill slot.
    Spill,
    /// It loads a value from its spill slot.
    Reload,
    /// It moves a value between registers.
    Copy,
    /// It computes a value again, in place of a reload.
    Rematerialisation,
    /// It stores a callee-saved register.
    Save,
    /// It loads one back.
    Restore,
}

/// One virtual register that an instruction reads or writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    /// The value.
    pub vreg: VReg,
    /// Whether it is read or written, and when.
    pub role: Role,
    /// Where it may be.
    pub constraint: Constraint,
}

/// Whether an operand is read or written, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Read before the instruction writes.
    Use,
    /// Read after it writes, so not in a register that it defines or clobbers.
    LateUse,
    /// Written after the instruction reads.
    Def,
    /// Written before it reads, so in a register that no other operand has.
    EarlyDef,
}

/// Where an operand may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// Any register of its class.
    Reg,
    /// Any register, or a spill slot. For a use, and at most one in an instruction.
    RegOrSlot,
    /// This register.
    Fixed(Reg),
    /// For a definition: the same register as the use at this index, which is a plain [`Constraint::Reg`].
    Tied(u8),
    /// For a definition: any register, though the code is shorter if it is that of the use at this index.
    Prefers(u8),
}

impl Constraint {
    /// The register, if it is fixed.
    #[inline]
    pub fn fixed(self) -> Option<Reg> {
        if let Constraint::Fixed(reg) = self { Some(reg) } else { None }
    }
}

impl Operand {
    /// A use.
    #[inline]
    pub fn read(vreg: VReg, constraint: Constraint) -> Operand {
        Operand { vreg, role: Role::Use, constraint }
    }

    /// A definition.
    #[inline]
    pub fn write(vreg: VReg, constraint: Constraint) -> Operand {
        Operand { vreg, role: Role::Def, constraint }
    }

    /// The same use, read after the instruction has begun to write.
    #[inline]
    pub fn late(self) -> Operand {
        Operand { role: Role::LateUse, ..self }
    }

    /// The same definition, written before the instruction has finished reading.
    #[inline]
    pub fn early(self) -> Operand {
        Operand { role: Role::EarlyDef, ..self }
    }

    /// Whether it is written.
    #[inline]
    pub fn is_def(self) -> bool {
        matches!(self.role, Role::Def | Role::EarlyDef)
    }
}

/// A memory operand: base, plus index times scale, plus offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// What it starts from.
    pub base: Base,
    /// Zero if there is no index register.
    pub scale: u8,
    /// The bytes that are added.
    pub offset: i32,
}

/// What an address starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// The instruction has no address.
    Absent,
    /// Nothing: the address is the index and the offset.
    Zero,
    /// A register operand.
    Reg,
    /// A slot of the frame.
    Slot(Slot),
    /// The arguments that the caller put on the stack.
    Incoming,
    /// The stack arguments of the next call.
    Outgoing,
    /// A symbol whose address the linker knows.
    Symbol(Symbol),
    /// The symbol's entry in the global offset table. For a thread-local it holds the offset from the thread pointer.
    Got(Symbol),
    /// A thread-local symbol, at an offset from the thread pointer that the linker knows.
    ThreadLocal(Symbol),
    /// The thread pointer.
    Thread,
    /// An entry of the function's constant pool.
    Constant(ConstantId),
    /// One of its jump tables.
    Table(TableId),
}

impl Address {
    /// The address of an instruction that has none.
    pub const ABSENT: Address = Address::of(Base::Absent, 0);

    /// An address with no index.
    #[inline]
    pub const fn of(base: Base, offset: i32) -> Address {
        Address { base, scale: 0, offset }
    }

    /// Whether the instruction has an address.
    #[inline]
    pub fn is_present(self) -> bool {
        !matches!(self.base, Base::Absent)
    }

    /// How many of the instruction's last operands belong to the address.
    #[inline]
    pub fn register_count(self) -> usize {
        usize::from(matches!(self.base, Base::Reg)) + usize::from(self.scale != 0)
    }
}
