//! The function as the user wrote it, and the names that it defines.
//!
//! The reader gives every node the position of its instruction, which is that of the name that the instruction
//! defines. Passes keep it. So a position leads from any node of any later stage back to a name here.

use std::ops::Range;

use regatta::ir::Position;
use rustc_hash::FxHashMap;

use crate::identity::Id;
use crate::listing::{Listing, mark, words};

/// The definitions of one function's text. Their ids are the first, in order of position.
#[derive(Default)]
pub(crate) struct Source {
    pub names: Vec<String>,
    positions: Vec<Position>,
    /// The definitions that are labels.
    labels: Vec<(Position, Id)>,
    place: Range<usize>,
}

impl Source {
    /// Reads the function that lies at `place` in a module's text.
    pub fn read(module: &[u8], place: Range<usize>) -> (Source, Listing) {
        let text = with_offsets_kept(&module[place.clone()]);
        let lines = lines(&text, place.start);
        let mut source = Source { place, ..Source::default() };
        let mut ids = FxHashMap::default();
        for &(offset, line) in &lines {
            for (start, word) in words(line) {
                let (position, is_label) = ((offset + start) as Position, is_label(line, start, word));
                if is_label || defines_value(line, start, word, offset == source.place.start) {
                    let (id, name) = (Id(source.names.len() as u32), word.trim_start_matches('%'));
                    ids.insert(name, id);
                    source.names.push(name.to_owned());
                    source.positions.push(position);
                    source.labels.extend(is_label.then_some((position, id)));
                }
            }
        }
        let marked = |&(_, line): &(usize, &str)| {
            mark(line, |start, word| {
                ids.get(word.strip_prefix('%').or(is_label(line, start, word).then_some(word))?).copied()
            })
        };
        let listing = lines.iter().map(marked).collect();
        (source, listing)
    }

    /// The name that is defined at a position.
    pub fn definition_at(&self, position: Position) -> Option<Id> {
        self.positions.binary_search(&position).ok().map(|index| Id(index as u32))
    }

    /// The position of the label of the block that a position is in. A first block with no label has the function's.
    pub fn label_before(&self, position: Position) -> Option<Position> {
        let earlier = self.labels.partition_point(|&(label, _)| label <= position);
        let label = self.labels[..earlier].last().map_or(self.place.start as Position, |&(label, _)| label);
        self.place.contains(&(position as usize)).then_some(label)
    }

    pub fn is_present(&self) -> bool {
        !self.place.is_empty()
    }

    pub fn labels(&self) -> impl Iterator<Item = Id> {
        self.labels.iter().map(|&(_, id)| id)
    }
}

/// Text in which each byte that is not UTF-8 has become one question mark.
fn with_offsets_kept(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len())).collect()
}

/// Each line with its offset in the module, without the comments that introduce whatever comes next.
fn lines(text: &str, mut offset: usize) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    for line in text.split_inclusive('\n') {
        lines.push((offset, line.trim_end()));
        offset += line.len();
    }
    while lines.pop_if(|(_, line)| line.is_empty() || line.trim_start().starts_with(';')).is_some() {}
    lines
}

fn is_label(line: &str, start: usize, word: &str) -> bool {
    line[start + word.len()..].starts_with(':') && line[..start].trim_start().is_empty()
}

/// Whether a word is the result of an instruction or, in the heading, a parameter.
fn defines_value(line: &str, start: usize, word: &str, is_heading: bool) -> bool {
    let after = line[start + word.len()..].trim_start();
    let is_parameter = is_heading && after.starts_with([',', ')']) && !line[..start].ends_with('(');
    word.starts_with('%') && (after.starts_with('=') || is_parameter)
}

#[test]
fn values_and_labels_are_found_in_any_spelling() {
    let text = b"; \xff\r\ndefine void @f(ptr byval(%T) %0, i8 %\"a b\") { ; \xff\r\nnext:\r\n\t%x=add i8 1, 2\r\n}\r\n\r\n; g";
    let (source, listing) = Source::read(text, 5..text.len());
    assert_eq!(source.names, ["0", "\"a b\"", "next", "x"]);
    let x = text.windows(2).position(|pair| pair == b"%x").unwrap() as Position;
    assert_eq!(source.definition_at(x), Some(Id(3)));
    assert_eq!(source.label_before(x).and_then(|label| source.definition_at(label)), Some(Id(2)));
    assert_eq!(listing.len(), 4);
}
