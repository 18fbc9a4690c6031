//! A function's language-specific data area, in the form that GCC's, LLVM's and Rust's personality routines read.
//!
//! It has a header; the call sites, each with its landing pad and first action; the actions, which are linked lists of
//! selectors; the types, indexed backwards by positive selectors; and the filters, indexed by negative ones. Offsets into
//! the code take four bytes each, so that the table's own layout does not depend on them.

use gimli::constants::{DW_EH_PE_omit, DW_EH_PE_udata4};
use gimli::leb128::write::Leb128;
use regatta_ir::{Clause, Symbol};
use rustc_hash::FxHashMap;

use crate::ExceptionTable;
use crate::image::{Atom, Base, Field, Target};
use crate::unwind::INDIRECT;

/// The table's bytes and fields. `pointer_to` gives a word that holds a type's address.
pub(crate) fn encode(
    table: &ExceptionTable,
    code: Atom,
    code_size: u32,
    mut pointer_to: impl FnMut(Symbol) -> Target,
) -> (Vec<u8>, Vec<Field>) {
    let mut actions = Actions::new(&table.types);
    let mut sites = CallSites { code, bytes: Vec::new(), fields: Vec::new(), covered: 0 };
    for site in &table.sites {
        sites.pass_until(site.start);
        sites.add(site.end, Some(site.landing_pad), actions.first_of(&table.clauses[site.clauses]));
    }
    sites.pass_until(code_size);

    let sites_size = Leb128::unsigned(sites.bytes.len() as u64);
    let mut bytes = vec![DW_EH_PE_omit.0];
    if actions.types.is_empty() && actions.filters.is_empty() {
        bytes.push(DW_EH_PE_omit.0);
    } else {
        let end_of_types = 1 + sites_size.len() + sites.bytes.len() + actions.records.len() + 4 * actions.types.len();
        bytes.push(INDIRECT.0);
        bytes.extend(Leb128::unsigned(end_of_types as u64).bytes());
    }
    bytes.push(DW_EH_PE_udata4.0);
    bytes.extend(sites_size.bytes());

    let mut fields = sites.fields;
    fields.iter_mut().for_each(|field| field.offset += bytes.len() as u64);
    bytes.extend(sites.bytes);
    bytes.extend(actions.records);
    for ty in actions.types.into_iter().rev() {
        fields.extend(ty.map(|symbol| Field::distance(bytes.len(), pointer_to(symbol), Base::Field)));
        bytes.extend([0; 4]);
    }
    bytes.extend(actions.filters);
    (bytes, fields)
}

struct CallSites {
    code: Atom,
    bytes: Vec<u8>,
    fields: Vec<Field>,
    /// Where the last row ended.
    covered: u32,
}

impl CallSites {
    /// Lets exceptions pass. From code that has no row, they would end the program.
    fn pass_until(&mut self, end: u32) {
        if self.covered < end {
            self.add(end, None, 0);
        }
    }

    fn add(&mut self, end: u32, landing_pad: Option<u32>, action: usize) {
        for distance in [Some((0, self.covered)), Some((self.covered, end)), landing_pad.map(|pad| (0, pad))] {
            let field =
                |(from, to)| Field::distance(self.bytes.len(), self.code.at(to), Base::Other(self.code.at(from)));
            self.fields.extend(distance.map(field));
            self.bytes.extend([0; 4]);
        }
        self.bytes.extend(Leb128::unsigned(action as u64).bytes());
        self.covered = end;
    }
}

#[derive(Default)]
struct Actions<'a> {
    records: Vec<u8>,
    first: FxHashMap<&'a [Clause], usize>,
    types: Vec<Option<Symbol>>,
    selectors: FxHashMap<Option<Symbol>, usize>,
    filters: Vec<u8>,
}

impl<'a> Actions<'a> {
    fn new(types: &[Option<Symbol>]) -> Actions<'a> {
        Actions { types: types.to_vec(), selectors: types.iter().copied().zip(1..).collect(), ..Actions::default() }
    }

    /// One more than the offset of the first action for these clauses, or zero if they only clean up.
    fn first_of(&mut self, clauses: &'a [Clause]) -> usize {
        if clauses.iter().all(|clause| *clause == Clause::Cleanup) {
            return 0;
        }
        if let Some(&first) = self.first.get(clauses) {
            return first;
        }
        let mut selectors: Vec<_> = clauses.iter().filter_map(|clause| self.selector(clause)).collect();
        selectors.extend(clauses.contains(&Clause::Cleanup).then_some(0));
        let first = self.records.len() + 1;
        for (index, &selector) in selectors.iter().enumerate() {
            self.records.extend(Leb128::signed(selector).bytes());
            // The distance to the next record, which follows this byte.
            self.records.push((index + 1 < selectors.len()).into());
        }
        *self.first.entry(clauses).or_insert(first)
    }

    fn selector(&mut self, clause: &Clause) -> Option<i64> {
        match clause {
            Clause::Catch(ty) => Some(self.type_selector(*ty) as i64),
            Clause::Filter(allowed) => {
                let selector = -1 - self.filters.len() as i64;
                for &ty in allowed {
                    let index = self.type_selector(Some(ty));
                    self.filters.extend(Leb128::unsigned(index as u64).bytes());
                }
                self.filters.push(0);
                Some(selector)
            }
            Clause::Cleanup => None,
        }
    }

    fn type_selector(&mut self, ty: Option<Symbol>) -> usize {
        *self.selectors.entry(ty).or_insert_with(|| {
            self.types.push(ty);
            self.types.len()
        })
    }
}
