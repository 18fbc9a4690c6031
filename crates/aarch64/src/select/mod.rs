//! Instruction selection: which tile each operation gets, and the helpers that all tiles are written with.
//!
//! Integers of 8 and 16 bits are computed with 32-bit instructions wherever their undefined upper bits do no harm.

mod addresses;
mod bits;
mod calls;
mod choices;
mod compares;
mod float;
mod integer;
mod memory;
mod operands;
mod stack;
mod system;
mod vector;

use std::ops::{Deref, DerefMut};

pub use float::float_instruction;
pub use memory::updater;
use regatta_ir::{Access, Op, Result, Symbol, Type, Value};
use regatta_isel::{Patterns, Place, Select, Selection, def, read, select_blocks, select_bulk_memory};
use regatta_isel::{size_of, word_size};
use regatta_machine::{Effects, Inst, Reg, VReg};
pub use vector::supports_vector;

use crate::code::Code;
use crate::encode::move_count;
use crate::immediate::{self, Modifier};
use crate::{AArch64, x};

impl Select for AArch64 {
    /// It holds the pointer to a result in memory.
    fn hidden_argument(&self) -> Reg {
        x(8)
    }

    fn select(&self, selection: Selection<'_>) -> Result<()> {
        if selection.func.abi_values.iter().any(|value| value.ty == Type::F80) {
            return Err(regatta_ir::Error::at(selection.func.position, "`x86_fp80` is not supported on aarch64"));
        }
        select_blocks(&mut Tiler { selection })
    }
}

