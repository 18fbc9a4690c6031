//! What both sides of a page share: the source, the ids and the listings.
//!
//! A stage leaves most lines as they were, so each distinct line is kept once and a listing is a list of their numbers.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::identity::Register;
use crate::listing::{Line, Listing};
use crate::source::Source;

#[derive(Default)]
pub(crate) struct Book {
    pub source: Source,
    pub register: Register,
    pub lines: IndexSet<Line, FxBuildHasher>,
    /// The first is the source, if there is one.
    pub listings: IndexSet<Vec<usize>, FxBuildHasher>,
}

impl Book {
    /// `place` is where the function is in the module's text, unless a pass makes it.
    pub fn new(text: &[u8], place: Option<Range<usize>>) -> Book {
        let Some((source, listing)) = place.map(|place| Source::read(text, place)) else { return Book::default() };
        let mut book = Book { register: Register::new(&source), source, ..Book::default() };
        book.add(listing);
        book
    }

    /// The number of a listing, which is that of any equal one.
    pub fn add(&mut self, listing: Listing) -> usize {
        let numbers = listing.into_iter().map(|line| self.lines.insert_full(line).0).collect();
        self.listings.insert_full(numbers).0
    }
}
