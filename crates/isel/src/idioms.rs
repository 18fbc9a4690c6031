//! Ways of looking at the IR that every target's tiles share.

use regatta_ir::{IntCond, Op, Symbol, SymbolKind, TlsModel, Type, Value};

use crate::Selection;

/// An `i1` with the negations and freezes around it taken off.
#[derive(Clone, Copy)]
pub struct BareCondition {
    /// What is left.
    pub value: Value,
    /// Whether it holds when the original does not.
    pub is_negated: bool,
    /// Whether nothing else uses it, or anything that was taken off.
    pub is_only_user: bool,
}

impl Selection<'_> {
    /// What a test of `condition` should look at.
    #[inline]
    pub fn bare_condition(&self, mut value: Value) -> BareCondition {
        let (mut is_negated, mut is_only_user) = (false, true);
        for _ in 0..2 {
            is_only_user &= self.is_used_once(value);
            match (self.op(value), self.func.args(value)) {
                (Op::Xor, &[inner, one]) if self.func.constant(one) == Some(-1) => {
                    (value, is_negated) = (inner, !is_negated)
                }
                // Every user of a frozen value must see the same one, so it cannot be computed twice.
                (Op::Freeze, &[inner]) if is_only_user && self.is_in_this_loop(value) => value = inner,
                _ => break,
            }
        }
        BareCondition { value, is_negated, is_only_user: is_only_user && self.is_used_once(value) }
    }

    /// The compare of integers that `value` extends, if a test of `value` may as well be that. One of other extensions
    /// does not count, which bounds the recursion.
    #[inline]
    pub fn extended_compare(&self, value: Value) -> Option<Value> {
        let inner = (self.op(value) == Op::ZExt && self.should_absorb(value)).then(|| self.func.arg(value, 0))?;
        let is_plain = self.func.args(inner).iter().all(|&arg| self.op(arg) != Op::ZExt);
        (matches!(self.op(inner), Op::ICmp(_)) && is_plain).then_some(inner)
    }

    /// Whether `value` is a parameter of a small join, and `holds` of every argument that it receives.
    pub fn all_arguments(&self, value: Value, holds: impl Fn(Value) -> bool) -> bool {
        const MOST: usize = 8;
        let (Op::Param, Some(block)) = (self.op(value), self.func[value].block()) else { return false };
        let sources = self.flow.cfg.predecessors(block);
        let Some(index) = self.func.params(block).iter().take(MOST).position(|&param| param == value) else {
            return false;
        };
        // Shaping has made each edge with arguments the only one of its block.
        let argument = |&source| self.func.list(self.func.edges(source)[0].args)[index];
        (1..=MOST).contains(&sources.len()) && sources.iter().map(argument).all(holds)
    }

    /// A parameter that is known to be zero in this block, since its only predecessor has just tested that.
    pub(crate) fn known_zero(&self) -> Option<Value> {
        let &[before] = self.flow.cfg.predecessors(self.block) else { return None };
        let branch = self.func.last(before).filter(|&last| self.op(last) == Op::Branch)?;
        let condition = self.func.arg(branch, 0);
        let on_zero = match self.op(condition) {
            Op::ICmp(IntCond::Equal) => 0,
            Op::ICmp(IntCond::NotEqual) => 1,
            _ => return None,
        };
        let [tested, zero] = self.args(condition);
        let is_known = self.func.constant(zero) == Some(0) && self.func.edges(before)[on_zero].to == self.block;
        (is_known && self.op(tested) == Op::Param).then_some(tested)
    }

    /// A `select` of `i1`s as the [`Op::And`] or [`Op::Or`] of its condition and one more value, if it is that.
    #[inline]
    pub fn as_logic(&self, select: Value) -> Option<(Op, Value)> {
        let [_, if_true, if_false] = self.args(select);
        match (self.ty(select), self.func.constant(if_true), self.func.constant(if_false)) {
            (Type::I1, _, Some(0)) => Some((Op::And, if_true)),
            (Type::I1, Some(-1), _) => Some((Op::Or, if_false)),
            _ => None,
        }
    }

    /// A shift count without the masks and extensions that are needless where the hardware reads only its low bits.
    #[inline]
    pub fn bare_count(&self, mut count: Value) -> Value {
        let used_bits = if self.ty(count) == Type::I64 { 63 } else { 31 };
        for _ in 0..2 {
            count = match (self.op(count), self.func.args(count)) {
                (Op::ZExt | Op::SExt, &[narrow]) if self.ty(narrow) != Type::I1 && self.is_in_this_loop(count) => {
                    narrow
                }
                (Op::And, &[unmasked, mask])
                    if self.func.constant(mask).is_some_and(|mask| mask & used_bits == used_bits) =>
                {
                    unmasked
                }
                _ => break,
            };
        }
        count
    }

    /// The fastest way to a thread-local symbol that the module and the source allow.
    pub fn tls_model(&self, symbol: Symbol) -> TlsModel {
        let data = &self.module.symbols[symbol];
        let allowed = match (self.module.is_executable, data.is_local) {
            (true, true) => TlsModel::LocalExec,
            (true, false) => TlsModel::InitialExec,
            (false, _) => TlsModel::GeneralDynamic,
        };
        if let SymbolKind::ThreadLocal(asked) = data.kind { allowed.max(asked) } else { allowed }
    }
}
