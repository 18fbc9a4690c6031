//! A retargetable compiler back end with interchangeable stages: LLVM IR text in, ELF objects out.

mod config;
mod error;
mod stage;
mod stats;
mod table;

pub use config::{Config, Emit, Preset};
pub use error::{ConfigError, Error, Fault};
pub use regatta_ir as ir;
pub use regatta_machine as machine;
pub use regatta_regalloc as regalloc;
pub use stage::{Arguments, Axis, Choice, Constructor, Parameter, Stage, Table};
pub use stats::{FunctionStats, Measures, Stats, Step};
pub use table::Stages;

/// What a compilation gives.
#[derive(Debug)]
pub struct Output {
    /// What [`Config::emit`] asked for.
    pub bytes: Vec<u8>,
    /// What [`Config::print_after`] asked for, function by function in source order.
    pub dumps: String,
    /// Present if [`Config::stats`] is set.
    pub stats: Option<Stats>,
}

/// Compiles a module of LLVM IR text.
pub fn compile(_text: &[u8], _config: &Config) -> Result<Output, Error> {
    Err(ir::Error::at(0, "the pipeline is not assembled yet").into())
}
