//! Inline assembly and the target's own intrinsics, whose meaning only the target knows.
//!
//! A target may name the operation that a template is. It may also let an intrinsic have vectors that are shorter or
//! longer than a register, which then becomes the same intrinsic on each register of them. All else must be legal already.

use regatta_ir::edit::replace;
use regatta_ir::{Op, Type, Value};
use smallvec::{SmallVec, smallvec};

use crate::legal::{has_machine_lanes, is_legal};
use crate::lowering::{Lowering, Parts};
use crate::vector::{Layout, register_of};

impl Lowering<'_> {
    /// Returns what replaces `value`, or else `value` itself.
    pub fn opaque(&mut self, value: Value) -> Value {
        if let Some(operation) = self.as_operation(value) {
            return operation;
        }
        let (func, module) = (&*self.builder.func, self.module);
        let results = func.results(value).map(|(_, result)| result);
        let values = func.args(value).iter().copied().chain([value]).chain(results);
        let illegal: SmallVec<[Type; 4]> = values.map(|value| func[value].ty).filter(|&ty| !is_legal(ty)).collect();
        let Some(&first) = illegal.first() else { return value };
        let what = if let Op::Intrinsic { name, .. } = func[value].op {
            let name = &*module.symbols[name].name;
            let suits = |&ty: &Type| ty.is_vector() && has_machine_lanes(ty) && self.target.splits_intrinsic(name, ty);
            if illegal.iter().all(suits)
                && let Some(result) = self.on_each_register(value)
            {
                return result;
            }
            format!("the intrinsic `{}`", name.escape_debug())
        } else {
            "inline assembly".to_owned()
        };
        self.fail(format!("{what} is not supported with a value of type {first}"));
        value
    }

    /// Adds the operation that the assembly `value` is, if it is one, and gives that to the users of its result.
    fn as_operation(&mut self, value: Value) -> Option<Value> {
        let func = &*self.builder.func;
        let Op::Asm(index) = func[value].op else { return None };
        let (assembly, args) = (&func.assembly[index as usize], Parts::from(func.args(value)));
        let (op, ty) = self.target.meaning_of(&assembly.template)?;
        let arity = if let Op::Math(function) = op { function.arity() } else { 1 };
        let fits = assembly.constraints.split(',').nth(1) == Some("0")
            && assembly.results[..] == [ty]
            && args.len() == arity
            && args.iter().all(|&arg| func[arg].ty == ty);
        let result = func.results(value).next();
        let operation = fits.then(|| self.op(op, ty, &args))?;
        result.into_iter().for_each(|(_, result)| replace(self.builder.func, result, operation));
        Some(operation)
    }

    /// An argument that fits one register serves every register of the result. Any other must have as many as the result.
    fn on_each_register(&mut self, intrinsic: Value) -> Option<Value> {
        let (op, ty, args) =
            (self.builder.func[intrinsic].op, self.ty(intrinsic), Parts::from(self.builder.func.args(intrinsic)));
        let columns: SmallVec<[Parts; 3]> = args.iter().map(|&arg| self.in_whole_registers(arg)).collect();
        let count = ty.bits().div_ceil(128).max(1) as usize;
        if columns.iter().any(|column| column.len() != 1 && column.len() != count) {
            return None;
        }
        let apply = |index: usize| {
            let args: Parts = columns.iter().map(|column| column[index % column.len()]).collect();
            self.builder.inst(op, if ty.is_vector() { register_of(ty) } else { ty }, &args)
        };
        let mut parts: Parts = (0..count).map(apply).collect();
        if ty.is_vector() && Layout::of(ty) == Layout::Scalars {
            parts[0] = self.extract(parts[0], 0);
        }
        Some(self.join(ty, &parts))
    }

    /// The registers of `value`. Even a vector of one lane, which is otherwise a scalar, gets a vector register.
    fn in_whole_registers(&mut self, value: Value) -> Parts {
        let ty = self.ty(value);
        if !ty.is_vector() || Layout::of(ty) == Layout::Packed {
            return self.parts(value);
        }
        let lane = self.extract(value, 0);
        smallvec![self.splat(register_of(ty), lane)]
    }
}
