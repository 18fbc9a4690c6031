//! The headers of function declarations and definitions.

use std::ops::Range;

use regatta_ir::{
    Error, FunctionFlags, Linkage, Passing, Position, Result, Signature, Span, Symbol, SymbolKind, Visibility,
};

use super::Scanner;
use super::outline::{Entity, Kind, find_name};
use super::symbols::Properties;
use crate::attributes::FunctionAttributes;
use crate::cursor::Name;
use crate::intrinsics::Intrinsic;
use crate::parser::Parser;
use crate::types::Ty;

/// What a call needs to know of the global that it names.
#[derive(Clone, Copy, Default)]
pub struct Callee {
    pub attributes: FunctionAttributes,
    /// Its spans are of the module's pool, where the parameters directly follow the results.
    pub signature: Signature,
    /// Whether a parameter or result is passed in some special way, which a call need not repeat.
    pub has_passing: bool,
    /// Whether it is a function that only this module can name, so that its convention is ours to choose.
    pub is_private: bool,
    pub intrinsic: Option<Intrinsic>,
}

/// A function to compile.
pub struct Definition {
    pub symbol: Symbol,
    /// From the opening brace up to the next entity.
    pub body: Range<usize>,
    pub result: Ty,
    /// Each with the place of its name, if it has one.
    pub params: Vec<(Ty, Option<Position>)>,
    pub personality: Option<Symbol>,
}

/// A header as it is being read.
struct Header {
    properties: Properties,
    callee: Callee,
    result: Ty,
    params: Vec<(Ty, Option<Position>)>,
    personality: Option<Symbol>,
    body_start: usize,
}

impl<'t> Scanner<'t> {
    pub(super) fn function(&mut self, entity: &Entity<'t>, name: Name<'t>, symbol: Symbol) -> Result<()> {
        let has_body = matches!(entity.kind, Kind::Definition(_));
        let intrinsic = Intrinsic::named(&self.source.module.symbols[symbol].name);
        if has_body && intrinsic.is_some() {
            return Err(Error::at(entity.text.start as Position, "an intrinsic cannot be defined"));
        }
        let index = symbol.as_u32() as usize;
        if intrinsic.is_some_and(|intrinsic| !intrinsic.is_targets()) {
            self.read(entity, |parser| parser.skip_header(entity.text.end))?;
            self.source.tables.callees[index].intrinsic = intrinsic;
            self.source.module.symbols[symbol].kind = SymbolKind::Function;
            return Ok(());
        }
        let mut header = self.read(entity, |parser| parser.header(name, has_body, entity.text.end))?;
        // A library need not export what must always be inlined, so any call that stays needs a definition here.
        if header.properties.is_available_externally
            && header.callee.attributes.flags.contains(FunctionFlags::ALWAYS_INLINE)
        {
            let Properties { data, is_available_externally, .. } = &mut header.properties;
            (data.linkage, data.visibility, *is_available_externally) = (Linkage::Internal, Visibility::Default, false);
        }
        let tables = &mut self.source.tables;

        let mut callee = Callee { intrinsic, ..header.callee };
        let pool = Span::append(&mut tables.abi_values, self.scratch.abi_values.iter().copied());
        callee.signature.results.start += pool.start;
        callee.signature.params.start += pool.start;
        callee.has_passing = self.scratch.abi_values.iter().any(|value| value.passing != Passing::Plain);
        let is_discardable = header.properties.is_link_once || header.properties.is_available_externally;
        callee.attributes.flags.set(FunctionFlags::DISCARDABLE, is_discardable);
        tables.callees[index] = callee;

        let data = &mut self.source.module.symbols[symbol];
        header.properties.apply(data, has_body);
        if has_body {
            let Header { result, personality, body_start, params, .. } = header;
            let list = if data.is_defined { &mut tables.definitions } else { &mut tables.borrowed };
            list.push(Definition { symbol, body: body_start..entity.text.end, result, params, personality });
        }
        Ok(())
    }
}

