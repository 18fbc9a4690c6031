//! Constants as operands: literals, addresses, vectors, aggregates and expressions.
//!
//! An expression is read as the instruction of the same name, so it folds where that would and otherwise is computed
//! where it is used.

use regatta_ir::{EntityRef, Error, Op, Result, Span, Symbol, SymbolKind, Type, Value};

use super::Operand;
use super::opcode::Opcode;
use crate::cursor::unescape;
use crate::parser::Parser;
use crate::types::{Member, Members, Ty};

/// A constant that fills a value of any type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filler {
    Zero,
    Undef,
}

/// Whether `word` starts a value.
pub fn is_value_keyword(word: &[u8]) -> bool {
    matches!(word, b"null" | b"true" | b"false" | b"undef" | b"poison" | b"zeroinitializer" | b"splat" | b"c" | b"none")
        || matches!(word, b"blockaddress" | b"dso_local_equivalent" | b"no_cfi" | b"ptrauth" | b"addrspacecast")
        || Opcode::named(word).is_some()
}

impl Parser<'_> {
    #[inline(never)]
    pub(super) fn constant(&mut self, ty: Ty) -> Result<Operand> {
        let value = match self.cursor.peek() {
            b'0'..=b'9' | b'-' if ty.is_small_int() => {
                let bits = ty.ir().sign_extend(self.cursor.integer()?);
                self.builder.leaf(Op::Const(bits), ty.ir())
            }
            b'@' if ty == Ty::PTR => {
                let symbol = self.source.tables.global(&mut self.cursor)?;
                self.address(symbol)?
            }
            b'n' if ty == Ty::PTR && self.cursor.eat_keyword(b"null") => self.builder.leaf(Op::Const(0), Type::PTR),
            _ => return self.rarer_constant(ty),
        };
        Ok(Operand::new(ty, value))
    }

    #[inline(never)]
    fn rarer_constant(&mut self, ty: Ty) -> Result<Operand> {
        self.check_budget()?;
        if let Some(filler) = self.eat_filler() {
            return self.leaf_by_leaf(ty, |this, leaf, _| match filler {
                Filler::Zero => this.builder.constant(leaf, 0),
                Filler::Undef => this.builder.leaf(Op::Undef, leaf),
            });
        }
        let is_scalar = !ty.ir().is_vector();
        let value = match self.cursor.peek() {
            _ if ty.is_aggregate() => return self.aggregate_constant(ty),
            b'0'..=b'9' | b'-' if ty.is_int() && is_scalar => self.wide_integer(ty.ir())?,
            b'0'..=b'9' | b'-' if ty.ir().is_float() && is_scalar => self.float(ty.ir())?,
            b'<' if !is_scalar => self.nested(|this| this.vector_constant(ty))?,
            _ => self.nested(|this| this.keyword_constant(ty))?,
        };
        Ok(Operand::new(ty, value))
    }

    pub fn eat_filler(&mut self) -> Option<Filler> {
        if self.cursor.eat_keyword(b"zeroinitializer") {
            return Some(Filler::Zero);
        }
        (self.cursor.eat_keyword(b"poison") || self.cursor.eat_keyword(b"undef")).then_some(Filler::Undef)
    }

    fn keyword_constant(&mut self, ty: Ty) -> Result<Value> {
        let start = self.cursor;
        match (self.cursor.word(), ty) {
            (b"true", Ty::I1) => Ok(self.builder.constant(Type::I1, -1)),
            (b"false", Ty::I1) => Ok(self.builder.constant(Type::I1, 0)),
            (b"splat", _) if ty.ir().is_vector() => {
                let lane = self.parenthesised(|this| this.operand_of(ty.lane()))?;
                Ok(self.splat(lane.value(), ty.ir()))
            }
            (b"dso_local_equivalent" | b"no_cfi", Ty::PTR) => self.value(ty),
            (b"blockaddress", Ty::PTR) => {
                let tables = &self.source.tables;
                let label = tables.block_addresses.get(&tables.block_address(&mut self.cursor)?);
                self.address(*label.ok_or_else(|| start.expected("a constant"))?)
            }
            (b"addrspacecast" | b"ptrauth", _) => Err(start.unsupported("constant")),
            (word, _) => match Opcode::named(word).filter(|opcode| opcode.is_constant()) {
                Some(opcode) => {
                    let result = self.instruction(opcode)?;
                    self.cursor.expect(b')')?;
                    if result.ty == ty {
                        Ok(result.value())
                    } else {
                        Err(self.mismatch(start.position(), ty, result.ty))
                    }
                }
                None => Err(start.expected(format_args!("a value of type `{}`", self.describe(ty)))),
            },
        }
    }

    /// Takes the parenthesis that opens the operands of an expression. An instruction has none.
    #[inline]
    pub(super) fn open_operands(&mut self) -> Result<()> {
        if self.is_nested() { self.cursor.expect(b'(') } else { Ok(()) }
    }

    #[inline]
    pub(super) fn address(&mut self, symbol: Symbol) -> Result<Value> {
        match self.source.module.symbols[symbol].kind {
            SymbolKind::ThreadLocal(_) => Ok(self.builder.inst(Op::ThreadLocal(symbol), Type::PTR, &[])),
            _ if self.source.tables.callees.get(symbol.index()).is_some_and(|callee| callee.intrinsic.is_some()) => {
                Err(self.error("an intrinsic can only be called"))
            }
            _ => Ok(self.builder.leaf(Op::Address(symbol, 0), Type::PTR)),
        }
    }

    /// Reads `ptr @symbol` or `ptr null`.
    pub fn typed_symbol(&mut self) -> Result<Option<Symbol>> {
        let start = self.cursor.position();
        let value = self.operand_of(Ty::PTR)?.value();
        self.symbol_or_null(value).ok_or_else(|| Error::at(start, "expected a symbol or `null`"))
    }

    pub fn symbol_or_null(&self, value: Value) -> Option<Option<Symbol>> {
        match self.builder.func[value].op {
            Op::Address(symbol, 0) => Some(Some(symbol)),
            Op::Const(0) => Some(None),
            _ => None,
        }
    }
}

