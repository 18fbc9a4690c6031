//! A straight run of operations, reduced to what decides their order.

use regatta_graph::Span;
use regatta_machine::Timing;

/// The dense number of something that holds one value: a virtual register, a register or a spill slot.
pub type Cell = u32;

/// Operations in their original order.
#[derive(Clone, Debug, Default)]
pub struct Region {
    /// The operations. An index into them is a *node*.
    pub operations: Vec<Operation>,
    /// The pool of operations' cells.
    pub cells: Vec<Cell>,
}

/// One instruction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Operation {
    /// What it is made of.
    pub timing: Timing,
    /// A span of [`Region::cells`].
    pub reads: Span,
    /// Likewise.
    pub writes: Span,
    /// A value whose register it would like for its result. Overtaking that value's other readers would cost a copy.
    pub reuses: Option<Cell>,
    /// The memory that it touches.
    pub access: Option<Access>,
    /// Whether nothing may pass it: a call, a volatile or atomic access, or a terminator.
    pub is_barrier: bool,
}

/// A read or write of memory.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// What it stays within.
    pub object: Object,
    /// The values in the address's registers and its scale. Offsets compare only where these are equal.
    pub registers: ([u32; 2], u8),
    /// The address's constant part.
    pub offset: i32,
    /// The most that it touches.
    pub bytes: u8,
    /// Whether it may write.
    pub writes: bool,
}

/// What an access stays within.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    /// The stack slot of this number.
    Slot(u32),
    /// The variable of this symbol's number.
    Global(u32),
    /// Whatever the address's registers point to.
    Pointee,
    /// Anything at all.
    Unknown,
}

impl Access {
    /// Whether the two must keep their order.
    #[inline]
    pub fn conflicts(&self, other: &Access) -> bool {
        let end = |access: &Access| i64::from(access.offset) + i64::from(access.bytes);
        let may_overlap = match (self.object, other.object) {
            (Object::Unknown, _) | (_, Object::Unknown) => true,
            (one, another) if one == another => {
                self.registers != other.registers
                    || i64::from(self.offset) < end(other) && i64::from(other.offset) < end(self)
            }
            (one, another) => one == Object::Pointee || another == Object::Pointee,
        };
        (self.writes || other.writes) && may_overlap
    }
}

impl Region {
    /// Removes every operation.
    pub fn clear(&mut self) {
        self.operations.clear();
        self.cells.clear();
    }

    /// The cells that an operation reads.
    #[inline]
    pub fn reads(&self, node: usize) -> &[Cell] {
        &self.cells[self.operations[node].reads]
    }

    /// The cells that it writes.
    #[inline]
    pub fn writes(&self, node: usize) -> &[Cell] {
        &self.cells[self.operations[node].writes]
    }
}

#[test]
fn only_what_may_overlap_conflicts() {
    let store = |object, base, offset| Access { object, registers: ([base, 0], 0), offset, bytes: 8, writes: true };
    let (field, slot) = (store(Object::Pointee, 1, 0), store(Object::Slot(0), 0, 0));
    assert!(field.conflicts(&store(Object::Pointee, 1, 7)) && !field.conflicts(&store(Object::Pointee, 1, 8)));
    assert!(field.conflicts(&store(Object::Pointee, 2, 8)) && field.conflicts(&slot));
    assert!(!slot.conflicts(&store(Object::Slot(1), 0, 0)) && !slot.conflicts(&store(Object::Global(0), 0, 0)));
    assert!(!Access { writes: false, ..slot }.conflicts(&Access { writes: false, ..slot }));
}
