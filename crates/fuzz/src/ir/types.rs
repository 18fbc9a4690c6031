//! The types that random functions use, and their constants.

use std::fmt;

use regatta_testkit::Target;

use crate::dice::Dice;

/// No value is larger than a slot of the output.
pub const SLOT_BYTES: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Int(u32),
    Half,
    Float,
    Double,
    X87,
    Quad,
    Pointer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: Option<u32>,
}

pub const I1: Type = Type::int(1);
pub const I8: Type = Type::int(8);
pub const I32: Type = Type::int(32);
pub const I64: Type = Type::int(64);
pub const POINTER: Type = Type { scalar: Scalar::Pointer, lanes: None };

impl Scalar {
    /// A random integer or float type; with `exotic`, often one that no register holds.
    pub fn random(dice: &mut Dice, exotic: bool, target: Target) -> Self {
        if !exotic || dice.percent(45) {
            let [byte, short, int, long] = [8, 16, 32, 64].map(Self::Int);
            return dice.pick(&[byte, short, int, int, long, long, Self::Float, Self::Double]);
        }
        let wide = dice.pick(&[72, 96, 128, 128, 128, 128, 129, 192, 256]);
        let [narrow, middling, wide] = [dice.range(1..=64), dice.range(65..=200), wide].map(Self::Int);
        let long_double = if target == Target::X86_64 { Self::X87 } else { Self::Quad };
        let floats = [Self::Half, long_double, Self::Quad].map(|float| (1, float));
        dice.weighted(&[&[(4, narrow), (1, middling), (3, wide), (1, Self::Int(1))], &floats[..]].concat())
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Half => 16,
            Self::Float => 32,
            Self::Double | Self::Pointer => 64,
            Self::X87 => 80,
            Self::Quad => 128,
        }
    }

    fn constant(self, dice: &mut Dice) -> String {
        match self {
            Self::Int(bits) => integer_constant(dice, bits).to_string(),
            _ => self.float_constant(dice),
        }
    }

    /// A value that every format holds exactly, so that it can be written field by field.
    fn float_constant(self, dice: &mut Dice) -> String {
        let sign = u64::from(dice.percent(30));
        let (power, any_fraction) = (u64::from(dice.below(16)), dice.bits() >> 54);
        let kind = dice.below(12);
        let exponent = |bias: u64| match kind {
            0 => 0,
            1 | 2 => 2 * bias + 1,
            _ => bias + power - 4,
        };
        let fraction = match kind {
            0 | 1 | 3..=5 => 0,
            2 => 1 << 9,
            _ => any_fraction,
        };
        match self {
            Self::Half => format!("0xH{:04X}", sign << 15 | exponent(15) << 10 | fraction),
            Self::X87 => {
                format!("0xK{:04X}{:016X}", sign << 15 | exponent(16383), u64::from(kind != 0) << 63 | fraction << 53)
            }
            Self::Quad => format!("0xL{:016X}{:016X}", 0, sign << 63 | exponent(16383) << 48 | fraction << 38),
            _ => format!("0x{:016X}", sign << 63 | exponent(1023) << 52 | fraction << 42),
        }
    }

    /// The quiet NaN with no payload.
    pub fn nan(self) -> &'static str {
        match self {
            Self::Half => "0xH7E00",
            Self::X87 => "0xK7FFFC000000000000000",
            Self::Quad => "0xL00000000000000007FFF800000000000",
            _ => "0x7FF8000000000000",
        }
    }
}

/// A signed value of `bits` bits, likely to be one that instruction selection treats specially.
pub fn integer_constant(dice: &mut Dice, bits: u32) -> i128 {
    let bits = bits.min(128);
    let power = 1i128 << dice.below(bits);
    let value = match dice.below(9) {
        0 => i128::from(dice.below(3)) - 1,
        1 | 2 => dice.below(20).into(),
        3 => power,
        4 => power.wrapping_sub(1),
        5 => power.wrapping_neg(),
        6 => dice.pick(&[0x7f, 0x80, 0xff, 0xffff, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff, -0x80, -0x8000_0000]),
        7 => (1i128 << (bits - 1)).wrapping_sub(dice.below(2).into()),
        _ => (i128::from(dice.bits()) << 64 | i128::from(dice.bits())) >> dice.below(128),
    };
    value << (128 - bits) >> (128 - bits)
}

