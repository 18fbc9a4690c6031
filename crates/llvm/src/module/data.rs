//! Turns an initialiser into bytes and relocations.
//!
//! Aggregates and strings are walked here, since they may be of any size. Each scalar or vector is read as an operand
//! would be, and its nodes are evaluated to the form that a linker can finish: `symbol - base + addend`.

use regatta_ir::{Data, DataReloc, Function, Op, Result, Symbol, Type, Value};

use crate::limits;
use crate::parser::Parser;
use crate::types::Ty;

/// A value that is known once the program is linked.
#[derive(Clone, Copy, Default)]
struct Sum {
    plus: Option<Symbol>,
    minus: Option<Symbol>,
    addend: i64,
}

impl Parser<'_> {
    /// Reads a constant of type `ty` into `data`.
    pub(super) fn initialiser(&mut self, ty: Ty, data: &mut Data) -> Result<()> {
        self.initialise(ty, 0, data)?;
        data.bytes.truncate(data.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        Ok(())
    }

    /// Most of the data in real programs is tables of integers, so those are read inline.
    #[inline(always)]
    fn initialise(&mut self, ty: Ty, offset: u64, data: &mut Data) -> Result<()> {
        match self.cursor.peek() {
            b'0'..=b'9' | b'-' if ty.is_small_int() => {
                let bits = self.cursor.integer()?;
                self.write_word(data, offset, ty.ir(), bits)
            }
            _ => self.initialise_other(ty, offset, data),
        }
    }

    #[inline(never)]
    fn initialise_other(&mut self, ty: Ty, offset: u64, data: &mut Data) -> Result<()> {
        match self.cursor.peek() {
            b'z' | b'u' | b'p' if self.eat_filler().is_some() => Ok(()),
            b'c' => {
                let bytes = self.byte_string(ty)?;
                self.write(data, offset, &bytes)
            }
            _ if ty.is_aggregate() => {
                self.each_member(ty, |this, member| this.initialise(member.ty, offset + member.offset, data))
            }
            // Lane by lane, because some may be addresses.
            b'<' if ty.ir().is_vector() && ty.ir().lane_bits().is_multiple_of(8) => {
                let stride = u64::from(ty.ir().lane().bytes());
                self.each_lane(ty, |this, lane| this.initialise(ty.lane(), offset + u64::from(lane) * stride, data))
            }
            _ => self.initialise_leaf(ty, offset, data),
        }
    }

    fn initialise_leaf(&mut self, ty: Ty, offset: u64, data: &mut Data) -> Result<()> {
        let start = self.cursor;
        let value = self.value(ty)?;
        self.check_budget()?;
        let func = &*self.builder.func;
        if let Op::Wide(words) = func[value].op {
            return self.write(data, offset, &pack(ty.ir(), &func.words[words]));
        }
        let (scalar, copies) =
            if func[value].op == Op::Splat { (func.arg(value, 0), ty.ir().lanes()) } else { (value, 1) };
        match (evaluate(func, scalar, limits::NESTING), func[scalar].ty) {
            (Some(Sum { plus: None, minus: None, addend }), _) if !ty.ir().is_vector() => {
                self.write_word(data, offset, ty.ir(), addend)
            }
            (Some(Sum { plus: Some(target), minus: base, addend }), field @ (Type::I32 | Type::I64)) => {
                let offsets = (0..copies).map(|lane| offset + u64::from(lane * field.bytes()));
                let bytes = field.bytes() as u8;
                data.relocs.extend(offsets.map(|offset| DataReloc { offset, bytes, target, base, addend }));
                Ok(())
            }
            _ => Err(start.error("a constant that the linker cannot compute is not supported in an initialiser")),
        }
    }

    /// Writes a scalar of at most 64 bits.
    #[inline(always)]
    fn write_word(&self, data: &mut Data, offset: u64, ty: Type, bits: i64) -> Result<()> {
        self.write(data, offset, &ty.zero_extend(bits).to_le_bytes())
    }

    /// Writes at an offset past all earlier ones, except that it may cover their trailing zeros. A run of zeros at the
    /// end takes no memory.
    #[inline(always)]
    fn write(&self, data: &mut Data, offset: u64, bytes: &[u8]) -> Result<()> {
        if bytes.iter().all(|&byte| byte == 0) {
            return Ok(());
        }
        if data.size > limits::DATA_BYTES {
            return Err(self.error("more than 1 GiB of initialised data is not supported"));
        }
        data.bytes.resize(offset as usize, 0);
        data.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// The symbol and offset that a constant pointer stands for.
    pub(super) fn address_of(&self, value: Value) -> Option<(Symbol, i64)> {
        let sum = evaluate(self.builder.func, value, limits::NESTING).filter(|sum| sum.minus.is_none())?;
        Some((sum.plus?, sum.addend))
    }
}

/// The lanes of a wide constant as they lie in memory, with no padding between them.
fn pack(ty: Type, words: &[u64]) -> Vec<u8> {
    let width = ty.lane_bits() as usize;
    let mut bytes = vec![0; ty.bytes() as usize];
    for (index, lane) in words.chunks(width.div_ceil(64)).enumerate().filter(|(_, lane)| lane.iter().any(|&w| w != 0)) {
        for bit in (0..width).filter(|bit| lane[bit / 64] >> (bit % 64) & 1 != 0) {
            let place = index * width + bit;
            bytes[place / 8] |= 1 << (place % 8);
        }
    }
    bytes
}

fn evaluate(func: &Function, value: Value, depth: u32) -> Option<Sum> {
    let argument = |index| evaluate(func, func.arg(value, index), depth.checked_sub(1)?);
    let number = |index| argument(index).filter(|sum| sum.plus.or(sum.minus).is_none()).map(|sum| sum.addend);
    let constant = |addend| Sum { addend, ..Sum::default() };
    let ty = func[value].ty;
    if ty.is_vector() || ty.bits() > 64 {
        return None;
    }
    let sum = match func[value].op {
        Op::Const(bits) => constant(bits),
        Op::Undef => constant(0),
        Op::Address(symbol, addend) => Sum { plus: Some(symbol), minus: None, addend },
        Op::ThreadLocal(symbol) => Sum { plus: Some(symbol), ..Sum::default() },
        Op::Trunc | Op::Bitcast => argument(0)?,
        Op::Add | Op::PtrAdd => argument(0)?.add(argument(1)?)?,
        Op::Sub => argument(0)?.add(argument(1)?.negated())?,
        Op::Mul => constant(number(0)?.wrapping_mul(number(1)?)),
        Op::Shl => constant(number(0)?.wrapping_shl(number(1)? as u32)),
        Op::Xor => constant(number(0)? ^ number(1)?),
        _ => return None,
    };
    Some(Sum { addend: ty.sign_extend(sum.addend), ..sum })
}

impl Sum {
    fn negated(self) -> Sum {
        Sum { plus: self.minus, minus: self.plus, addend: self.addend.wrapping_neg() }
    }

    fn add(self, other: Sum) -> Option<Sum> {
        let either = |one: Option<Symbol>, another| one.zip(another).is_none().then(|| one.or(another));
        let (plus, minus) = (either(self.plus, other.plus)?, either(self.minus, other.minus)?);
        let addend = self.addend.wrapping_add(other.addend);
        Some(if plus == minus { Sum { addend, ..Sum::default() } } else { Sum { plus, minus, addend } })
    }
}