/// Vectors.
impl Parser<'_> {
    /// Reads `<T a, T b, …>`, calling `read` with the lane's number after each `T`.
    pub fn each_lane(&mut self, ty: Ty, mut read: impl FnMut(&mut Self, u32) -> Result<()>) -> Result<()> {
        self.cursor.expect(b'<')?;
        for lane in 0..ty.ir().lanes() {
            if lane > 0 {
                self.cursor.expect(b',')?;
            }
            self.expect_type(ty.lane())?;
            read(self, lane)?;
        }
        self.cursor.expect(b'>')
    }

    /// Lanes that are not plain numbers are inserted into a constant that has zeros in their places.
    fn vector_constant(&mut self, ty: Ty) -> Result<Value> {
        let base = self.buffers.stack.len();
        self.each_lane(ty, |this, _| this.operand(ty.lane()).map(|lane| this.push_leaves(lane)))?;
        let start = self.builder.func.words.len();
        for index in base..self.buffers.stack.len() {
            self.push_words(self.buffers.stack[index]);
        }
        let mut vector = self.builder.leaf(Op::Wide(Span::between(start, self.builder.func.words.len())), ty.ir());
        for (index, lane) in self.buffers.stack.drain(base..).enumerate() {
            if !matches!(self.builder.func[lane].op, Op::Const(_) | Op::Wide(_) | Op::Undef) {
                let index = self.builder.constant(Type::I32, index as i64);
                vector = self.builder.inst(Op::InsertLane, ty.ir(), &[vector, lane, index]);
            }
        }
        Ok(vector)
    }

    /// Appends a scalar's words to the pool, or zeros if it is not a number.
    fn push_words(&mut self, scalar: Value) {
        let (node, words) = (self.builder.func[scalar], &mut self.builder.func.words);
        match node.op {
            Op::Const(bits) => words.push(node.ty.zero_extend(bits)),
            Op::Wide(span) => words.extend_from_within(span.range()),
            _ => words.resize(words.len() + node.ty.bits().div_ceil(64) as usize, 0),
        }
    }

    /// A vector of type `ty` with `scalar` in every lane.
    pub(super) fn splat(&mut self, scalar: Value, ty: Type) -> Value {
        if !matches!(self.builder.func[scalar].op, Op::Const(_) | Op::Wide(_) | Op::Undef) {
            return self.builder.inst(Op::Splat, ty, &[scalar]);
        }
        let start = self.builder.func.words.len();
        (0..ty.lanes()).for_each(|_| self.push_words(scalar));
        self.builder.leaf(Op::Wide(Span::between(start, self.builder.func.words.len())), ty)
    }
}

/// Aggregates.
impl Parser<'_> {
    fn aggregate_constant(&mut self, ty: Ty) -> Result<Operand> {
        self.leaf_count(ty)?;
        let base = self.buffers.stack.len();
        if self.cursor.peek() == b'c' {
            for byte in self.byte_string(ty)? {
                self.buffers.stack.push(self.builder.constant(Type::I8, byte.into()));
            }
        } else {
            self.each_member(ty, |this, member| this.operand(member.ty).map(|member| this.push_leaves(member)))?;
        }
        self.pop_leaves(ty, base)
    }

    /// Reads the brackets and types of an aggregate constant, calling `read` after each member's type.
    pub fn each_member(&mut self, ty: Ty, mut read: impl FnMut(&mut Self, Member) -> Result<()>) -> Result<()> {
        let (open, close, count): (&[u8], &[u8], _) = match self.members(ty) {
            Some(Members::Struct { fields, is_packed: true }) => (b"<{", b"}>", fields.len() as u64),
            Some(Members::Struct { fields, .. }) => (b"{", b"}", fields.len() as u64),
            Some(Members::Array { len, .. }) => (b"[", b"]", len),
            None => unreachable!("only aggregates have members"),
        };
        open.iter().try_for_each(|&bracket| self.cursor.expect(bracket))?;
        self.nested(|this| {
            for index in 0..count {
                if index > 0 {
                    this.cursor.expect(b',')?;
                }
                let member = this.member(ty, index).expect("the index is below the count");
                this.expect_type(member.ty)?;
                read(this, member)?;
            }
            Ok(())
        })?;
        close.iter().try_for_each(|&bracket| self.cursor.expect(bracket))
    }

    /// Reads `c"…"`, which must have the type `ty`.
    pub fn byte_string(&mut self, ty: Ty) -> Result<Vec<u8>> {
        let start = self.cursor;
        self.cursor.expect_keyword(b"c")?;
        let raw = self.cursor.string()?;
        let mut bytes = Vec::with_capacity(raw.len());
        unescape(raw, &mut bytes);
        match self.members(ty) {
            Some(Members::Array { element, len, .. }) if element.ir() == Type::I8 && len == bytes.len() as u64 => {
                Ok(bytes)
            }
            _ => Err(start.error(format!(
                "a string of {} bytes does not have the type `{}`",
                bytes.len(),
                self.describe(ty)
            ))),
        }
    }
}
