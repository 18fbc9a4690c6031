//! Reads the definitions of named types, each after those that it mentions.
//!
//! Front ends write a structure before its members, in chains hundreds long, so this is a depth-first search with a
//! stack of its own.

use std::collections::hash_map::Entry;

use regatta_ir::Result;
use rustc_hash::FxHashMap;

use super::Scanner;
use super::outline::{Entity, Kind};
use crate::cursor::{Cursor, Name};

impl<'t> Scanner<'t> {
    pub(super) fn define_types(&mut self, entities: &[Entity<'t>]) -> Result<()> {
        let text = self.source.text;
        let definitions = entities.iter().filter_map(|entity| match entity.kind {
            Kind::Type(name) => Some((name, entity)),
            _ => None,
        });
        // A definition is taken out of this when the search reaches it.
        let mut waiting = FxHashMap::default();
        for (name, entity) in definitions.clone() {
            match waiting.entry(name) {
                Entry::Vacant(vacant) => vacant.insert(Some(entity)),
                Entry::Occupied(_) => return Err(Cursor::new(text, entity.text.start).complain("is defined twice")),
            };
        }
        let mut visit = |name: Name<'t>| {
            let entity = waiting.get_mut(&name)?.take();
            Some(entity.map(|entity| (name, entity, Cursor::new(text, entity.rest))))
        };
        let mut stack = Vec::new();
        for (root, _) in definitions {
            stack.extend(visit(root).flatten());
            while let Some((name, entity, cursor)) = stack.last_mut() {
                let Some((place, member)) = next_mention(cursor, entity.text.end)? else {
                    let ty = self.read(entity, |parser| parser.type_definition())?;
                    self.source.tables.named_types.insert(*name, ty);
                    stack.pop();
                    continue;
                };
                match visit(member) {
                    Some(None) if !self.source.tables.named_types.contains_key(&member) => {
                        return Err(place.complain("contains itself"));
                    }
                    unread => stack.extend(unread.flatten()),
                }
            }
        }
        Ok(())
    }
}

/// Takes the next name of a type before `end`, and returns it with its place.
fn next_mention<'t>(cursor: &mut Cursor<'t>, end: usize) -> Result<Option<(Cursor<'t>, Name<'t>)>> {
    while cursor.offset() < end {
        if cursor.peek() == b'%' {
            return Ok(Some((*cursor, cursor.name()?)));
        }
        cursor.skip_token()?;
    }
    Ok(None)
}