impl Parser<'_> {
    /// Reads a header, and moves on to `end`, where its entity ends.
    fn header(&mut self, name: Name, has_body: bool, end: usize) -> Result<Header> {
        while self.cursor.peek() == b'!' {
            self.cursor.attachment()?;
        }
        let properties = self.properties(SymbolKind::Function)?;
        let linkage = properties.data.linkage;
        let is_declarable = linkage == Linkage::External || properties.is_external;
        if linkage == Linkage::Common || properties.is_appending || !has_body && !is_declarable {
            return Err(self.error("this function cannot have this linkage"));
        }
        let callee = Callee { is_private: linkage.is_private(), ..Callee::default() };
        let mut header =
            Header { properties, callee, result: Ty::VOID, params: Vec::new(), personality: None, body_start: end };

        let attributes = self.value_attributes()?;
        if has_body && !callee.is_private {
            self.refuse_private_convention(attributes.private_convention)?;
        }
        header.result = self.result_type()?;
        self.push_abi_values(header.result, attributes)?;
        let result_count = self.builder.func.abi_values.len();
        self.cursor.expect_name(b'@')?;
        self.parameters(&mut header)?;
        let count = self.builder.func.abi_values.len();
        header.callee.signature.results = Span::between(0, result_count);
        header.callee.signature.params = Span::between(result_count, count);

        while self.cursor.offset() < end && !(has_body && self.cursor.peek() == b'{') {
            self.header_item(name, &mut header)?;
        }
        if has_body {
            if header.callee.attributes.has_avx && !callee.is_private && !header.properties.is_available_externally {
                self.refuse_wide_vectors(Span::between(0, count))?;
            }
            header.body_start = self.cursor.offset().min(end);
            self.cursor = self.at(end as Position);
        }
        Ok(header)
    }

    /// An intrinsic's calls say all that matters, and its header may have types that nothing else can.
    fn skip_header(&mut self, end: usize) -> Result<()> {
        self.cursor = find_name(self.cursor)?;
        self.cursor.name()?;
        self.cursor.skip_arguments()?;
        while self.cursor.offset() < end {
            self.function_attribute(&mut FunctionAttributes::default())?;
        }
        Ok(())
    }

    /// Refuses the convention at `position`, if there is one, for a function that other modules can see.
    pub fn refuse_private_convention(&self, position: Option<Position>) -> Result<()> {
        position.map_or(Ok(()), |at| Err(self.at(at).complain("is supported only for functions local to the module")))
    }

    fn parameters(&mut self, header: &mut Header) -> Result<()> {
        self.cursor.expect(b'(')?;
        self.list(b')', |this| {
            if header.callee.signature.variadic {
                return Err(this.cursor.error("nothing may follow `...`"));
            }
            if this.cursor.eat_keyword(b"...") {
                header.callee.signature.variadic = true;
                return Ok(());
            }
            let (ty, attributes) = (this.ty()?, this.value_attributes()?);
            let name = (this.cursor.peek() == b'%').then_some(this.cursor.position());
            if name.is_some() {
                this.cursor.name()?;
            }
            header.params.push((ty, name));
            this.push_abi_values(ty, attributes)
        })
    }

    /// Reads one of the things that may follow the parameters.
    fn header_item(&mut self, name: Name, header: &mut Header) -> Result<()> {
        match self.cursor.peek_word() {
            b"" if self.cursor.peek() == b'!' => self.cursor.attachment().map(drop),
            b"addrspace" => self.address_space(),
            b"personality" => {
                self.cursor.word();
                self.typed_symbol().map(|symbol| header.personality = symbol)
            }
            b"prefix" | b"prologue" | b"gc" | b"partition" => Err(self.cursor.unsupported("function property")),
            _ if self.placement(name, &mut header.properties.data)? => Ok(()),
            _ => self.function_attribute(&mut header.callee.attributes),
        }
    }
}
