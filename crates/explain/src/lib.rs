//! One self-contained page that shows what the pipeline did to one function.
//!
//! [`explain`] takes the function through the real pipeline, with an [observer](regatta::Observer) that records it
//! after every step. This crate only gathers facts, in time and space that are about linear in the function. The
//! scripts under `src/page` draw whichever part of them the reader is looking at.
//!
//! ```
//! use regatta::{Config, Preset, Stages};
//! use regatta_explain::{Contender, explain};
//!
//! let config = Config::new(&Stages::builtin(), Preset::Default);
//! let text = b"define i32 @answer() {\n  ret i32 42\n}";
//! let page = explain(text, "answer.ll", "answer", &[Contender { label: "default".into(), config }])?;
//! assert!(page.starts_with("<!doctype html>"));
//! # Ok::<(), regatta_explain::Error>(())
//! ```

#![warn(missing_docs)]

mod assembly;
mod book;
mod flow;
mod identity;
mod interference;
mod listing;
mod page;
mod ranges;
mod recorder;
mod source;
mod timing;

use std::mem::take;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use regatta::{Config, Emit, Watch};

use crate::book::Book;
use crate::recorder::{Recorder, Side};

/// A configuration to show, and what the page calls it.
#[derive(Clone, Debug)]
pub struct Contender {
    /// What sets it apart from the other, such as `greedy`.
    pub label: String,
    /// How to compile. What it says of output, statistics and observers is ignored.
    pub config: Config,
}

/// Why there is no page.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The module does not compile.
    #[error(transparent)]
    Compile(#[from] regatta::Error),
    /// Neither the module nor any pass defines the function.
    #[error("no such function is defined")]
    NoSuchFunction,
    /// The function has no code under the contender with this label.
    #[error("the function has no code with `{0}`: a pass has inlined it everywhere, or found it unused")]
    Gone(String),
}

/// The page for `function` of the module `text`, which it calls `input`, under one or two contenders.
///
/// # Panics
/// If there are no contenders, or more than two.
pub fn explain(text: &[u8], input: &str, function: &str, contenders: &[Contender]) -> Result<String, Error> {
    assert!(matches!(contenders.len(), 1 | 2), "a page has one side or two");
    let place = definitions(text)?.into_iter().find(|(name, _)| name == function).map(|(_, place)| place);
    let mut book = Book::new(text, place);
    let sides = contenders.iter().map(|contender| record(text, function, contender, &mut book));
    let sides = sides.collect::<Result<Vec<_>, _>>()?;
    Ok(page::render(input, function, &book, &sides))
}

/// The name of each function that a module defines, and where its text is.
pub fn definitions(text: &[u8]) -> Result<Vec<(String, Range<usize>)>, regatta::Error> {
    let source = regatta_llvm::scan(text)?;
    Ok((0..source.body_count()).map(|body| (source.body_name(body).to_owned(), source.body_place(body))).collect())
}

fn record(text: &[u8], function: &str, contender: &Contender, book: &mut Book) -> Result<Side, Error> {
    let recorder = Arc::new(Mutex::new(Recorder::new(take(book), contender)));
    let watch = Some(Watch { function: function.to_owned(), observer: recorder.clone() });
    let stats = regatta::observe(text, &Config { watch, stats: true, emit: Emit::Object, ..contender.config.clone() })?;

    let recorder = Arc::into_inner(recorder).expect("the compilation is over");
    let Recorder { book: filled, mut side, .. } = recorder.into_inner().expect("a panic ends the compilation");
    *book = filled;
    match stats {
        Some(stats) if side.flow.is_some() => side.counts = stats.measures.counts.iter().collect(),
        _ if side.stages.is_empty() => return Err(Error::NoSuchFunction),
        _ => return Err(Error::Gone(side.label)),
    }
    Ok(side)
}
