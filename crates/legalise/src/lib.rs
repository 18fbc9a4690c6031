//! Rewrites a function so that it has only the types and operations that a target can select.
//!
//! One pass in reverse postorder meets every definition before its uses. An instruction of the always-legal core (see
//! [`Legality`]) costs a test or two. Any other is replaced by simpler ones, each of which is legalised as it is made,
//! so one rule serves every type: a rotate of `<3 x i24>` becomes three rotates, then shifts, then shifts of `i32`. A
//! value of an illegal type becomes an [`Op::Split`] node, which its users take apart.
//!
//! Nodes that end up unused are left for selection to skip. Unreachable blocks are not touched.

mod abi;
mod atomic;
mod bitcast;
mod building;
mod control;
mod convert;
mod divide;
mod expand;
mod float;
mod fold;
mod legal;
mod lowering;
mod memory;
mod opaque;
mod promote;
mod protect;
mod registers;
mod vector;
mod wide;

use regatta_graph::Flow;
use regatta_ir::{AbiValue, Function, Module, Op, Result, Type, Value};

use crate::control::Detour;
use crate::lowering::Lowering;

/// What a target can select beyond the core that every target must.
///
/// The legal types are `i1`, `i8` to `i64`, the five floats and the six 128-bit vectors. The core is:
///
/// | Types | Operations |
/// |---|---|
/// | all | constants, parameters, calls, freeze, select by an `i1`, loads and stores that are not atomic |
/// | `i1` | and, or, xor, extension from it, truncation to it, branch |
/// | `i8` to `i64` | add, subtract, multiply, divide by a variable, logic, shifts, compare, extend, truncate, switch, atomic load, store and compare-exchange |
/// | `i64` | the high half of a product |
/// | `f32`, `f64` | arithmetic, negate, absolute value, square root, compare, conversion to each other and from and to signed `i32` and `i64` |
/// | vectors | logic, splat, extract and insert at a constant index, `MaskBits` |
/// | bitcasts | `f16`, `f32` and `f64` with their integers; `f128` with `i64x2`; between vectors |
pub trait Legality {
    /// Whether the target can select `value`, which is outside the core but has only legal types. The spare lanes of a
    /// vector hold anything, so a vector operation that may trap must be declined.
    fn supports(&self, func: &Function, value: Value) -> bool;

    /// Whether these results, three or more of legal types, can all be returned in registers.
    fn results_fit(&self, results: &[AbiValue]) -> bool;

    /// Whether the intrinsic of this name may have the vector type `ty`, which no one register holds exactly. The target
    /// then meets the intrinsic once for each register of the result, with any spare lanes holding anything.
    fn splits_intrinsic(&self, _name: &str, _ty: Type) -> bool {
        false
    }

    /// The operation that this template of inline assembly is, and its type, if it is one that replaces its first operand
    /// and reads any others in order.
    fn meaning_of(&self, _template: &str) -> Option<(Op, Type)> {
        None
    }

    /// Whether a vector of at most 64 bits crosses calls as an `f64` does, and not in a register of 128.
    fn has_short_vectors(&self) -> bool {
        false
    }

    /// Whether the target expands calls to [`SWAP_PAIR`] inline, so that atomics of 128 bits need no library.
    fn swaps_pairs(&self) -> bool {
        false
    }

    /// Whether vectors of bytes and 16-bit lanes have instructions that wider ones lack, so that work should be narrowed.
    fn prefers_narrow_lanes(&self) -> bool {
        false
    }
}

/// A sequentially consistent compare-exchange of 128 bits. It has two results, so it takes the form of a call: the halves
/// of the expected value and of the new one, and then the address, give the halves of the old value.
pub const SWAP_PAIR: &str = "regatta.swap_pair";

/// The legaliser's reusable buffers.
#[derive(Default)]
pub struct Legaliser {
    detours: Vec<Detour>,
}

impl Legaliser {
    /// Legalises `func`, which is verified and which `flow` describes. Returns whether the flow graph changed.
    pub fn run(&mut self, func: &mut Function, flow: &Flow, module: &Module, target: &dyn Legality) -> Result<bool> {
        self.detours.clear();
        let blocks = flow.cfg.reverse_postorder();
        let mut lowering = Lowering::new(func, module, target, &mut self.detours);
        lowering.signature();
        lowering.status()?;
        for &block in blocks {
            lowering.block(block)?;
        }
        lowering.protect_stack(blocks);
        control::split_at_detours(func, &self.detours);
        func.resolve_aliases();
        Ok(!self.detours.is_empty())
    }
}
