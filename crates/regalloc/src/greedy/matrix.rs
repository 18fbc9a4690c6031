//! A lower-triangular bit matrix: each row has a bit for every earlier row, and is padded to whole words.

use regatta_graph::refill;

#[derive(Default)]
pub(super) struct Matrix {
    words: Vec<u64>,
}

impl Matrix {
    /// The size of a matrix with this many rows.
    pub fn bytes(rows: usize) -> usize {
        row_start(rows) * size_of::<u64>()
    }

    /// Makes an empty matrix of this many rows.
    pub fn reset(&mut self, rows: usize) {
        refill(&mut self.words, row_start(rows), 0);
    }

    /// Notes that two different rows interfere.
    #[inline]
    pub fn insert(&mut self, first: usize, second: usize) {
        let (row, column) = (first.max(second), first.min(second));
        self.words[row_start(row) + column / 64] |= 1 << (column % 64);
    }

    /// Visits the earlier rows that interfere with `row`.
    #[inline]
    pub fn for_each_earlier(&self, row: usize, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.words[row_start(row)..][..=row / 64].iter().enumerate() {
            let mut rest = word;
            while rest != 0 {
                visit(index * 64 + rest.trailing_zeros() as usize);
                rest &= rest - 1;
            }
        }
    }
}

/// The first 64 rows take one word each, the next 64 two, and so on.
#[inline]
fn row_start(row: usize) -> usize {
    let band = row / 64;
    (band + 1) * (32 * band + row % 64)
}
