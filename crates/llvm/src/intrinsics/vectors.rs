//! The intrinsics on vectors that are not simply one operation.
//!
//! A masked access goes lane by lane without branching: a lane that is off uses a dummy slot in place of its address.

use regatta_ir::{Access, Facts, IntCond, Op, Reduction, SlotData, SlotKind, Span, Type, Value};

use super::{Call, Expansion, nothing, one};

impl Call<'_, '_> {
    pub fn shuffle(&mut self, left: Value, right: Value, lanes: impl Iterator<Item = u32>) -> Value {
        let lanes = Span::append(&mut self.builder.func.words, lanes.map(u64::from));
        self.builder.inst(Op::Shuffle(lanes), self.builder.ty(left).by(lanes.len), &[left, right])
    }

    fn lane(&mut self, vector: Value, index: u32) -> Value {
        let index = self.builder.constant(Type::I32, index.into());
        self.builder.inst(Op::ExtractLane, self.builder.ty(vector).lane(), &[vector, index])
    }

    /// The constant whose lanes count up from zero.
    fn counting(&mut self, ty: Type) -> Option<Value> {
        (ty.is_vector() && ty.is_int() && ty.lane_bits() <= 64).then(|| {
            let lanes = (0..ty.lanes()).map(|lane| ty.zero_extend(lane.into()));
            let words = Span::append(&mut self.builder.func.words, lanes);
            self.builder.leaf(Op::Wide(words), ty)
        })
    }

    /// The lanes that a vector of type `part` covers in the first argument, from the index in the last.
    fn window(&self, part: Type) -> Option<std::ops::Range<u32>> {
        let start = u32::try_from(self.constant(self.args.len() - 1)).ok()?;
        let end = start.checked_add(part.lanes()).filter(|&end| end <= self.arg_type(0).lanes())?;
        Some(start..end)
    }

    /// The address for each lane of a `ty`: from a vector of pointers, or else in a row from one pointer. If `packs`,
    /// the lanes that are off take no room in the row.
    fn lane_addresses(&mut self, ty: Type, pointer: Value, mask: Value, packs: bool) -> Option<Vec<Value>> {
        let is_scattered = self.builder.ty(pointer) == ty.with_lane(Type::PTR);
        let is_row = self.builder.ty(pointer) == Type::PTR && ty.lane_bits().is_multiple_of(8);
        if !ty.is_vector() || self.builder.ty(mask) != ty.with_lane(Type::I1) || !is_scattered && !is_row {
            return None;
        }
        let size = ty.lane().bytes();
        let slot = self.builder.func.slots.push(SlotData { size, align_log2: 3, kind: SlotKind::Scalar });
        let dummy = self.builder.leaf(Op::Slot(slot), Type::PTR);
        let mut next = pointer;
        let addresses = (0..ty.lanes()).map(|lane| {
            let is_on = self.lane(mask, lane);
            let address = match (is_scattered, packs) {
                (true, _) => self.lane(pointer, lane),
                (false, false) => self.builder.offset(pointer, i64::from(lane * size)),
                (false, true) => {
                    let after = self.builder.offset(next, size.into());
                    let after = self.builder.select(is_on, after, next);
                    std::mem::replace(&mut next, after)
                }
            };
            self.builder.select(is_on, address, dummy)
        });
        Some(addresses.collect())
    }
}

/// The pointer is first, and the mask and the lanes for where it is off are last. Before LLVM 22 an alignment is between.
pub fn masked_load(call: &mut Call, packs: bool) -> Expansion {
    let &[pointer, .., mask, otherwise] = call.args else { return None };
    let ty = call.builder.ty(otherwise);
    let mut loaded = otherwise;
    for (address, index) in call.lane_addresses(ty, pointer, mask, packs)?.into_iter().zip(0..) {
        let lane = call.builder.inst(Op::Load(Access::default()), ty.lane(), &[address]);
        let index = call.builder.constant(Type::I32, index);
        loaded = call.builder.inst(Op::InsertLane, ty, &[loaded, lane, index]);
    }
    let is_undefined = call.builder.func[otherwise].op == Op::Undef;
    one(if is_undefined { loaded } else { call.builder.select(mask, loaded, otherwise) })
}

pub fn masked_store(call: &mut Call, packs: bool) -> Expansion {
    let &[vector, pointer, .., mask] = call.args else { return None };
    for (address, index) in call.lane_addresses(call.arg_type(0), pointer, mask, packs)?.into_iter().zip(0..) {
        let lane = call.lane(vector, index);
        call.effect(Op::Store(Access::default()), &[address, lane]);
    }
    nothing()
}

/// A reduction with a starting value.
pub fn reduce_from(call: &mut Call, reduction: Reduction) -> Expansion {
    let value = call.builder.inst(Op::Reduce(reduction), call.ty, &[call.args[1], call.args[0]]);
    one(call.with_facts(Facts::REASSOCIATE, call.reassociates, value))
}

pub fn reverse(call: &mut Call) -> Expansion {
    one(call.shuffle(call.args[0], call.args[0], (0..call.arg_type(0).lanes()).rev()))
}

pub fn extract(call: &mut Call) -> Expansion {
    one(call.shuffle(call.args[0], call.args[0], call.window(call.ty)?))
}

pub fn insert(call: &mut Call) -> Expansion {
    let (window, lanes) = (call.window(call.arg_type(1))?, call.arg_type(0).lanes());
    let placed = (0..lanes).map(|lane| if window.contains(&lane) { lane - window.start } else { 0 });
    let widened = call.shuffle(call.args[1], call.args[1], placed);
    let merged = (0..lanes).map(|lane| if window.contains(&lane) { lanes + lane } else { lane });
    one(call.shuffle(call.args[0], widened, merged))
}

pub fn steps(call: &mut Call) -> Expansion {
    one(call.counting(call.ty)?)
}

/// Lane `i` is `base + i < limit`, where the sum does not wrap.
pub fn active_lanes(call: &mut Call) -> Expansion {
    let ty = call.ty.with_lane(Type::I64);
    let steps = call.counting(ty).filter(|_| call.arg_type(0).bits() <= 64)?;
    let remaining = call.builder.binary(Op::USubSat, call.args[1], call.args[0]);
    let remaining = call.builder.resize(remaining, Type::I64, Op::ZExt);
    let remaining = call.builder.inst(Op::Splat, ty, &[remaining]);
    one(call.builder.compare(IntCond::Below, steps, remaining))
}

/// The number of lanes before the first that is not zero.
pub fn first_set_lane(call: &mut Call) -> Expansion {
    let (ty, builder) = (call.arg_type(0), &mut *call.builder);
    let mut mask = call.args[0];
    if ty.lane() != Type::I1 {
        let zero = builder.constant(ty, 0);
        mask = builder.compare(IntCond::NotEqual, mask, zero);
    }
    let bits = builder.inst(Op::Bitcast, Type::int(ty.lanes()), &[mask]);
    let count = builder.inst(Op::TrailingZeros, Type::int(ty.lanes()), &[bits]);
    one(builder.resize(count, call.ty, Op::ZExt))
}
