//! Instructions on memory and addresses.

use regatta_ir::{Access, Block, Facts, IntCond, Op, Ordering, Result, RmwOp, SlotData, SlotKind, Type, Value};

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
    pub(super) fn alloca(&mut self) -> Result<Operand> {
        if matches!(self.cursor.peek_word(), b"inalloca" | b"swifterror") {
            return Err(self.cursor.unsupported("attribute"));
        }
        let ty = self.ty()?;
        let each = self.measures(ty);
        let (mut count, mut align_log2) = (None, each.align_log2);
        while self.more()? {
            if self.cursor.eat_keyword(b"align") {
                align_log2 = self.alignment()?;
            } else if self.cursor.starts_with(b"addrspace") {
                self.address_space()?;
            } else {
                let operand = self.scalar_integer()?;
                count = Some(self.resize(operand, Type::I64, Op::ZExt));
            }
        }
        let fixed_count = count.map_or(Some(1), |count| self.builder.func.constant(count));
        let address = match fixed_count.filter(|_| self.builder.block() == Block::ENTRY) {
            Some(count) => {
                let size = self.object_size(each.size.saturating_mul(count.cast_unsigned()), align_log2)?;
                let kind = if each.has_array || count != 1 { SlotKind::Array } else { SlotKind::Scalar };
                let slot = self.builder.func.slots.push(SlotData { size, align_log2, kind });
                self.builder.leaf(Op::Slot(slot), Type::PTR)
            }
            None => {
                self.object_size(0, align_log2)?;
                let size = match count {
                    Some(count) => self.scale(count, each.size),
                    None => self.builder.constant(Type::I64, each.size.cast_signed()),
                };
                self.builder.inst(Op::Alloca { align_log2 }, Type::PTR, &[size])
            }
        };
        Ok(Operand::new(Ty::PTR, address))
    }

    pub(super) fn load(&mut self) -> Result<Operand> {
        let (is_atomic, volatile) = self.access_keywords();
        let ty = self.ty()?;
        self.cursor.expect(b',')?;
        let address = self.pointer()?;
        let access = self.access(ty, is_atomic, volatile)?;
        self.leaf_by_leaf(ty, |this, leaf, offset| {
            let address = this.offset(address, offset.cast_signed(), Facts::IN_BOUNDS);
            this.inst_with(Facts::empty(), Op::Load(at_offset(access, offset)), leaf, &[address])
        })
    }

    pub(super) fn store(&mut self) -> Result<()> {
        let (is_atomic, volatile) = self.access_keywords();
        let stored = self.typed_operand()?;
        self.cursor.expect(b',')?;
        let address = self.pointer()?;
        let access = self.access(stored.ty, is_atomic, volatile)?;
        let mut index = 0;
        let stores = self.leaf_by_leaf(stored.ty, |this, _, offset| {
            let args = [this.offset(address, offset.cast_signed(), Facts::IN_BOUNDS), this.leaf_of(stored, index)];
            index += 1;
            this.inst_with(Facts::empty(), Op::Store(at_offset(access, offset)), Type::VOID, &args)
        });
        stores.map(drop)
    }

    #[inline(always)]
    pub(super) fn pointer(&mut self) -> Result<Value> {
        if self.cursor.starts_with(b"ptr %") {
            self.cursor.jump(4);
        } else {
            self.expect_type(Ty::PTR)?;
        }
        self.value(Ty::PTR)
    }

    /// Reads `atomic` and `volatile`, if they are there.
    #[inline]
    fn access_keywords(&mut self) -> (bool, bool) {
        if !matches!(self.cursor.peek(), b'a' | b'v') {
            return (false, false);
        }
        (self.cursor.eat_keyword(b"atomic"), self.cursor.eat_keyword(b"volatile"))
    }

    /// Reads the ordering and alignment that end an access to a `ty`.
    #[inline(always)]
    fn access(&mut self, ty: Ty, is_atomic: bool, volatile: bool) -> Result<Access> {
        if is_atomic {
            let ordering = self.scoped_ordering()?.1;
            return self.atomic_access(ty, ordering, volatile);
        }
        let align_log2 = self.trailing_alignment()?.unwrap_or_else(|| self.measures(ty).align_log2);
        Ok(Access { align_log2, volatile, ordering: Ordering::Plain })
    }

    #[inline(always)]
    fn trailing_alignment(&mut self) -> Result<Option<u8>> {
        if let Some(&[ref keyword @ .., digit @ (b'1' | b'2' | b'4' | b'8'), b',' | b'\n']) = self.cursor.window::<10>()
            && keyword == b", align "
        {
            self.cursor.advance(9);
            return Ok(Some((digit - b'0').trailing_zeros() as u8));
        }
        self.any_trailing_alignment()
    }

    #[inline(never)]
    fn any_trailing_alignment(&mut self) -> Result<Option<u8>> {
        self.more()?.then(|| self.cursor.expect_keyword(b"align").and_then(|()| self.alignment())).transpose()
    }
}

/// The access to the part of an aggregate at `offset`.
#[inline]
fn at_offset(access: Access, offset: u64) -> Access {
    Access { align_log2: access.align_log2.min(offset.trailing_zeros() as u8), ..access }
}

