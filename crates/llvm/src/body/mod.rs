//! Function bodies: blocks, and the choice among instructions.
//!
//! One pass over the text builds the nodes. What may come later in the text (the targets of edges, the phi operands
//! that edges carry, values used before their definitions) is noted on the way and filled in at the closing brace.

mod addresses;
mod aggregates;
mod arithmetic;
mod atomics;
mod calls;
mod constants;
mod edges;
mod indirect;
mod literals;
mod memory;
mod names;
mod opcode;
mod phis;
mod source_names;
mod terminators;

use regatta_ir::{Block, CallFlags, EntityRef, Op, Result, Span, Value};

pub use self::constants::is_value_keyword;
pub use self::edges::Control;
pub use self::literals::splat_bits;
pub use self::names::{Locals, NameMap};
use self::opcode::Opcode;
use crate::limits;
use crate::module::Definition;
use crate::parser::Parser;
use crate::types::Ty;

/// An LLVM value.
#[derive(Clone, Copy, Default)]
pub struct Operand {
    pub ty: Ty,
    /// A node's number; for an aggregate, where its leaves start in the buffers; for a label, the label's number.
    id: u32,
}

impl Operand {
    /// What an instruction with no value gives.
    pub const VOID: Operand = Operand { ty: Ty::VOID, id: 0 };

    /// A scalar or vector.
    #[inline]
    pub fn new(ty: Ty, value: Value) -> Operand {
        Operand { ty, id: value.as_u32() }
    }

    /// The node of a scalar or vector.
    #[inline]
    pub fn value(self) -> Value {
        debug_assert!(!self.ty.is_aggregate());
        Value::from_u32(self.id)
    }
}

impl Parser<'_> {
    /// Reads a body, from its opening brace.
    pub fn body(&mut self, definition: &Definition) -> Result<()> {
        self.enter(definition)?;
        self.cursor.expect(b'{')?;
        let mut block = Block::ENTRY;
        loop {
            self.block(block)?;
            self.skip_directives();
            if self.cursor.eat(b'}') {
                break;
            }
            block = self.builder.func.new_block();
        }
        if self.cursor.offset() != definition.body.end {
            return Err(self.cursor.expected("a top-level entity on a new line"));
        }
        self.check_all_defined()?;
        self.connect_blocks()
    }

    /// Gives the function its signature and attributes, and the entry block its parameters.
    fn enter(&mut self, definition: &Definition) -> Result<()> {
        let tables = &self.source.tables;
        let callee = &tables.callees[definition.symbol.index()];
        self.attributes = callee.attributes;
        self.budget = limits::expansion(definition.body.len());
        self.buffers.locals.size_for(definition);

        let func = &mut *self.builder.func;
        (func.flags, func.personality) = (callee.attributes.flags, definition.personality);
        func.signature = callee.signature;
        for span in [&mut func.signature.results, &mut func.signature.params] {
            *span = Span::append(&mut func.abi_values, tables.abi_values[*span].iter().copied());
        }
        self.buffers.control.result = definition.result;

        for &(ty, position) in &definition.params {
            let name = position.map(|position| self.at(position).name()).transpose()?;
            self.builder.position = position.unwrap_or(self.builder.func.position);
            let param = self.new_param(ty)?;
            self.define(name, param)?;
        }
        self.set_params(Block::ENTRY);
        Ok(())
    }

    fn block(&mut self, block: Block) -> Result<()> {
        self.builder.move_to_end(block);
        self.builder.position = self.cursor.position();
        let label = self.cursor.eat_label();
        self.start_block(label)?;
        let mut in_head = true;
        loop {
            while self.cursor.peek() == b'#' {
                self.skip_debug_record()?;
            }
            self.builder.position = self.cursor.position();
            let target = self.result_name()?;
            let opcode = self.opcode()?;
            match (opcode, in_head) {
                (Opcode::Phi, true) => {}
                (Opcode::LandingPad, true) => in_head = false,
                (Opcode::Phi | Opcode::LandingPad, false) => {
                    return Err(self.error("only phis may come before this instruction in its block"));
                }
                (_, true) => in_head = self.end_phis().map(|()| false)?,
                (_, false) => {}
            }
            let result = self.instruction(opcode)?;
            self.end_of_operands()?;
            self.name_result(target, result)?;
            if opcode.is_terminator() {
                return self.check_budget();
            }
        }
    }

    /// Reads the operands of an instruction or constant expression, and builds it.
    #[inline]
    fn instruction(&mut self, opcode: Opcode) -> Result<Operand> {
        let void = |()| Operand::VOID;
        match opcode {
            Opcode::Binary(operation) => self.binary(operation.op()),
            Opcode::Cast(cast) => self.cast(cast),
            Opcode::FNeg => self.negation(),
            Opcode::ICmp => self.integer_comparison(),
            Opcode::FCmp => self.float_comparison(),
            Opcode::Select => self.selection(),
            Opcode::Freeze => self.freeze(),
            Opcode::ExtractElement => self.extract_element(),
            Opcode::InsertElement => self.insert_element(),
            Opcode::ShuffleVector => self.shuffle_vector(),
            Opcode::ExtractValue => self.extract_value(),
            Opcode::InsertValue => self.insert_value(),
            Opcode::Alloca => self.alloca(),
            Opcode::Load => self.load(),
            Opcode::Store => self.store().map(void),
            Opcode::GetElementPtr => self.get_element_ptr(),
            Opcode::Fence => self.fence().map(void),
            Opcode::CmpXchg => self.compare_exchange(),
            Opcode::AtomicRmw => self.atomic_update(),
            Opcode::Phi => self.phi(),
            Opcode::LandingPad => self.landing_pad(),
            Opcode::Call => self.call(CallFlags::empty()),
            Opcode::Tail => self.marked_call(CallFlags::MAY_TAIL),
            Opcode::MustTail => self.marked_call(CallFlags::MAY_TAIL | CallFlags::MUST_TAIL),
            Opcode::NoTail => self.marked_call(CallFlags::NO_TAIL),
            Opcode::Invoke => self.invoke(),
            Opcode::Br => self.branch().map(void),
            Opcode::Switch => self.switch().map(void),
            Opcode::IndirectBr => self.indirect_branch().map(void),
            Opcode::Ret => self.ret().map(void),
            Opcode::Resume => self.resume().map(void),
            Opcode::Unreachable => {
                self.builder.terminate(Op::Unreachable, &[], &[]);
                Ok(Operand::VOID)
            }
        }
    }

    /// Skips any metadata, and checks that nothing else follows a comma.
    #[inline(always)]
    pub fn end_of_operands(&mut self) -> Result<()> {
        if self.more()? { Err(self.cursor.expected("metadata")) } else { Ok(()) }
    }

    fn skip_debug_record(&mut self) -> Result<()> {
        if !self.cursor.starts_with(b"#dbg_") {
            return Err(self.cursor.expected("an instruction"));
        }
        self.cursor.skip_line();
        Ok(())
    }

    /// Skips the record of the order of use lists, which has no effect on meaning.
    #[inline]
    fn skip_directives(&mut self) {
        while self.cursor.starts_with(b"uselistorder ") {
            self.cursor.skip_line();
        }
    }
}
