//! An allocator's interference graph, for tools that show it.

use regatta_machine::{Class, Reg, VReg};

use crate::Range;

/// A graph as it was before anything was split. Two nodes of a class interfere if their ranges meet.
#[derive(Clone, Debug, Default)]
pub struct Interference {
    /// The nodes of both classes.
    pub nodes: Vec<InterferenceNode>,
    /// The parts that were coloured separately. Those of each class are in order of position.
    pub pieces: Vec<InterferencePiece>,
}

/// Values that are to have one register.
#[derive(Clone, Debug)]
pub struct InterferenceNode {
    /// Their class.
    pub class: Class,
    /// The values.
    pub values: Vec<VReg>,
    /// Where any of them is live, in order.
    pub ranges: Vec<Range>,
    /// What keeping them in memory would cost.
    pub cost: f32,
    /// Their register, unless the node was split or spilled.
    pub colour: Option<Reg>,
}

/// A part of one class's graph. The nodes that two neighbouring pieces share are their separator.
#[derive(Clone, Debug)]
pub struct InterferencePiece {
    /// The class.
    pub class: Class,
    /// From the cut before it to the cut after it.
    pub range: Range,
    /// Indices into [`Interference::nodes`].
    pub nodes: Vec<usize>,
}
