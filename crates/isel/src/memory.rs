//! `memcpy`, `memmove` and `memset`: short ones of known length inline, the rest as calls.

use regatta_ir::{Access, Op, Type, Value};
use regatta_machine::VReg;
use smallvec::SmallVec;

use crate::{Patterns, Place};

const MAX_INLINE_BYTES: u64 = 128;
/// A move must load everything before it stores anything, which takes a register for each piece.
const MAX_INLINE_MOVE_BYTES: u64 = 64;

/// Selects a [`Op::MemCopy`], [`Op::MemMove`] or [`Op::MemSet`].
pub fn select_bulk_memory<'a>(patterns: &mut impl Patterns<'a>, value: Value) {
    let [destination, source, length] = patterns.args(value);
    let known_length = patterns.func.constant(length).map(i64::cast_unsigned);
    let op = patterns.op(value);
    match (op, known_length, patterns.func.constant(source)) {
        (Op::MemCopy(access), Some(length @ ..=MAX_INLINE_BYTES), _) => {
            let (to, from) = (patterns.place(destination), patterns.place(source));
            copy_pieces(patterns, to, from, length, access, 2);
        }
        (Op::MemMove(access), Some(length @ ..=MAX_INLINE_MOVE_BYTES), _) => {
            let (to, from) = (patterns.place(destination), patterns.place(source));
            copy_pieces(patterns, to, from, length, access, usize::MAX);
        }
        (Op::MemSet(access), Some(length @ ..=MAX_INLINE_BYTES), Some(byte)) => {
            let to = patterns.place(destination);
            fill(patterns, to, byte as u8, length, access);
        }
        _ => {
            let (routine, second) = match op {
                Op::MemCopy(_) => ("memcpy", patterns.reg(source)),
                Op::MemMove(_) => ("memmove", patterns.reg(source)),
                _ => ("memset", patterns.extended(source, false)),
            };
            let args = [patterns.reg(destination), second, patterns.reg(length)];
            patterns.call_runtime(patterns.module.runtime(routine), &args);
        }
    }
}

/// Copies between two places that do not overlap.
pub fn copy_memory<'a>(patterns: &mut impl Patterns<'a>, to: Place, from: Place, length: u64) {
    if length <= MAX_INLINE_BYTES {
        return copy_pieces(patterns, to, from, length, Access::default(), 2);
    }
    let args = [(); 3].map(|()| patterns.temporary(Type::I64));
    patterns.address_of(args[0], to);
    patterns.address_of(args[1], from);
    patterns.load_bits(args[2], Type::I64, length.into());
    patterns.call_runtime(patterns.module.runtime("memcpy"), &args);
}

fn copy_pieces<'a>(
    patterns: &mut impl Patterns<'a>,
    to: Place,
    from: Place,
    length: u64,
    access: Access,
    batch: usize,
) {
    let access = Access { align_log2: 0, ..access };
    for batch in pieces(length, 16).chunks(batch) {
        let held: SmallVec<[VReg; 4]> = batch.iter().map(|&(_, ty)| patterns.temporary(ty)).collect();
        for (&(offset, ty), &vreg) in batch.iter().zip(&held) {
            patterns.load(vreg, ty, from.plus(offset), access);
        }
        for (&(offset, ty), &vreg) in batch.iter().zip(&held) {
            patterns.store(vreg, ty, to.plus(offset), access);
        }
    }
}

fn fill<'a>(patterns: &mut impl Patterns<'a>, to: Place, byte: u8, length: u64, access: Access) {
    let access = Access { align_log2: 0, ..access };
    for alike in pieces(length, 16).chunk_by(|one, other| one.1 == other.1) {
        let ty = alike[0].1;
        let pattern = patterns.temporary(ty);
        patterns.load_bits(pattern, ty, u128::from_ne_bytes([byte; 16]) >> (128 - ty.bits()));
        for &(offset, _) in alike {
            patterns.store(pattern, ty, to.plus(offset), access);
        }
    }
}

/// The fewest accesses that cover `length` bytes. The last overlaps the one before if no single size fits what is left.
pub fn pieces(length: u64, largest: u64) -> SmallVec<[(i32, Type); 8]> {
    let of_size = |bytes: u64| if bytes == 16 { Type::I8X16 } else { Type::int(bytes as u32 * 8) };
    let Some(log2) = length.checked_ilog2() else { return SmallVec::new() };
    let size = (1 << log2).min(largest);
    let whole = (0..length / size).map(|index| (index * size, size));
    let rest = Some(length % size).filter(|&rest| rest > 0).map(u64::next_power_of_two);
    whole.chain(rest.map(|size| (length - size, size))).map(|(offset, size)| (offset as i32, of_size(size))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_exactly_the_length() {
        for length in 0..=MAX_INLINE_BYTES {
            let bytes = pieces(length, 16).into_iter().flat_map(|(offset, ty)| offset..offset + ty.bytes() as i32);
            assert!(bytes.collect::<std::collections::BTreeSet<_>>().into_iter().eq(0..length as i32), "{length}");
        }
        assert_eq!(pieces(23, 16)[..], [(0, Type::I8X16), (15, Type::I64)]);
    }
}
