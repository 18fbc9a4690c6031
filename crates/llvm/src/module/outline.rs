//! Finds where each top-level entity starts and ends, at close to the speed of memory.
//!
//! An entity starts on a line of its own. Nothing is parsed beyond its name, and a function's body is crossed by
//! searching for braces, so that the serial part of reading stays small.

use std::ops::Range;

use memchr::{memchr2, memmem, memrchr2};
use regatta_ir::{Error, Position, Result};
use rustc_hash::FxHashMap;

use crate::attributes::NO_BRANCH_PROTECTION;
use crate::cursor::{Cursor, Name, any_of, find, line_end};

/// The top level of a module.
#[derive(Default)]
pub struct Outline<'t> {
    /// In source order. Of the metadata, only what needs checking is here.
    pub entities: Vec<Entity<'t>>,
    /// Where the weights start in each `branch_weights` node.
    pub branch_weights: FxHashMap<u64, Position>,
    /// Whether the module flags ask for a position-independent executable.
    pub is_executable: bool,
    /// Whether they ask for position-independent code at all.
    pub is_position_independent: bool,
}

/// One top-level entity.
pub struct Entity<'t> {
    pub kind: Kind<'t>,
    /// From its first token up to the next entity's.
    pub text: Range<usize>,
    /// Where it goes on after its `=` or opening keyword.
    pub rest: usize,
    /// Whether it may hold a `blockaddress`. This is noted while its text is still in the cache.
    pub may_take_labels: bool,
}

