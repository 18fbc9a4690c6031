//! Finds the calls after which the function only returns, and makes each the end of its block.
//!
//! From here on a tail call is a call with no instruction after it.

use regatta_graph::Block;
use regatta_ir::{CallFlags, CallSite, Function, Op, Passing, Type, Value};
use regatta_machine::Isa;

use crate::Assigner;

/// What one function allows.
pub struct Policy<'a> {
    isa: &'a Isa,
    /// Whether calls that merely may be tail calls should be.
    optional: bool,
}

impl<'a> Policy<'a> {
    pub fn of(func: &Function, isa: &'a Isa, wanted: bool) -> Policy<'a> {
        let returns_pointer = func.abi_values[func.signature.params].iter().any(|p| p.passing == Passing::StructReturn);
        Policy { isa, optional: wanted && !returns_pointer }
    }

    /// Ends `block` at its last call if that is a tail call, and says whether it did.
    pub fn expose(&self, func: &mut Function, block: Block, terminator: Value) -> bool {
        let mut before = std::iter::successors(func[terminator].previous(), |&value| func[value].previous());
        let Some(call) = before.find(|&value| !is_free(func, value)) else { return false };
        let Op::Call(id) = func[call].op else { return false };
        let site = func.calls[id];
        let wanted = site.flags.contains(CallFlags::MUST_TAIL) || self.is_worthwhile(func, site);
        if !wanted || !returns_results(func, block, call, site) {
            return false;
        }
        while let Some(after) = func[call].next() {
            func.remove(after);
        }
        func.set_edges(block, &[]);
        true
    }

    fn is_worthwhile(&self, func: &Function, site: CallSite) -> bool {
        let mut assigner = Assigner::of_arguments(&self.isa.convention);
        let needs_no_stack = |&param| {
            assigner.assign(param);
            assigner.stack_bytes == 0
        };
        self.optional
            && site.flags.contains(CallFlags::MAY_TAIL)
            && func.abi_values[site.signature.params].iter().all(needs_no_stack)
    }
}

fn is_free(func: &Function, value: Value) -> bool {
    matches!(func[value].op, Op::Result(_) | Op::LifetimeEnd(_))
}

/// Whether `block` returns the results of `call` just as they come.
fn returns_results(func: &Function, block: Block, call: Value, site: CallSite) -> bool {
    let Some(returned) = func.returned_from(block) else { return false };
    let (ours, theirs) = (&func.abi_values[func.signature.results], &func.abi_values[site.signature.results]);
    let is_passed_on = |(index, returned): (usize, Value)| {
        let is_result = func[returned].op == Op::Result(index as u32) && func.arg(returned, 0) == call;
        is_result
            && (matches!(ours[index].passing, Passing::Plain | Passing::ArrayStart { .. })
                || ours[index].passing == theirs[index].passing)
    };
    // An ignored `f80` would stay on the x87 stack.
    let rest_is_harmless = theirs.iter().skip(ours.len()).all(|result| result.ty != Type::F80);
    returned.enumerate().all(is_passed_on) && rest_is_harmless
}
