//! Checks IR that a front end has built, before any stage sees it.
//!
//! The [`Verifier`](regatta_ir::Verifier) runs on every function, so it checks only what text can get wrong, and trusts
//! what the reader makes true by construction: ids in range, lists that end, types that exist, sizes within limits.
//! Built IR can break all of those. They are checked here, where text does not pay for it.

mod function;
mod module;
mod node;

use std::num::NonZeroUsize;

pub(crate) use node::check_type;
use regatta_ir::{Function, Module};

use crate::bodies::Bodies;
use crate::{Error, parallel};

/// What is wrong, as a lower-case phrase. The caller knows where.
type Verdict<T = ()> = Result<T, &'static str>;

/// Checks a module and its bodies, and marks as defined the symbols that are.
pub(crate) fn program(module: &mut Module, functions: &[Function], threads: Option<NonZeroUsize>) -> Result<(), Error> {
    module::check(module, functions)?;
    let module = &*module;
    let bodies = Bodies::Built(module, functions);
    let weights: Vec<_> = (0..functions.len()).map(|index| bodies.weight(index)).collect();
    let outcome = parallel::run(&weights, threads, || {
        let mut checker = function::Checker::default();
        move |index| {
            let func = &functions[index];
            checker.check(module, func).map_err(|mut error| {
                // A front end need not give positions, so the name may be all that there is to go by.
                error.message = format!("in `{}`: {}", module.display(func.symbol), error.message);
                error.into()
            })
        }
    });
    outcome.map(drop)
}

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Checks the size and alignment of something in memory, against the limits that text has too.
fn check_extent(bytes: u64, align_log2: u8) -> Verdict {
    require(bytes <= regatta_llvm::OBJECT_BYTES, "a size must be under 2 GiB")?;
    require(align_log2 <= regatta_llvm::OBJECT_ALIGN_LOG2, "an alignment must be at most 2^24")
}
