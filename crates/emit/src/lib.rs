//! From placed machine IR to an object file.
//!
//! Each worker encodes a function into a [`Fragment`]. [`Image::merge`] joins them with the module's data, and a writer
//! turns the [`Image`] into bytes: [`write_elf`], [`write_faerie`] or [`write_assembly`].

mod architecture;
mod assembly;
mod elf;
mod exceptions;
mod faerie;
mod fragment;
mod image;
mod merge;
mod sections;
mod unwind;

pub use architecture::Architecture;
pub use assembly::{Disassembler, Line, Listing, addend, write_assembly};
pub use elf::write_elf;
pub use faerie::write_faerie;
pub use fragment::{ExceptionTable, Fragment, InvokeSite, Reloc, RelocKind, RelocTarget, Unwind};
pub use image::{Image, ObjectWriter, Unsupported};
