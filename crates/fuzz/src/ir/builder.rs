//! The state of one random function: its blocks so far, and the pool of values that dominate the current point.

use std::collections::BTreeSet;
use std::fmt;

use regatta_testkit::Target;

use super::Style;
use super::trees::WIDTHS;
use super::types::{Scalar, Type, list};
use crate::dice::Dice;

/// A register or a constant. It is displayed with its type, as most operands are written.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub text: String,
}

impl Value {
    pub fn splat(ty: Type, lane: impl fmt::Display) -> Self {
        Self { ty, text: ty.splat(lane) }
    }

    pub fn zero(ty: Type) -> Self {
        Self { ty, text: "zeroinitializer".into() }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

#[derive(Default)]
pub struct Block {
    /// Each phi's result and incoming pairs.
    pub phis: Vec<(Value, Vec<String>)>,
    pub body: String,
}

struct Pooled {
    value: Value,
    used: bool,
}

pub struct Builder<'a> {
    pub name: String,
    pub dice: &'a mut Dice,
    /// Declarations, globals and helper functions, shared by the module.
    pub definitions: &'a mut BTreeSet<String>,
    pub blocks: Vec<Block>,
    pub current: usize,
    /// How many slots of the output are taken.
    pub slots: u32,
    /// Whether to use types that need legalising.
    pub exotic: bool,
    pub target: Target,
    /// The few types that most of this function's values have, so that they meet each other.
    palette: Vec<Type>,
    /// The chance that a value which already has a user is also kept alive to the end of its scope.
    pressure: u32,
    /// How many more levels of new nodes an operand may have below it.
    pub growth: u32,
    pool: Vec<Pooled>,
    names: u32,
}

impl<'a> Builder<'a> {
    pub fn new(name: String, target: Target, dice: &'a mut Dice, definitions: &'a mut BTreeSet<String>) -> Self {
        let (exotic, vectors) = (dice.percent(60), dice.pick(&[0, 0, 70]));
        let palette = (0..dice.range(1..=4))
            .map(|_| match Scalar::random(dice, exotic, target) {
                scalar if dice.percent(vectors) => Type::random_vector(dice, scalar, exotic),
                scalar => Type { scalar, lanes: None },
            })
            .collect();
        let (pressure, blocks, pool) = (dice.pick(&[0, 20, 90]), vec![Block::default()], Vec::new());
        Self {
            name,
            dice,
            definitions,
            blocks,
            current: 0,
            slots: 0,
            exotic,
            target,
            palette,
            pressure,
            growth: 0,
            pool,
            names: 0,
        }
    }

    /// Generates the whole function.
    pub fn body(&mut self, style: Style) {
        self.open_scratch();
        match style {
            Style::Mixed => self.scope(|builder| builder.statements(0)),
            Style::Trees => {
                (self.palette, self.exotic, self.pressure) = (WIDTHS.map(Type::int).into(), false, self.pressure / 5);
                self.scope(Self::forest);
            }
        }
        self.close_scratch();
        self.line("ret void");
    }

    pub fn finish(self) -> String {
        let mut text = format!("\ndefine void @{}(ptr %in, ptr %out) {{\n", self.name);
        for (index, block) in self.blocks.iter().enumerate() {
            text += &format!("b{index}:\n");
            for (Value { ty, text: name }, incoming) in &block.phis {
                text += &format!("  {name} = phi {ty} {}\n", list(incoming));
            }
            text += &block.body;
        }
        text + "}\n"
    }

    /// Generates one operation, with whatever it takes to make its operands safe, and pools the result.
    pub fn operation(&mut self) {
        let ty = self.any_type();
        let result = match self.dice.below(20) {
            0 | 1 => self.memory_operation(ty),
            2 => self.aggregate_operation(ty),
            3 | 4 => self.selection(ty),
            5..=7 => {
                let value = self.variable(ty);
                let scalar = Scalar::random(self.dice, self.exotic, self.target);
                let to = ty.with(scalar).shortened();
                if to.lanes == ty.lanes { self.convert(&value, to) } else { self.bitcast(&value) }
            }
            8..=11 if ty.lanes.is_some() => self.vector_operation(ty),
            _ if ty.is_float() => self.float_operation(ty),
            _ => self.integer_operation(ty),
        };
        self.keep(result);
    }

    /// A type from the palette, or now and then that of any live value.
    pub fn any_type(&mut self) -> Type {
        if self.pool.is_empty() || self.dice.percent(75) {
            return self.dice.pick(&self.palette);
        }
        self.pool[self.dice.below(self.pool.len() as u32) as usize].value.ty.shortened()
    }

    /// An operand, perhaps a constant.
    pub fn operand(&mut self, ty: Type) -> Value {
        if self.dice.percent(25) { Value { ty, text: ty.constant(self.dice) } } else { self.variable(ty) }
    }

