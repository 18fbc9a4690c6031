//! `call` and `invoke`, of functions, intrinsics and inline assembly.
//!
//! While a call is read, the stack holds its callee and the leaves of its arguments, and the function's pool of ABI
//! values ends with those of its results and arguments.

use regatta_ir::{
    CallFlags, CallId, CallSite, Edge, EntityRef, InlineAsm, Op, Passing, Result, Signature, Span, Symbol, Type, Value,
};

use super::Operand;
use super::opcode::Opcode;
use crate::attributes::{FunctionAttributes, ValueAttributes};
use crate::limits;
use crate::module::Callee;
use crate::parser::Parser;
use crate::types::Ty;

/// What comes before a call's callee.
struct Head {
    result: Ty,
    attributes: ValueAttributes,
    is_variadic: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn marked_call(&mut self, tail: CallFlags) -> Result<Operand> {
        self.cursor.expect_keyword(b"call")?;
        self.call(tail)
    }

    pub(super) fn call(&mut self, tail: CallFlags) -> Result<Operand> {
        let head = self.head()?;
        if self.cursor.eat_keyword(b"asm") {
            return self.assembly(head.result);
        }
        let global = self.global_callee()?;
        if let Some((symbol, Callee { intrinsic: Some(intrinsic), .. })) = global {
            return self.intrinsic(*intrinsic, symbol, head.result, head.attributes.reassociates);
        }
        let is_forbidden = self.attributes.forbids_tail_calls && !tail.contains(CallFlags::MUST_TAIL);
        let site = self.call_site(&head, global, if is_forbidden { CallFlags::NO_TAIL } else { tail })?;
        let call = self.builder.inst(Op::Call(site), Type::VOID, &self.buffers.stack);
        self.buffers.stack.clear();
        let result = self.results(call, head.result)?;
        if tail.contains(CallFlags::MUST_TAIL) {
            self.end_of_operands()?;
            self.expect_return()?;
        }
        Ok(result)
    }

    /// The results open a block of their own, which jumps to the normal destination.
    pub(super) fn invoke(&mut self) -> Result<Operand> {
        let head = self.head()?;
        let start = self.cursor;
        let global = self.global_callee()?;
        if start.peek_word() == b"asm" || global.is_some_and(|(_, callee)| callee.intrinsic.is_some()) {
            return Err(start.complain("is not supported in an `invoke`"));
        }
        let site = self.call_site(&head, global, CallFlags::empty())?;
        self.cursor.expect_keyword(b"to")?;
        let onwards = self.edge(1.0)?;
        self.cursor.expect_keyword(b"unwind")?;
        let edges = [Edge::new(self.builder.func.new_block(), 0.5), self.edge(0.5)?];
        let invoke = self.builder.terminate(Op::Invoke(site), &self.buffers.stack, &edges);
        self.buffers.stack.clear();
        self.read_weights(invoke, &[0, 1])?;
        self.builder.move_to_end(edges[0].to);
        let result = self.results(invoke, head.result)?;
        self.builder.terminate(Op::Jump, &[], &[onwards]);
        Ok(result)
    }

    #[inline]
    fn head(&mut self) -> Result<Head> {
        let attributes = self.value_attributes()?;
        let mut head = Head { result: self.result_type()?, attributes, is_variadic: false };
        // The parameters' types are spelt out only for a variadic callee, and the arguments repeat them.
        if self.cursor.eat(b'(') {
            self.list(b')', |this| {
                head.is_variadic = this.cursor.eat_keyword(b"...");
                if head.is_variadic || this.cursor.eat_keyword(b"metadata") { Ok(()) } else { this.ty().map(drop) }
            })?;
        }
        Ok(head)
    }

    /// Reads the callee if it is a global.
    #[inline]
    fn global_callee(&mut self) -> Result<Option<(Symbol, &'a Callee)>> {
        if self.cursor.peek() != b'@' {
            return Ok(None);
        }
        let tables = &self.source.tables;
        let symbol = tables.global(&mut self.cursor)?;
        Ok(Some((symbol, &tables.callees[symbol.index()])))
    }

    /// Reads the rest of a call to a function, and leaves the callee and arguments on the stack.
    fn call_site(&mut self, head: &Head, global: Option<(Symbol, &Callee)>, tail: CallFlags) -> Result<CallId> {
        let address = match global {
            Some((symbol, _)) => self.address(symbol)?,
            None => self.value(Ty::PTR)?,
        };
        self.buffers.stack.push(address);
        let first = self.builder.func.abi_values.len();
        self.push_abi_values(head.result, head.attributes)?;
        let results = Span::between(first, self.builder.func.abi_values.len());
        let forwards = head.is_variadic && tail.contains(CallFlags::MUST_TAIL);
        let (params, _) = self.arguments(forwards)?;
        let mut attributes = self.call_attributes()?;
        self.refuse_bundles()?;

        if let Some((_, callee)) = global {
            attributes.merge(callee.attributes);
            if callee.has_passing {
                self.inherit_passing(results, callee.signature.results);
                self.inherit_passing(params, callee.signature.params);
            }
        }
        if !global.is_some_and(|(_, callee)| callee.is_private) {
            self.refuse_private_convention(head.attributes.private_convention)?;
            if self.attributes.has_avx {
                self.refuse_wide_vectors(Span::between(first, params.range().end))?;
            }
        }
        if forwards {
            self.expect_own_parameters(params)?;
        }
        let signature = Signature { params, results, variadic: head.is_variadic };
        let mut flags = attributes.call_flags | tail;
        if attributes.is_builtin {
            flags -= CallFlags::NO_BUILTIN;
        }
        Ok(self.builder.func.calls.push(CallSite { signature, flags, effects: attributes.effects, borrowed: 0 }))
    }