/// Address arithmetic.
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
    fn scale(&mut self, index: Value, stride: u64) -> Value {
        match stride {
            1 => index,
            _ if stride.is_power_of_two() => self.builder.binary_constant(Op::Shl, index, stride.ilog2().into()),
            _ => self.builder.binary_constant(Op::Mul, index, stride.cast_signed()),
        }
    }

    /// A pointer `bytes` further on; a constant if `pointer` is one.
    #[inline]
    fn offset(&mut self, pointer: Value, bytes: i64, facts: Facts) -> Value {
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

/// Atomics.
impl Parser<'_> {
    pub(super) fn fence(&mut self) -> Result<()> {
        let (is_single_thread, ordering) = self.scoped_ordering()?;
        self.builder.inst(Op::Fence(if is_single_thread { Ordering::Plain } else { ordering }), Type::VOID, &[]);
        Ok(())
    }

    pub(super) fn compare_exchange(&mut self) -> Result<Operand> {
        self.cursor.eat_keyword(b"weak");
        let volatile = self.cursor.eat_keyword(b"volatile");
        let (address, expected) = self.atomic_operands()?;
        self.cursor.expect(b',')?;
        let new = self.operand_of(expected.ty)?;
        let ordering = match (self.scoped_ordering()?.1, self.ordering()?) {
            (Ordering::Release, Ordering::Acquire) => Ordering::AcquireRelease,
            (Ordering::Relaxed, on_failure) | (_, on_failure @ Ordering::Sequential) => on_failure,
            (on_success, _) => on_success,
        };
        let op = Op::CompareExchange(self.atomic_access(expected.ty, ordering, volatile)?);
        let old = self.builder.inst(op, expected.ty.ir(), &[address, expected.value(), new.value()]);
        let (ty, base) = (self.struct_of(&[expected.ty, Ty::I1], false)?, self.buffers.stack.len());
        self.buffers.stack.extend([old, self.builder.compare(IntCond::Equal, old, expected.value())]);
        self.pop_leaves(ty, base)
    }

    pub(super) fn atomic_update(&mut self) -> Result<Operand> {
        let volatile = self.cursor.eat_keyword(b"volatile");
        let operation =
            self.cursor.eat_word(update_named).ok_or_else(|| self.cursor.unsupported("atomic operation"))?;
        let (address, operand) = self.atomic_operands()?;
        let on_floats = matches!(operation, RmwOp::FAdd | RmwOp::FSub | RmwOp::MinNum | RmwOp::MaxNum);
        let suits = if on_floats { operand.ty.ir().is_float() } else { operand.ty.is_int() };
        if operation != RmwOp::Exchange && !suits {
            return Err(self.wrong_type(
                self.builder.position,
                if on_floats { "a float" } else { "an integer" },
                operand.ty,
            ));
        }
        let ordering = self.scoped_ordering()?.1;
        let op = Op::AtomicRmw(operation, self.atomic_access(operand.ty, ordering, volatile)?);
        Ok(Operand::new(operand.ty, self.builder.inst(op, operand.ty.ir(), &[address, operand.value()])))
    }

    fn atomic_operands(&mut self) -> Result<(Value, Operand)> {
        let address = self.pointer()?;
        self.cursor.expect(b',')?;
        Ok((address, self.typed_leaf()?))
    }

    /// Reads the alignment of an atomic access, which by default is its size.
    fn atomic_access(&mut self, ty: Ty, ordering: Ordering, volatile: bool) -> Result<Access> {
        if !ty.ir().bits().is_power_of_two() || ty.ir().bits() < 8 || ty.ir().is_vector() {
            return Err(self.error(format!("an atomic access to `{}` is not supported", self.describe(ty))));
        }
        let natural = ty.ir().bytes().ilog2() as u8;
        match self.trailing_alignment()?.unwrap_or(natural) {
            align_log2 if align_log2 < natural => Err(self.error("a misaligned atomic access is not supported")),
            align_log2 => Ok(Access { align_log2, volatile, ordering }),
        }
    }

    /// Reads an ordering, and says whether a scope limits it to one thread.
    fn scoped_ordering(&mut self) -> Result<(bool, Ordering)> {
        let has_scope = self.cursor.eat_keyword(b"syncscope");
        let is_single_thread = has_scope && self.parenthesised(|this| Ok(this.cursor.string()? == b"singlethread"))?;
        Ok((is_single_thread, self.ordering()?))
    }

    fn ordering(&mut self) -> Result<Ordering> {
        let ordering = self.cursor.eat_word(|word| match word {
            b"unordered" | b"monotonic" => Some(Ordering::Relaxed),
            b"acquire" => Some(Ordering::Acquire),
            b"release" => Some(Ordering::Release),
            b"acq_rel" => Some(Ordering::AcquireRelease),
            b"seq_cst" => Some(Ordering::Sequential),
            _ => None,
        });
        ordering.ok_or_else(|| self.cursor.expected("a memory ordering"))
    }
}

fn update_named(word: &[u8]) -> Option<RmwOp> {
    Some(match word {
        b"xchg" => RmwOp::Exchange,
        b"add" => RmwOp::Add,
        b"sub" => RmwOp::Sub,
        b"and" => RmwOp::And,
        b"nand" => RmwOp::Nand,
        b"or" => RmwOp::Or,
        b"xor" => RmwOp::Xor,
        b"min" => RmwOp::SMin,
        b"max" => RmwOp::SMax,
        b"umin" => RmwOp::UMin,
        b"umax" => RmwOp::UMax,
        b"fadd" => RmwOp::FAdd,
        b"fsub" => RmwOp::FSub,
        b"fmin" => RmwOp::MinNum,
        b"fmax" => RmwOp::MaxNum,
        _ => return None,
    })
}
