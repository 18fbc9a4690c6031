//! Operations on integers and vectors of them.

use regatta_testkit::Target;

use super::builder::{Builder, Value};
use super::types::{I1, Type, integer_constant};

pub const PREDICATES: &[&str] = &["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

impl Builder<'_> {
    pub fn integer_operation(&mut self, ty: Type) -> Value {
        let (left, right) = self.operand_pair(ty);
        match self.dice.below(22) {
            0..=6 => {
                let opcode = self.dice.pick(&["add", "sub", "mul", "and", "or", "xor"]);
                self.binary(opcode, &left, &right)
            }
            7..=9 => self.shift(&left, &right),
            10 | 11 => self.division(&left, &right),
            12 | 13 => self.bit_intrinsic(&left),
            14 | 15 => {
                let saturating = ["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"];
                let name = self.dice.pick(&[["smin", "smax", "umin", "umax"], saturating].concat());
                self.intrinsic(name, &[&left, &right])
            }
            // LLVM 22 cannot reduce the amount at other widths.
            16 if ty.width() <= 128 || ty.width().is_power_of_two() => {
                let (name, amount) = (self.dice.pick(&["fshl", "fshr"]), self.operand(ty));
                let low = if self.dice.percent(50) { &left } else { &right };
                self.intrinsic(name, &[&left, low, &amount])
            }
            17 => {
                let [value, overflowed] = self.with_overflow(&left, &right);
                self.keep(overflowed);
                value
            }
            18 => {
                let (name, result) = (self.dice.pick(&["scmp", "ucmp"]), ty.with_width(self.dice.pick(&[2, 8, 32])));
                self.overloaded(result, name, &[result, ty], &[&left, &right])
            }
            19 if ty.width() <= 64 => self.high_product(&left, &right),
            20 if ty.width() >= 8 => self.with_flags(&left, &right),
            _ => {
                let scale = self.dice.below(ty.width().min(4));
                let scaled = self.with_constant("shl", &left, scale);
                let sum = self.binary("add", &scaled, &right);
                self.emit(ty, format!("freeze {sum}"))
            }
        }
    }

    /// Two operands, at most one of them constant.
    pub fn operand_pair(&mut self, ty: Type) -> (Value, Value) {
        let (variable, any) = (self.variable(ty), self.operand(ty));
        if self.dice.percent(20) { (any, variable) } else { (variable, any) }
    }

    /// Reduces `value` to less than `limit`, which must not be above the number of values that its type has.
    pub fn reduced(&mut self, value: &Value, limit: u32) -> Value {
        if limit.is_power_of_two() {
            self.with_constant("and", value, limit - 1)
        } else {
            self.with_constant("urem", value, limit)
        }
    }

    fn shift(&mut self, value: &Value, amount: &Value) -> Value {
        let ty = value.ty;
        let amount = if self.dice.percent(55) {
            Value { ty, text: ty.constant_from(self.dice, |dice| dice.below(ty.width()).to_string()) }
        } else {
            self.reduced(amount, ty.width())
        };
        match self.dice.weighted(&[(6, "shl"), (6, "lshr"), (6, "ashr"), (1, "sshl.sat"), (1, "ushl.sat")]) {
            name if name.ends_with("sat") => self.intrinsic(name, &[value, &amount]),
            opcode => self.binary(opcode, value, &amount),
        }
    }

    /// The divisor is never 0, nor -1 in a signed division.
    fn division(&mut self, dividend: &Value, divisor: &Value) -> Value {
        let ty = dividend.ty;
        let signed = ty.width() > 1 && self.dice.percent(50);
        let divisor = if self.dice.percent(50) {
            let text = ty.constant_from(self.dice, |dice| match integer_constant(dice, ty.width()) {
                0 => "1".into(),
                -1 if signed => "-2".into(),
                safe => safe.to_string(),
            });
            Value { ty, text }
        } else {
            let shifted = self.with_constant("add", divisor, u8::from(signed));
            let traps = self.compare("ule", &shifted, &Value::splat(ty, u8::from(signed)));
            self.select(&traps, &Value::splat(ty, 1), divisor)
        };
        let opcode = self.dice.pick(if signed { &["sdiv", "srem"] } else { &["udiv", "urem"] });
        self.binary(opcode, dividend, &divisor)
    }

    fn bit_intrinsic(&mut self, value: &Value) -> Value {
        match self.dice.pick(&["abs", "ctlz", "cttz", "ctpop", "bitreverse", "bswap"]) {
            "bswap" if !value.ty.width().is_multiple_of(16) => self.with_constant("xor", value, -1),
            name @ ("abs" | "ctlz" | "cttz") if value.ty.width() > 2 && self.dice.percent(40) => {
                // With this bit set the value is neither zero nor the least integer, so it may be promised not to be.
                let safe = self.with_constant("or", value, 2);
                self.intrinsic(name, &[&safe, &Value::splat(I1, true)])
            }
            name @ ("abs" | "ctlz" | "cttz") => self.intrinsic(name, &[value, &Value::splat(I1, false)]),
            name => self.intrinsic(name, &[value]),
        }
    }

    /// The result, and the flag or something that depends on it.
    pub fn with_overflow(&mut self, left: &Value, right: &Value) -> [Value; 2] {
        let (ty, flag) = (left.ty, left.ty.with_width(1));
        // LLVM 22 cannot compile wider checked products.
        let operations = &["sadd", "uadd", "ssub", "usub", "smul", "umul"][..if ty.width() <= 128 { 6 } else { 4 }];
        let name = format!("{}.with.overflow", self.dice.pick(operations));
        let pair_type = format!("{{{ty}, {flag}}}");
        let call = self.call(&pair_type, &name, &[ty], &[left, right]);
        let pair = self.assign(call);
        let overflowed = self.emit(flag, format!("extractvalue {pair_type} {pair}, 1"));
        // For AArch64, LLVM 22 takes the sum for the flags when it packs a vector of them into bits.
        let is_misread = self.target == Target::Aarch64 && ty.lanes.is_some();
        let kept = if is_misread { self.select(&overflowed, left, right) } else { overflowed };
        [self.emit(ty, format!("extractvalue {pair_type} {pair}, 0")), kept]
    }

    fn high_product(&mut self, left: &Value, right: &Value) -> Value {
        let (wide, extend) = (left.ty.with_width(2 * left.ty.width()), self.dice.pick(&["zext", "sext"]));
        let [wide_left, wide_right] = [left, right].map(|value| self.cast(extend, value, wide));
        let product = self.binary("mul", &wide_left, &wide_right);
        let high = self.with_constant("lshr", &product, left.ty.width());
        self.cast("trunc", &high, left.ty)
    }

    /// An operation with flags that would give poison, on operands shaped so that the flags hold.
    fn with_flags(&mut self, left: &Value, right: &Value) -> Value {
        let ty = left.ty;
        let shift = self.dice.pick(&["lshr", "ashr"]);
        let small = self.with_constant(shift, left, 3);
        match self.dice.below(4) {
            0 => {
                let other = self.with_constant(shift, right, 2);
                self.binary(if shift == "lshr" { "add nuw nsw" } else { "sub nsw" }, &small, &other)
            }
            1 => {
                let (high, low) = (self.with_constant("shl", left, 3), self.with_constant("and", right, 7));
                self.binary("or disjoint", &high, &low)
            }
            2 => {
                let factor = self.dice.pick(&[2, 3, 4, -3]);
                let multiple = self.with_constant("mul nsw", &small, factor);
                self.with_constant("sdiv exact", &multiple, factor)
            }
            _ => self.cast(
                if shift == "lshr" { "trunc nuw" } else { "trunc nsw" },
                &small,
                ty.with_width(ty.width() - 3),
            ),
        }
    }
}