    /// Reads the arguments, pushing their leaves on the stack, and returns their ABI values and the least
    /// alignment promised of a pointer among them. A call that `forwards` its caller's unnamed arguments ends in `...`.
    pub fn arguments(&mut self, forwards: bool) -> Result<(Span, u8)> {
        let mut align_log2 = u8::MAX;
        let first = self.builder.func.abi_values.len();
        self.cursor.expect(b'(')?;
        self.list(b')', |this| {
            if forwards && this.cursor.eat_keyword(b"...") {
                return Ok(());
            }
            let (ty, attributes) = (this.ty()?, this.value_attributes()?);
            if ty == Ty::PTR {
                align_log2 = align_log2.min(attributes.align_log2.unwrap_or(0));
            }
            let argument = this.operand(ty)?;
            this.push_leaves(argument);
            this.push_abi_values(ty, attributes)
        })?;
        Ok((Span::between(first, self.builder.func.abi_values.len()), align_log2.min(limits::OBJECT_ALIGN_LOG2)))
    }

    /// Reads the attributes after the arguments. A keyword counts as one only on the call's own line.
    #[inline]
    pub fn call_attributes(&mut self) -> Result<FunctionAttributes> {
        let mut attributes = FunctionAttributes::default();
        while match self.cursor.peek() {
            b'#' => self.cursor.peek_second().is_ascii_digit(),
            b'"' | b'a'..=b'z' => !self.cursor.starts_line() && self.is_on_attribute(),
            _ => false,
        } {
            self.function_attribute(&mut attributes)?;
        }
        Ok(attributes)
    }

    #[cold]
    fn is_on_attribute(&self) -> bool {
        let word = self.cursor.peek_word();
        word != b"to" && Opcode::named(word).is_none()
    }

    #[inline]
    pub fn refuse_bundles(&mut self) -> Result<()> {
        if self.cursor.eat(b'[') { Err(self.cursor.unsupported("operand bundle")) } else { Ok(()) }
    }

    /// Adds to a call's values the ways of passing that only its callee's declaration states.
    fn inherit_passing(&mut self, values: Span, declared: Span) {
        let declared = &self.source.tables.abi_values[declared];
        let pairs = self.builder.func.abi_values[values].iter_mut().zip(declared);
        for (value, declared) in pairs.take_while(|(value, declared)| value.ty == declared.ty) {
            if value.passing == Passing::Plain {
                value.passing = declared.passing;
            }
        }
    }

    #[inline]
    fn results(&mut self, producer: Value, ty: Ty) -> Result<Operand> {
        if ty == Ty::VOID {
            return Ok(Operand::VOID);
        }
        let mut index = 0;
        self.leaf_by_leaf(ty, |this, leaf, _| {
            index += 1;
            this.builder.result(producer, index - 1, leaf)
        })
    }

    /// Unnamed arguments can be left where they are only if the named ones take the same places as the caller's.
    fn expect_own_parameters(&self, params: Span) -> Result<()> {
        let func = &*self.builder.func;
        let places = |values: Span| func.abi_values[values].iter().map(|value| (value.ty, value.passing));
        if func.signature.variadic && places(params).eq(places(func.signature.params)) {
            return Ok(());
        }
        Err(self.error("a variadic `musttail` call must have the same parameters as its caller"))
    }

    /// Checks that a `musttail` call is followed by a return.
    fn expect_return(&self) -> Result<()> {
        let mut ahead = self.cursor;
        while ahead.starts_with(b"#dbg_") {
            ahead.skip_line();
        }
        if ahead.eat_keyword(b"ret") { Ok(()) } else { Err(ahead.expected("`ret` after a `musttail` call")) }
    }

    /// The target decides which templates it knows.
    fn assembly(&mut self, result: Ty) -> Result<Operand> {
        self.cursor.eat_keyword(b"sideeffect");
        self.cursor.eat_keyword(b"alignstack");
        let is_intel = self.cursor.eat_keyword(b"inteldialect");
        if self.cursor.peek_word() == b"unwind" {
            return Err(self.cursor.unsupported("assembly option"));
        }
        let template = self.cursor.text_string()?;
        self.cursor.expect(b',')?;
        let constraints = self.cursor.text_string()?;
        self.arguments(false)?;
        self.call_attributes()?;
        self.refuse_bundles()?;
        let results = self.leaves(result)?.iter().map(|leaf| leaf.0).collect();
        let index = self.builder.func.assembly.len() as u32;
        self.builder.func.assembly.push(InlineAsm { template, is_intel, constraints, results });
        let assembly = self.builder.inst(Op::Asm(index), Type::VOID, &self.buffers.stack);
        self.buffers.stack.clear();
        self.results(assembly, result)
    }
}
