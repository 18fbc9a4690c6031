//! The SSA IR: what a front end builds and instruction selection consumes.
//!
//! It is smaller than LLVM's. Values are scalars or vectors; there are no aggregates, and a pointer is an `i64` that
//! [`Op::PtrAdd`] offsets. Every instruction, constant and block parameter is a [`Node`] with one [`Value`], so
//! operations with several results are followed by one [`Op::Result`] for each. Blocks take parameters in place of
//! phis, and each [`Edge`] carries the arguments and a probability.
//!
//! A [`Module`] holds symbols and data but no bodies: each [`Function`] is built, compiled and dropped by itself.

#![warn(missing_docs)]

mod builder;
mod call;
pub mod edit;
mod evaluate;
mod function;
mod module;
mod names;
mod op;
mod print;
mod runtime;
mod types;
mod verify;

pub use builder::Builder;
pub use call::{AbiValue, CallFlags, CallId, CallSite, Clause, Effects, InlineAsm, Passing, Signature};
pub use cranelift_entity::EntityRef;
pub use function::{Case, Edge, Function, FunctionFlags, Node, Slot, SlotData, SlotKind, Value};
pub use module::{
    Alias, Comdat, Data, DataReloc, Initialiser, Linkage, Module, Symbol, SymbolData, SymbolKind, TlsModel, Visibility,
};
pub use names::Names;
pub use op::{Access, Checked, Facts, FloatCond, IntCond, MathFn, Op, Ordering, Reduction, RmwOp, Shape};
pub use regatta_graph::{Block, Span};
pub use types::Type;
pub use verify::Verifier;

/// A byte offset into the text that something was read from; a builder may give it any meaning.
pub type Position = u32;

/// Input that is wrong or unsupported, with its place.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// Where the fault is.
    pub position: Position,
    /// The cause, as a lower-case phrase.
    pub message: String,
}

/// Errors are boxed so that a result fits in registers.
pub type Result<T, E = Box<Error>> = std::result::Result<T, E>;

impl Error {
    /// An error at `position`.
    #[cold]
    pub fn at(position: Position, message: impl Into<String>) -> Box<Error> {
        Box::new(Error { position, message: message.into() })
    }
}
