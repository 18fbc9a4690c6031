//! `alloca`, `load` and `store`.

use regatta_ir::{Access, Block, Facts, Op, Ordering, Result, SlotData, SlotKind, Type, Value};

use super::Operand;
use crate::parser::Parser;
use crate::types::Ty;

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
    pub(super) fn trailing_alignment(&mut self) -> Result<Option<u8>> {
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
