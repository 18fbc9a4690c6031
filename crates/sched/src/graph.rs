//! The dependence graph of a region, built in one forward sweep. Every edge leads to a later operation.
//!
//! Comparing every pair of memory accesses would be quadratic, so after [`WINDOW`] of them one becomes a fence: it
//! follows them all, and later ones need only follow it.

use regatta_graph::{Lists, refill};
use regatta_machine::{Cpu, Timing};

use crate::{Access, Cell, Region};

const WINDOW: usize = 32;
const NONE: u32 = u32::MAX;

/// Why one operation must follow another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It reads what the other writes.
    True,
    /// It overwrites what the other reads.
    Anti,
    /// It overwrites what the other writes.
    Output,
    /// They may touch the same memory, and one of them writes.
    Memory,
    /// One of them is a barrier.
    Order,
}

/// An edge.
#[derive(Clone, Copy, Debug)]
pub struct Dependence {
    /// The node that must follow.
    pub to: u32,
    /// The least distance in cycles. At zero both may issue in one cycle, in order.
    pub latency: u32,
    /// Why it must.
    pub kind: Kind,
}

/// The graph, with the buffers that build it.
#[derive(Default)]
pub struct Graph {
    /// What each node is made of. [`Cpu::pattern`] prices it.
    pub timings: Vec<Timing>,
    /// Each node's critical path: the cycles from its issue until all that depends on it is complete.
    pub heights: Vec<u32>,
    successors: Lists<Dependence>,
    edges: Vec<(u32, Dependence)>,
    cells: Vec<CellState>,
    /// Linked lists of the readers of each cell since it was written: a node and the next link.
    readers: Vec<(u32, u32)>,
    accesses: Vec<(u32, Access)>,
    fence: Option<u32>,
}

#[derive(Clone, Copy)]
struct CellState {
    writer: u32,
    readers: u32,
}

const UNTOUCHED: CellState = CellState { writer: NONE, readers: NONE };

impl Graph {
    /// Finds the dependences of `region`.
    pub fn build(&mut self, region: &Region, cpu: &Cpu) {
        self.begin(region);
        let mut barrier = None;
        for (index, operation) in region.operations.iter().enumerate() {
            let node = index as u32;
            region.reads(index).iter().for_each(|&cell| self.read(cpu, node, cell));
            operation.reuses.into_iter().for_each(|cell| self.follow_readers(node, cell));
            region.writes(index).iter().for_each(|&cell| self.write(node, cell));
            operation.access.into_iter().for_each(|access| self.access(cpu, node, access));
            if operation.is_barrier {
                (barrier.unwrap_or(0)..node).for_each(|from| self.edge(from, node, 0, Kind::Order));
                barrier = Some(node);
                self.accesses.clear();
            } else if let Some(barrier) = barrier {
                self.edge(barrier, node, 0, Kind::Order);
            }
        }
        region.cells.iter().for_each(|&cell| self.cells[cell as usize] = UNTOUCHED);
        self.successors.group(self.timings.len(), &self.edges);
        self.find_heights(cpu);
    }

    /// The edges out of a node.
    #[inline]
    pub fn successors(&self, node: usize) -> &[Dependence] {
        self.successors.get(node)
    }

    /// Makes `counts` the number of edges into each node.
    pub(crate) fn count_predecessors(&self, counts: &mut Vec<u32>) {
        refill(counts, self.timings.len(), 0);
        self.edges.iter().for_each(|(_, edge)| counts[edge.to as usize] += 1);
    }

    fn begin(&mut self, region: &Region) {
        self.timings.clear();
        self.timings.extend(region.operations.iter().map(|operation| operation.timing));
        let cells = region.cells.iter().max().map_or(0, |&last| last as usize + 1);
        self.cells.resize(self.cells.len().max(cells), UNTOUCHED);
        self.edges.clear();
        self.readers.clear();
        self.accesses.clear();
        self.fence = None;
    }

    #[inline]
    fn edge(&mut self, from: u32, to: u32, latency: u32, kind: Kind) {
        if from != to {
            self.edges.push((from, Dependence { to, latency, kind }));
        }
    }

    fn read(&mut self, cpu: &Cpu, node: u32, cell: Cell) {
        let CellState { writer, readers } = self.cells[cell as usize];
        if writer != NONE {
            self.edge(writer, node, cpu.pattern(self.timings[writer as usize]).latency, Kind::True);
        }
        self.cells[cell as usize].readers = self.readers.len() as u32;
        self.readers.push((node, readers));
    }

    fn follow_readers(&mut self, node: u32, cell: Cell) {
        let mut link = std::mem::replace(&mut self.cells[cell as usize].readers, NONE);
        while let Some(&(reader, next)) = self.readers.get(link as usize) {
            self.edge(reader, node, 0, Kind::Anti);
            link = next;
        }
    }

    fn write(&mut self, node: u32, cell: Cell) {
        self.follow_readers(node, cell);
        let writer = std::mem::replace(&mut self.cells[cell as usize].writer, node);
        if writer != NONE {
            self.edge(writer, node, 0, Kind::Output);
        }
    }

    fn access(&mut self, cpu: &Cpu, node: u32, access: Access) {
        let is_fence = self.accesses.len() == WINDOW;
        for index in 0..self.accesses.len() {
            let (from, earlier) = self.accesses[index];
            let conflicts = earlier.conflicts(&access);
            let forwards = conflicts && !access.writes;
            let latency = if forwards { cpu.pattern(self.timings[from as usize]).latency } else { 0 };
            if conflicts || is_fence {
                self.edge(from, node, latency, Kind::Memory);
            }
        }
        if let Some(fence) = self.fence {
            self.edge(fence, node, 0, Kind::Memory);
        }
        if is_fence {
            self.fence = Some(node);
            self.accesses.clear();
        }
        self.accesses.push((node, access));
    }

    fn find_heights(&mut self, cpu: &Cpu) {
        refill(&mut self.heights, self.timings.len(), 0);
        for node in (0..self.timings.len()).rev() {
            let paths = self.successors(node).iter().map(|edge| edge.latency + self.heights[edge.to as usize]);
            self.heights[node] = paths.fold(cpu.pattern(self.timings[node]).latency, u32::max);
        }
    }
}
