//! Tests of a three-way comparison, as tests of what it compares.
//!
//! C++'s `<=>`, Rust's `cmp` and a short `memcmp` all come as `(a > b) - (a < b)`. Mostly that number is made only to be
//! taken apart again by a switch or a compare.

use regatta_ir::{Function, IntCond, Op, Value};

/// The number -1, 0 or 1.
#[derive(Clone, Copy)]
pub struct ThreeWay {
    /// [`IntCond::Greater`] or [`IntCond::Above`].
    greater: IntCond,
    compared: [Value; 2],
}

impl ThreeWay {
    pub fn of(func: &Function, value: Value) -> Option<ThreeWay> {
        let (Op::Sub, &[minuend, subtrahend]) = (func[value].op, func.args(value)) else { return None };
        let extended = |each: Value| (func[each].op == Op::ZExt).then(|| func.arg(each, 0));
        let (above, below) = (extended(minuend)?, extended(subtrahend)?);
        let Op::ICmp(greater @ (IntCond::Greater | IntCond::Above)) = func[above].op else { return None };
        let is_opposite = func[below].op == Op::ICmp(greater.swapped()) && func.args(below) == func.args(above);
        is_opposite.then(|| ThreeWay { greater, compared: [0, 1].map(|index| func.arg(above, index)) })
    }

    /// The condition on what is compared that holds just when `self cond constant` does, if that is not always or never.
    fn test(self, cond: IntCond, constant: i64) -> Option<IntCond> {
        let (greater, less) = (self.greater, self.greater.swapped());
        let conds = [less, less.negated(), greater, greater.negated(), IntCond::Equal, IntCond::NotEqual];
        let agrees =
            |direct: &IntCond| (-1..=1_i64).all(|order| direct.admits(order.cmp(&0)) == cond.holds(order, constant));
        conds.into_iter().find(agrees)
    }

    /// Makes the instruction `user` such a test, if it compares `value`, which is this number, with a constant.
    pub fn bypass(self, func: &mut Function, value: Value, user: Value) -> Option<()> {
        let (Op::ICmp(cond), &[left, right]) = (func[user].op, func.args(user)) else { return None };
        func[user].op = Op::ICmp(self.test(cond, func.constant(right).filter(|_| left == value)?)?);
        func.set_args(user, &self.compared);
        Some(())
    }
}