impl Type {
    pub const fn int(bits: u32) -> Self {
        Self { scalar: Scalar::Int(bits), lanes: None }
    }

    /// A vector of `scalar`: one register's worth, or with `exotic` often any other length.
    pub fn random_vector(dice: &mut Dice, scalar: Scalar, exotic: bool) -> Self {
        let natural = (128 / scalar.bits()).clamp(1, 16);
        let wanted = if exotic { dice.pick(&[natural, natural * 2, 1, 2, 2, 3, 4, 4, 5, 7, 8, 16]) } else { natural };
        Self { scalar, lanes: Some(wanted) }.shortened()
    }

    /// The nearest type that may be used: one that fits a slot, and is no vector of `x86_fp80`.
    pub fn shortened(self) -> Self {
        let most = SLOT_BYTES / self.scalar.bits().div_ceil(8);
        // LLVM 22 does not extend a lone lane of an odd width before signed operations.
        let least = if self.width().is_power_of_two() && self.width() >= 8 { 1 } else { 2 };
        Self { lanes: self.lanes.filter(|_| self.scalar != Scalar::X87).map(|lanes| lanes.clamp(least, most)), ..self }
    }

    pub fn is_float(self) -> bool {
        !matches!(self.scalar, Scalar::Int(_) | Scalar::Pointer)
    }

    /// The width of one lane.
    pub fn width(self) -> u32 {
        self.scalar.bits()
    }

    pub fn lane_count(self) -> u32 {
        self.lanes.unwrap_or(1)
    }

    pub fn bits(self) -> u32 {
        self.width() * self.lane_count()
    }

    pub fn element(self) -> Self {
        Self { lanes: None, ..self }
    }

    /// The same shape, with other lanes.
    pub fn with(self, scalar: Scalar) -> Self {
        Self { scalar, ..self }
    }

    pub fn with_width(self, bits: u32) -> Self {
        self.with(Scalar::Int(bits))
    }

    /// The integer type with no padding bits that holds this one.
    pub fn in_whole_bytes(self) -> Self {
        self.with_width(self.width().next_multiple_of(8))
    }

    pub fn constant(self, dice: &mut Dice) -> String {
        self.constant_from(dice, |dice| self.scalar.constant(dice))
    }

    /// A constant whose lanes come from `lane`, and are often all the same.
    pub fn constant_from(self, dice: &mut Dice, lane: impl Fn(&mut Dice) -> String) -> String {
        match self.lanes {
            Some(lanes) if dice.percent(50) => self.vector((0..lanes).map(|_| lane(dice))),
            _ => self.splat(lane(dice)),
        }
    }

    pub fn splat(self, lane: impl fmt::Display) -> String {
        self.lanes.map_or(lane.to_string(), |lanes| self.vector((0..lanes).map(|_| &lane)))
    }

    pub fn vector(self, lanes: impl Iterator<Item = impl fmt::Display>) -> String {
        format!("<{}>", list(lanes.map(|lane| format!("{} {lane}", self.element()))))
    }

    /// The type as it appears in an intrinsic's name.
    pub fn suffix(self) -> String {
        let lanes = self.lanes.map(|lanes| format!("v{lanes}")).unwrap_or_default();
        match self.scalar {
            Scalar::Int(bits) => format!("{lanes}i{bits}"),
            Scalar::Pointer => format!("{lanes}p0"),
            float => format!("{lanes}f{}", float.bits()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.lanes, self.scalar) {
            (Some(lanes), _) => write!(f, "<{lanes} x {}>", self.element()),
            (_, Scalar::Int(bits)) => write!(f, "i{bits}"),
            (_, Scalar::Half) => f.write_str("half"),
            (_, Scalar::Float) => f.write_str("float"),
            (_, Scalar::Double) => f.write_str("double"),
            (_, Scalar::X87) => f.write_str("x86_fp80"),
            (_, Scalar::Quad) => f.write_str("fp128"),
            (_, Scalar::Pointer) => f.write_str("ptr"),
        }
    }
}

/// `items` with commas between them.
pub fn list(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
