//! Atomic operations in terms of integer loads, stores and compare-exchanges, and of `libatomic` beyond what the
//! target can swap.

use regatta_ir::{Access, IntCond, MathFn, Op, Ordering, RmwOp, Type, Value};
use smallvec::smallvec;

use crate::SWAP_PAIR;
use crate::legal::is_machine_int;
use crate::lowering::{Inst, Lowering};

/// How often a compare-exchange is expected to lose a race.
const RETRY_CHANCE: f32 = 0.1;

impl Lowering<'_> {
    /// An atomic load or store of something other than a machine integer.
    pub fn atomic_access(&mut self, inst: Inst, access: Access) -> Value {
        let [address, stored, _] = inst.args;
        let is_load = inst.ty != Type::VOID;
        let ty = if is_load { inst.ty } else { self.ty(stored) };
        let Some(int) = atomic_integer(ty) else { return self.unsupported(inst) };
        let bits = if is_load {
            self.op_on_int(inst.op, int, &[address], access)
        } else {
            let bits = self.cast(stored, int);
            return self.op_on_int(inst.op, int, &[address, bits], access);
        };
        self.cast(bits, ty)
    }

    pub fn wide_compare_exchange(&mut self, inst: Inst, access: Access) -> Value {
        let Some(int) = atomic_integer(inst.ty) else { return self.unsupported(inst) };
        self.op_on_int(inst.op, int, inst.args(), access)
    }

    /// A load, store or compare-exchange of `int`. The library takes and gives values through memory.
    fn op_on_int(&mut self, op: Op, int: Type, args: &[Value], access: Access) -> Value {
        let result = if matches!(op, Op::Store(_)) { Type::VOID } else { int };
        if is_machine_int(int) {
            return self.op(op, result, args);
        }
        if int.bits() == 128 && self.target.swaps_pairs() {
            return self.op_on_pair(int, args, access);
        }
        let (size, plain) = (int.bytes(), Access { align_log2: 4, ..Access::default() });
        let buffer = self.scratch(2 * size);
        for (index, &operand) in args[1..].iter().enumerate() {
            self.store(plain, buffer, index as u32 * size, operand);
        }
        let length = self.constant(Type::I64, size.into());
        let [order, on_failure] = memory_orders(access.ordering).map(|order| self.constant(Type::I32, order));
        match op {
            Op::Store(_) => return self.call("__atomic_store", &[length, args[0], buffer, order], Type::VOID),
            Op::Load(_) => self.call("__atomic_load", &[length, args[0], buffer, order], Type::VOID),
            _ => {
                let new = self.builder.offset(buffer, size.into());
                self.call("__atomic_compare_exchange", &[length, args[0], buffer, new, order, on_failure], Type::VOID)
            }
        };
        self.load(plain, buffer, 0, int)
    }

    /// The same by swaps alone. The library may take a lock, which other compilers' inline code would not heed.
    fn op_on_pair(&mut self, int: Type, args: &[Value], access: Access) -> Value {
        match *args {
            [address, expected, new] => self.call(SWAP_PAIR, &[expected, new, address], int),
            [_, _] => {
                self.op(Op::AtomicRmw(RmwOp::Exchange, access), int, args);
                self.undef(Type::VOID)
            }
            _ => {
                let zero = self.constant(int, 0);
                self.call(SWAP_PAIR, &[zero, zero, args[0]], int)
            }
        }
    }

    /// Computes the new value from the old and tries to swap it in, until no other thread comes between.
    pub fn read_modify_write(&mut self, inst: Inst, operation: RmwOp, access: Access) -> Value {
        let [address, operand, _] = inst.args;
        let Some(int) = atomic_integer(inst.ty) else { return self.unsupported(inst) };
        if operation == RmwOp::Exchange && int != inst.ty {
            let bits = self.cast(operand, int);
            let old = self.op(inst.op, int, &[address, bits]);
            return self.cast(old, inst.ty);
        }
        let guess = self.load(Access { ordering: Ordering::Relaxed, ..access }, address, 0, int);
        let end = self.repeat(&[guess], RETRY_CHANCE, |this, state| {
            let old = this.cast(state[0], inst.ty);
            let new = this.modify(operation, old, operand);
            let new = this.cast(new, int);
            let found = this.op(Op::CompareExchange(access), int, &[address, state[0], new]);
            (this.compare(IntCond::NotEqual, found, state[0]), smallvec![found])
        });
        self.cast(end[0], inst.ty)
    }

    fn modify(&mut self, operation: RmwOp, old: Value, operand: Value) -> Value {
        let op = match operation {
            RmwOp::Exchange => return operand,
            RmwOp::Add => Op::Add,
            RmwOp::Sub => Op::Sub,
            RmwOp::And | RmwOp::Nand => Op::And,
            RmwOp::Or => Op::Or,
            RmwOp::Xor => Op::Xor,
            RmwOp::SMin => Op::SMin,
            RmwOp::SMax => Op::SMax,
            RmwOp::UMin => Op::UMin,
            RmwOp::UMax => Op::UMax,
            RmwOp::FAdd => Op::FAdd,
            RmwOp::FSub => Op::FSub,
            RmwOp::MinNum => Op::Math(MathFn::MinNum),
            RmwOp::MaxNum => Op::Math(MathFn::MaxNum),
        };
        let new = self.binary(op, old, operand);
        if operation == RmwOp::Nand { self.not(new) } else { new }
    }
}

/// The integer with the bits of `ty`, if that is a size that can be atomic.
fn atomic_integer(ty: Type) -> Option<Type> {
    (ty.bits().is_power_of_two() && (8..=Type::MAX_BITS).contains(&ty.bits())).then(|| Type::int(ty.bits()))
}

/// C's numbers for `ordering`, and for the strongest order that a failed exchange may need with it.
fn memory_orders(ordering: Ordering) -> [i64; 2] {
    match ordering {
        Ordering::Plain | Ordering::Relaxed => [0, 0],
        Ordering::Acquire => [2, 2],
        Ordering::Release => [3, 0],
        Ordering::AcquireRelease => [4, 2],
        Ordering::Sequential => [5, 5],
    }
}
