//! Reads the IR text of LLVM 15 to 22 into Regatta's IR. `docs/input.md` lists what is accepted.
//!
//! [`scan`] reads everything but the function bodies, which it only finds. Its [`Source`] is then frozen, so any number
//! of threads may read bodies from it, each with a [`BodyReader`] of its own.
//!
//! There is no token stream and no syntax tree: one recursive-descent parser goes from bytes straight to IR nodes. It
//! checks what is lost on the way, such as names and LLVM's own types; [`regatta_ir::Verifier`] must check the rest.
//!
//! ```
//! let source = regatta_llvm::scan(b"define i32 @answer() {\n  ret i32 42\n}")?;
//! let mut func = regatta_ir::Function::default();
//! regatta_llvm::BodyReader::default().read(&source, 0, &mut func)?;
//! assert!(func.display(&source.module).to_string().contains("return 42"));
//! # Ok::<(), Box<regatta_ir::Error>>(())
//! ```

mod attributes;
mod body;
mod cursor;
mod intrinsics;
mod layout;
mod limits;
mod module;
mod parser;
mod types;

pub use limits::{OBJECT_ALIGN_LOG2, OBJECT_BYTES};
use regatta_ir::{Function, Module, Names, Position, Result};

use crate::module::Tables;
use crate::parser::{Buffers, Parser};

/// A scanned module, whose function bodies are still text.
#[derive(Default)]
pub struct Source<'t> {
    /// The symbols and data.
    pub module: Module,
    /// The target triple and its place, if the module names one.
    pub triple: Option<(&'t str, Position)>,
    text: &'t [u8],
    tables: Tables<'t>,
}

/// Reads a module's top-level entities. Every position is a byte offset into `text`.
pub fn scan(text: &[u8]) -> Result<Source<'_>> {
    module::scan(text)
}

impl Source<'_> {
    /// The number of functions to compile. They are numbered in source order; `available_externally` ones are left out.
    pub fn body_count(&self) -> usize {
        self.tables.definitions.len()
    }

    /// The numbers of the `available_externally` bodies: copies of other modules' functions, for an inliner to use.
    pub fn borrowed_bodies(&self) -> std::ops::Range<usize> {
        self.body_count()..self.body_count() + self.tables.borrowed.len()
    }

    fn definition(&self, index: usize) -> &module::Definition {
        self.tables.definitions.get(index).unwrap_or_else(|| &self.tables.borrowed[index - self.body_count()])
    }

    /// The length of a body's text, which is a fair measure of the work that it needs.
    pub fn body_bytes(&self, index: usize) -> usize {
        self.definition(index).body.len()
    }

    /// The name of the function that a body defines.
    pub fn body_name(&self, index: usize) -> &str {
        &self.module.symbols[self.definition(index).symbol].name
    }

    /// Where a body's definition is in the text, from `define` up to whatever is defined next.
    pub fn body_place(&self, index: usize) -> std::ops::Range<usize> {
        let definition = &self.tables.definitions[index];
        self.module.symbols[definition.symbol].position as usize..definition.body.end
    }
}

/// The buffers that one worker reuses from body to body.
#[derive(Default)]
pub struct BodyReader {
    buffers: Buffers,
}

impl BodyReader {
    /// Replaces `func` by body number `index` of `source`, with its aliases resolved.
    pub fn read(&mut self, source: &Source, index: usize, func: &mut Function) -> Result<()> {
        self.parser(source, index, func).body(source.definition(index))
    }

    /// The same, and also gives the names that the text has for its values, blocks and slots.
    pub fn read_named(&mut self, source: &Source, index: usize, func: &mut Function) -> Result<Names> {
        let mut parser = self.parser(source, index, func);
        parser.body(source.definition(index))?;
        Ok(parser.source_names())
    }

    #[inline]
    fn parser<'a>(&'a mut self, source: &'a Source, index: usize, func: &'a mut Function) -> Parser<'a> {
        let definition = source.definition(index);
        func.reset(definition.symbol);
        func.position = source.module.symbols[definition.symbol].position;
        self.buffers.clear();
        Parser::new(source, definition.body.start, &mut self.buffers, func)
    }
}
