//! A retargetable compiler back end with interchangeable stages: LLVM IR text in, ELF objects out.
//!
//! A [`Config`] chooses among the [`Stages`]. [`compile`] takes text, and [`build`] is for a front end that would rather
//! not write any. Either gives the bytes of an object or an [`Error`], and neither touches a file.
//!
//! ```
//! use regatta::{Config, Preset, Stages};
//!
//! let stages = Stages::builtin();
//! let mut config = Config::new(&stages, Preset::Fast);
//! config.choose(&stages, "alloc", "spill-all")?;
//! let output = regatta::compile(b"define i32 @answer() {\n  ret i32 42\n}", &config)?;
//! assert!(output.bytes.starts_with(b"\x7fELF"));
//! # Ok::<(), regatta::Error>(())
//! ```
//!
//! Another crate adds a stage by implementing a trait, and adding a row to a [`Table`] of the [`Stages`]:
//!
//! | Stage | Trait | Table |
//! |---|---|---|
//! | Register allocator | [`regalloc::Planner`], or [`regalloc::Allocator`] | [`Stages::alloc`] |
//! | Scheduler | [`sched::Orderer`] | [`Stages::sched`] |
//! | Block layout | [`layout::Layout`] | [`Stages::layout`] |
//! | Pass | [`opt::FunctionPass`], or [`opt::ModulePass`] | [`Stages::passes`] |

#![warn(missing_docs)]

mod bodies;
pub mod build;
mod census;
mod config;
mod driver;
mod error;
mod heat;
mod leaves;
mod optimise;
mod parallel;
mod passes;
mod pipeline;
mod scheduling;
mod stage;
mod stats;
mod table;
mod target;
mod validate;
mod watch;

pub use config::{Config, Emit, Preset, Switch, Switches};
pub use driver::{Output, compile, compile_ir, observe, optimise};
pub use error::{ConfigError, Error, Fault, did_you_mean};
pub use passes::Passes;
pub use regatta_emit::ObjectWriter;
pub use regatta_graph as graph;
pub use regatta_ir as ir;
pub use regatta_layout as layout;
pub use regatta_machine as machine;
pub use regatta_opt as opt;
pub use regatta_profile as profile;
pub use regatta_regalloc as regalloc;
pub use regatta_sched as sched;
pub use stage::{Arguments, Axis, Choice, Constructor, Parameter, Stage, Table};
pub use stats::{FunctionStats, Measures, Stats, Step};
pub use table::Stages;
pub use watch::{Observer, Sight, Watch};

/// The manual's Rust examples are tested too.
#[cfg(doctest)]
#[allow(rustdoc::invalid_codeblock_attributes, reason = "shell blocks are marked for the test of the manual")]
#[doc = include_str!("../../../docs/embedding.md")]
struct Manual;
