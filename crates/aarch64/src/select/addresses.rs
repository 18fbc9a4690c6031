//! Addressing modes, and the addresses of symbols.
//!
//! An access has a base and either an offset or an index, which may be extended from 32 bits and scaled by the access's
//! size. A symbol's address is its page, from `adrp`, and twelve low bits that an access can add itself.

use regatta_ir::{Linkage, Op, Symbol, TlsModel, Type, Value};
use regatta_isel::{Patterns, Place, def};
use regatta_machine::{Address, Base, Clobbers, Constraint, Effects, Inst, Operand, RegSet, VReg};

use super::operands::Modified;
use super::{Tiler, system};
use crate::code::Code;
use crate::immediate::{self, Modifier};
use crate::x;

/// The small code model leaves this much room around every symbol.
const MAX_SYMBOL_OFFSET: u64 = 1 << 20;

/// A place that one access can reach, with what is done to its index.
pub type Mode = (Place, Modifier);

impl Tiler<'_> {
    /// The best way for an access of `size` bytes to reach `pointer`.
    #[inline]
    pub(super) fn access_at(&mut self, pointer: Value, size: u8) -> Mode {
        let (base, offset) = self.base_and_offset(pointer);
        let special = match self.op(base) {
            Op::Address(symbol, own) => self.within_page(symbol, own.saturating_add(offset.into()), size),
            _ if offset == 0 && self.dissolves(base) => self.indexed(base, size),
            _ => None,
        };
        special.unwrap_or_else(|| {
            let place = self.offset_place(base, offset);
            (self.within_reach(place, size), Modifier::LSL)
        })
    }

    /// `base` plus an offset of any size.
    #[inline]
    pub(super) fn offset_place(&mut self, base: Value, offset: i32) -> Place {
        match self.op(base) {
            Op::Slot(slot) => Place::of(Address::of(Base::Slot(slot), offset)),
            _ => Place::based(self.reg(base), offset),
        }
    }

    /// The same place, with an offset that fits an access of `size` bytes. Neighbours get the same new base, to share.
    #[inline]
    pub(super) fn within_reach(&mut self, place: Place, size: u8) -> Place {
        let offset = place.address.offset;
        let Some(base) = place.base.filter(|_| !immediate::is_offset(offset, size)) else { return place };
        let is_anchor =
            |&anchor: &i32| immediate::is_addend(anchor.into()) && immediate::is_offset(offset - anchor, size);
        let Some(anchor) = [offset & !0xfff, offset & !0x7f].into_iter().find(is_anchor) else {
            return Place::based(base, 0).indexed(self.constant(8, offset.into()), 1);
        };
        let nearer = self.temporary(Type::PTR);
        self.add_immediate(nearer, base, anchor.into(), 8);
        Place::based(nearer, offset - anchor)
    }

    /// The sum as a base and an index, unless an addition could absorb more of it than an access can.
    fn indexed(&mut self, sum: Value, size: u8) -> Option<Mode> {
        let [left, right] = self.args(sum);
        let (base, index) = (self.as_addend(right).map(|index| (left, index)))
            .or_else(|| self.as_addend(left).map(|index| (right, index)))
            .unwrap_or((left, Modified::plain(right)));
        let (modifier, count) = index.by;
        let suits = [Modifier::LSL, Modifier::extension(32, false), Modifier::extension(32, true)].contains(&modifier);
        let is_product = self.absorbed::<2>(index.value, Op::Mul).is_some() && index.by == Modifier::NONE;
        (suits && !is_product && (count == 0 || count == size.ilog2().into()))
            .then(|| (Place::based(self.reg(base), 0).indexed(self.reg(index.value), 1 << count), modifier))
    }

    /// The symbol's low bits as an offset from its page, which they can be only if they are a multiple of `size`.
    fn within_page(&mut self, symbol: Symbol, offset: i64, size: u8) -> Option<Mode> {
        let align = 1 << self.module.symbols[symbol].align_log2.min(12);
        let is_aligned = align >= size.into() && offset % i64::from(size) == 0;
        if !is_aligned || !self.is_near(symbol) || offset.unsigned_abs() >= MAX_SYMBOL_OFFSET {
            return None;
        }
        // All of an aligned piece is in one page, so its fields can share the `adrp`.
        let page = self.temporary(Type::PTR);
        self.remake_at(Code::Page, page, Address::of(Base::Symbol(symbol), (offset & -align) as i32));
        Some((Place::of(Address::of(Base::Symbol(symbol), offset as i32)).indexed(page, 1), Modifier::LSL))
    }

    /// Whether `adrp` can reach the symbol. A weak one that nothing defines is at zero, which may be far away.
    fn is_near(&self, symbol: Symbol) -> bool {
        let data = &self.module.symbols[symbol];
        data.is_local && (data.is_defined || data.linkage != Linkage::Weak)
    }

    /// Defines `to` as the address of `symbol` plus `offset`.
    pub(super) fn reach_symbol(&mut self, to: VReg, symbol: Symbol, offset: i64) {
        let (code, address) = match self.is_near(symbol) {
            true if offset.unsigned_abs() < MAX_SYMBOL_OFFSET => {
                (Code::Address, Address::of(Base::Symbol(symbol), offset as i32))
            }
            true => (Code::Address, Address::of(Base::Symbol(symbol), 0)),
            false => (Code::LoadGot, Address::of(Base::Got(symbol), 0)),
        };
        if offset == address.offset.into() {
            return self.remake_at(code, to, address);
        }
        let start = self.temporary(Type::PTR);
        self.remake_at(code, start, address);
        self.add_immediate(to, start, offset, 8);
    }

    fn remake_at(&mut self, code: Code, to: VReg, address: Address) {
        self.emit_at(Inst { effects: Effects::REMATERIALISABLE, ..code.sized(8) }, &[def(to)], Place::of(address));
    }

    pub(super) fn thread_local(&mut self, value: Value, symbol: Symbol) {
        let (to, model) = (self.vreg(value), self.tls_model(symbol));
        let [thread, offset] = [(); 2].map(|()| self.temporary(Type::PTR));
        match model {
            TlsModel::LocalExec => {}
            TlsModel::InitialExec => self.remake_at(Code::TlsOffset, offset, Address::of(Base::Got(symbol), 0)),
            TlsModel::GeneralDynamic => {
                // A descriptor's routine keeps every other register.
                let clobbers = Clobbers { whole: RegSet::of(x(0)) | RegSet::of(x(1)), upper: RegSet::EMPTY };
                let inst = Inst { clobbers: self.clobbers(clobbers), ..self.calling(Code::TlsCall.sized(8)) };
                let place = Place::of(Address::of(Base::Symbol(symbol), 0));
                self.emit_at(inst, &[Operand::write(offset, Constraint::Fixed(x(0)))], place);
            }
        }
        self.emit(
            Inst { effects: Effects::REMATERIALISABLE, ..Code::Mrs.with(8, system::THREAD_POINTER) },
            &[def(thread)],
        );
        if model == TlsModel::LocalExec {
            let place = Place::of(Address::of(Base::ThreadLocal(symbol), 0)).indexed(thread, 1);
            self.emit_at(Code::Address.sized(8), &[def(to)], place);
        } else {
            self.define(Code::Add.sized(8), to, [thread, offset]);
        }
    }
}
