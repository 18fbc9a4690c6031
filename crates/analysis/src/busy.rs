//! Very busy expressions: those that every path computes before it writes any of their variables.
//!
//! Temporaries are seen through, so loading `a` and `b` and adding them is the expression `a + b` wherever it is done.

use regatta_graph::dataflow::{Confluence, Direction};
use regatta_ir::{Op, Shape, Type, Value};

use crate::facts::{Fact, gather};
use crate::{Facts, TooLarge, Variable, Variables};

/// Deeper expressions are not followed, which keeps each one small.
const MAX_DEPTH: u32 = 3;

/// A computation from variables and constants alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    /// The last operation.
    pub op: Op,
    /// The type of its result.
    pub ty: Type,
    /// Its arguments.
    pub operands: Vec<Operand>,
}

/// An argument in an [`Expression`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A constant's operation and type.
    Constant(Op, Type),
    /// What a variable holds.
    Variable(Variable),
    /// A temporary.
    Inner(Expression),
}

/// The backward, must problem in which computing an expression generates it, and writing one of its variables kills it.
pub fn very_busy_expressions(variables: &Variables) -> Result<Facts<Expression>, TooLarge> {
    gather(variables, (Direction::Backward, Confluence::Must), Vec::new(), |statement| {
        expression(variables, statement, statement, MAX_DEPTH)
    })
}

/// What `value` computes, in terms of the variables as they are just before `statement`.
fn expression(variables: &Variables, value: Value, statement: Value, depth: u32) -> Option<Expression> {
    let func = variables.func;
    if depth == 0
        || !matches!(func[value].op.shape(), Shape::Int(_) | Shape::Float(_) | Shape::Conversion | Shape::Pure)
    {
        return None;
    }
    let operand = |&arg: &Value| match variables.holding(arg, statement) {
        Some(variable) => Some(Operand::Variable(variable)),
        None if func[arg].op.is_constant() => Some(Operand::Constant(func[arg].op, func[arg].ty)),
        None => expression(variables, arg, statement, depth - 1).map(Operand::Inner),
    };
    let operands = func.args(value).iter().map(operand).collect::<Option<_>>()?;
    Some(Expression { op: func[value].op, ty: func[value].ty, operands })
}

impl Fact for Expression {
    fn variables(&self) -> Vec<Variable> {
        let of_operand = |operand: &Operand| match operand {
            Operand::Constant(..) => Vec::new(),
            Operand::Variable(variable) => vec![*variable],
            Operand::Inner(inner) => inner.variables(),
        };
        self.operands.iter().flat_map(of_operand).collect()
    }
}
