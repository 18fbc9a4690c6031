//! Fences, atomic updates, and the orderings of atomic loads and stores.

use regatta_ir::{Access, IntCond, Op, Ordering, Result, RmwOp, Type, Value};

use super::Operand;
use crate::parser::Parser;
use crate::types::Ty;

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
        if !operation.suits(operand.ty.ir()) || operand.ty.is_pointer() && operation != RmwOp::Exchange {
            let wanted = if operation.suits(Type::I64) { "an integer" } else { "a float" };
            return Err(self.wrong_type(self.builder.position, wanted, operand.ty));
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
    pub(super) fn atomic_access(&mut self, ty: Ty, ordering: Ordering, volatile: bool) -> Result<Access> {
        if !ty.ir().can_be_atomic() {
            return Err(self.error(format!("an atomic access to `{}` is not supported", self.describe(ty))));
        }
        let natural = ty.ir().bytes().ilog2() as u8;
        match self.trailing_alignment()?.unwrap_or(natural) {
            align_log2 if align_log2 < natural => Err(self.error("a misaligned atomic access is not supported")),
            align_log2 => Ok(Access { align_log2, volatile, ordering }),
        }
    }

    /// Reads an ordering, and says whether a scope limits it to one thread.
    pub(super) fn scoped_ordering(&mut self) -> Result<(bool, Ordering)> {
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