    /// An operand that is no constant. Preferring the newest one without a user grows the trees that selection tiles.
    pub fn variable(&mut self, ty: Type) -> Value {
        if self.growth > 0 && matches!(ty, Type { scalar: Scalar::Int(_), lanes: None }) && self.dice.percent(75) {
            self.growth -= 1;
            let value = self.tree(ty);
            self.growth += 1;
            self.pool.push(Pooled { value: value.clone(), used: true });
            return value;
        }
        let candidates: Vec<_> = (0..self.pool.len()).filter(|&index| self.pool[index].value.ty == ty).collect();
        if candidates.is_empty() || self.dice.percent(15) {
            return self.new_variable(ty);
        }
        let unused = candidates.iter().rfind(|&&index| !self.pool[index].used).filter(|_| self.dice.percent(60));
        let index = unused.copied().unwrap_or_else(|| self.dice.pick(&candidates));
        self.pool[index].used = true;
        self.pool[index].value.clone()
    }

    fn new_variable(&mut self, ty: Type) -> Value {
        let other = self.pool.iter().rfind(|entry| entry.value.ty.lanes == ty.lanes && entry.value.ty != ty);
        let value = match other.map(|entry| entry.value.clone()) {
            Some(other) if self.dice.percent(30) => self.convert(&other, ty),
            _ => self.input(ty),
        };
        self.pool.push(Pooled { value: value.clone(), used: true });
        value
    }

    /// Lets later operations use `value`, and sees that it reaches the output.
    pub fn keep(&mut self, value: Value) {
        self.pool.push(Pooled { value, used: false });
    }

    /// Runs `generate`, then writes out the values that it pooled and withdraws them.
    pub fn scope<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.pool.len();
        let result = generate(self);
        for Pooled { value, used } in self.pool.split_off(start) {
            if !used || self.dice.percent(self.pressure) {
                self.observe(&value);
            }
        }
        result
    }

    /// Converts each lane's value.
    pub fn convert(&mut self, value: &Value, to: Type) -> Value {
        let (signed, wider) = (self.dice.percent(50), to.width() > value.ty.width());
        let opcode = match (value.ty.is_float(), to.is_float()) {
            _ if value.ty == to => return value.clone(),
            // LLVM 22 cannot compile these for AArch64.
            (true, false) if to.width() > 128 && self.target == Target::Aarch64 => {
                let narrower = self.float_to_integer(value, to.with_width(128), signed);
                return self.convert(&narrower, to);
            }
            (true, false) => return self.float_to_integer(value, to, signed),
            // LLVM 22 gets these wrong when the top bit is set or the result overflows.
            (false, true) if value.ty.width() > 128 => {
                let narrower = self.cast("trunc", value, value.ty.with_width(128));
                return self.convert(&narrower, to);
            }
            (false, true) => ["uitofp", "sitofp"][usize::from(signed)],
            (true, true) => ["fptrunc", "fpext"][usize::from(wider)],
            (false, false) if wider => ["zext", "sext"][usize::from(signed)],
            (false, false) => "trunc",
        };
        self.cast(opcode, value, to)
    }

    pub fn line(&mut self, text: impl fmt::Display) {
        self.blocks[self.current].body += &format!("  {text}\n");
    }

    pub fn new_name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    /// Emits an instruction and returns its result's name.
    pub fn assign(&mut self, instruction: impl fmt::Display) -> String {
        let name = format!("%{}", self.new_name());
        self.line(format!("{name} = {instruction}"));
        name
    }

    pub fn emit(&mut self, ty: Type, instruction: impl fmt::Display) -> Value {
        Value { ty, text: self.assign(instruction) }
    }

    pub fn binary(&mut self, opcode: &str, left: &Value, right: &Value) -> Value {
        self.emit(left.ty, format!("{opcode} {left}, {}", right.text))
    }

    pub fn with_constant(&mut self, opcode: &str, left: &Value, right: impl fmt::Display) -> Value {
        self.binary(opcode, left, &Value::splat(left.ty, right))
    }

    pub fn cast(&mut self, opcode: &str, value: &Value, to: Type) -> Value {
        self.emit(to, format!("{opcode} {value} to {to}"))
    }

    pub fn compare(&mut self, predicate: &str, left: &Value, right: &Value) -> Value {
        let opcode = if left.ty.is_float() { "fcmp" } else { "icmp" };
        self.emit(left.ty.with_width(1), format!("{opcode} {predicate} {left}, {}", right.text))
    }

    pub fn select(&mut self, condition: &Value, then: &Value, otherwise: &Value) -> Value {
        self.emit(then.ty, format!("select {condition}, {then}, {otherwise}"))
    }

    /// Declares an intrinsic that is overloaded on the types `overloads`, and returns the text of a call to it.
    pub fn call(&mut self, result: impl fmt::Display, name: &str, overloads: &[Type], arguments: &[&Value]) -> String {
        let suffixes: String = overloads.iter().map(|ty| format!(".{}", ty.suffix())).collect();
        let callee = format!("{result} @llvm.{name}{suffixes}");
        self.definitions.insert(format!("declare {callee}({})\n", list(arguments.iter().map(|value| value.ty))));
        format!("call {callee}({})", list(arguments))
    }

    /// Calls an intrinsic whose result has the type of its first argument.
    pub fn intrinsic(&mut self, name: &str, arguments: &[&Value]) -> Value {
        self.overloaded(arguments[0].ty, name, &[arguments[0].ty], arguments)
    }

    pub fn overloaded(&mut self, result: Type, name: &str, overloads: &[Type], arguments: &[&Value]) -> Value {
        let call = self.call(result, name, overloads, arguments);
        self.emit(result, call)
    }
}
