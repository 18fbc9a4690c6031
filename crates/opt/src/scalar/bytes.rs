//! What a load gives, computed from the value that was stored, for the passes that take memory accesses away. Every
//! target is little-endian.

use regatta_ir::{Builder, Op, Type, Value};

/// Whether a value of this type is exactly its bytes, and an integer can hold it.
pub fn is_integral(ty: Type) -> bool {
    ty.lane_bits().is_multiple_of(8) && ty.bits() <= 64
}

/// Whether a bitcast does what a store of one and a load of the other would.
pub fn is_interchangeable(one: Type, other: Type) -> bool {
    let is_whole = |ty: Type| ty.lane_bits().is_multiple_of(8) && ty.lane() != Type::F80;
    one == other || one.bits() == other.bits() && is_whole(one) && is_whole(other)
}

/// The same bits as `ty`.
pub fn cast(builder: &mut Builder, value: Value, ty: Type) -> Value {
    if builder.ty(value) == ty { value } else { builder.inst(Op::Bitcast, ty, &[value]) }
}

/// What a load of `ty` gives, `offset` bytes into where `whole` was stored.
pub fn extract(builder: &mut Builder, whole: Value, offset: u32, ty: Type) -> Value {
    if builder.ty(whole).bits() == ty.bits() {
        return cast(builder, whole, ty);
    }
    let bits = cast(builder, whole, Type::int(builder.ty(whole).bits()));
    let moved = if offset == 0 { bits } else { builder.binary_constant(Op::LShr, bits, 8 * i64::from(offset)) };
    let part = builder.inst(Op::Trunc, Type::int(ty.bits()), &[moved]);
    cast(builder, part, ty)
}

/// What a load of `ty` gives from memory that is filled with `byte`.
pub fn repeated(builder: &mut Builder, byte: Value, ty: Type) -> Value {
    let byte = builder.func.resolve(byte);
    if builder.func.constant(byte) == Some(0) {
        return builder.constant(ty, 0);
    }
    let mut bits = builder.resize(byte, Type::int(8 * ty.bytes()), Op::ZExt);
    for doubling in 0..ty.bytes().next_power_of_two().ilog2() {
        let moved = builder.binary_constant(Op::Shl, bits, 8 << doubling);
        bits = builder.binary(Op::Or, bits, moved);
    }
    extract(builder, bits, 0, ty)
}
