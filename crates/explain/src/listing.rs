//! Code as the page shows it: the pipeline's own dumps, with each name marked by what it stands for.

use regatta::ir::{self, Module};
use regatta::machine::{self, Inst, Target};
use serde::Serialize;

use crate::identity::{Id, IrNames, MachineNames};

pub(crate) type Listing = Vec<Line>;
pub(crate) type Line = Vec<Piece>;

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub(crate) enum Piece {
    Text(String),
    Name(String, Id),
}

/// A function in the SSA IR.
pub(crate) fn of_ir(module: &Module, func: &ir::Function, names: &IrNames) -> Listing {
    func.display(module).to_string().lines().map(|text| mark(text, |_, word| names.find(word))).collect()
}

/// A function in the machine IR: a heading, then for each block a label and a line for each instruction.
pub(crate) fn of_machine(
    module: &Module,
    target: &dyn Target,
    func: &machine::Function,
    names: &MachineNames,
) -> Listing {
    let insts = func.listed_blocks().flat_map(|block| [None].into_iter().chain(func.insts(block).iter().map(Some)));
    let insts = [None].into_iter().chain(insts).chain([None]);
    let line = |(text, inst): (&str, Option<&Inst>)| {
        // A register's name does not say which value it holds, but operands are printed in order.
        let allocated = inst.filter(|_| !func.locations.is_empty());
        let operands =
            allocated.into_iter().flat_map(|inst| func.locations(inst).iter().zip(names.operands(func, inst)));
        let mut operands = operands.map(|(&place, value)| (target.isa().location_name(place), value)).peekable();
        mark(text, |_, word| match operands.next_if(|(name, _)| name == word) {
            Some((_, value)) => value.and_then(|value| names.value(value)),
            None => names.find(word),
        })
    };
    func.display(module, target).to_string().lines().zip(insts).map(line).collect()
}

/// Cuts a line into text and names. `identify` is asked about each word in turn, with its offset.
pub(crate) fn mark(text: &str, mut identify: impl FnMut(usize, &str) -> Option<Id>) -> Line {
    let (mut line, mut done) = (Line::new(), 0);
    for (start, word) in words(text) {
        if let Some(id) = identify(start, word) {
            line.extend((done < start).then(|| Piece::Text(text[done..start].to_owned())));
            line.push(Piece::Name(word.to_owned(), id));
            done = start + word.len();
        }
    }
    line.extend((done < text.len()).then(|| Piece::Text(text[done..].to_owned())));
    line
}

/// The words of a line, with their offsets. A word includes its sigil, and runs to the end of any quotation.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_in_word = |byte: u8| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'%' | b'@' | b'-' | b'"' | 128..)
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text.as_bytes()[end..].iter().position(|&byte| is_in_word(byte))?;
        let mut is_quoted = false;
        let inside = text[start..].bytes().take_while(|&byte| {
            is_quoted ^= byte == b'"';
            is_quoted || is_in_word(byte)
        });
        end = start + inside.count();
        Some((start, &text[start..end]))
    })
}

#[test]
fn a_name_inside_a_symbol_or_a_quotation_is_not_a_word() {
    let found: Vec<_> = words(r#"v1 = call @a.v2, [%"x v3" + %4*8] "é v5"#).map(|(_, word)| word).collect();
    assert_eq!(found, ["v1", "call", "@a.v2", r#"%"x v3""#, "%4", "8", r#""é v5"#]);
}
