//! The types of values.

use std::fmt;

/// An integer or float of some width, a vector of those, or nothing.
///
/// The width is in the low 16 bits, the lane count (zero for a scalar) in the next 15, and the top bit marks floats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Type(u32);

const FLOAT: u32 = 1 << 31;
const LANES: u32 = 0x7fff << 16;

impl Type {
    /// No value.
    pub const VOID: Type = Type(0);
    /// A truth value.
    pub const I1: Type = Type::int(1);
    /// An integer of 8 bits.
    pub const I8: Type = Type::int(8);
    /// An integer of 16 bits.
    pub const I16: Type = Type::int(16);
    /// An integer of 32 bits.
    pub const I32: Type = Type::int(32);
    /// An integer of 64 bits.
    pub const I64: Type = Type::int(64);
    /// An integer of 128 bits.
    pub const I128: Type = Type::int(128);
    /// An address, which is the same type as [`Type::I64`].
    pub const PTR: Type = Type::I64;
    /// IEEE half precision.
    pub const F16: Type = Type(FLOAT | 16);
    /// C's `float`.
    pub const F32: Type = Type(FLOAT | 32);
    /// C's `double`.
    pub const F64: Type = Type(FLOAT | 64);
    /// The x87's extended precision.
    pub const F80: Type = Type(FLOAT | 80);
    /// IEEE quadruple precision.
    pub const F128: Type = Type(FLOAT | 128);
    /// Sixteen lanes of 8 bits.
    pub const I8X16: Type = Type::I8.by(16);
    /// Eight lanes of 16 bits.
    pub const I16X8: Type = Type::I16.by(8);
    /// Four lanes of 32 bits.
    pub const I32X4: Type = Type::I32.by(4);
    /// Two lanes of 64 bits.
    pub const I64X2: Type = Type::I64.by(2);
    /// Four lanes of `float`.
    pub const F32X4: Type = Type::F32.by(4);
    /// Two lanes of `double`.
    pub const F64X2: Type = Type::F64.by(2);
}

impl Type {
    /// The widest integer.
    pub const MAX_BITS: u32 = 4096;
    /// The most lanes in a vector.
    pub const MAX_LANES: u32 = 4096;

    /// The type as a number, for packing it into something else.
    #[inline]
    pub const fn to_code(self) -> u32 {
        self.0
    }

    /// The type that [`Type::to_code`] gave `code` for.
    #[inline]
    pub const fn from_code(code: u32) -> Type {
        Type(code)
    }

    /// The integer of `bits` bits.
    #[inline]
    pub const fn int(bits: u32) -> Type {
        debug_assert!(bits > 0 && bits <= 0xffff);
        Type(bits)
    }

    /// A vector of `lanes` of this type's lane.
    #[inline]
    pub const fn by(self, lanes: u32) -> Type {
        debug_assert!(lanes > 0 && lanes <= 0x7fff);
        Type(self.lane().0 | lanes << 16)
    }

    /// The type of one lane; a scalar is its own lane.
    #[inline]
    pub const fn lane(self) -> Type {
        Type(self.0 & !LANES)
    }

    /// The same shape, scalar or vector, with another type of lane.
    #[inline]
    pub const fn with_lane(self, lane: Type) -> Type {
        Type(self.0 & LANES | lane.lane().0)
    }

    /// The integer type of the same shape and width.
    #[inline]
    pub const fn as_int(self) -> Type {
        Type(self.0 & !FLOAT)
    }

    /// The number of lanes; one for a scalar.
    #[inline]
    pub const fn lanes(self) -> u32 {
        if self.is_vector() { (self.0 & LANES) >> 16 } else { 1 }
    }

    /// The width of one lane.
    #[inline]
    pub const fn lane_bits(self) -> u32 {
        self.0 & 0xffff
    }

    /// The width of the whole value.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.lane_bits() * self.lanes()
    }

    /// The bytes that a load or store touches.
    #[inline]
    pub const fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    /// Whether this is a vector, if only of one lane.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.0 & LANES != 0
    }

    /// Whether the lanes are floats.
    #[inline]
    pub const fn is_float(self) -> bool {
        self.0 & FLOAT != 0
    }

    /// Whether the lanes are integers.
    #[inline]
    pub const fn is_int(self) -> bool {
        self.0.cast_signed() > 0
    }

    /// Whether this is an integer and no vector.
    #[inline]
    pub const fn is_scalar_int(self) -> bool {
        self.0.wrapping_sub(1) < 0xffff
    }

    /// Whether this is a scalar integer of at most 64 bits, which one `i64` can hold.
    #[inline]
    pub const fn is_small_int(self) -> bool {
        self.0.wrapping_sub(1) < 64
    }

    /// Whether an access to it can be atomic: it is a scalar of a whole power of two of bytes.
    #[inline]
    pub const fn can_be_atomic(self) -> bool {
        self.bits().is_power_of_two() && self.bits() >= 8 && !self.is_vector()
    }

    /// The low bits of `bits` that a lane of at most 64 bits holds, read as signed.
    #[inline]
    pub const fn sign_extend(self, bits: i64) -> i64 {
        let unused = 64 - self.lane_bits();
        bits << unused >> unused
    }

    /// The low bits of `bits` that a lane of at most 64 bits holds, read as unsigned.
    #[inline]
    pub const fn zero_extend(self, bits: i64) -> u64 {
        bits.cast_unsigned() & u64::MAX >> (64 - self.lane_bits())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Type::VOID {
            return f.write_str("void");
        }
        write!(f, "{}{}", if self.is_float() { 'f' } else { 'i' }, self.lane_bits())?;
        if self.is_vector() { write!(f, "x{}", self.lanes()) } else { Ok(()) }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