#[derive(Clone, Copy)]
pub enum Kind<'t> {
    Target,
    SourceName,
    Attributes,
    Metadata,
    Type(Name<'t>),
    Comdat(Name<'t>),
    /// A variable or an alias.
    Variable(Name<'t>),
    Declaration(Name<'t>),
    Definition(Name<'t>),
}

impl<'t> Outline<'t> {
    /// Outlines the text from `cursor` on.
    pub fn of(text: &'t [u8], mut cursor: Cursor<'t>) -> Result<Outline<'t>> {
        let mut outline = Outline::default();
        let finder = memmem::Finder::new(b"blockaddress");
        while !cursor.is_at_end() {
            skip_debug_information(&mut cursor);
            let start = cursor;
            let kind = opening(&mut cursor)?.ok_or_else(|| start.expected("a top-level entity"))?;
            let rest = cursor.offset();
            match kind {
                Kind::Definition(_) => cursor = Cursor::new(text, body_end(text, start, find_name(cursor)?)?),
                Kind::Metadata => outline.note_metadata(start, cursor)?,
                _ => {}
            }
            let is_one_line = matches!(kind, Kind::Definition(_)) || skip_to_next_entity(&mut cursor)?;
            if !(matches!(kind, Kind::Metadata) && is_one_line && !cursor.is_at_end()) {
                let may_take_labels = finder.find(&text[rest..cursor.offset()]).is_some();
                outline.entities.push(Entity { kind, text: start.offset()..cursor.offset(), rest, may_take_labels });
            }
        }
        Ok(outline)
    }

    /// Only branch weights and module flags matter, so debug information costs little more than finding its lines.
    fn note_metadata(&mut self, mut name: Cursor<'t>, mut node: Cursor<'t>) -> Result<()> {
        if !(node.eat(b'!') && node.eat(b'{')) {
            return Ok(());
        }
        let is_flag = node.eat_keyword(b"i32") && node.number().is_ok() && node.eat(b',');
        if !node.eat(b'!') {
            return Ok(());
        }
        if is_flag {
            return self.note_flag(node);
        }
        if node.eat_keyword(b"\"branch_weights\"")
            && let Ok(number) = name.number_after(1)
        {
            self.branch_weights.insert(number, node.position());
        }
        Ok(())
    }

    /// The code model and some defences are asked for only here, and not by any function's attributes.
    fn note_flag(&mut self, start: Cursor<'t>) -> Result<()> {
        let mut rest = start;
        let name = rest.string().unwrap_or_default();
        let value = (rest.eat(b',') && rest.eat_keyword(b"i32")).then(|| rest.number().ok()).flatten();
        match name {
            b"PIE Level" => self.is_executable = true,
            b"PIC Level" => self.is_position_independent = true,
            b"Code Model" => {
                let model = match value {
                    // Code for the small model serves the tiny one too.
                    Some(0 | 1) => return Ok(()),
                    Some(2) => "kernel",
                    Some(3) => "medium",
                    Some(4) => "large",
                    _ => return Err(start.unsupported("module flag")),
                };
                return Err(start.error(format!("the {model} code model is not supported; build with -mcmodel=small")));
            }
            _ if value == Some(0) => {}
            b"branch-target-enforcement" | b"sign-return-address" | b"guarded-control-stack" => {
                return Err(start.error(NO_BRANCH_PROTECTION));
            }
            b"cf-protection-branch" | b"cf-protection-return" => {
                return Err(start.error("control-flow protection is not supported; build with -fcf-protection=none"));
            }
            _ if name.starts_with(b"stack-protector-guard") => return Err(start.unsupported("module flag")),
            _ => {}
        }
        Ok(())
    }
}

/// Skips lines such as `!7 = !DILocation(…)` for as long as another node follows. They may be most of the text.
fn skip_debug_information(cursor: &mut Cursor) {
    while cursor.peek() == b'!' {
        let mut ahead = *cursor;
        if ahead.eat_short_number(1).is_none() || !ahead.starts_with(b"= !D") && !ahead.starts_with(b"= distinct ") {
            return;
        }
        ahead.skip_line();
        if ahead.peek() != b'!' || !ahead.peek_second().is_ascii_digit() {
            return;
        }
        *cursor = ahead;
    }
}

/// Takes the opening of an entity, if the cursor is on one.
fn opening<'t>(cursor: &mut Cursor<'t>) -> Result<Option<Kind<'t>>> {
    let sigil = cursor.peek();
    if matches!(sigil, b'%' | b'$' | b'@' | b'!' | b'^') {
        let name = cursor.name().ok().filter(|_| cursor.eat(b'='));
        return Ok(name.map(|name| match sigil {
            b'%' => Kind::Type(name),
            b'$' => Kind::Comdat(name),
            b'@' => Kind::Variable(name),
            _ => Kind::Metadata,
        }));
    }
    let start = *cursor;
    Ok(Some(match cursor.word() {
        b"define" => Kind::Definition(find_name(*cursor)?.name()?),
        b"declare" => Kind::Declaration(find_name(*cursor)?.name()?),
        b"attributes" => Kind::Attributes,
        b"target" => Kind::Target,
        b"source_filename" => Kind::SourceName,
        b"module" => return Err(start.error("module-level assembly (`module asm`) is not supported")),
        _ => return Ok(None),
    }))
}

/// Moves from a function's first keyword to its name.
pub fn find_name(mut cursor: Cursor) -> Result<Cursor> {
    while cursor.peek() != b'@' {
        if cursor.is_at_end() || cursor.starts_with(b"declare") || cursor.starts_with(b"define") {
            return Err(cursor.expected("the function's name"));
        }
        if cursor.peek() == b'%' { cursor.name().map(drop) } else { cursor.skip_token() }?;
    }
    Ok(cursor)
}

/// Moves to the next line that opens an entity, and says whether that was the very next one.
fn skip_to_next_entity(cursor: &mut Cursor) -> Result<bool> {
    let mut is_next_line = true;
    loop {
        cursor.skip_line();
        // Metadata comes in runs of many thousand lines, whose openings need not be read twice.
        let is_numbered_node = cursor.peek() == b'!' && cursor.peek_second().is_ascii_digit();
        if is_numbered_node && is_next_line || cursor.is_at_end() || opening(&mut cursor.clone())?.is_some() {
            return Ok(is_next_line);
        }
        is_next_line = false;
    }
}

/// Finds the end of the definition at `start`: the first line, after its name, that ends by closing all braces.
///
/// A brace may be in a string or comment, so each line that has one is looked at closely. Few lines do.
fn body_end(text: &[u8], start: Cursor, name: Cursor) -> Result<usize> {
    let mut depth = 0;
    let mut at = name.offset();
    while let Some(distance) = memchr2(b'{', b'}', &text[at..]) {
        at = memrchr2(b'\n', b'\r', &text[at..at + distance]).map_or(at, |newline| at + newline + 1);
        let (line, code_end) = (at, count_braces(text, at, &mut depth));
        at = line_end(text, code_end);
        if depth <= 0 && text[line..code_end].trim_ascii_end().ends_with(b"}") {
            return Ok(at);
        }
    }
    Err(Error::at(start.position(), "the file ends before this function's body is closed"))
}

/// Adds to `depth` the braces that are opened from `at` on, less those that are closed, up to a comment or the end of
/// the line. Returns where that is.
fn count_braces(text: &[u8], mut at: usize, depth: &mut isize) -> usize {
    let mut in_string = false;
    loop {
        at = find(text, at, |chunk| any_of(chunk, b"{}\";\n\r"));
        match text.get(at) {
            None | Some(b'\n' | b'\r') => return at,
            Some(b'"') => in_string = !in_string,
            _ if in_string => {}
            Some(b'{') => *depth += 1,
            Some(b'}') => *depth -= 1,
            Some(_) => return at,
        }
        at += 1;
    }
}
