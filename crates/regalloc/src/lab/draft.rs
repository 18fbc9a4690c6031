//! Builds a function from a sketch of its flow graph, block by block in the working order.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, FlowGraph, Span, refill};
use regatta_machine::{BlockData, Class, Clobbers, Edge, Effects, Function, Inst, Opcode, Operand, VReg, VRegData};

/// Allocators treat all of a target's own opcodes alike.
pub(crate) const OPAQUE: Opcode = Opcode(Opcode::COMMON.len() as u16);

/// Each node's successors. Node zero is the entry.
struct Sketch(Vec<Vec<usize>>);

impl FlowGraph for Sketch {
    fn block_count(&self) -> usize {
        self.0.len()
    }

    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.0[block.index()].iter().map(|&to| Block::new(to))
    }
}

/// A function that has its blocks and edges, and is being given instructions.
pub(crate) struct Draft {
    pub func: Function,
    pub flow: Flow,
    block_start: usize,
}

impl Draft {
    /// Splits the critical edges of `successors`, drops what is unreachable, and numbers the rest in working order.
    pub fn new(mut successors: Vec<Vec<usize>>) -> Draft {
        let mut entrances = Vec::new();
        refill(&mut entrances, successors.len(), 0);
        successors.iter().flatten().for_each(|&to| entrances[to] += 1);
        for node in 0..successors.len() {
            for edge in 0..successors[node].len() {
                let to = successors[node][edge];
                if successors[node].len() > 1 && entrances[to] > 1 {
                    successors[node][edge] = successors.len();
                    successors.push(vec![to]);
                }
            }
        }
        let (sketch, mut flow, mut func) = (Sketch(successors), Flow::default(), Function::default());
        flow.compute(&sketch);
        let mut numbers = vec![Block::ENTRY; sketch.block_count()];
        flow.loops.order().iter().enumerate().for_each(|(number, node)| numbers[node.index()] = Block::new(number));
        func.clobbers.push(Clobbers::default());
        for &node in flow.loops.order() {
            let probability = 1.0 / sketch.0[node.index()].len() as f32;
            let edges = sketch.successors(node).map(|to| Edge { to: numbers[to.index()], probability });
            let frequency = 4f32.powi(flow.loops.depth(node) as i32);
            func.blocks.push(BlockData {
                edges: Span::append(&mut func.edges, edges),
                frequency,
                ..BlockData::default()
            });
        }
        flow.compute(&func);
        Draft { func, flow, block_start: 0 }
    }

    pub fn value(&mut self, class: Class, bytes: u8) -> VReg {
        self.func.vregs.push(VRegData { class, bytes })
    }

    pub fn set_params(&mut self, block: Block, params: Vec<VReg>) {
        self.func.blocks[block].params = Span::append(&mut self.func.block_values, params);
    }

    /// Appends an instruction, and returns it for finishing touches.
    pub fn push(&mut self, opcode: Opcode, effects: Effects, operands: &[Operand]) -> &mut Inst {
        let operands = Span::append(&mut self.func.operands, operands.iter().copied());
        self.func.insts.push_mut(Inst { operands, effects, ..Inst::new(opcode, 8) })
    }

    /// The index of a set of clobbers.
    pub fn clobbers(&mut self, clobbers: Clobbers) -> u8 {
        if !self.func.clobbers.contains(&clobbers) {
            self.func.clobbers.push(clobbers);
        }
        self.func.clobbers.iter().take_while(|&&each| each != clobbers).count() as u8
    }

    /// Gives `block` the instructions since the last block's, of which the last is its terminator.
    pub fn end_block(&mut self, block: Block, args: Vec<VReg>) {
        let data = &mut self.func.blocks[block];
        data.insts = Span::between(self.block_start, self.func.insts.len());
        data.args = Span::append(&mut self.func.block_values, args);
        self.block_start = self.func.insts.len();
    }
}
