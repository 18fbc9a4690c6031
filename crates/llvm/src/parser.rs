//! The state that all parts of the parser share, and the pieces of syntax that they all use.
//!
//! The scan uses the same parser as the bodies do, on a scratch function: a constant expression in an initialiser is
//! read as the instructions that it spells, and those are then evaluated.

use regatta_ir::{Block, Builder, Error, Function, Position, Result, Value};

use crate::attributes::FunctionAttributes;
use crate::body::{Control, Locals, NameMap};
use crate::cursor::{Cursor, Name};
use crate::types::{Ty, TypeTable};
use crate::{Source, limits};

/// Reads one function body or top-level entity.
pub struct Parser<'a> {
    pub cursor: Cursor<'a>,
    pub source: &'a Source<'a>,
    /// Its position is that of the instruction or entity being read.
    pub builder: Builder<'a>,
    pub buffers: &'a mut Buffers,
    /// The local names that are not small numbers. They borrow the text, so cannot live in the buffers.
    pub names: NameMap<'a>,
    /// The name of the instruction being read, unless that is a short number.
    pub target_name: Name<'a>,
    /// Those of the function being read.
    pub attributes: FunctionAttributes,
    /// The `!prof` node of the last instruction that had one.
    pub profile: Option<u64>,
    /// The most that the text may expand to.
    pub budget: usize,
    depth: u32,
}

/// What a parser keeps between uses, so as not to allocate again.
#[derive(Default)]
pub struct Buffers {
    pub types: TypeTable,
    pub locals: Locals,
    pub control: Control,
    /// The leaves of every aggregate value, each aggregate's together.
    pub leaves: Vec<Value>,
    /// Operands that are being gathered. Each user leaves it as it found it.
    pub stack: Vec<Value>,
}

impl Buffers {
    pub fn clear(&mut self) {
        self.types.clear();
        self.locals.clear();
        self.control.clear();
        self.leaves.clear();
        self.stack.clear();
    }
}

impl<'a> Parser<'a> {
    /// A parser at offset `at` that builds into `func`, which must be empty.
    pub fn new(source: &'a Source<'a>, at: usize, buffers: &'a mut Buffers, func: &'a mut Function) -> Parser<'a> {
        func.new_block();
        Parser {
            cursor: Cursor::new(source.text, at),
            source,
            builder: Builder::at_end(func, Block::ENTRY),
            buffers,
            names: NameMap::default(),
            target_name: Name::Number(0),
            attributes: FunctionAttributes::default(),
            profile: None,
            budget: limits::expansion(0),
            depth: 0,
        }
    }

    /// Another cursor on the same text.
    pub fn at(&self, position: Position) -> Cursor<'a> {
        Cursor::new(self.source.text, position as usize)
    }

    /// Reads something that may contain its own kind.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Whether the parser is inside a constant.
    #[inline]
    pub fn is_nested(&self) -> bool {
        self.depth > 0
    }

    /// Reads items separated by commas, and then the bracket `close`.
    #[inline]
    pub fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.cursor.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.cursor.eat(b',') {
                return self.cursor.expect(close);
            }
        }
    }

    pub fn parenthesised<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.cursor.expect(b'(')?;
        let inside = read(self)?;
        self.cursor.expect(b')').map(|()| inside)
    }

    /// Takes a comma, and says whether something other than metadata follows. Metadata is skipped.
    #[inline(always)]
    pub fn more(&mut self) -> Result<bool> {
        if !self.cursor.eat(b',') {
            return Ok(false);
        }
        if self.cursor.peek() == b'!' { self.attachments().map(|()| false) } else { Ok(true) }
    }

    #[inline(never)]
    fn attachments(&mut self) -> Result<()> {
        loop {
            if let Some(node) = self.cursor.attachment()? {
                self.profile = Some(node);
            }
            if !self.cursor.eat(b',') {
                return Ok(());
            }
            if self.cursor.peek() != b'!' {
                return Err(self.cursor.expected("metadata"));
            }
        }
    }

    /// Reads the number after `align`, and returns its logarithm.
    #[inline]
    pub fn alignment(&mut self) -> Result<u8> {
        let start = self.cursor.position();
        match self.cursor.number()? {
            bytes if bytes.is_power_of_two() && bytes <= 1 << 32 => Ok(bytes.trailing_zeros() as u8),
            _ => Err(Error::at(start, "an alignment must be a power of two, at most 2^32")),
        }
    }

    /// Checks the size and alignment of something that must be given memory.
    pub fn object_size(&self, size: u64, align_log2: u8) -> Result<u32> {
        if size > limits::OBJECT_BYTES {
            return Err(self.error("an object of 2 GiB or more is not supported"));
        }
        if align_log2 > limits::OBJECT_ALIGN_LOG2 {
            return Err(self.error(format!("an alignment above 2^{} is not supported", limits::OBJECT_ALIGN_LOG2)));
        }
        Ok(size as u32)
    }

    /// Stops a short text from filling memory with huge vectors or aggregates.
    #[inline]
    pub fn check_budget(&self) -> Result<()> {
        let (func, buffers) = (&self.builder.func, &self.buffers);
        let used = func.value_count() + func.words.len() + func.abi_values.len() + buffers.leaves.len();
        if used + buffers.stack.len() > self.budget { Err(self.too_large()) } else { Ok(()) }
    }
}

/// Errors.
impl Parser<'_> {
    /// An error in the current instruction or entity as a whole.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Error> {
        Error::at(self.builder.position, message)
    }

    #[cold]
    pub fn too_large(&self) -> Box<Error> {
        self.error(format!("this expands to more than {} values, the limit for a text of its length", self.budget))
    }

    #[cold]
    pub fn too_deep(&self) -> Box<Error> {
        self.cursor.error(format!("this is nested more than {} levels deep", limits::NESTING))
    }

    #[cold]
    pub fn mismatch(&self, position: Position, expected: Ty, found: Ty) -> Box<Error> {
        self.wrong_type(position, &format!("the type `{}`", self.describe(expected)), found)
    }

    #[cold]
    pub fn wrong_type(&self, position: Position, expected: &str, found: Ty) -> Box<Error> {
        Error::at(position, format!("expected {expected}, found `{}`", self.describe(found)))
    }
}
