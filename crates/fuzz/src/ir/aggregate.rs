//! Values that travel together: through a call, or as a struct through memory or a `select`.

use super::builder::{Builder, Value};
use super::types::{Scalar, Type, list};

impl Builder<'_> {
    pub fn aggregate_operation(&mut self, first: Type) -> Value {
        let count = self.dice.pick(&[0, 1, 2, 4, 11]);
        let types: Vec<_> = [first].into_iter().chain((0..count).map(|_| self.any_type())).map(returnable).collect();
        let values: Vec<_> = types.iter().map(|&ty| self.operand(ty)).collect();
        let (fields, aggregate) =
            if self.dice.percent(60) { self.through_call(&values) } else { (types, self.through_struct(&values)) };
        let ty = struct_type(&fields);
        let mut results: Vec<_> = (fields.iter().enumerate())
            .map(|(index, &field)| self.emit(field, format!("extractvalue {ty} {aggregate}, {index}")))
            .collect();
        let last = results.pop().expect("a struct has a field");
        results.into_iter().for_each(|value| self.keep(value));
        last
    }

    /// Calls a new function that returns some of its arguments as a struct.
    fn through_call(&mut self, arguments: &[Value]) -> (Vec<Type>, String) {
        let parameters: Vec<_> = arguments
            .iter()
            .enumerate()
            .map(|(index, value)| Value { ty: value.ty, text: format!("%p{index}") })
            .collect();
        let returned: Vec<_> = (0..self.dice.range(1..=5)).map(|_| self.dice.pick(&parameters)).collect();
        let fields: Vec<_> = returned.iter().map(|value| value.ty).collect();
        let attributes: Vec<_> = arguments.iter().map(|value| self.extension(value.ty)).collect();
        let written = |values: &[Value]| {
            list(
                values
                    .iter()
                    .zip(&attributes)
                    .map(|(value, attribute)| format!("{} {attribute}{}", value.ty, value.text)),
            )
        };

        let (ty, convention) = (struct_type(&fields), self.dice.pick(&["", "fastcc "]));
        let suffix = self.new_name();
        let callee = format!("{convention}{ty} @{}.{suffix}", self.name);
        let (lines, result) = insertions(&returned, "%r");
        let body = lines.join("\n  ");
        let header = format!("define {callee}({}) noinline", written(&parameters));
        self.definitions.insert(format!("{header} {{\n  {body}\n  ret {ty} {result}\n}}\n"));
        (fields, self.assign(format!("call {callee}({})", written(arguments))))
    }

    fn extension(&mut self, ty: Type) -> &'static str {
        match ty {
            Type { scalar: Scalar::Int(..=32), lanes: None } => self.dice.pick(&["", "zeroext ", "signext "]),
            _ => "",
        }
    }

    fn through_struct(&mut self, values: &[Value]) -> String {
        let ty = struct_type(&values.iter().map(|value| value.ty).collect::<Vec<_>>());
        let name = format!("%{}", self.new_name());
        let (lines, built) = insertions(values, &name);
        lines.iter().for_each(|line| self.line(line));
        if self.dice.percent(30) {
            let condition = self.condition();
            return self.assign(format!("select {condition}, {ty} {built}, {ty} zeroinitializer"));
        }
        // Read back with the type it was written with, a value with padding bits is well defined.
        self.blocks[0].body.insert_str(0, &format!("  {name} = alloca {ty}\n"));
        self.line(format!("store {ty} {built}, ptr {name}"));
        self.assign(format!("load {ty}, ptr {name}"))
    }
}

/// When a result goes through memory, LLVM 22 packs lanes that are not whole bytes but reads them back unpacked.
fn returnable(ty: Type) -> Type {
    if ty.lanes.is_some() && !ty.is_float() { ty.in_whole_bytes() } else { ty }
}

fn struct_type(fields: &[Type]) -> String {
    format!("{{{}}}", list(fields))
}

/// The instructions that build a struct of `values`, and the name of the last.
fn insertions(values: &[Value], prefix: &str) -> (Vec<String>, String) {
    let ty = struct_type(&values.iter().map(|value| value.ty).collect::<Vec<_>>());
    let mut built = String::from("poison");
    let mut lines = Vec::new();
    for (index, value) in values.iter().enumerate() {
        lines.push(format!("{prefix}.{index} = insertvalue {ty} {built}, {value}, {index}"));
        built = format!("{prefix}.{index}");
    }
    (lines, built)
}
