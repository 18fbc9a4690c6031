//! Addresses, loads and stores, atomics, thread-local variables and the stack.

use regatta_ir::{Access, EntityRef, Op, Ordering, RmwOp, Symbol, TlsModel, Type, Value};
use regatta_isel::{Patterns, Place, Scaled, Scales, Sum, fencing, order_effects, read_effects, updating, writing};
use regatta_machine::{Address, Base, Constraint, Inst, Operand, VReg};

use super::{Rm, Tiler, def, preferring, read, repeatable, size_of, tied};
use crate::RAX;
use crate::code::Code;

/// An index can be scaled by up to eight, and one `lea` before that multiplies by three, five or nine.
pub const SCALES: Scales = Scales { max_shift: 3, factors: &[3, 5, 9] };
/// The small code model leaves this much room around every symbol.
const MAX_SYMBOL_OFFSET: i64 = 1 << 24;
/// Where glibc keeps the stack protector's value, from the thread pointer.
const STACK_GUARD_OFFSET: i32 = 0x28;

/// Addresses.
impl Tiler<'_> {
    #[inline]
    pub(super) fn place_of(&mut self, sum: Sum) -> Place {
        let near = |offset: i64| {
            i32::try_from(offset.saturating_add(sum.offset.into()))
                .ok()
                .filter(|&total| i64::from(total).abs() < MAX_SYMBOL_OFFSET)
        };
        let place = match self.op(sum.base) {
            Op::Slot(slot) => Place::of(Address::of(Base::Slot(slot), sum.offset)),
            Op::Address(symbol, offset) if let Some(offset) = near(offset) => {
                // An address relative to `rip` has no index. Otherwise one register serves all the symbol's fields.
                if sum.index.is_none() && self.module.symbols[symbol].is_local {
                    Place::of(Address::of(Base::Symbol(symbol), offset))
                } else {
                    let start = self.temporary(Type::PTR);
                    Place::based(self.reach_symbol(start, symbol, 0), offset)
                }
            }
            _ => Place::based(self.reg(sum.base), sum.offset),
        };
        let Some(Scaled { value, factor, shift }) = sum.index else { return place };
        let mut index = self.reg(value);
        if factor > 1 {
            let product = self.selection.temporary(self.selection.ty(value));
            self.multiply_by_lea(product, index, factor, self.out.vregs[product].bytes);
            index = product;
        }
        place.indexed(index, 1 << shift)
    }

    /// Multiplies by one of the factors in [`SCALES`].
    pub(super) fn multiply_by_lea(&mut self, to: VReg, from: VReg, factor: u8, size: u8) {
        self.emit_at(Code::Lea.sized(size), &[def(to)], Place::based(from, 0).indexed(from, factor - 1));
    }

    /// The address of `symbol` plus `offset`, in `to` or another new register.
    pub(super) fn reach_symbol(&mut self, to: VReg, symbol: Symbol, offset: i64) -> VReg {
        let (is_local, is_near) =
            (self.module.symbols[symbol].is_local, offset.unsigned_abs() < MAX_SYMBOL_OFFSET as u64);
        let included = if is_local && is_near { offset } else { 0 };
        if is_local {
            self.address_of(to, Place::of(Address::of(Base::Symbol(symbol), included as i32)));
        } else {
            let inst = repeatable(Code::Mov.sized(8));
            self.emit_at(inst, &[def(to)], Place::of(Address::of(Base::Got(symbol), 0)));
        }
        if offset == included {
            return to;
        }
        let sum = self.temporary(Type::PTR);
        if is_near {
            self.emit(Code::SumImm.with(8, offset), &[preferring(sum), read(to)]);
        } else {
            let far = self.temporary(Type::I64);
            self.load_bits(far, Type::I64, offset.cast_unsigned().into());
            self.emit(Code::Sum.sized(8), &[preferring(sum), read(to), read(far)]);
        }
        sum
    }

    pub(super) fn thread_local(&mut self, value: Value, symbol: Symbol) {
        let (to, model) = (self.vreg(value), self.tls_model(symbol));
        if model == TlsModel::GeneralDynamic {
            let routine = self.module.runtime("__tls_get_addr").index() as i64;
            let inst = self.calling(Code::TlsAddress.with(0, routine));
            let place = Place::of(Address::of(Base::Symbol(symbol), 0));
            return self.emit_at(inst, &[Operand::write(to, Constraint::Fixed(RAX))], place);
        }
        let thread = self.temporary(Type::PTR);
        let inst = repeatable(Code::Mov.sized(8));
        self.emit_at(inst, &[def(thread)], Place::of(Address::of(Base::Thread, 0)));
        if model == TlsModel::LocalExec {
            self.address_of(to, Place::of(Address::of(Base::ThreadLocal(symbol), 0)).indexed(thread, 1));
        } else {
            let offset = Place::of(Address::of(Base::Got(symbol), 0));
            self.two_address(Code::AddThreadOffset.sized(8), to, thread, Rm::Memory(offset));
        }
    }
}

