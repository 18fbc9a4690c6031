//! Function placement: Pettis and Hansen's chaining, on the call graph.
//!
//! The hottest calls put their callee's chain just after their caller's, until a chain outgrows the distance at which
//! nearness helps. The chains are then sorted by how much runs in each of their bytes.

use regatta_graph::Partition;

/// Beyond a few pages, functions gain nothing more from being together.
const MAX_CHAIN_BYTES: usize = 64 << 10;

/// What a profile says of one function.
#[derive(Clone, Debug, Default)]
pub struct CallGraphNode {
    /// The size of its hot code.
    pub bytes: usize,
    /// How many of its instructions ran.
    pub executed: f32,
    /// The functions that it calls, by index, and how often. One may be listed several times.
    pub calls: Vec<(usize, f32)>,
}

/// The indices of `functions`, in the order to place them. Those that never ran keep their order, at the end.
pub fn order_functions(functions: &[CallGraphNode]) -> Vec<usize> {
    let calls = functions
        .iter()
        .enumerate()
        .flat_map(|(caller, each)| each.calls.iter().map(move |&(callee, count)| (caller, callee, count)));
    let mut calls: Vec<_> = calls.collect();
    calls.sort_by_key(|&(caller, callee, _)| (caller, callee));
    calls.dedup_by(|next, call| {
        let is_same = (next.0, next.1) == (call.0, call.1);
        call.2 += if is_same { next.2 } else { 0.0 };
        is_same
    });
    calls.sort_by(|one, other| other.2.total_cmp(&one.2));

    let mut chains: Vec<_> =
        functions.iter().enumerate().map(|(index, each)| (vec![index], each.bytes, each.executed)).collect();
    let mut partition = Partition::new(functions.len());
    for (caller, callee, _) in calls {
        let [first, second] = [caller, callee].map(|function| partition.find(function as u32));
        if chains[first as usize].1 + chains[second as usize].1 <= MAX_CHAIN_BYTES && partition.join(first, second) {
            let (members, bytes, executed) = std::mem::take(&mut chains[second as usize]);
            let chain = &mut chains[first as usize];
            chain.0.extend(members);
            (chain.1, chain.2) = (chain.1 + bytes, chain.2 + executed);
        }
    }
    let density = |chain: &(Vec<usize>, usize, f32)| chain.2 / chain.1.max(1) as f32;
    chains.sort_by(|one, other| density(other).total_cmp(&density(one)));
    chains.into_iter().flat_map(|chain| chain.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hot_callee_follows_its_caller_and_idle_functions_come_last() {
        let function = |executed, calls: &[(usize, f32)]| CallGraphNode { bytes: 100, executed, calls: calls.into() };
        let functions =
            [function(0.0, &[]), function(5.0, &[]), function(900.0, &[]), function(10.0, &[(1, 1.0), (2, 90.0)])];
        assert_eq!(order_functions(&functions), [3, 2, 1, 0]);
    }
}
