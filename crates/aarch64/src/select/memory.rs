//! Loads, stores and atomics.
//!
//! The memory orders map as in the C/C++ Atomics ABI for the Arm 64-bit Architecture: `ldar` acquires, `stlr` releases,
//! and the two together are sequentially consistent.

use regatta_ir::{Access, Op, Ordering, Result, RmwOp, Type, Value};
use regatta_isel::{Operands, Patterns, def, fencing, order_effects, pieces, read, read_effects, size_of, writing};
use regatta_machine::{Inst, VReg};

use super::addresses::Mode;
use super::{Tiler, system};
use crate::code::Code;
use crate::encode::{Atomic, move_count};
use crate::immediate::Modifier;

const MAX_CLEARED_BYTES: i64 = 128;

/// The load of a legal type.
#[inline]
pub fn loader(ty: Type) -> Code {
    if ty.is_scalar_int() { Code::Ldr } else { Code::LdrF }
}

/// The instruction that makes an atomic update's new value, if one can.
pub fn updater(update: RmwOp) -> Option<Code> {
    Some(match update {
        RmwOp::Add => Code::Add,
        RmwOp::Sub => Code::Sub,
        RmwOp::And => Code::And,
        RmwOp::Or => Code::Orr,
        RmwOp::Xor => Code::Eor,
        _ => return None,
    })
}

#[inline]
fn is_ordered(access: Access) -> bool {
    !matches!(access.ordering, Ordering::Plain | Ordering::Relaxed)
}

impl Tiler<'_> {
    #[inline]
    pub(super) fn select_load(&mut self, value: Value, access: Access) -> Result<()> {
        let (to, ty, pointer) = (self.vreg(value), self.ty(value), self.func.arg(value, 0));
        if ty == Type::F80 {
            return self.cannot_select(value);
        } else if is_ordered(access) {
            self.define_from(fencing(Code::Ldar.sized(size_of(ty))), to, [pointer]);
        } else {
            let code = if self.is_sign_extending_load(value) { Code::Ldrs64 } else { loader(ty) };
            let at = self.access_at(pointer, size_of(ty));
            self.emit_load(code.sized(size_of(ty)), to, at, access);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn emit_load(&mut self, inst: Inst, to: VReg, (place, modifier): Mode, access: Access) {
        let effects = read_effects(place) | order_effects(access);
        self.emit_at(Inst { effects, variant: modifier.variant(), ..inst }, &[def(to)], place);
    }

    #[inline]
    pub(super) fn select_store(&mut self, value: Value, access: Access) -> Result<()> {
        let [pointer, stored] = self.args(value);
        let (mut ty, size) = (self.ty(stored), size_of(self.ty(stored)));
        let from = match self.op(stored) {
            _ if ty == Type::F80 => return self.cannot_select(stored),
            _ if is_ordered(access) => {
                let operands = [stored, pointer].map(|each| read(self.reg(each)));
                self.emit(fencing(Code::Stlr.sized(size)), &operands);
                return Ok(());
            }
            Op::Undef if access.is_plain() => return Ok(()),
            // A float is as good in an integer register.
            Op::Const(bits) if bits == 0 || ty.is_float() && move_count(size.max(4), bits) == 1 => {
                ty = ty.as_int();
                (bits != 0).then(|| self.constant(size.max(4), bits))
            }
            _ if ty == Type::I1 => Some(self.extended(stored, false)),
            _ => Some(self.reg(stored)),
        };
        let at = self.access_at(pointer, size);
        self.emit_store(from, ty, at, access);
        Ok(())
    }

    /// Stores a register, or else zero.
    #[inline]
    pub(super) fn emit_store(&mut self, from: Option<VReg>, ty: Type, (place, modifier): Mode, access: Access) {
        let inst = if ty.is_scalar_int() { Code::Str } else { Code::StrF }.modified(size_of(ty), (modifier, 0));
        self.emit_at(writing(inst, access), from.map(read).as_slice(), place);
    }

    /// Selects a short [`Op::MemSet`] of zeros. Stores of the zero register pair up, so a vector pays only from two on.
    /// Says whether it did.
    pub(super) fn clear_memory(&mut self, value: Value, access: Access) -> bool {
        let [pointer, byte, length] = self.args(value);
        let (Some(0), Some(length @ 0..=MAX_CLEARED_BYTES)) = (self.func.constant(byte), self.func.constant(length))
        else {
            return false;
        };
        let (start, zeros) = (self.place(pointer), (length >= 32).then(|| self.temporary(Type::I8X16)));
        zeros.into_iter().for_each(|zeros| self.load_bits(zeros, Type::I8X16, 0));
        for (offset, ty) in pieces(length.cast_unsigned(), if zeros.is_some() { 16 } else { 8 }) {
            let place = self.within_reach(start.plus(offset), size_of(ty));
            self.emit_store(zeros.filter(|_| ty.is_vector()), ty, (place, Modifier::LSL), access);
        }
        true
    }

    /// Selects an atomic update, a fence or a prefetch.
    pub(super) fn synchronise(&mut self, value: Value) {
        let (code, update, access) = match self.op(value) {
            Op::AtomicRmw(update, access) => (Code::Update, updater(update), access),
            Op::CompareExchange(access) => (Code::CompareSwap, None, access),
            Op::Prefetch { locality } => {
                // To keep in the third, second or first level of cache, or to stream through the first.
                let kind = [1, 4, 2, 0][usize::from(locality.min(3))];
                let (place, modifier) = self.access_at(self.func.arg(value, 0), 8);
                return self.emit_at(Inst { variant: modifier.variant(), ..Code::Prfm.ordered(8, kind) }, &[], place);
            }
            Op::Fence(Ordering::Plain) => return self.emit(fencing(Code::Barrier.sized(0)), &[]),
            Op::Fence(Ordering::Acquire) => return self.emit(fencing(Code::Dmb.with(0, system::INNER_LOADS)), &[]),
            _ => return self.emit(fencing(Code::Dmb.with(0, system::INNER)), &[]),
        };
        let mut operands = Operands::from_slice(&[def(self.vreg(value)).early()]);
        operands.extend(self.func.args(value).iter().map(|&arg| read(self.reg(arg))));
        let inst = code.with(size_of(self.ty(value)), Atomic::immediate(update, access.ordering));
        self.emit(fencing(inst), &operands);
    }
}