/// Loads and stores. On x86 every aligned one is atomic, and only a sequentially consistent store needs more.
impl Tiler<'_> {
    #[inline]
    pub(super) fn emit_load(&mut self, to: VReg, ty: Type, place: Place, access: Access) {
        let code = match ty {
            Type::I32 | Type::I64 => Code::Mov,
            Type::I1 | Type::I8 | Type::I16 => Code::MovZx,
            Type::F32 | Type::F64 => Code::MovS,
            Type::F16 => {
                let bits = self.temporary(Type::I16);
                self.emit_load(bits, Type::I16, place, access);
                return self.emit(Code::MovD.sized(4), &[def(to), read(bits)]);
            }
            Type::F80 => return self.load_extended(to, place, access),
            _ => Code::MovUps,
        };
        let effects = read_effects(place) | order_effects(access);
        self.emit_at(Inst { effects, ..code.sized(size_of(ty)) }, &[def(to)], place);
    }

    #[inline]
    pub(super) fn emit_store(&mut self, from: VReg, ty: Type, place: Place, access: Access) {
        let code = match ty {
            _ if ty.is_scalar_int() => Code::MovTo,
            Type::F32 | Type::F64 => Code::MovSTo,
            Type::F16 => {
                let bits = self.temporary(Type::I16);
                self.emit(Code::MovDTo.sized(4), &[def(bits), read(from)]);
                return self.emit_store(bits, Type::I16, place, access);
            }
            Type::F80 => {
                self.push_register(from, ty);
                return self.pop_to(place, ty);
            }
            _ => Code::MovUpsTo,
        };
        self.emit_at(writing(code.sized(size_of(ty)), access), &[read(from)], place);
    }

    pub(super) fn select_store(&mut self, value: Value, access: Access) {
        let [pointer, stored] = self.args(value);
        let ty = self.ty(stored);
        if access.ordering == Ordering::Sequential {
            let (old, new) = (self.temporary(ty), self.reg(stored));
            return self.exchange(Code::Xchg.sized(size_of(ty)), old, pointer, new, access);
        }
        if access.is_plain() && (self.op(stored) == Op::Undef || self.update_in_memory(value)) {
            return;
        }
        if let Some(bits) = self.immediate(stored) {
            let (bits, place) = (if ty == Type::I1 { bits & 1 } else { bits }, self.place(pointer));
            return self.emit_at(writing(Code::MovImmTo.with(size_of(ty), bits), access), &[], place);
        }
        let from = if ty == Type::I1 { self.extended(stored, false) } else { self.reg(stored) };
        let place = self.place(pointer);
        self.emit_store(from, ty, place, access);
    }

    /// Makes one read-modify-write instruction of `*pointer = *pointer op x`. Says whether it could.
    fn update_in_memory(&mut self, store: Value) -> bool {
        let [pointer, stored] = self.args(store);
        let Some((old, operand)) = self.as_update(store) else { return false };
        // If the store comes next, every other user has been selected, and may have done without a register.
        let is_unwanted = self.func[stored].next() == Some(store) && self.wanted(stored).is_none();
        if !(self.is_used_once(stored) || is_unwanted) || self.foldable_load(old).is_none() {
            return false;
        }
        let (with_register, with_immediate) = match self.op(stored) {
            Op::Sub => (Code::SubTo, Code::SubImm),
            Op::And => (Code::AndTo, Code::AndImm),
            Op::Or => (Code::OrTo, Code::OrImm),
            Op::Xor => (Code::XorTo, Code::XorImm),
            _ => (Code::AddTo, Code::AddImm),
        };
        let size = size_of(self.ty(stored));
        let (inst, operand) = match (with_immediate, self.immediate(operand)) {
            (Code::AddImm, Some(1)) => (Code::Inc.sized(size), None),
            (Code::AddImm, Some(-1)) => (Code::Dec.sized(size), None),
            (_, Some(bits)) => (with_immediate.with(size, bits), None),
            (_, None) => (with_register.sized(size), Some(read(self.reg(operand)))),
        };
        let place = self.place(pointer);
        self.emit_at(updating(inst, Access::default()), operand.as_slice(), place);
        true
    }

    /// The load and the `x` of a store that has the form `*pointer = *pointer op x`.
    #[inline]
    fn as_update(&self, store: Value) -> Option<(Value, Value)> {
        let [pointer, stored] = self.args(store);
        let (op, ty) = (self.op(stored), self.ty(stored));
        if !matches!(op, Op::Add | Op::PtrAdd | Op::Sub | Op::And | Op::Or | Op::Xor)
            || !ty.is_scalar_int()
            || ty == Type::I1
        {
            return None;
        }
        // Constants are not shared, so one global's address is a different value at each use.
        let is_pointer = |other| {
            other == pointer
                || matches!(self.op(other), Op::Address(..) | Op::Slot(_)) && self.op(other) == self.op(pointer)
        };
        let is_old = |value| matches!(self.op(value), Op::Load(_)) && is_pointer(self.func.arg(value, 0));
        match self.args(stored) {
            [old, operand] if is_old(old) => Some((old, operand)),
            [operand, old] if op != Op::Sub && is_old(old) => Some((old, operand)),
            _ => None,
        }
    }

    /// The pointer to where an update in memory has just left `value`, if nothing but one test needs it besides.
    #[inline]
    pub(super) fn just_updated(&self, value: Value) -> Option<Value> {
        let store = self.func[value].next().filter(|_| self.use_count(value) == 2)?;
        let is_its_store = matches!(self.op(store), Op::Store(access) if access.is_plain())
            && self.func.arg(store, 1) == value
            && self.is_latest_effect(store);
        let (old, _) = is_its_store.then(|| self.as_update(store))??;
        self.is_used_once(old).then(|| self.func.arg(store, 0))
    }

    /// Selects an atomic update, a fence or a prefetch.
    pub(super) fn synchronise(&mut self, value: Value) {
        let (func, size) = (self.func, size_of(self.ty(value)));
        match (self.op(value), func.args(value)) {
            (Op::AtomicRmw(op, access), &[pointer, operand]) => {
                let code = if op == RmwOp::Exchange { Code::Xchg } else { Code::LockXadd };
                let (old, new) =
                    (self.vreg(value), if op == RmwOp::Sub { self.negated(operand) } else { self.reg(operand) });
                self.exchange(code.sized(size), old, pointer, new, access);
            }
            (Op::CompareExchange(access), &[pointer, expected, new]) => {
                let old = Operand::write(self.vreg(value), Constraint::Fixed(RAX));
                let operands = [old, Operand::read(self.reg(expected), Constraint::Fixed(RAX)), read(self.reg(new))];
                let place = self.place(pointer);
                self.emit_at(updating(Code::LockCmpxchg.sized(size), access), &operands, place);
            }
            (Op::Prefetch { locality }, &[pointer]) => {
                let code = [Code::PrefetchNta, Code::PrefetchT2, Code::PrefetchT1, Code::PrefetchT0]
                    [usize::from(locality.min(3))];
                let place = self.place(pointer);
                self.emit_at(code.ordered(1), &[], place);
            }
            (op, _) => {
                self.barrier(if op == Op::Fence(Ordering::Sequential) { Code::Mfence } else { Code::Barrier }, &[])
            }
        }
    }

    /// Emits an instruction that no access to memory may cross.
    pub(super) fn barrier(&mut self, code: Code, operands: &[Operand]) {
        self.emit(fencing(code.sized(0)), operands);
    }

    fn exchange(&mut self, inst: Inst, old: VReg, pointer: Value, new: VReg, access: Access) {
        let place = self.place(pointer);
        self.emit_at(updating(inst, access), &[tied(old), read(new)], place);
    }

    /// Selects what moves the stack pointer or looks into the frame.
    pub(super) fn stack_operation(&mut self, value: Value) {
        let at = |base, offset| Place::of(Address::of(base, offset));
        let op = self.op(value);
        if op == Op::StackRestore {
            let saved = self.reg(self.func.arg(value, 0));
            return self.barrier(Code::SetStack, &[read(saved)]);
        }
        let to = self.vreg(value);
        match op {
            Op::Alloca { align_log2 } => {
                let size = self.reg(self.func.arg(value, 0));
                let inst = Inst { immediate: 1 << align_log2.min(30), ..Code::Alloca.ordered(8) };
                self.emit(inst, &[def(to).early(), read(size)]);
            }
            Op::StackGuard => self.load(
                to,
                Type::PTR,
                at(Base::Thread, STACK_GUARD_OFFSET),
                Access { volatile: true, ..Access::default() },
            ),
            Op::ReturnAddress => self.load(to, Type::PTR, at(Base::Incoming, -8), Access::default()),
            _ => {
                self.out.frame.has_frame_pointer = true;
                self.address_of(to, at(Base::Incoming, -16));
            }
        }
    }
}
