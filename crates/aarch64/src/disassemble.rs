//! Turns encoded code back into text, as the words themselves.

use regatta_emit::{Line, Listing};

/// The target's [`Disassembler`](regatta_emit::Disassembler).
pub fn disassemble(listing: &Listing) -> Vec<Line> {
    let words = listing.code.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
    let line = |(word, offset)| Line { offset, text: format!(".inst {word:#010x}"), refers_to: None };
    words.zip((0..).step_by(4)).map(line).collect()
}
