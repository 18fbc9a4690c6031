//! NEON's loads and stores of two to four vectors at once, as ordinary accesses and shuffles.
//!
//! Memory holds structures of that many fields. Vector `i` has field `i`, and each of its lanes is one structure's.

use regatta_ir::{Access, Op, Type, Value};

use super::{Call, Expansion, nothing};

impl Call<'_, '_> {
    /// Loads element `index` of the array of `ty` that the last argument points to.
    fn load_element(&mut self, ty: Type, index: u32) -> Value {
        let address = self.element_address(ty, index);
        self.builder.inst(Op::Load(Access::default()), ty, &[address])
    }

    /// Likewise, stores one.
    fn store_element(&mut self, value: Value, index: u32) {
        let address = self.element_address(self.builder.ty(value), index);
        self.builder.inst(Op::Store(Access::default()), Type::VOID, &[address, value]);
    }

    fn element_address(&mut self, ty: Type, index: u32) -> Value {
        self.builder.offset(self.args[self.args.len() - 1], (index * ty.bytes()).into())
    }

    /// The type of the result's fields, if NEON has it.
    fn field_type(&self) -> Option<Type> {
        Some(self.ty).filter(|&ty| is_neon(ty))
    }
}

fn is_neon(ty: Type) -> bool {
    ty.is_vector() && ty.lane_bits() >= 8 && matches!(ty.bits(), 64 | 128)
}

/// The arguments before the last `others`, if they are like vectors and the very last is a pointer.
fn fields<'c>(call: &Call<'c, '_>, others: usize) -> Option<&'c [Value]> {
    let fields = &call.args[..call.args.len().checked_sub(others).filter(|count| (2..=4).contains(count))?];
    let (ty, last) = (call.arg_type(0), call.arg_type(call.args.len() - 1));
    (is_neon(ty) && last == Type::PTR && fields.iter().all(|&field| call.builder.ty(field) == ty)).then_some(fields)
}

/// `ld2`, `ld3` and `ld4`.
pub fn load<const COUNT: u32>(call: &mut Call) -> Expansion {
    let ty = call.field_type()?;
    let all = call.load_element(ty.by(COUNT * ty.lanes()), 0);
    Some((0..COUNT).map(|field| call.shuffle(all, all, (0..ty.lanes()).map(|lane| COUNT * lane + field))).collect())
}

/// `ld2r` and so on, which copy one structure to every lane.
pub fn load_repeated<const COUNT: u32>(call: &mut Call) -> Expansion {
    let ty = call.field_type()?;
    let repeat = |field| {
        let scalar = call.load_element(ty.lane(), field);
        call.builder.inst(Op::Splat, ty, &[scalar])
    };
    Some((0..COUNT).map(repeat).collect())
}

/// `ld1x2` and so on, whose vectors simply follow each other.
pub fn load_in_turn<const COUNT: u32>(call: &mut Call) -> Expansion {
    let ty = call.field_type()?;
    Some((0..COUNT).map(|index| call.load_element(ty, index)).collect())
}

/// `ld2lane` and so on, which replace one lane. Its index comes before the pointer.
pub fn load_lane(call: &mut Call) -> Expansion {
    let (fields, ty) = (fields(call, 2)?, call.arg_type(0));
    let insert = |(field, &vector): (u32, &Value)| {
        let scalar = call.load_element(ty.lane(), field);
        call.builder.inst(Op::InsertLane, ty, &[vector, scalar, call.args[fields.len()]])
    };
    Some((0..).zip(fields).map(insert).collect())
}

/// `st2`, `st3` and `st4`.
pub fn store(call: &mut Call) -> Expansion {
    let (fields, lanes) = (fields(call, 1)?, call.arg_type(0).lanes());
    let count = fields.len() as u32;
    let [low, high] = if let [low, high] = *fields {
        [low, high]
    } else {
        [[0, 1], [2, fields.len() - 1]].map(|[left, right]| call.shuffle(fields[left], fields[right], 0..2 * lanes))
    };
    let all = call.shuffle(low, high, (0..count * lanes).map(|place| place % count * lanes + place / count));
    call.store_element(all, 0);
    nothing()
}

/// `st1x2` and so on.
pub fn store_in_turn(call: &mut Call) -> Expansion {
    (0..).zip(fields(call, 1)?).for_each(|(index, &vector)| call.store_element(vector, index));
    nothing()
}

/// `st2lane` and so on.
pub fn store_lane(call: &mut Call) -> Expansion {
    let (fields, lane) = (fields(call, 2)?, call.arg_type(0).lane());
    for (field, &vector) in (0..).zip(fields) {
        let scalar = call.builder.inst(Op::ExtractLane, lane, &[vector, call.args[fields.len()]]);
        call.store_element(scalar, field);
    }
    nothing()
}
