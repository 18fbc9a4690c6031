//! The ways into a loop.

use regatta_graph::{Flow, Loop};
use regatta_ir::{Block, Builder, EntityRef, Function, Op};

use crate::Changed;
use crate::edit::{self, Values};

/// The one block outside a loop that leads into it, if there is one and it leads nowhere else.
pub fn preheader(func: &Function, flow: &Flow, of: Loop) -> Option<Block> {
    let predecessors = flow.cfg.predecessors(flow.loops.header(of));
    let mut outside = predecessors.iter().copied().filter(|&from| !flow.loops.contains(of, from));
    let only = outside.next().filter(|_| outside.next().is_none() && flow.loops.is_reducible(of));
    only.filter(|&block| func[edit::terminator(func, block)].op == Op::Jump)
}

/// Gives every reducible loop a [`preheader`], and keeps `flow` up to date.
pub fn add_preheaders(func: &mut Function, flow: &mut Flow) -> Changed {
    let add = |each| {
        let header = flow.loops.header(each);
        (flow.loops.is_reducible(each) && preheader(func, flow, each).is_none()).then(|| {
            let block = block_like(func, header);
            let args = Values::from_slice(func.params(block));
            Builder::at_end(func, block).jump(header, &args);
            block
        })
    };
    let entrances: Vec<_> = flow.loops.all().map(add).collect();
    if entrances.iter().all(Option::is_none) {
        return Changed::Nothing;
    }
    redirect_entries(func, flow, &entrances);
    flow.compute(func);
    Changed::Graph
}

/// Sends the edges that enter each loop to its block among `entrances`, if it has one.
pub fn redirect_entries(func: &mut Function, flow: &Flow, entrances: &[Option<Block>]) {
    for &block in flow.loops.order() {
        for edge in func.edges_mut(block) {
            let entered = flow.loops.headed_by(edge.to).filter(|&headed| !flow.loops.contains(headed, block));
            edge.to = entered.and_then(|entered| entrances[entered.index()]).unwrap_or(edge.to);
        }
    }
}

/// An empty block with parameters like those of `model`.
pub fn block_like(func: &mut Function, model: Block) -> Block {
    let mut params = Values::from_slice(func.params(model));
    params.iter_mut().for_each(|param| *param = func.new_node(Op::Param, func[*param].ty, &[], func[*param].position));
    let block = func.new_block();
    func.set_params(block, &params);
    block
}
