//! Instruction selection: which tile each operation gets, and the helpers that all tiles are written with.
//!
//! Integers of 8 and 16 bits are computed with 32-bit instructions wherever their undefined upper bits do no harm.

mod assembly;
mod calls;
mod flags;
mod float;
mod integer;
mod memory;
mod vector;
mod x87;

use std::ops::{Deref, DerefMut};

use regatta_ir::{Access, Op, Result, Slot, Symbol, Type, Value};
use regatta_isel::{Patterns, Place, Select, Selection, select_blocks, select_bulk_memory};
use regatta_isel::{
    address_effects, commuting, def, preferring, read, read_effects, repeatable, size_of, tied, word_size,
};
use regatta_machine::{Constraint, Effects, Inst, Operand, Reg, VReg};
pub use vector::supports_vector;

use crate::code::Code;
use crate::{RAX, X86};

impl Select for X86 {
    /// It holds the number of vector registers that carry arguments.
    fn hidden_argument(&self) -> Reg {
        RAX
    }

    fn select(&self, selection: Selection<'_>) -> Result<()> {
        select_blocks(&mut Tiler { selection, x87_scratch: None, deferred: None })
    }
}

/// The x86 patterns at work on one function.
struct Tiler<'a> {
    selection: Selection<'a>,
    x87_scratch: Option<Slot>,
    /// An operation that waits to come out of the same instruction as an earlier one.
    deferred: Option<Value>,
}

impl<'a> Deref for Tiler<'a> {
    type Target = Selection<'a>;

    #[inline]
    fn deref(&self) -> &Selection<'a> {
        &self.selection
    }
}

impl DerefMut for Tiler<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.selection
    }
}

impl<'a> Patterns<'a> for Tiler<'a> {
    const VA_LIST_BYTES: u64 = 24;

    #[inline]
    fn select(&mut self, value: Value) -> Result<()> {
        match self.op(value) {
            Op::Load(_) if self.is_sign_extending_load(value) => {
                let (to, place) = (self.vreg(value), self.place(self.func.arg(value, 0)));
                self.emit_rm(Code::MovSxd.sized(4), &[def(to)], Rm::Memory(place));
            }
            Op::Load(access) => {
                let (to, place) = (self.vreg(value), self.place(self.func.arg(value, 0)));
                self.load(to, self.ty(value), place, access);
            }
            Op::Store(access) => self.select_store(value, access),
            Op::Branch => self.branch(value),
            Op::Call(site) | Op::Invoke(site) => return self.call(value, self.func.calls[site]),
            Op::Return => self.ret(value),
            Op::Switch(cases) => self.jump_through_table(value, cases),
            Op::IndirectJump => self.indirect_jump(value),
            Op::MemCopy(_) | Op::MemMove(_) | Op::MemSet(_) => select_bulk_memory(self, value),
            Op::AtomicRmw(..) | Op::CompareExchange(_) | Op::Fence(_) | Op::Prefetch { .. } => self.synchronise(value),
            Op::Alloca { .. } | Op::StackRestore | Op::StackGuard => self.stack_operation(value),
            Op::FrameAddress | Op::ReturnAddress => self.stack_operation(value),
            Op::ThreadLocal(symbol) => self.thread_local(value, symbol),
            Op::VaStart => self.va_start(value),
            Op::Trap => self.emit(Code::Ud2.ordered(0), &[]),
            Op::DebugTrap => self.emit(Code::Int3.ordered(0), &[]),
            Op::Asm(index) => return self.inline_assembly(value, &self.func.assembly[index as usize]),
            Op::Intrinsic { name, .. } => return self.intrinsic(value, name),
            _ => return self.compute(value),
        }
        Ok(())
    }

    fn after_invoke(&mut self, invoke: Value) {
        self.pop_results(invoke);
    }

    #[inline]
    fn symbol_address(&mut self, to: VReg, symbol: Symbol, offset: i64) -> VReg {
        self.reach_symbol(to, symbol, offset)
    }

    #[inline]
    fn is_zero_extended(&self, value: Value) -> bool {
        self.clears_upper_bits(value, 2)
    }

    fn extended(&mut self, value: Value, signed: bool) -> VReg {
        let ty = self.ty(value);
        // Edges copy at least 32 bits, so a parameter has the zeros that all its arguments have.
        let is_clear = |value| self.is_zero_extended(value);
        if ty == Type::I32 || !signed && (is_clear(value) || self.all_arguments(value, is_clear)) {
            return self.reg(value);
        }
        let to = self.temporary(Type::I32);
        self.extend(to, value, signed, 4);
        to
    }

    #[inline]
    fn place(&mut self, pointer: Value) -> Place {
        self.place_of(self.address_sum(pointer, memory::SCALES))
    }

    fn address_of(&mut self, to: VReg, place: Place) {
        self.emit_at(Inst { effects: address_effects(place), ..Code::Lea.sized(8) }, &[def(to)], place);
    }

    #[inline]
    fn load(&mut self, to: VReg, ty: Type, place: Place, access: Access) {
        self.emit_load(to, ty, place, access);
    }

    #[inline]
    fn store(&mut self, from: VReg, ty: Type, place: Place, access: Access) {
        self.emit_store(from, ty, place, access);
    }

    fn load_bits(&mut self, to: VReg, ty: Type, bits: u128) {
        let inst = match bits {
            _ if ty.is_scalar_int() => Code::Constant.with(word_size(ty), bits as i64),
            0 => Code::Zeros.sized(16),
            u128::MAX => Code::Ones.sized(16),
            _ => {
                let size = self.out.vregs[to].bytes;
                let code = if size == 16 { Code::MovAps } else { Code::MovS };
                let place = self.pooled(bits, size);
                return self.emit_at(repeatable(code.sized(size)), &[def(to)], place);
            }
        };
        self.emit(repeatable(inst), &[def(to)]);
    }

    fn call_runtime(&mut self, routine: Symbol, args: &[VReg]) {
        self.call_with_integers(Code::Call.sized(0), routine, args);
    }
}

