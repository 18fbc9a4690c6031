//! Operations that move lanes or bits about.

use super::builder::{Builder, Value};
use super::types::{I8, I32, I64, Scalar, Type};

impl Builder<'_> {
    pub fn vector_operation(&mut self, ty: Type) -> Value {
        let vector = self.variable(ty);
        match self.dice.below(11) {
            0 | 1 => {
                let lane = self.lane_index(ty);
                self.emit(ty.element(), format!("extractelement {vector}, {lane}"))
            }
            2 | 3 => {
                let (element, lane) = (self.operand(ty.element()), self.lane_index(ty));
                self.emit(ty, format!("insertelement {vector}, {element}, {lane}"))
            }
            4 => {
                let element = self.variable(ty.element());
                let first = self.emit(ty, format!("insertelement {ty} poison, {element}, i64 0"));
                self.emit(ty, format!("shufflevector {first}, {ty} poison, {}", Value::zero(ty.with_width(32))))
            }
            5 => self.reduction(&vector),
            6 => self.bitcast(&vector),
            _ => self.shuffle(&vector),
        }
    }

    fn lane_index(&mut self, ty: Type) -> Value {
        if self.dice.percent(75) {
            return Value::splat(I64, self.dice.below(ty.lane_count()));
        }
        let index_type = self.dice.pick(&[I8, I32, I64]);
        let index = self.variable(index_type);
        self.reduced(&index, ty.lane_count())
    }

    fn shuffle(&mut self, first: &Value) -> Value {
        let (second, count) = (self.operand(first.ty), first.ty.lane_count());
        let lanes = self.dice.pick(&[count, count, count, count.div_ceil(2), (count * 2).min(32), 3]);
        let result = Type { lanes: Some(lanes), ..first.ty }.shortened();
        let (pattern, start) = (self.dice.below(9), self.dice.below(count));
        let half = if self.dice.percent(50) { 0 } else { count / 2 };
        let mask = (0..result.lane_count()).map(|lane| {
            let source = match pattern {
                0 => start,
                1 => start + lane,
                2 => half + lane,
                3 => count - 1 - lane % count,
                4 => half + lane / 2 + lane % 2 * count,
                5 => 2 * lane + start % 2,
                6 => lane + self.dice.below(2) * count,
                7 => self.dice.below(count),
                _ => self.dice.below(2 * count),
            };
            source % (2 * count)
        });
        let mask = Value { ty: result.with_width(32), text: result.with_width(32).vector(mask) };
        self.emit(result, format!("shufflevector {first}, {second}, {mask}"))
    }

    fn reduction(&mut self, vector: &Value) -> Value {
        let (ty, element) = (vector.ty, vector.ty.element());
        let integer = ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"];
        let operation = self.dice.pick(if ty.is_float() { &["fadd", "fmul", "fmin", "fmax"] } else { &integer[..] });
        let start = matches!(operation, "fadd" | "fmul").then(|| self.operand(element));
        let arguments: Vec<_> = start.iter().chain([vector]).collect();
        let result = self.overloaded(element, &format!("vector.reduce.{operation}"), &[ty], &arguments);
        if matches!(operation, "fmin" | "fmax") { self.with_positive_zero(&result) } else { result }
    }

    /// Reads the bits of `value` as another type. Not as `x86_fp80`, which has bit patterns that are no value.
    pub fn bitcast(&mut self, value: &Value) -> Value {
        let bits = value.ty.bits();
        let floats = [Scalar::Half, Scalar::Float, Scalar::Double, Scalar::Quad];
        let choices: Vec<_> = ([1, 8, 16, 32, 64, bits].map(Scalar::Int).into_iter().chain(floats))
            .filter(|scalar| bits.is_multiple_of(scalar.bits()) && bits / scalar.bits() <= 32 && scalar.bits() <= 256)
            .map(|scalar| Type { scalar, lanes: Some(bits / scalar.bits()).filter(|&lanes| lanes > 1) })
            .collect();
        if choices.is_empty() {
            return value.clone();
        }
        let (to, value) = (self.dice.pick(&choices), self.canonical(value));
        let result = self.cast("bitcast", &value, to);
        self.canonical(&result)
    }
}
