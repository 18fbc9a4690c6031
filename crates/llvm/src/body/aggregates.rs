//! Instructions that take vectors and aggregates apart and put them together. Those on aggregates make no nodes.

use regatta_ir::{Op, Result, Span, Type, Value};

use super::Operand;
use super::constants::Filler;
use crate::parser::Parser;
use crate::types::Ty;

/// In a shuffle, a lane whose contents do not matter.
const ANY_LANE: u64 = u64::MAX;

impl Parser<'_> {
    pub(super) fn extract_element(&mut self) -> Result<Operand> {
        let vector = self.first_vector()?;
        let (ty, index) = (vector.ty.lane(), self.scalar_integer()?);
        Ok(Operand::new(ty, self.builder.inst(Op::ExtractLane, ty.ir(), &[vector.value(), index])))
    }

    pub(super) fn insert_element(&mut self) -> Result<Operand> {
        let vector = self.first_vector()?;
        let lane = self.operand_of(vector.ty.lane())?.value();
        self.cursor.expect(b',')?;
        let index = self.scalar_integer()?;
        Ok(Operand::new(vector.ty, self.builder.inst(Op::InsertLane, vector.ty.ir(), &[vector.value(), lane, index])))
    }

    pub(super) fn shuffle_vector(&mut self) -> Result<Operand> {
        let left = self.first_vector()?;
        let right = self.operand_of(left.ty)?;
        self.cursor.expect(b',')?;
        let lanes = self.shuffle_mask()?;
        let (ty, func) = (left.ty.by(lanes.len), &*self.builder.func);
        // LLVM spells a splat as an insertion into the first lane and a shuffle that repeats it.
        let is_splat = func[left.value()].op == Op::InsertLane
            && func.constant(func.arg(left.value(), 2)) == Some(0)
            && func.words[lanes].iter().all(|&lane| lane == 0 || lane == ANY_LANE);
        let value = match is_splat {
            true => self.splat(func.arg(left.value(), 1), ty.ir()),
            false => self.builder.inst(Op::Shuffle(lanes), ty.ir(), &[left.value(), right.value()]),
        };
        self.check_budget().map(|()| Operand::new(ty, value))
    }

    fn shuffle_mask(&mut self) -> Result<Span> {
        let (start, ty) = (self.cursor, self.ty()?);
        if !ty.ir().is_vector() || ty.ir().lane() != Type::I32 {
            return Err(self.wrong_type(start.position(), "a vector of `i32`", ty));
        }
        let first = self.builder.func.words.len();
        if self.cursor.peek() == b'<' {
            self.each_lane(ty, |this, _| {
                let lane = if this.eat_filler() == Some(Filler::Undef) { ANY_LANE } else { this.cursor.number()? };
                this.builder.func.words.push(lane);
                Ok(())
            })?;
            return Ok(Span::between(first, self.builder.func.words.len()));
        }
        let mask = self.value(ty)?;
        match self.builder.func[mask].op {
            Op::Wide(lanes) => Ok(lanes),
            Op::Undef => Ok(Span::append(&mut self.builder.func.words, (0..ty.ir().lanes()).map(|_| ANY_LANE))),
            _ => Err(start.error("a shuffle's mask must be a constant")),
        }
    }

    /// Reads the first operand, which is a vector, and the comma after it.
    fn first_vector(&mut self) -> Result<Operand> {
        self.open_operands()?;
        let (start, vector) = (self.cursor.position(), self.typed_operand()?);
        if !vector.ty.ir().is_vector() {
            return Err(self.wrong_type(start, "a vector", vector.ty));
        }
        self.cursor.expect(b',').map(|()| vector)
    }

    /// Reads an integer type and a value of it.
    pub(super) fn scalar_integer(&mut self) -> Result<Value> {
        let (start, operand) = (self.cursor.position(), self.typed_operand()?);
        let is_integer = operand.ty.is_int() && !operand.ty.ir().is_vector();
        if is_integer { Ok(operand.value()) } else { Err(self.wrong_type(start, "an integer", operand.ty)) }
    }

    pub(super) fn extract_value(&mut self) -> Result<Operand> {
        let aggregate = self.typed_operand()?;
        let (ty, first_leaf) = self.member_path(aggregate.ty)?;
        Ok(self.part_of(aggregate, ty, first_leaf))
    }

    pub(super) fn insert_value(&mut self) -> Result<Operand> {
        let aggregate = self.typed_operand()?;
        self.cursor.expect(b',')?;
        let (start, member) = (self.cursor.position(), self.typed_operand()?);
        let (ty, first_leaf) = self.member_path(aggregate.ty)?;
        if member.ty != ty {
            return Err(self.mismatch(start, ty, member.ty));
        }
        let base = self.buffers.stack.len();
        self.push_leaves(aggregate);
        for index in 0..self.leaf_count(ty)? {
            self.buffers.stack[base + first_leaf as usize + index] = self.leaf_of(member, index);
        }
        self.pop_leaves(aggregate.ty, base)
    }

    /// Reads one or more indices into `ty`, and returns the member's type and the number of its first leaf.
    fn member_path(&mut self, mut ty: Ty) -> Result<(Ty, u32)> {
        let mut first_leaf = 0;
        self.cursor.expect(b',')?;
        loop {
            let (start, index) = (self.cursor, self.cursor.number()?);
            let missing = || start.error(format!("`{}` has no member {index}", self.describe(ty)));
            let member = self.member(ty, index).ok_or_else(missing)?;
            (ty, first_leaf) = (member.ty, first_leaf + member.first_leaf);
            if !self.more()? {
                return Ok((ty, first_leaf));
            }
        }
    }
}
