//! The builder that the rules use. Every method takes and gives values of any type, and legalises whatever it adds.

use regatta_ir::{CallFlags, Facts, FloatCond, IntCond, Op, Type, Value};

use crate::legal::{is_core, is_legal};
use crate::lowering::{Lowering, Parts};
use crate::registers::register_types;

impl Lowering<'_> {
    pub fn ty(&self, value: Value) -> Type {
        self.builder.ty(value)
    }

    /// Adds an operation, or the legal ones that do its work.
    pub fn op(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.op_with(op, ty, args, Facts::empty())
    }

    /// The same, with facts.
    pub fn op_with(&mut self, op: Op, ty: Type, args: &[Value], facts: Facts) -> Value {
        if let Some(folded) = self.fold(op, ty, args) {
            return folded;
        }
        let value = self.builder.inst(op, ty, args);
        self.builder.func[value].facts = facts;
        let new = if is_core(self.builder.func, value) { value } else { self.lower(value) };
        if new != value {
            self.builder.func.remove(value);
        }
        new
    }

    /// Adds an operation on legal types only if the target takes it as it is.
    pub fn try_op(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let value = self.builder.inst(op, ty, args);
        if is_core(self.builder.func, value) || self.is_selectable(value) {
            return Some(value);
        }
        self.builder.func.remove(value);
        None
    }

    pub fn constant(&mut self, ty: Type, bits: i64) -> Value {
        self.builder.constant(ty, bits)
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.builder.leaf(Op::Undef, ty)
    }

    /// The integer with only its top bit set.
    pub fn sign_bit(&mut self, ty: Type) -> Value {
        let top = i64::from(ty.lane_bits()) - 1;
        if top < 64 {
            return self.constant(ty, 1 << top);
        }
        let one = self.constant(ty, 1);
        self.binary_constant(Op::Shl, one, top)
    }

    /// The value of type `ty` that is held as `parts`.
    pub fn join(&mut self, ty: Type, parts: &[Value]) -> Value {
        if is_legal(ty) { parts[0] } else { self.builder.func.new_node(Op::Split, ty, parts, self.builder.position) }
    }

    pub fn unary(&mut self, op: Op, value: Value) -> Value {
        self.op(op, self.ty(value), &[value])
    }

    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.op(op, self.ty(left), &[left, right])
    }

    pub fn binary_constant(&mut self, op: Op, left: Value, right: impl Into<i64>) -> Value {
        let right = self.constant(self.ty(left), right.into());
        self.binary(op, left, right)
    }

    pub fn not(&mut self, value: Value) -> Value {
        self.binary_constant(Op::Xor, value, -1)
    }

    pub fn negate(&mut self, value: Value) -> Value {
        let zero = self.constant(self.ty(value), 0);
        self.binary(Op::Sub, zero, value)
    }

    /// All ones if `value` is negative, and zero if not.
    pub fn sign_mask(&mut self, value: Value) -> Value {
        self.binary_constant(Op::AShr, value, self.ty(value).lane_bits() - 1)
    }

    /// Negates `value` where `mask` is all ones.
    pub fn negate_where(&mut self, mask: Value, value: Value) -> Value {
        let flipped = self.binary(Op::Xor, value, mask);
        self.binary(Op::Sub, flipped, mask)
    }

    pub fn compare(&mut self, cond: IntCond, left: Value, right: Value) -> Value {
        self.op(Op::ICmp(cond), self.ty(left).with_lane(Type::I1), &[left, right])
    }

    pub fn compare_constant(&mut self, cond: IntCond, left: Value, right: i64) -> Value {
        let right = self.constant(self.ty(left), right);
        self.compare(cond, left, right)
    }

    pub fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Value {
        self.op(Op::FCmp(cond), self.ty(left).with_lane(Type::I1), &[left, right])
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.op(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    /// Applies the conversion `op`, unless `value` already has the type `ty`.
    pub fn convert(&mut self, op: Op, value: Value, ty: Type) -> Value {
        if self.ty(value) == ty { value } else { self.op(op, ty, &[value]) }
    }

    pub fn cast(&mut self, value: Value, ty: Type) -> Value {
        self.convert(Op::Bitcast, value, ty)
    }

    /// Brings an integer to the width of `ty`, truncating it or applying `extension` as needed.
    pub fn resize(&mut self, value: Value, ty: Type, extension: Op) -> Value {
        let narrows = ty.lane_bits() < self.ty(value).lane_bits();
        self.convert(if narrows { Op::Trunc } else { extension }, value, ty)
    }

    /// Combines `values`, of which there is at least one, from first to last.
    pub fn combine(&mut self, op: Op, values: &[Value]) -> Value {
        values[1..].iter().fold(values[0], |total, &value| self.binary(op, total, value))
    }

    /// Calls a routine of the runtime, whose arguments are few enough to travel in registers.
    pub fn call(&mut self, name: &str, args: &[Value], result: Type) -> Value {
        let args: Parts = args.iter().flat_map(|&arg| self.registers(arg)).collect();
        let types = register_types(result);
        let callee = self.routine(name);
        let call = self.builder.call(callee, &args, &types, CallFlags::NO_UNWIND | CallFlags::WILL_RETURN);
        let results: Parts =
            types.iter().enumerate().map(|(index, &ty)| self.builder.result(call, index, ty)).collect();
        if results.is_empty() { call } else { self.assemble(result, &mut results.into_iter()) }
    }

    /// The address of a routine of the runtime.
    pub fn routine(&mut self, name: &str) -> Value {
        self.builder.leaf(Op::Address(self.module.runtime(name), 0), Type::PTR)
    }
}
