//! Types in LLVM's notation: reading them, and writing them in messages.

use regatta_ir::{Result, Type};
use smallvec::SmallVec;

use super::{Members, Ty};
use crate::cursor::usual_gap;
use crate::parser::Parser;

impl Parser<'_> {
    /// Reads a type other than `void`.
    #[inline(never)]
    pub fn ty(&mut self) -> Result<Ty> {
        // These are nearly all of the types in real programs. `ptr a` may go on with an address space.
        let Some(ahead) = self.cursor.window::<7>() else { return self.any_type() };
        let (ty, len) = match ahead {
            [b'p', b't', b'r', b' ', b'%', ..] => (Ty::PTR, Some(4)),
            [b'p', b't', b'r', rest @ ..] if rest[1] != b'a' && rest[0] != b'\n' => {
                (Ty::PTR, usual_gap(rest).map(|gap| 3 + gap))
            }
            [b'i', b'3', b'2', rest @ ..] => (Ty::plain(Type::I32), usual_gap(rest).map(|gap| 3 + gap)),
            [b'i', b'6', b'4', rest @ ..] => (Ty::plain(Type::I64), usual_gap(rest).map(|gap| 3 + gap)),
            [b'i', b'8', rest @ .., _] => (Ty::plain(Type::I8), usual_gap(rest).map(|gap| 2 + gap)),
            [b'i', b'1', b'6', rest @ ..] => (Ty::plain(Type::I16), usual_gap(rest).map(|gap| 3 + gap)),
            [b'i', b'1', rest @ .., _] => (Ty::I1, usual_gap(rest).map(|gap| 2 + gap)),
            _ => (Ty::VOID, None),
        };
        let Some(len) = len else { return self.any_type() };
        self.cursor.jump(len);
        Ok(ty)
    }

    #[inline(never)]
    fn any_type(&mut self) -> Result<Ty> {
        match self.cursor.peek() {
            b'p' if self.cursor.eat_keyword(b"ptr") => self.address_space().map(|()| Ty::PTR),
            b'i' if self.cursor.peek_second().is_ascii_digit() => self.integer_type(),
            b'%' => self.named_type(),
            b'[' | b'{' | b'<' => self.nested(Self::bracketed_type),
            _ => self.float_type(),
        }
    }

    /// Reads a type that may be `void`.
    #[inline(always)]
    pub fn result_type(&mut self) -> Result<Ty> {
        if self.cursor.eat_keyword(b"void") { Ok(Ty::VOID) } else { self.ty() }
    }

    /// Reads the type of a scalar or vector.
    #[inline(always)]
    pub fn leaf_type(&mut self) -> Result<Ty> {
        let start = self.cursor.position();
        let ty = self.ty()?;
        if ty.is_aggregate() { Err(self.wrong_type(start, "a scalar or vector", ty)) } else { Ok(ty) }
    }

    /// Reads a type that must be `expected`.
    #[inline(always)]
    pub fn expect_type(&mut self, expected: Ty) -> Result<()> {
        let start = self.cursor.position();
        let ty = self.ty()?;
        if ty == expected { Ok(()) } else { Err(self.mismatch(start, expected, ty)) }
    }

    /// Reads `addrspace(0)`, if it is there.
    #[inline]
    pub fn address_space(&mut self) -> Result<()> {
        if self.cursor.starts_with(b"addrspace") { self.explicit_address_space() } else { Ok(()) }
    }

    #[cold]
    fn explicit_address_space(&mut self) -> Result<()> {
        let start = self.cursor;
        self.cursor.word();
        match self.parenthesised(|this| this.cursor.number())? {
            0 => Ok(()),
            space => Err(start.error(format!("`addrspace({space})` is not supported"))),
        }
    }

    #[inline]
    fn integer_type(&mut self) -> Result<Ty> {
        let start = self.cursor.position();
        let bits = self.cursor.number_after(1)?;
        if !(1..=Type::MAX_BITS.into()).contains(&bits) {
            return Err(self.at(start).complain(format_args!("is not from 1 to {} bits wide", Type::MAX_BITS)));
        }
        Ok(Ty::plain(Type::int(bits as u32)))
    }

    fn float_type(&mut self) -> Result<Ty> {
        let word = self.cursor.peek_word();
        let ty = match word {
            b"half" => Type::F16,
            b"float" => Type::F32,
            b"double" => Type::F64,
            b"x86_fp80" => Type::F80,
            b"fp128" => Type::F128,
            _ if word != b"void" && is_type_keyword(word) => return Err(self.cursor.unsupported("type")),
            _ => return Err(self.cursor.expected("a type")),
        };
        self.cursor.advance(word.len());
        Ok(Ty::plain(ty))
    }

    fn named_type(&mut self) -> Result<Ty> {
        let start = self.cursor;
        let known = self.source.tables.named_types.get(&self.cursor.name()?);
        known.copied().ok_or_else(|| start.complain("is not a defined type"))
    }

    /// Reads what follows `%name =`. An opaque structure is taken to be empty.
    pub fn type_definition(&mut self) -> Result<Ty> {
        self.cursor.expect_keyword(b"type")?;
        if self.cursor.eat_keyword(b"opaque") { self.struct_of(&[], false) } else { self.ty() }
    }

    fn bracketed_type(&mut self) -> Result<Ty> {
        if self.cursor.eat(b'[') {
            let (len, element) = self.repetition(b']')?;
            return self.array_of(element, len);
        }
        let start = self.cursor;
        let is_angled = self.cursor.eat(b'<');
        if self.cursor.eat(b'{') {
            let mut fields = SmallVec::<[Ty; 16]>::new();
            self.list(b'}', |this| this.ty().map(|field| fields.push(field)))?;
            if is_angled {
                self.cursor.expect(b'>')?;
            }
            return self.struct_of(&fields, is_angled);
        }
        if self.cursor.starts_with(b"vscale") {
            return Err(self.cursor.error("scalable vectors (`vscale`) are not supported"));
        }
        let (lanes, lane) = self.repetition(b'>')?;
        if lane.is_aggregate() || lane.ir().is_vector() || !(1..=Type::MAX_LANES.into()).contains(&lanes) {
            return Err(start.error(format!("a vector must have from 1 to {} scalar lanes", Type::MAX_LANES)));
        }
        Ok(lane.by(lanes as u32))
    }

    /// Reads `N x T` and the closing bracket.
    fn repetition(&mut self, close: u8) -> Result<(u64, Ty)> {
        let count = self.cursor.number()?;
        self.cursor.expect(b'x')?;
        let element = self.ty()?;
        self.cursor.expect(close).map(|()| (count, element))
    }

    /// The type in LLVM's notation, for a message. The insides of inner aggregates are left out.
    pub fn describe(&self, ty: Ty) -> String {
        const SHOWN: usize = 8;
        let inner = |ty: Ty| if ty.is_aggregate() { "…".into() } else { self.describe(ty) };
        match (self.members(ty), ty.ir()) {
            (Some(Members::Array { element, len, .. }), _) => format!("[{len} x {}]", inner(element)),
            (Some(Members::Struct { fields, is_packed }), _) => {
                let shown: Vec<_> = fields.iter().take(SHOWN).map(|field| inner(field.ty)).collect();
                let list = format!("{{ {}{} }}", shown.join(", "), if fields.len() > SHOWN { ", …" } else { "" });
                if is_packed { format!("<{list}>") } else { list }
            }
            (None, ir) if ir.is_vector() => format!("<{} x {}>", ir.lanes(), self.describe(ty.lane())),
            _ if ty == Ty::PTR => "ptr".into(),
            _ if ty == Ty::LABEL => "label".into(),
            (None, Type::F16) => "half".into(),
            (None, Type::F32) => "float".into(),
            (None, Type::F64) => "double".into(),
            (None, Type::F80) => "x86_fp80".into(),
            (None, Type::F128) => "fp128".into(),
            (None, ir) => ir.to_string(),
        }
    }
}

/// Whether `word` starts a type, supported or not. Integer types are not keywords.
pub fn is_type_keyword(word: &[u8]) -> bool {
    matches!(word, b"ptr" | b"void" | b"half" | b"float" | b"double" | b"x86_fp80" | b"fp128" | b"bfloat")
        || matches!(word, b"ppc_fp128" | b"x86_mmx" | b"x86_amx" | b"token" | b"label" | b"metadata" | b"target")
}
