//! Expression trees over the machine's own integer widths, grown from the root down.
//!
//! These are what selection tiles. A wrong tile mostly shows only under one particular parent, as stray upper bits do
//! under an extension, and functions that grow from the leaves up meet few such pairs.

use super::builder::{Builder, Value};
use super::types::{I1, I32, I64, Type};

/// The types of the nodes, apart from conditions.
pub const WIDTHS: [u32; 8] = [8, 8, 16, 32, 32, 32, 64, 64];
const TREES: u32 = 12;

impl Builder<'_> {
    /// Writes out some trees, each extended to 64 bits.
    pub fn forest(&mut self) {
        for _ in 0..TREES {
            self.growth = self.dice.range(1..=3);
            let ty = self.any_type();
            let root = self.tree(ty);
            let extended = self.convert(&root, I64);
            self.observe(&extended);
        }
    }

    /// A new node of an integer type, whose operands may be new nodes too.
    pub fn tree(&mut self, ty: Type) -> Value {
        let (other, choice) = (self.any_type(), self.dice.below(20));
        let node = match choice {
            ..=9 if ty == I1 => self.condition(),
            10..=12 if ty == I1 => {
                let (left, right) = self.operand_pair(other);
                self.with_overflow(&left, &right)[1].clone()
            }
            // A narrow value is best cut from a wide one, so that its register holds more than it.
            0..=2 => self.variable(I64),
            3..=5 => self.variable(other),
            6 => self.variable(I1),
            7 => {
                let (condition, then, otherwise) = (self.variable(I1), self.operand(ty), self.operand(ty));
                self.select(&condition, &then, &otherwise)
            }
            8 => self.selection(ty),
            9 => self.diamond(ty),
            10 => self.memory_operation(if ty == I1 { I32 } else { ty }),
            _ => self.integer_operation(ty),
        };
        self.convert(&node, ty)
    }

    /// A choice by a branch.
    fn diamond(&mut self, ty: Type) -> Value {
        let condition = self.variable(I1);
        let (arms, join) = ([self.new_block(&[]), self.new_block(&[])], self.new_block(&[ty]));
        self.line(format!("br {condition}, label %b{}, label %b{}", arms[0], arms[1]));
        for arm in arms {
            self.current = arm;
            let value = self.scope(|builder| builder.operand(ty));
            self.add_edge(join, &[value]);
            self.line(format!("br label %b{join}"));
        }
        self.current = join;
        self.blocks[join].phis[0].0.clone()
    }
}
