//! `getelementptr`, which becomes a pointer plus scaled indices plus a constant.

use regatta_ir::{Facts, Op, Result, Type, Value};

use super::Operand;
use crate::parser::Parser;
use crate::types::{Members, Ty};

/// A `getelementptr` part-way through its indices: `pointer + offset`.
struct Address {
    pointer: Operand,
    offset: i64,
    facts: Facts,
}

/// What one index of a `getelementptr` is.
enum Index {
    Constant(i64),
    Variable(Value),
}

impl Parser<'_> {
    /// Variable indices are added in turn and all constant ones last, where selection can fold them into an access.
    pub(super) fn get_element_ptr(&mut self) -> Result<Operand> {
        let facts = self.address_flags()?;
        let mut ty = self.ty()?;
        self.cursor.expect(b',')?;
        let (start, pointer) = (self.cursor.position(), self.typed_operand()?);
        if !pointer.ty.is_pointer() {
            return Err(self.mismatch(start, Ty::PTR, pointer.ty));
        }
        let mut address = Address { pointer, offset: 0, facts };
        if self.more()? {
            let stride = if ty.ir() == Type::I8 { 1 } else { self.measures(ty).size };
            let index = self.index(&mut address)?;
            self.step(&mut address, index, stride);
            while self.more()? {
                ty = self.step_into(&mut address, ty)?;
            }
        }
        let Address { pointer, offset, facts } = address;
        Ok(Operand::new(pointer.ty, self.offset(pointer.value(), offset, facts)))
    }

    #[inline]
    fn address_flags(&mut self) -> Result<Facts> {
        let mut facts = Facts::empty();
        if !self.is_nested() && self.cursor.eat_spaced(b"inbounds nuw") {
            return Ok(Facts::IN_BOUNDS);
        }
        loop {
            if self.cursor.eat_keyword(b"inbounds") {
                facts = Facts::IN_BOUNDS;
            }
            let has_wrap_flag = self.cursor.eat_keyword(b"nuw") || self.cursor.eat_keyword(b"nusw");
            if self.is_nested() && self.cursor.eat_keyword(b"inrange") {
                self.cursor.skip_arguments()?;
            }
            if !has_wrap_flag {
                return self.open_operands().map(|()| facts);
            }
        }
    }

    /// Reads an index into `ty`, and returns the type that it picks.
    fn step_into(&mut self, address: &mut Address, ty: Ty) -> Result<Ty> {
        let (start, index) = (self.cursor, self.index(address)?);
        let (element, stride) = match (self.members(ty), &index) {
            (Some(Members::Array { element, stride, .. }), _) => (element, stride),
            (Some(Members::Struct { fields, .. }), &Index::Constant(number)) if (number as usize) < fields.len() => {
                address.offset = address.offset.wrapping_add(fields[number as usize].offset.cast_signed());
                return Ok(fields[number as usize].ty);
            }
            (None, _) if ty.ir().is_vector() => (ty.lane(), self.measures(ty.lane()).size),
            _ => return Err(start.error(format!("this is not an index into `{}`", self.describe(ty)))),
        };
        self.step(address, index, stride);
        Ok(element)
    }

    #[inline(always)]
    fn index(&mut self, address: &mut Address) -> Result<Index> {
        if self.is_nested() {
            self.cursor.eat_keyword(b"inrange");
        }
        let (start, ty) = (self.cursor.position(), self.ty()?);
        if !ty.is_int() {
            return Err(self.wrong_type(start, "an integer", ty));
        }
        if ty.ir().is_vector() || address.pointer.ty.ir().is_vector() {
            return self.vector_index(address, ty);
        }
        if matches!(self.cursor.peek(), b'0'..=b'9' | b'-') && ty.ir().lane_bits() <= 64 {
            return Ok(Index::Constant(ty.ir().sign_extend(self.cursor.integer()?)));
        }
        let index = self.value(ty)?;
        Ok(Index::Variable(self.resize(index, Type::I64, Op::SExt)))
    }

    /// Reads an index where it or the pointer is a vector, and makes both of them so.
    #[cold]
    fn vector_index(&mut self, address: &mut Address, ty: Ty) -> Result<Index> {
        let (start, index) = (self.cursor, self.value(ty)?);
        if !address.pointer.ty.ir().is_vector() {
            let pointers = Ty::PTR.by(ty.ir().lanes());
            address.pointer = Operand::new(pointers, self.splat(address.pointer.value(), pointers.ir()));
        }
        let (offsets, func) = (address.pointer.ty.ir(), &*self.builder.func);
        if ty.ir().is_vector() && ty.ir().lanes() != offsets.lanes() {
            return Err(start.error("this index and the pointers differ in their number of lanes"));
        }
        self.check_budget()?;
        Ok(match func[index].op {
            Op::Const(number) => Index::Constant(number),
            Op::Wide(lanes)
                if ty.ir().lane_bits() <= 64 && func.words[lanes].windows(2).all(|pair| pair[0] == pair[1]) =>
            {
                Index::Constant(ty.ir().sign_extend(func.words[lanes][0].cast_signed()))
            }
            _ => {
                let index = self.resize(index, ty.ir().with_lane(Type::I64), Op::SExt);
                Index::Variable(if ty.ir().is_vector() { index } else { self.splat(index, offsets) })
            }
        })
    }

    #[inline(always)]
    fn step(&mut self, address: &mut Address, index: Index, stride: u64) {
        match index {
            Index::Constant(index) => address.offset = address.offset.wrapping_add(index.wrapping_mul(stride as i64)),
            Index::Variable(index) => self.variable_step(address, index, stride),
        }
    }

    fn variable_step(&mut self, address: &mut Address, index: Value, stride: u64) {
        let mut pointer = address.pointer.value();
        if matches!(self.builder.func[pointer].op, Op::Address(..)) {
            pointer = self.offset(pointer, std::mem::take(&mut address.offset), address.facts);
        }
        // Putting off a constant changes the addresses on the way, which are all that `inbounds` spoke of.
        if address.offset != 0 {
            address.facts = Facts::empty();
        }
        let (ty, bytes) = (address.pointer.ty, self.scale(index, stride));
        address.pointer = Operand::new(ty, self.inst_with(address.facts, Op::PtrAdd, ty.ir(), &[pointer, bytes]));
    }

    #[inline]
    pub(super) fn scale(&mut self, index: Value, stride: u64) -> Value {
        match stride {
            1 => index,
            _ if stride.is_power_of_two() => self.builder.binary_constant(Op::Shl, index, stride.ilog2().into()),
            _ => self.builder.binary_constant(Op::Mul, index, stride.cast_signed()),
        }
    }

    /// A pointer `bytes` further on; a constant if `pointer` is one.
    #[inline]
    pub(super) fn offset(&mut self, pointer: Value, bytes: i64, facts: Facts) -> Value {
        if bytes == 0 { pointer } else { self.nonzero_offset(pointer, bytes, facts) }
    }

    fn nonzero_offset(&mut self, pointer: Value, bytes: i64, facts: Facts) -> Value {
        let ty = self.builder.ty(pointer);
        match self.builder.func[pointer].op {
            Op::Address(symbol, offset) => self.builder.leaf(Op::Address(symbol, offset.wrapping_add(bytes)), ty),
            Op::Const(address) => self.builder.leaf(Op::Const(address.wrapping_add(bytes)), ty),
            _ => {
                let bytes = self.builder.constant(ty, bytes);
                self.inst_with(facts, Op::PtrAdd, ty, &[pointer, bytes])
            }
        }
    }
}
