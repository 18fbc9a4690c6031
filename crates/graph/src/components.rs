//! Strongly connected components, by Tarjan's algorithm. The graph needs no entry, so a call graph will do.

use cranelift_entity::EntityRef;

use crate::{Block, FlowGraph, Lists, refill};

const NONE: u32 = u32::MAX;

/// The components of a graph, numbered so that no edge leads to a higher one.
#[derive(Default)]
pub struct Components {
    members: Lists<Block>,
    nodes: Vec<Node>,
    successors: Lists<Block>,
    /// The nodes that have been entered and have no component yet.
    open: Vec<Block>,
    /// The nodes being searched, each with the number of its successors already tried.
    path: Vec<(Block, usize)>,
}

#[derive(Clone, Copy)]
struct Node {
    /// Its place in `open`, which serves as its depth-first number.
    place: u32,
    /// The lowest place that its subtree has an edge to.
    low_link: u32,
    component: u32,
}

impl Components {
    /// Finds the components of all nodes, reachable or not.
    pub fn compute(&mut self, graph: &impl FlowGraph) {
        self.successors.clear();
        (0..graph.block_count()).for_each(|node| self.successors.push(graph.successors(Block::new(node))));
        self.members.clear();
        refill(&mut self.nodes, graph.block_count(), Node { place: NONE, low_link: NONE, component: NONE });
        for root in (0..graph.block_count()).map(Block::new) {
            if self.nodes[root.index()].place == NONE {
                self.search(root);
            }
        }
    }

    fn search(&mut self, root: Block) {
        self.enter(root);
        while let Some((node, tried)) = self.path.pop() {
            let Some(&next) = self.successors.get(node.index()).get(tried) else {
                self.leave(node);
                continue;
            };
            let Node { place, low_link, component } = self.nodes[next.index()];
            if place == NONE {
                // The edge is looked at again once `next` has been searched.
                self.path.push((node, tried));
                self.enter(next);
                continue;
            }
            self.path.push((node, tried + 1));
            if component == NONE {
                let own = &mut self.nodes[node.index()].low_link;
                *own = low_link.min(*own);
            }
        }
    }

    fn enter(&mut self, node: Block) {
        let place = self.open.len() as u32;
        self.nodes[node.index()] = Node { place, low_link: place, component: NONE };
        self.open.push(node);
        self.path.push((node, 0));
    }

    /// A node that reaches nothing opened before it is the root of a component.
    fn leave(&mut self, node: Block) {
        let Node { place, low_link, .. } = self.nodes[node.index()];
        if low_link == place {
            for member in &self.open[place as usize..] {
                self.nodes[member.index()].component = self.members.keys() as u32;
            }
            self.members.push(self.open.drain(place as usize..));
        }
    }

    /// The number of components.
    #[inline]
    pub fn count(&self) -> usize {
        self.members.keys()
    }

    /// The nodes of a component.
    #[inline]
    pub fn members(&self, component: usize) -> &[Block] {
        self.members.get(component)
    }

    /// The component of `node`.
    #[inline]
    pub fn of(&self, node: Block) -> usize {
        self.nodes[node.index()].component as usize
    }
}
