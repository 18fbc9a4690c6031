//! Puts a profile's counts on the IR, as probabilities.

use regatta_graph::Cfg;
use regatta_ir::{Facts, Function, FunctionFlags, Module};

use crate::Profile;
use crate::flow::Outline;
use crate::instrument::is_static;

/// What an edge that was never taken counts as, since the next input may take it.
const NEVER: f32 = 0.01;
/// A select that goes one way this many times as often as the other is better as a branch.
const PREDICTABLE_ODDS: u64 = 100;

impl Profile {
    /// Weights `func`, which is as it was read and which `cfg` describes. If the profile does not know this version of it,
    /// it is left as it was, with no entry count.
    pub fn annotate(&self, module: &Module, func: &mut Function, cfg: &Cfg) {
        let (outline, source) =
            (Outline::of(func, cfg), is_static(module, func).then_some(module.source_name.as_str()));
        let counts = self.counts(&module.symbols[func.symbol].name, source, outline.hash);
        let Some(counts) = counts.filter(|counts| counts.edges.len() == outline.edges.len()) else { return };

        // A function may have been entered before a `fork`, or have lost its count to another thread.
        let has_run = counts.calls > 0 || counts.edges.iter().any(|edge| edge.count > 0);
        func.entry_count = Some(counts.calls.max(has_run.into()));
        func.flags.set(FunctionFlags::COLD, !has_run);

        let mut counted = counts.edges.iter().map(|edge| edge.count as f32);
        for own in outline.edges.chunk_by(|one, other| one.0 == other.0) {
            let block = own[0].0;
            let total: f32 = counted.clone().take(own.len()).sum();
            for (edge, count) in func.edges_mut(block).iter_mut().zip(&mut counted).filter(|_| total > 0.0) {
                edge.probability = (count + NEVER) / (total + NEVER * own.len() as f32);
            }
            if let Some(terminator) = func.last(block).filter(|_| total > 0.0) {
                func[terminator].facts |= Facts::WEIGHTED;
            }
        }
        for (&select, &[held, failed]) in outline.selects.iter().zip(&counts.selects) {
            func[select].facts.set(Facts::NEARLY_ALWAYS, held / PREDICTABLE_ODDS > failed);
            func[select].facts.set(Facts::HARDLY_EVER, failed / PREDICTABLE_ODDS > held);
        }
    }
}
