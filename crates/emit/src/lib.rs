//! From placed machine IR to an object file.
//!
//! Each worker encodes a function into a [`Fragment`]. [`Image::merge`] joins them with the module's data, and a writer
//! turns the [`Image`] into bytes: [`write_elf`], [`write_faerie`] or [`write_assembly`].

mod architecture;
mod assembly;
mod buffer;
pub mod counts;
mod elf;
mod exceptions;
mod faerie;
mod fragment;
mod frame;
mod image;
mod merge;
mod relocation;
mod sections;
mod unwind;
mod walk;

pub use architecture::Architecture;
pub use assembly::{Disassembler, Line, Listing, addend, write_assembly};
pub use buffer::{BranchForms, CodeBuffer, Label, Mark};
pub use elf::write_elf;
pub use faerie::write_faerie;
pub use fragment::{ExceptionTable, Fragment, InvokeSite, Reloc, RelocTarget, Unwind};
pub use frame::{Displaced, FrameShape, Framing};
pub use image::{Image, ObjectWriter, Unsupported};
pub use relocation::RelocKind;
pub use walk::{Assembler, Walk};

/// A target that can encode its instructions.
pub trait Encode: regatta_machine::Target {
    /// Encodes a placed function, using `buffer` as scratch. With a recorder, it makes a counting build.
    fn encode(
        &self,
        func: &regatta_machine::Function,
        buffer: &mut CodeBuffer,
        recorder: Option<counts::Recorder>,
    ) -> Fragment;
}
