//! Value numbering over the dominator tree (Briggs, Cooper and Simpson): a pure instruction that repeats one of its
//! dominators is replaced by it. A comparison that the branches above it have settled becomes a constant.

use regatta_graph::Flow;
use regatta_ir::{Block, Function, Op, Type, Value};
use rustc_hash::FxHashMap;

use crate::edit::{self, Cursor};
use crate::guards::{Guards, Known};
use crate::{Changed, FunctionPass, Unit};

/// The `gvn` pass.
#[derive(Default)]
pub struct NumberValues {
    /// The latest instruction for each expression. In preorder, one that does not dominate here never will again.
    table: FxHashMap<Expression, Value>,
    order: Vec<Block>,
    guards: Guards,
}

#[derive(PartialEq, Eq, Hash)]
struct Expression {
    op: Op,
    ty: Type,
    args: [Option<Value>; 3],
}

impl FunctionPass for NumberValues {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        // Clearing takes time in proportion to the capacity, which a larger function may have left.
        self.table.clear();
        self.table.shrink_to(2 * func.value_count());
        self.guards.reset(flow);
        self.order.clear();
        self.order.extend_from_slice(flow.cfg.preorder());
        self.order.sort_unstable_by_key(|&block| flow.dominators.subtree(block).start);
        let mut changed = false;
        for turn in 0..self.order.len() {
            let block = self.order[turn];
            let known = self.guards.enter(func, flow, block);
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                changed |= self.settle_condition(func, known, value);
                if edit::is_pure(func[value].op) && func.args(value).len() <= 3 {
                    changed |= self.number(func, flow, block, value);
                }
            }
        }
        Changed::Code.when(changed)
    }
}

impl NumberValues {
    fn settle_condition(&self, func: &mut Function, known: Known, user: Value) -> bool {
        let takes_condition = match func[user].op {
            Op::Branch | Op::Switch(_) => true,
            Op::Select | Op::ZExt | Op::SExt => func[func.arg(user, 0)].ty == Type::I1,
            _ => false,
        };
        let Some(condition) = takes_condition.then(|| func.resolve(func.arg(user, 0))) else { return false };
        let Some(bits) = self.guards.constant(func, known, condition) else { return false };
        func.args_mut(user)[0] = edit::constant(func, func[condition].ty, bits);
        true
    }

    fn number(&mut self, func: &mut Function, flow: &Flow, block: Block, value: Value) -> bool {
        let (mut op, mut args) = (func[value].op, [None; 3]);
        for (number, &arg) in args.iter_mut().zip(func.args(value)) {
            let arg = func.resolve(arg);
            let (op, ty) = (func[arg].op, func[arg].ty);
            let constant = || Expression { op, ty, args: [None; 3] };
            *number = Some(if op.is_constant() { *self.table.entry(constant()).or_insert(arg) } else { arg });
        }
        if args[0] > args[1] && (op.is_commutative() || matches!(op, Op::ICmp(_))) {
            args.swap(0, 1);
            op = if let Op::ICmp(cond) = op { Op::ICmp(cond.swapped()) } else { op };
        }
        let leader = self.table.entry(Expression { op, ty: func[value].ty, args }).or_insert(value);
        if *leader == value || !func[*leader].block().is_some_and(|home| flow.dominators.dominates(home, block)) {
            *leader = value;
            return false;
        }
        func[*leader].facts = func[*leader].facts & func[value].facts;
        edit::replace(func, value, *leader);
        true
    }
}