/// What can fill an instruction's `r/m` field.
#[derive(Clone, Copy)]
enum Rm {
    Reg(VReg),
    Memory(Place),
}

impl Tiler<'_> {
    /// Selects a pure operation, by the types that it works on.
    #[inline]
    fn compute(&mut self, value: Value) -> Result<()> {
        let (to, ty) = (self.vreg(value), self.ty(value));
        let from = self.ty(self.func.arg(value, 0));
        match self.op(value) {
            Op::ICmp(_) | Op::FCmp(_) | Op::Overflows(_) if ty == Type::I1 => self.set(to, value),
            Op::Select if from == Type::I1 => self.choose(to, value),
            _ if ty.is_scalar_int() && from.is_scalar_int() => return self.integer(to, value),
            _ if ty.is_vector() || from.is_vector() => return self.vector(to, value),
            _ if ty == Type::F80 || from == Type::F80 => return self.x87(to, value),
            _ => return self.float(to, value),
        }
        Ok(())
    }

    /// `value` as the operand of an instruction that reads `size` bytes: in memory if a load or constant can be folded.
    #[inline]
    fn rm(&mut self, value: Value, size: u8) -> Rm {
        let ty = self.ty(value);
        match self.op(value) {
            Op::Load(access) if ty.bytes() >= size.into() && (size < 16 || access.align_log2 >= 4) => {
                if let Some(pointer) = self.foldable_load(value) {
                    return Rm::Memory(self.place(pointer));
                }
            }
            Op::Const(_) | Op::Wide(_) if !ty.is_scalar_int() => {
                if let Some(bits) = self.constant_bits(value).filter(|&bits| bits != 0 && bits != u128::MAX) {
                    return Rm::Memory(self.pooled(bits, size.max(4)));
                }
            }
            _ => {}
        }
        Rm::Reg(self.reg(value))
    }

    /// Whether [`Tiler::rm`] would fold a load.
    #[inline]
    fn folds(&self, value: Value, size: u8) -> bool {
        self.foldable_load(value).is_some() && self.ty(value).bytes() >= size.into()
    }

    /// Emits `inst` with `rm` after the `leading` operands.
    #[inline]
    fn emit_rm(&mut self, mut inst: Inst, leading: &[Operand], rm: Rm) {
        match rm {
            Rm::Reg(vreg) => {
                // With operands that commute, either may end up in the slot.
                let partner = if inst.effects.contains(Effects::COMMUTES) { leading[1].vreg } else { vreg };
                let fits = self.out.vregs[vreg].bytes.min(self.out.vregs[partner].bytes) >= inst.size;
                let last = Operand::read(vreg, if fits { Constraint::RegOrSlot } else { Constraint::Reg });
                self.emit_with_last(inst, leading, last);
            }
            Rm::Memory(place) => {
                inst.effects = (inst.effects - Effects::COMMUTES) | read_effects(place);
                self.emit_at(inst, leading, place);
            }
        }
    }

    /// `to = inst(value)`, where the instruction only writes `to`.
    #[inline]
    fn unary(&mut self, inst: Inst, to: VReg, value: Value) {
        let rm = self.rm(value, inst.size);
        self.emit_rm(inst, &[def(to)], rm);
    }

    /// `to = inst(from)`, where the instruction overwrites its operand.
    #[inline]
    fn in_place(&mut self, inst: Inst, to: VReg, from: VReg) {
        self.emit(inst, &[tied(to), read(from)]);
    }

    /// `to = inst(left, right)`, where the instruction overwrites `left`.
    #[inline]
    fn two_address(&mut self, inst: Inst, to: VReg, left: VReg, right: Rm) {
        self.emit_rm(inst, &[tied(to), read(left)], right);
    }

    /// The same, for the two arguments of `value`. If they commute, whichever is a load is folded.
    #[inline]
    fn binary(&mut self, mut inst: Inst, to: VReg, value: Value) {
        let [mut left, mut right] = self.canonical_args(value);
        if self.op(value).is_commutative() {
            inst.effects |= Effects::COMMUTES;
            if self.folds(left, inst.size) && !self.folds(right, inst.size) {
                (left, right) = (right, left);
            }
        }
        let (left, right) = (self.reg(left), self.rm(right, inst.size));
        self.two_address(inst, to, left, right);
    }

    /// `value` as an immediate. Narrow constants come sign-extended, which suits an instruction of their own width.
    #[inline]
    fn immediate(&self, value: Value) -> Option<i64> {
        self.func.constant(value).filter(|&bits| i32::try_from(bits).is_ok())
    }
}
