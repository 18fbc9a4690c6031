//! Function placement: Pettis and Hansen's chaining, on the call graph.
//!
//! The hottest calls put their callee's chain just after their caller's, until a chain outgrows the distance at which
//! nearness helps. The chains are then sorted by how much runs in each of their bytes.

use std::collections::BTreeMap;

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

/// Functions that will be placed together.
#[derive(Default)]
struct Chain {
    members: Vec<usize>,
    bytes: usize,
    executed: f32,
}

/// The indices of `functions`, in the order to place them. Those that never ran keep their order, at the end.
pub fn order_functions(functions: &[CallGraphNode]) -> Vec<usize> {
    let alone =
        |(index, each): (_, &CallGraphNode)| Chain { members: vec![index], bytes: each.bytes, executed: each.executed };
    let mut chains: Vec<_> = functions.iter().enumerate().map(alone).collect();
    let mut partition = Partition::new(functions.len());
    for ends in hottest_calls(functions) {
        let [caller, callee] = ends.map(|function| partition.find(function as u32));
        let bytes = chains[caller as usize].bytes + chains[callee as usize].bytes;
        if bytes <= MAX_CHAIN_BYTES && partition.join(caller, callee) {
            let Chain { members, executed, .. } = std::mem::take(&mut chains[callee as usize]);
            let chain = &mut chains[caller as usize];
            chain.members.extend(members);
            (chain.bytes, chain.executed) = (bytes, chain.executed + executed);
        }
    }
    let density = |chain: &Chain| chain.executed / chain.bytes.max(1) as f32;
    chains.sort_by(|one, other| density(other).total_cmp(&density(one)));
    chains.into_iter().flat_map(|chain| chain.members).collect()
}

/// Each caller with each of its callees, the pair with the most calls first.
fn hottest_calls(functions: &[CallGraphNode]) -> impl Iterator<Item = [usize; 2]> {
    let mut totals = BTreeMap::<[usize; 2], f32>::new();
    for (caller, function) in functions.iter().enumerate() {
        function.calls.iter().for_each(|&(callee, count)| *totals.entry([caller, callee]).or_default() += count);
    }
    let mut calls = Vec::from_iter(totals);
    calls.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    calls.into_iter().map(|(ends, _)| ends)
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
