//! Comparisons of a short, known length of memory, as loads and compares of whole words.

use regatta_ir::{Access, Builder, IntCond, Op, Type, Value};

use crate::memory::pieces;

/// The longest that is only tested for equality.
pub const MAX_DIFFER_BYTES: i64 = 32;
/// The longest that is ordered, since every word is loaded even if the first settles it.
pub const MAX_ORDER_BYTES: i64 = 16;

/// What `bcmp` gives: an `i1` that says whether the bytes differ.
pub fn differ(builder: &mut Builder<'_>, pointers: [Value; 2], length: u64) -> Value {
    let pieces = pieces(length, 8);
    let [mut left, mut right] = load_both(builder, pointers, pieces[0]);
    for (index, &piece) in pieces.iter().enumerate().skip(1) {
        let so_far = if index == 1 { builder.binary(Op::Xor, left, right) } else { left };
        let [one, other] = load_both(builder, pointers, piece);
        let difference = builder.binary(Op::Xor, one, other);
        let difference = builder.resize(difference, pieces[0].1, Op::ZExt);
        (left, right) = (builder.binary(Op::Or, so_far, difference), builder.constant(pieces[0].1, 0));
    }
    builder.compare(IntCond::NotEqual, left, right)
}

/// What `memcmp` gives, as two `i32`s whose difference it is. Bytes compare as big-endian words do.
pub fn order(builder: &mut Builder<'_>, pointers: [Value; 2], length: u64) -> [Value; 2] {
    let pieces = pieces(length, 8);
    let words = |builder: &mut Builder<'_>, piece: (i32, Type)| {
        load_both(builder, pointers, piece).map(|word| {
            let word = if piece.1 == Type::I8 { word } else { builder.inst(Op::ByteSwap, piece.1, &[word]) };
            builder.resize(word, pieces[0].1, Op::ZExt)
        })
    };
    let [mut left, mut right] = words(builder, pieces[0]);
    for &piece in &pieces[1..] {
        let ([one, other], is_open) = (words(builder, piece), builder.compare(IntCond::Equal, left, right));
        (left, right) = (builder.select(is_open, one, left), builder.select(is_open, other, right));
    }
    [IntCond::Above, IntCond::Below].map(|cond| {
        let holds = builder.compare(cond, left, right);
        builder.inst(Op::ZExt, Type::I32, &[holds])
    })
}

fn load_both(builder: &mut Builder<'_>, pointers: [Value; 2], (offset, ty): (i32, Type)) -> [Value; 2] {
    pointers.map(|pointer| {
        let address = builder.offset(pointer, offset.into());
        builder.inst(Op::Load(Access::default()), ty, &[address])
    })
}
