//! A problem as a JSON file. It holds only what allocation depends on, and the whole description of the machine.

use regatta_graph::{Block, Span};
use regatta_machine::{
    BlockData, Class, Clobbers, Constraint, DescriptionError, Edge, Effects, Function, Inst, Isa, Opcode, Operand, Reg,
    RegSet, Role, VReg, VRegData,
};
use serde::{Deserialize, Serialize};

use super::Case;
use crate::TooFewRegisters;

const VERSION: u32 = 1;
const ROLES: [Role; 4] = [Role::Use, Role::LateUse, Role::Def, Role::EarlyDef];

/// Why a file is not a saved problem.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The text is not a saved problem.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// It has this format, which is not the one that is read.
    #[error("the problem has format version {0}, and only version {VERSION} can be read")]
    Version(u32),
    /// Its ISA description is wrong.
    #[error(transparent)]
    Description(#[from] DescriptionError),
    /// Its budget is too small.
    #[error(transparent)]
    Budget(#[from] TooFewRegisters),
    /// It refers to a thing of this kind that it does not have.
    #[error("the problem names a {0} that does not exist")]
    Dangling(&'static str),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedProblem {
    version: u32,
    isa: String,
    budget: Option<usize>,
    reserved: u64,
    returns_twice: bool,
    /// Whether each is a float, and its bytes.
    values: Vec<(bool, u8)>,
    /// Whole registers and upper halves.
    clobbers: Vec<(u64, u64)>,
    blocks: Vec<SavedBlock>,
}

#[derive(Serialize, Deserialize)]
struct SavedBlock {
    frequency: f32,
    params: Vec<u32>,
    insts: Vec<SavedInst>,
    args: Vec<u32>,
    edges: Vec<(u32, f32)>,
}

#[derive(Serialize, Deserialize)]
struct SavedInst {
    opcode: u16,
    effects: u8,
    clobbers: u8,
    /// Each a value, an index into `ROLES`, and a constraint.
    operands: Vec<(u32, usize, SavedConstraint)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedConstraint {
    Reg,
    RegOrSlot,
    Fixed(u8),
    Tied(u8),
    Prefers(u8),
}

impl Case {
    /// The text of a file that [`Case::load`] reads.
    pub fn save(&self) -> String {
        let func = &self.func;
        let numbers = |values: &[VReg]| values.iter().map(|value| value.as_u32()).collect();
        let inst = |inst: &Inst| SavedInst {
            opcode: inst.opcode.0,
            effects: inst.effects.bits(),
            clobbers: inst.clobbers,
            operands: func.operands(inst).iter().map(save_operand).collect(),
        };
        let block = |block: Block| SavedBlock {
            frequency: func.blocks[block].frequency,
            params: numbers(func.params(block)),
            insts: func.insts(block).iter().map(inst).collect(),
            args: numbers(func.args(block)),
            edges: func.edges(block).iter().map(|edge| (edge.to.as_u32(), edge.probability)).collect(),
        };
        let saved = SavedProblem {
            version: VERSION,
            isa: self.description.clone(),
            budget: self.registers.budget(),
            reserved: func.reserved.0,
            returns_twice: func.returns_twice,
            values: func.vregs.values().map(|data| (data.class == Class::Float, data.bytes)).collect(),
            clobbers: func.clobbers.iter().map(|each| (each.whole.0, each.upper.0)).collect(),
            blocks: func.blocks.keys().map(block).collect(),
        };
        serde_json::to_string(&saved).expect("it is plain data")
    }

    /// Reads a saved problem. [`Case::solve`] checks that it is a sound one.
    pub fn load(text: &str) -> Result<Case, LoadError> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text)?.version {
            VERSION => {}
            other => return Err(LoadError::Version(other)),
        }
        let saved: SavedProblem = serde_json::from_str(text)?;
        let (func, isa) = (saved.function()?, Isa::parse(&saved.isa)?);
        let mut case = Case::new((saved.isa, isa), func);
        case.set_budget(saved.budget)?;
        Ok(case)
    }
}

fn save_operand(operand: &Operand) -> (u32, usize, SavedConstraint) {
    let constraint = match operand.constraint {
        Constraint::Reg => SavedConstraint::Reg,
        Constraint::RegOrSlot => SavedConstraint::RegOrSlot,
        Constraint::Fixed(reg) => SavedConstraint::Fixed(reg.index() as u8),
        Constraint::Tied(index) => SavedConstraint::Tied(index),
        Constraint::Prefers(index) => SavedConstraint::Prefers(index),
    };
    (operand.vreg.as_u32(), ROLES.iter().take_while(|&&role| role != operand.role).count(), constraint)
}

/// Passes on `index` if it is below `bound`.
fn below<T: Copy + Into<u64>>(index: T, bound: usize, what: &'static str) -> Result<T, LoadError> {
    if index.into() < bound as u64 { Ok(index) } else { Err(LoadError::Dangling(what)) }
}

impl SavedProblem {
    fn function(&self) -> Result<Function, LoadError> {
        below(0u8, self.blocks.len(), "entry block")?;
        let data = |&(is_float, bytes): &(bool, u8)| VRegData { class: Class::ALL[usize::from(is_float)], bytes };
        let clobbers = |&(whole, upper): &(u64, u64)| Clobbers { whole: RegSet(whole), upper: RegSet(upper) };
        let mut func = Function {
            reserved: RegSet(self.reserved),
            returns_twice: self.returns_twice,
            vregs: self.values.iter().map(data).collect(),
            clobbers: self.clobbers.iter().map(clobbers).collect(),
            ..Function::default()
        };
        self.blocks.iter().try_for_each(|block| self.add_block(block, &mut func))?;
        Ok(func)
    }

    fn add_block(&self, block: &SavedBlock, func: &mut Function) -> Result<(), LoadError> {
        let start = func.insts.len();
        for inst in &block.insts {
            let operands: Vec<_> = inst.operands.iter().map(|each| self.operand(*each)).collect::<Result<_, _>>()?;
            func.insts.push(Inst {
                effects: Effects::from_bits_truncate(inst.effects),
                clobbers: below(inst.clobbers, self.clobbers.len(), "set of clobbers")?,
                operands: Span::append(&mut func.operands, operands),
                ..Inst::new(Opcode(inst.opcode), 8)
            });
        }
        let values = |numbers: &[u32]| numbers.iter().map(|&each| self.value(each)).collect::<Result<Vec<_>, _>>();
        let edge = |&(to, probability): &(u32, f32)| {
            Ok(Edge { to: Block::from_u32(below(to, self.blocks.len(), "block")?), probability })
        };
        let edges: Vec<_> = block.edges.iter().map(edge).collect::<Result<_, LoadError>>()?;
        func.blocks.push(BlockData {
            insts: Span::between(start, func.insts.len()),
            edges: Span::append(&mut func.edges, edges),
            params: Span::append(&mut func.block_values, values(&block.params)?),
            args: Span::append(&mut func.block_values, values(&block.args)?),
            frequency: block.frequency,
            ..BlockData::default()
        });
        Ok(())
    }

    fn value(&self, number: u32) -> Result<VReg, LoadError> {
        below(number, self.values.len(), "value").map(VReg::from_u32)
    }

    fn operand(&self, (value, role, constraint): (u32, usize, SavedConstraint)) -> Result<Operand, LoadError> {
        let constraint = match constraint {
            SavedConstraint::Reg => Constraint::Reg,
            SavedConstraint::RegOrSlot => Constraint::RegOrSlot,
            SavedConstraint::Fixed(reg) => {
                Constraint::Fixed(Reg::from_index(below(reg, Reg::COUNT, "register")?.into()))
            }
            SavedConstraint::Tied(index) => Constraint::Tied(index),
            SavedConstraint::Prefers(index) => Constraint::Prefers(index),
        };
        Ok(Operand { vreg: self.value(value)?, role: *ROLES.get(role).ok_or(LoadError::Dangling("role"))?, constraint })
    }
}
