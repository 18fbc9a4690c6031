//! Instructions that compute a value from their operands alone: arithmetic, comparisons, casts and selection.

use regatta_ir::{Facts, FloatCond, IntCond, Op, Result, Type, Value};

use super::Operand;
use super::opcode::Cast;
use crate::parser::Parser;
use crate::types::Ty;

/// LLVM's predicates for floats, in the order of their numbers.
const FLOAT_PREDICATES: [&[u8]; 16] = [
    b"false", b"oeq", b"ogt", b"oge", b"olt", b"ole", b"one", b"ord", b"uno", b"ueq", b"ugt", b"uge", b"ult", b"ule",
    b"une", b"true",
];

impl Parser<'_> {
    pub(super) fn binary(&mut self, op: Op) -> Result<Operand> {
        let facts = self.flags();
        let (ty, operands) = self.operand_pair()?;
        if ty.is_pointer() {
            return Err(self.wrong_type(self.builder.position, "integers or floats", ty));
        }
        Ok(Operand::new(ty, self.inst_with(facts, op, ty.ir(), &operands)))
    }

    pub(super) fn negation(&mut self) -> Result<Operand> {
        self.flags();
        self.open_operands()?;
        let operand = self.typed_leaf()?;
        Ok(Operand::new(operand.ty, self.builder.inst(Op::FNeg, operand.ty.ir(), &[operand.value()])))
    }

    pub(super) fn integer_comparison(&mut self) -> Result<Operand> {
        self.cursor.eat_keyword(b"samesign");
        let cond = self.cursor.eat_word(|word| match word {
            b"eq" => Some(IntCond::Equal),
            b"ne" => Some(IntCond::NotEqual),
            b"slt" => Some(IntCond::Less),
            b"sle" => Some(IntCond::LessEqual),
            b"sgt" => Some(IntCond::Greater),
            b"sge" => Some(IntCond::GreaterEqual),
            b"ult" => Some(IntCond::Below),
            b"ule" => Some(IntCond::BelowEqual),
            b"ugt" => Some(IntCond::Above),
            b"uge" => Some(IntCond::AboveEqual),
            _ => None,
        });
        self.comparison(cond.map(Op::ICmp))
    }

    pub(super) fn float_comparison(&mut self) -> Result<Operand> {
        self.flags();
        let number = self.cursor.eat_word(|word| FLOAT_PREDICATES.iter().position(|&predicate| predicate == word));
        self.comparison(number.map(|number| Op::FCmp(FloatCond::from_bits_retain(number as u8))))
    }

    #[inline]
    fn comparison(&mut self, op: Option<Op>) -> Result<Operand> {
        let op = op.ok_or_else(|| self.cursor.expected("a predicate"))?;
        let (ty, operands) = self.operand_pair()?;
        let result = ty.ir().with_lane(Type::I1);
        Ok(Operand::new(Ty::plain(result), self.inst_with(Facts::empty(), op, result, &operands)))
    }

    /// Reads `T a, b`, or in an expression `(T a, T b`.
    #[inline(always)]
    fn operand_pair(&mut self) -> Result<(Ty, [Value; 2])> {
        self.open_operands()?;
        let left = self.typed_leaf()?;
        self.cursor.expect(b',')?;
        if self.is_nested() {
            self.expect_type(left.ty)?;
        }
        Ok((left.ty, [left.value(), self.value(left.ty)?]))
    }

    pub(super) fn cast(&mut self, cast: Cast) -> Result<Operand> {
        let facts = self.flags();
        self.open_operands()?;
        let operand = self.typed_leaf()?;
        self.cursor.expect_keyword(b"to")?;
        let (from, to) = (operand.ty, self.leaf_type()?);
        let same_lanes = from.ir().with_lane(to.ir()) == to.ir();
        let is_allowed = match cast {
            Cast::PtrToInt => from.is_pointer() && to.is_int() && same_lanes,
            Cast::IntToPtr => from.is_int() && to.is_pointer() && same_lanes,
            Cast::Bitcast => from.is_pointer() == to.is_pointer(),
            _ => !from.is_pointer() && !to.is_pointer(),
        };
        if !is_allowed {
            return Err(self.error(format!(
                "this cast cannot turn `{}` into `{}`",
                self.describe(from),
                self.describe(to)
            )));
        }
        let value = match cast.op() {
            None => self.resize(operand.value(), to.ir(), Op::ZExt),
            Some(Op::Bitcast) if from.ir() == to.ir() => operand.value(),
            Some(op) => self.inst_with(facts, op, to.ir(), &[operand.value()]),
        };
        Ok(Operand::new(to, value))
    }

    /// Brings an integer to the width of `ty`, at once if it is a small constant.
    #[inline]
    pub fn resize(&mut self, value: Value, ty: Type, extension: Op) -> Value {
        let from = self.builder.ty(value);
        match self.builder.func.constant(value) {
            _ if from == ty => value,
            Some(bits) if ty.bits() <= 64 => self
                .builder
                .constant(ty, if extension == Op::ZExt { from.zero_extend(bits).cast_signed() } else { bits }),
            _ => self.builder.resize(value, ty, extension),
        }
    }

    pub(super) fn selection(&mut self) -> Result<Operand> {
        self.flags();
        self.open_operands()?;
        let (start, condition) = (self.cursor.position(), self.typed_leaf()?);
        self.cursor.expect(b',')?;
        let if_true = self.typed_operand()?;
        self.cursor.expect(b',')?;
        let if_false = self.operand_of(if_true.ty)?;
        if condition.ty.lane() != Ty::I1 {
            return Err(self.mismatch(start, Ty::I1, condition.ty));
        }
        let mut index = 0;
        self.leaf_by_leaf(if_true.ty, |this, _, _| {
            let (yes, no) = (this.leaf_of(if_true, index), this.leaf_of(if_false, index));
            index += 1;
            this.builder.select(condition.value(), yes, no)
        })
    }

    pub(super) fn freeze(&mut self) -> Result<Operand> {
        let operand = self.typed_operand()?;
        let mut index = 0;
        self.leaf_by_leaf(operand.ty, |this, ty, _| {
            let leaf = this.leaf_of(operand, index);
            index += 1;
            match this.builder.func[leaf].op {
                Op::Undef => this.builder.constant(ty, 0),
                Op::Const(_) | Op::Wide(_) => leaf,
                _ => this.builder.inst(Op::Freeze, ty, &[leaf]),
            }
        })
    }

    /// Reads the flags between an instruction's name and its first type.
    #[inline(always)]
    pub(super) fn flags(&mut self) -> Facts {
        // No flag starts as an integer or pointer type does.
        if matches!(self.cursor.peek(), b'i' | b'p') { Facts::empty() } else { self.some_flags() }
    }

    #[inline(never)]
    fn some_flags(&mut self) -> Facts {
        std::iter::from_fn(|| (self.cursor.peek() != b'i').then(|| self.cursor.eat_word(flag))?).collect()
    }

    /// Adds an instruction with a fixed number of arguments, which makes copying them cheap.
    #[inline(always)]
    pub fn inst_with<const N: usize>(&mut self, facts: Facts, op: Op, ty: Type, args: &[Value; N]) -> Value {
        let (block, position) = (self.builder.block(), self.builder.position);
        let value = self.builder.func.append(block, op, ty, args, position);
        self.builder.func[value].facts = facts;
        value
    }
}

fn flag(word: &[u8]) -> Option<Facts> {
    match word {
        b"nuw" => Some(Facts::NO_UNSIGNED_WRAP),
        b"nsw" => Some(Facts::NO_SIGNED_WRAP),
        b"exact" => Some(Facts::EXACT),
        b"nneg" => Some(Facts::NON_NEGATIVE),
        b"disjoint" => Some(Facts::DISJOINT),
        b"fast" | b"nnan" | b"ninf" | b"nsz" | b"arcp" | b"contract" | b"afn" | b"reassoc" => Some(Facts::empty()),
        _ => None,
    }
}
