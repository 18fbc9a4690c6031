//! From placed machine IR to an object file.

mod fragment;

pub use fragment::{ExceptionTable, Fragment, InvokeSite, Reloc, RelocKind, RelocTarget, Unwind};