/// The AArch64 patterns at work on one function.
struct Tiler<'a> {
    selection: Selection<'a>,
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
    const VA_LIST_BYTES: u64 = 32;

    #[inline]
    fn select(&mut self, value: Value) -> Result<()> {
        match self.op(value) {
            Op::Load(access) => return self.select_load(value, access),
            Op::Store(access) => return self.select_store(value, access),
            Op::Branch => self.branch(value),
            Op::Call(site) | Op::Invoke(site) => return self.call(value, self.func.calls[site]),
            Op::Return => self.ret(value),
            Op::Switch(cases) => self.jump_through_table(value, cases),
            Op::IndirectJump => self.indirect_jump(value),
            Op::MemSet(access) if self.clear_memory(value, access) => {}
            Op::MemCopy(_) | Op::MemMove(_) | Op::MemSet(_) => select_bulk_memory(self, value),
            Op::AtomicRmw(..) | Op::CompareExchange(_) | Op::Fence(_) | Op::Prefetch { .. } => self.synchronise(value),
            Op::Alloca { .. } | Op::StackRestore | Op::StackGuard => self.stack_operation(value),
            Op::FrameAddress | Op::ReturnAddress => self.stack_operation(value),
            Op::ThreadLocal(symbol) => self.thread_local(value, symbol),
            Op::VaStart => self.va_start(value),
            // The numbers by which debuggers tell the two apart.
            Op::Trap => self.emit(Code::Brk.ordered(0, 1), &[]),
            Op::DebugTrap => self.emit(Code::Brk.ordered(0, 0xf000), &[]),
            Op::Asm(index) => return self.inline_assembly(value, &self.func.assembly[index as usize]),
            Op::Intrinsic { name, .. } => return self.intrinsic(value, name),
            _ => return self.compute(value),
        }
        Ok(())
    }

    #[inline]
    fn symbol_address(&mut self, to: VReg, symbol: Symbol, offset: i64) -> VReg {
        self.reach_symbol(to, symbol, offset);
        to
    }

    #[inline]
    fn is_zero_extended(&self, value: Value) -> bool {
        self.clears_upper_bits(value, 2)
    }

    fn extended(&mut self, value: Value, signed: bool) -> VReg {
        if self.ty(value) == Type::I32 || !signed && self.is_clear_in_word(value) {
            return self.reg(value);
        }
        let to = self.temporary(Type::I32);
        self.extend(to, value, signed, 4);
        to
    }

    #[inline]
    fn place(&mut self, pointer: Value) -> Place {
        let (base, offset) = self.base_and_offset(pointer);
        self.offset_place(base, offset)
    }

    fn address_of(&mut self, to: VReg, place: Place) {
        match place.base {
            Some(base) => self.add_immediate(to, base, place.address.offset.into(), 8),
            None => self.emit_at(
                Inst { effects: regatta_isel::address_effects(place), ..Code::Address.sized(8) },
                &[def(to)],
                place,
            ),
        }
    }

    fn load(&mut self, to: VReg, ty: Type, place: Place, access: Access) {
        let place = self.within_reach(place, size_of(ty));
        self.emit_load(memory::loader(ty).sized(size_of(ty)), to, (place, Modifier::LSL), access);
    }

    fn store(&mut self, from: VReg, ty: Type, place: Place, access: Access) {
        let place = self.within_reach(place, size_of(ty));
        self.emit_store(Some(from), ty, (place, Modifier::LSL), access);
    }

    fn load_bits(&mut self, to: VReg, ty: Type, bits: u128) {
        let size = self.out.vregs[to].bytes;
        let remade = |inst| Inst { effects: Effects::REMATERIALISABLE, ..inst };
        let inst = match ty {
            // Reloading a long constant is cheaper than making it again.
            Type::I64 if move_count(8, bits as i64) > 2 => {
                return self.define(Code::Constant.with(8, bits as i64), to, []);
            }
            _ if ty.is_scalar_int() => Code::Constant.with(word_size(ty), bits as i64),
            _ if bits == 0 => Code::ZerosV.sized(16),
            _ if size == 16
                && let Some(inst) = vector::vector_immediate(bits) =>
            {
                inst
            }
            Type::F32 | Type::F64 if immediate::float(bits as u64, size).is_some() => {
                Code::FmovImm.with(size, bits as i64)
            }
            _ => {
                let place = self.pooled(bits, size);
                return self.emit_at(remade(Code::LdrF.sized(size)), &[def(to)], place);
            }
        };
        self.emit(remade(inst), &[def(to)]);
    }

    fn call_runtime(&mut self, routine: Symbol, args: &[VReg]) {
        self.call_with_integers(Code::Call.sized(0), routine, args);
    }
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
            _ => return self.float(to, value),
        }
        Ok(())
    }

    /// `to = inst(from…)`.
    #[inline]
    fn define<const N: usize>(&mut self, inst: Inst, to: VReg, from: [VReg; N]) {
        let mut operands = [def(to); 4];
        operands[1..=N].copy_from_slice(&from.map(read));
        self.emit(inst, &operands[..=N]);
    }

    /// The same, for the registers of values.
    #[inline]
    fn define_from<const N: usize>(&mut self, inst: Inst, to: VReg, values: [Value; N]) {
        let from = values.map(|value| self.reg(value));
        self.define(inst, to, from);
    }

    /// `inst(from…)`, in a new register of type `ty`.
    #[inline]
    fn make<const N: usize>(&mut self, inst: Inst, ty: Type, from: [VReg; N]) -> VReg {
        let to = self.temporary(ty);
        self.define(inst, to, from);
        to
    }

    /// An integer of `size` bytes in a new register.
    #[inline]
    fn constant(&mut self, size: u8, bits: i64) -> VReg {
        let ty = word_type(size);
        let to = self.temporary(ty);
        self.load_bits(to, ty, ty.zero_extend(bits).into());
        to
    }

    /// The arguments of `value`, if it is the operation `op` and a tile gains by absorbing it.
    #[inline]
    fn absorbed<const N: usize>(&self, value: Value, op: Op) -> Option<[Value; N]> {
        (self.op(value) == op && self.should_absorb(value)).then(|| self.args(value))
    }

    /// The same, for an operation with a constant second argument.
    #[inline]
    fn absorbed_with_constant(&self, value: Value, op: Op) -> Option<(Value, i64)> {
        let [first, second] = self.absorbed(value, op)?;
        Some((first, self.func.constant(second)?))
    }
}

/// The type that instructions of `size` bytes compute.
#[inline]
fn word_type(size: u8) -> Type {
    if size == 8 { Type::I64 } else { Type::I32 }
}
