//! The passes that look at one function's values, memory and branches, without regard to its loops.

mod bytes;
mod cfg;
mod copies;
mod gvn;
mod if_convert;
mod loads;
mod sccp;
mod simplify;
mod ssa;
mod stores;
mod thread;

pub use cfg::SimplifyCfg;
pub use copies::PropagateCopies;
pub use gvn::NumberValues;
pub use if_convert::ConvertIfs;
pub use loads::ForwardLoads;
pub use sccp::PropagateConstants;
pub use simplify::Simplify;
pub use ssa::BuildSsa;
pub use stores::RemoveDeadStores;
pub use thread::ThreadJumps;
