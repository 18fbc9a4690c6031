//! What a target supplies to selection.

use std::ops::DerefMut;

use regatta_ir::{Access, Op, Result, Symbol, Type, Value};
use regatta_machine::{Address, Base, VReg};

use crate::{Place, Selection};

/// A target's tiles, and the few operations that the shared lowering of calls and memory is written in.
///
/// An integer narrower than its register has undefined upper bits, and of an `i1` only the lowest bit counts.
pub trait Patterns<'a>: DerefMut<Target = Selection<'a>> + Sized {
    /// The size of a `va_list`.
    const VA_LIST_BYTES: u64;

    /// Emits the instructions of `value`, which has an effect or is wanted.
    fn select(&mut self, value: Value) -> Result<()>;

    /// Emits what opens the block that `invoke` returns to, if the target needs anything there.
    fn after_invoke(&mut self, _invoke: Value) {}

    /// The address of `symbol` plus `offset`, in `to` or another new register.
    fn symbol_address(&mut self, to: VReg, symbol: Symbol, offset: i64) -> VReg;

    /// Whether the way that this narrow integer is selected leaves the rest of its register zero.
    fn is_zero_extended(&self, value: Value) -> bool;

    /// An integer of at most 32 bits, extended to 32.
    fn extended(&mut self, value: Value, signed: bool) -> VReg;

    /// The memory that `pointer` points to. Adding an offset of up to 64 KiB to it must give a valid place.
    fn place(&mut self, pointer: Value) -> Place;

    /// Defines `to` as the address of `place`.
    fn address_of(&mut self, to: VReg, place: Place);

    /// Defines `to` as the contents of `place`.
    fn load(&mut self, to: VReg, ty: Type, place: Place, access: Access);

    /// Stores `from` at `place`.
    fn store(&mut self, from: VReg, ty: Type, place: Place, access: Access);

    /// Defines `to`, an integer or a vector, as these bits.
    fn load_bits(&mut self, to: VReg, ty: Type, bits: u128);

    /// Calls a runtime routine whose arguments are all integers and whose result is not needed.
    fn call_runtime(&mut self, routine: Symbol, args: &[VReg]);

    /// Puts a constant in a new register.
    fn materialise(&mut self, constant: Value) -> VReg {
        let ty = self.ty(constant);
        let to = self.temporary(ty);
        match (self.op(constant), self.constant_bits(constant)) {
            (_, Some(bits)) => self.load_bits(to, ty, bits),
            (Op::Address(symbol, offset), _) => return self.symbol_address(to, symbol, offset),
            (Op::Slot(slot), _) => self.address_of(to, Place::of(Address::of(Base::Slot(slot), 0))),
            _ => self.undefine(to),
        }
        to
    }

    /// A register that holds `value`. A constant is made afresh, and a conversion that changes no bit is looked through.
    #[inline]
    fn reg(&mut self, value: Value) -> VReg {
        match self.op(value) {
            Op::Trunc | Op::Freeze | Op::Bitcast | Op::ZExt | Op::SExt => self.reg_behind_conversions(value),
            op if op.is_constant() => self.materialise(value),
            _ => self.vreg(value),
        }
    }

    #[doc(hidden)]
    fn reg_behind_conversions(&mut self, mut value: Value) -> VReg {
        // Bounded, so that a long chain of conversions with many users is not quadratic.
        const MAX_STEPS: usize = 4;
        let wanted = self.ty(value);
        for _ in 0..MAX_STEPS {
            let Some(&source) = self.func.args(value).first() else { break };
            let is_free = match self.op(value) {
                Op::Freeze => !self.op(source).is_constant(),
                Op::Trunc => wanted.is_scalar_int(),
                Op::Bitcast => self.ty(source).bits() == 128,
                Op::ZExt => wanted.is_scalar_int() && self.is_zero_extended(source),
                Op::SExt => self.is_sign_extending_load(source),
                _ => false,
            };
            if !is_free {
                break;
            }
            value = source;
        }
        let vreg = if self.op(value).is_constant() { self.materialise(value) } else { self.vreg(value) };
        if wanted == Type::I64 {
            // Copies and spills must now keep the upper half too.
            self.out.vregs[vreg].bytes = 8;
        }
        vreg
    }
}
