//! The intrinsics on integers, memory and the stack that are not simply one operation.

use regatta_ir::{Access, Checked, Facts, IntCond, Op, Type, Value};
use smallvec::smallvec;

use super::{Call, Expansion, nothing, one};

impl Call<'_, '_> {
    /// Adds an instruction that has no value.
    pub fn effect(&mut self, op: Op, args: &[Value]) -> Expansion {
        self.builder.inst(op, Type::VOID, args);
        nothing()
    }
}

/// No optimiser will look again, so only what is constant already counts.
pub fn is_constant(call: &mut Call) -> Expansion {
    let is_number = call.args.iter().all(|&arg| matches!(call.builder.func[arg].op, Op::Const(_) | Op::Wide(_)));
    one(call.builder.constant(Type::I1, is_number.into()))
}

/// The size is always unknown: zero if a lower bound is asked for, and otherwise all ones.
pub fn object_size(call: &mut Call) -> Expansion {
    let bound = if call.constant(1) != 0 { 0 } else { -1 };
    call.ty.is_scalar_int().then(|| smallvec![call.builder.constant(call.ty, bound)])
}

pub fn count_zeros(call: &mut Call, op: Op) -> Expansion {
    let count = call.builder.inst(op, call.ty, &call.args[..1]);
    one(call.with_facts(Facts::NONZERO, call.constant(1) != 0, count))
}

pub fn funnel(call: &mut Call, shift: Op, rotation: Op) -> Expansion {
    let (op, args) = if call.args[0] == call.args[1] { (rotation, &call.args[1..]) } else { (shift, call.args) };
    one(call.builder.inst(op, call.ty, args))
}

pub fn checked(call: &mut Call, op: Op, check: Checked) -> Expansion {
    let value = call.builder.inst(op, call.ty, call.args);
    Some(smallvec![value, call.builder.inst(Op::Overflows(check), call.arg_type(0).with_lane(Type::I1), call.args)])
}

/// `(a > b) - (a < b)`.
pub fn three_way(call: &mut Call, greater: IntCond) -> Expansion {
    let [above, below] = [greater, greater.swapped()].map(|cond| {
        let flag = call.builder.compare(cond, call.args[0], call.args[1]);
        call.builder.inst(Op::ZExt, call.ty, &[flag])
    });
    one(call.builder.binary(Op::Sub, above, below))
}

/// A left shift has overflowed if shifting `back` does not restore the value.
pub fn saturating_shift(call: &mut Call, back: Op) -> Expansion {
    let (value, count, ty, builder) = (call.args[0], call.args[1], call.arg_type(0), &mut *call.builder);
    let shifted = builder.binary(Op::Shl, value, count);
    let restored = builder.binary(back, shifted, count);
    let fits = builder.compare(IntCond::Equal, restored, value);
    let mut limit = builder.constant(ty, -1);
    if back == Op::AShr {
        let greatest = builder.binary_constant(Op::LShr, limit, 1);
        let sign = builder.binary_constant(Op::AShr, value, i64::from(ty.lane_bits()) - 1);
        limit = builder.binary(Op::Xor, greatest, sign);
    }
    one(builder.select(fits, shifted, limit))
}

pub fn bulk_memory(call: &mut Call, op: fn(Access) -> Op) -> Expansion {
    let access = Access { align_log2: call.align_log2, volatile: call.constant(3) != 0, ..Access::default() };
    let length = match call.builder.func.constant(call.args[2]) {
        Some(bits) if call.arg_type(2) != Type::I64 => {
            call.builder.constant(Type::I64, call.arg_type(2).zero_extend(bits).cast_signed())
        }
        _ => call.builder.resize(call.args[2], Type::I64, Op::ZExt),
    };
    call.effect(op(access), &[call.args[0], call.args[1], length])
}

/// `table + table[offset]`, where the entry has 32 bits.
pub fn load_relative(call: &mut Call) -> Expansion {
    let (table, builder) = (call.args[0], &mut *call.builder);
    let offset = builder.resize(call.args[1], Type::I64, Op::SExt);
    let address = builder.binary(Op::PtrAdd, table, offset);
    let entry = builder.inst(Op::Load(Access { align_log2: 2, ..Access::default() }), Type::I32, &[address]);
    let distance = builder.inst(Op::SExt, Type::I64, &[entry]);
    // Not `PtrAdd`: the sum points into another object.
    one(builder.binary(Op::Add, table, distance))
}

/// The arguments are the address, whether it will be written, the locality, and whether it is data rather than code.
pub fn prefetch(call: &mut Call) -> Expansion {
    let locality = call.constant(2).clamp(0, 3) as u8;
    if call.constant(3) == 0 { nothing() } else { call.effect(Op::Prefetch { locality }, &call.args[..1]) }
}

/// The argument counts frames outwards, and only this one can be found.
pub fn of_this_frame(call: &mut Call, op: Op) -> Expansion {
    (call.constant(0) == 0).then(|| smallvec![call.builder.inst(op, Type::PTR, &[])])
}

pub fn type_id(call: &mut Call) -> Expansion {
    let caught = match call.builder.func[call.args[0]].op {
        Op::Address(symbol, 0) => Some(symbol),
        Op::Const(0) => None,
        _ => return None,
    };
    one(call.builder.inst(Op::TypeId(caught), Type::I32, &[]))
}
