//! The textbook analyses of the SSA IR, as instances of [`regatta_graph::dataflow`], and the call graph. Beside
//! them are the lighter questions that passes share: who uses a value, and what counts a loop.
//!
//! Unoptimised IR keeps its variables in stack slots, and [`Variables`] shows those to the analyses beside SSA values.
//! Each analysis only states a problem, so any solver may take it.
//!
//! ```
//! use regatta_analysis::{Variables, liveness};
//! use regatta_graph::{Block, Flow, dataflow::fixed_point};
//!
//! let source = regatta_llvm::scan(b"define i32 @f(i32 %a, i32 %b) {\n br label %next\nnext:\n ret i32 %a\n}")?;
//! let (mut func, mut flow) = Default::default();
//! let names = regatta_llvm::BodyReader::default().read_named(&source, 0, &mut func)?;
//! Flow::compute(&mut flow, &func);
//! let live = liveness(&Variables::new(&func, &flow))?;
//! let solution = fixed_point(&live.problem, &flow);
//! let after_entry = live.members(solution.after(Block::ENTRY)).map(|variable| variable.show(&names));
//! assert_eq!(after_entry.collect::<Vec<_>>(), ["%a"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod busy;
mod call_graph;
mod copies;
mod facts;
pub mod induction;
mod liveness;
mod numeric;
mod pointers;
pub mod ranges;
mod reaching;
mod uses;
mod variables;

pub use busy::{Expression, Operand, very_busy_expressions};
pub use call_graph::{Body, Call, CallGraph, direct_callee};
pub use copies::{Assignment, available_copies};
pub use facts::{Facts, TooLarge};
pub use liveness::liveness;
pub use numeric::{Domain, Environment, Numeric};
pub use pointers::{IndirectCall, Pointers};
pub use reaching::{Chains, Definition, Use, reaching_definitions};
pub use uses::{InEdges, UseCounts, Uses};
pub use variables::{Variable, Variables};
