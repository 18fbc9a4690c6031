//! The vector constants that one instruction makes from eight bits.

use regatta_ir::Type;
use regatta_isel::vector::repeated;
use regatta_machine::Inst;

use crate::code::Code;
use crate::immediate;

/// The instruction that makes `bits`, if there is one.
pub fn vector_immediate(bits: u128) -> Option<Inst> {
    let lane = |ty: Type| Some(ty.zero_extend(bits as i64)).filter(|&lane| repeated(ty, lane) == bits);
    let bytes = lane(Type::I64)?.to_le_bytes();
    if bytes.iter().all(|byte| matches!(byte, 0 | 0xff)) {
        return Some(Code::MoviMask.with(8, bytes.iter().rfold(0, |mask, byte| mask << 1 | i64::from(byte & 1))));
    }
    let one_byte = |code: Code, ty: Type, flip: i64| {
        let lane = lane(ty)? ^ ty.zero_extend(flip);
        let place = lane.trailing_zeros() / 8;
        let byte = u8::try_from(lane >> (8 * place)).ok()?;
        Some(code.with(ty.bytes() as u8, i64::from(place) << 8 | i64::from(byte)))
    };
    let float = |code: Code, ty: Type| {
        let size = ty.bytes() as u8;
        Some(code.with(size, (immediate::float(lane(ty)?, size)? >> 13).into()))
    };
    let forms = [
        (Code::Movi8, Type::I8, 0),
        (Code::Movi16, Type::I16, 0),
        (Code::Mvni16, Type::I16, -1),
        (Code::Movi32, Type::I32, 0),
        (Code::Mvni32, Type::I32, -1),
    ];
    let integer = forms.into_iter().find_map(|(code, ty, flip)| one_byte(code, ty, flip));
    integer.or_else(|| float(Code::FmovSingles, Type::I32)).or_else(|| float(Code::FmovDoubles, Type::I64))
}
