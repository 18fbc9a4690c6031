//! Functions of any size in the shapes that make careless allocators quadratic.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Class, Constraint, Effects, Opcode, Operand, VReg};

use super::draft::{Draft, OPAQUE};
use super::{Case, Machine};

/// The values that change from block to block. There are more than x86-64 has registers.
const VARIABLES: usize = 18;

/// The shape of a large function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One block.
    Straight,
    /// A chain of two-way branches that rejoin.
    Diamonds,
    /// One branch with many cases inside a loop, as in an interpreter.
    Switch,
    /// A chain of diamonds across which a tenth as many values as instructions are live.
    Crowded,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Shape; 4] = [Shape::Straight, Shape::Diamonds, Shape::Switch, Shape::Crowded];

    /// The flow graph, and the length of a block, that make about `size` instructions.
    fn sketch(self, size: usize) -> (Vec<Vec<usize>>, usize) {
        match self {
            Shape::Straight => (vec![Vec::new()], size),
            Shape::Diamonds | Shape::Crowded => {
                let diamond = |top: usize| [vec![top + 1, top + 2], vec![top + 3], vec![top + 3]];
                ((0..size / 18).flat_map(|each| diamond(3 * each)).chain([Vec::new()]).collect(), 5)
            }
            Shape::Switch => {
                let (cases, start) = (size / 6, [vec![1], (3..size / 6 + 3).collect(), vec![1, size / 6 + 3]]);
                (start.into_iter().chain(vec![vec![2]; cases]).chain([Vec::new()]).collect(), 5)
            }
        }
    }
}

impl Case {
    /// A function of about `size` instructions.
    pub fn of_shape(shape: Shape, size: usize) -> Case {
        let (description, isa) = Machine::X86.describe();
        let (sketch, length) = shape.sketch(size);
        let mut draft = Draft::new(sketch);
        let call = draft.clobbers(isa.convention.call_clobbers);
        let blocks: Vec<Block> = draft.func.blocks.keys().collect();
        for &block in &blocks {
            if draft.flow.cfg.predecessors(block).len() > 1 {
                let params = (0..VARIABLES).map(|_| draft.value(Class::Int, 8)).collect();
                draft.set_params(block, params);
            }
        }
        let crowd: Vec<_> =
            (0..if shape == Shape::Crowded { size / 10 } else { 0 }).map(|_| load(&mut draft)).collect();
        let mut at_end: Vec<Vec<VReg>> = Vec::new();
        for block in blocks {
            let mut variables = match draft.flow.cfg.predecessors(block) {
                [] => (0..VARIABLES).map(|_| load(&mut draft)).collect(),
                [only] => at_end[only.index()].clone(),
                _ => draft.func.params(block).to_vec(),
            };
            (0..length).for_each(|_| step(&mut draft, &mut variables, call));
            let read = |value| [Operand::read(value, Constraint::Reg)];
            let mut args = Vec::new();
            match *draft.func.edges(block) {
                [] => crowd
                    .iter()
                    .chain(&variables)
                    .for_each(|&value| _ = draft.push(OPAQUE, Effects::ORDERED, &read(value))),
                [only] => {
                    args.extend(&variables[..draft.func.params(only.to).len()]);
                    draft.push(Opcode::JUMP, Effects::ORDERED, &[]);
                }
                _ => _ = draft.push(OPAQUE, Effects::ORDERED, &read(variables[0])),
            }
            draft.end_block(block, args);
            at_end.push(variables);
        }
        Case::new((description, isa), draft.func)
    }
}

fn load(draft: &mut Draft) -> VReg {
    let value = draft.value(Class::Int, 8);
    draft.push(OPAQUE, Effects::READS, &[Operand::write(value, Constraint::Reg)]);
    value
}

/// Adds one variable to another, or now and then makes a call.
fn step(draft: &mut Draft, variables: &mut [VReg], call: u8) {
    let turn = draft.func.insts.len();
    if turn.is_multiple_of(37) {
        draft.push(OPAQUE, Effects::CALLS, &[]).clobbers = call;
        return;
    }
    let (target, other, sum) = (turn * 7 % VARIABLES, turn * turn / 3 % VARIABLES, draft.value(Class::Int, 8));
    let old = Operand::read(variables[target], Constraint::Reg);
    let added = Operand::read(variables[other], Constraint::RegOrSlot);
    draft.push(OPAQUE, Effects::COMMUTES, &[Operand::write(sum, Constraint::Tied(1)), old, added]);
    variables[target] = sum;
}
