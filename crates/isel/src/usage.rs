//! How each value is used, which decides what a tile should absorb.

use regatta_graph::{Block, Loops, refill};
use regatta_ir::{EntityRef, Function, Op, Type, Value};
use regatta_machine::VReg;

/// What selection knows of each value and block.
#[derive(Default)]
pub struct Usage {
    pub values: Vec<ValueUsage>,
    /// Each reachable block's number in the machine function.
    pub machine_blocks: Vec<Block>,
}

#[derive(Clone, Copy, Default)]
pub struct ValueUsage {
    /// Set once something asks for the value in a register.
    pub vreg: Option<VReg>,
    /// Two instructions share an epoch if they share a block and no effect lies between them.
    pub epoch: u32,
    pub uses: u16,
    pub roles: Roles,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct Roles: u8 {
        /// Some user needs it in a register, and not merely as part of an address.
        const OPERAND = 1;
        const EDGE_ARGUMENT = 1 << 1;
        /// Some user sign-extends it to 64 bits.
        const SIGN_EXTENDED = 1 << 2;
    }
}

impl Usage {
    /// Walks backwards, so that what a dead instruction uses is not counted.
    pub fn compute(&mut self, func: &Function, loops: &Loops) {
        refill(&mut self.values, func.value_count(), ValueUsage::default());
        let mut epoch = 0;
        for &block in loops.order().iter().rev() {
            for edge in func.edges(block) {
                for &arg in func.list(edge.args) {
                    self.note(arg, Roles::OPERAND | Roles::EDGE_ARGUMENT);
                }
            }
            for value in std::iter::successors(func.last(block), |&value| func[value].previous()) {
                let (op, usage) = (func[value].op, &mut self.values[value.index()]);
                epoch += u32::from(op.has_effect());
                if op.has_effect() || usage.uses > 0 {
                    usage.epoch = epoch;
                    self.note_arguments(func, value);
                }
            }
        }
    }

    #[inline]
    fn note_arguments(&mut self, func: &Function, user: Value) {
        let Some((&first, rest)) = func.args(user).split_first() else { return };
        let roles = match func[user].op {
            Op::Load(_) | Op::Store(_) => Roles::empty(),
            Op::PtrAdd if func.constant(rest[0]).is_some() => Roles::empty(),
            Op::SExt if func[user].ty == Type::I64 => Roles::OPERAND | Roles::SIGN_EXTENDED,
            _ => Roles::OPERAND,
        };
        self.note(first, roles);
        for &arg in rest {
            self.note(arg, Roles::OPERAND);
        }
    }

    #[inline]
    fn note(&mut self, value: Value, roles: Roles) {
        let usage = &mut self.values[value.index()];
        usage.uses = usage.uses.saturating_add(1);
        usage.roles |= roles;
    }
}
