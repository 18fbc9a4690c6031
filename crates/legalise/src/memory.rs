//! Loads and stores of illegal types, in pieces that touch only the value's own bytes.

use regatta_ir::{Access, Op, Ordering, Slot, SlotData, SlotKind, Type, Value};

use crate::lowering::{Inst, Lowering, Parts};
use crate::promote::{ANY, ZEROS, container};
use crate::vector::{Layout, register_of};

/// The offsets and sizes of the pieces that cover `bytes`: powers of two up to `largest`, in falling order.
fn pieces(bytes: u32, largest: u32) -> impl Iterator<Item = (u32, u32)> {
    let piece_at = move |offset: u32| (bytes - offset).checked_ilog2().map(|log| (offset, largest.min(1 << log)));
    std::iter::successors(piece_at(0), move |&(offset, size)| piece_at(offset + size))
}

/// The type that moves `size` bytes of the packed vector `ty`. Floats go straight to vector registers.
fn piece_type(ty: Type, size: u32) -> Type {
    match size {
        16 => register_of(ty),
        8 => Type::F64,
        4 => Type::F32,
        _ => Type::int(8 * size),
    }
}

impl Lowering<'_> {
    /// Legalises a load or a store.
    pub fn access(&mut self, inst: Inst, access: Access) -> Value {
        let [address, stored, _] = inst.args;
        match inst.op {
            _ if access.ordering != Ordering::Plain => return self.atomic_access(inst, access),
            Op::Load(_) if Layout::of(inst.ty) == Layout::Packed => return self.load_packed(access, address, inst.ty),
            Op::Load(_) => return self.load_words(access, address, inst.ty),
            _ if Layout::of(self.ty(stored)) == Layout::Packed => self.store_packed(access, address, stored),
            _ => self.store_words(access, address, stored),
        }
        self.undef(Type::VOID)
    }

    fn load_words(&mut self, access: Access, address: Value, ty: Type) -> Value {
        let mut words = Parts::new();
        for (offset, size) in pieces(ty.bytes(), 8) {
            let piece = self.load(access, address, offset, Type::int(8 * size));
            let piece = self.convert(Op::ZExt, piece, Type::I64);
            self.append_bits(&mut words, 8 * offset, piece, 8 * size);
        }
        if ty.is_vector() {
            return self.value_of_words(ty, &words);
        }
        let held = self.value_of_words(container(ty), &words);
        self.demoted(held, ty, if ty.bits().is_multiple_of(8) { ZEROS } else { ANY })
    }

    fn store_words(&mut self, access: Access, address: Value, value: Value) {
        let ty = self.ty(value);
        let fills_bytes = ty.is_scalar_int() && ty.bits().is_multiple_of(8);
        let words = if fills_bytes { self.limbs(value, ANY) } else { self.words(value) };
        for (offset, size) in pieces(ty.bytes(), 8) {
            let piece = self.binary_constant(Op::LShr, words[offset as usize / 8], offset % 8 * 8);
            let piece = self.convert(Op::Trunc, piece, Type::int(8 * size));
            self.store(access, address, offset, piece);
        }
    }

    fn load_packed(&mut self, access: Access, address: Value, ty: Type) -> Value {
        let mut parts = Parts::new();
        for (offset, size) in pieces(ty.bytes(), 16) {
            let piece = self.load(access, address, offset, piece_type(ty, size));
            if size == 16 {
                parts.push(piece);
                continue;
            }
            let register = register_of(piece_type(ty, size));
            let started = if offset % 16 > 0 { parts.pop() } else { None };
            let so_far = started.unwrap_or_else(|| self.undef(register));
            let so_far = self.cast(so_far, register);
            let part = self.insert(so_far, piece, offset % 16 / size);
            parts.push(self.cast(part, register_of(ty)));
        }
        self.join(ty, &parts)
    }

    fn store_packed(&mut self, access: Access, address: Value, value: Value) {
        let (ty, parts) = (self.ty(value), self.parts(value));
        for (offset, size) in pieces(ty.bytes(), 16) {
            let part = self.cast(parts[offset as usize / 16], register_of(piece_type(ty, size)));
            let piece = if size == 16 { part } else { self.extract(part, offset % 16 / size) };
            self.store(access, address, offset, piece);
        }
    }

    pub fn load(&mut self, access: Access, address: Value, offset: u32, ty: Type) -> Value {
        let (access, address) = self.displaced(access, address, offset);
        self.op(Op::Load(access), ty, &[address])
    }

    pub fn store(&mut self, access: Access, address: Value, offset: u32, value: Value) {
        let (access, address) = self.displaced(access, address, offset);
        self.op(Op::Store(access), Type::VOID, &[address, value]);
    }

    fn displaced(&mut self, access: Access, address: Value, offset: u32) -> (Access, Value) {
        let align_log2 = access.align_log2.min(offset.trailing_zeros() as u8);
        (Access { align_log2, ..access }, self.builder.offset(address, offset.into()))
    }

    pub fn new_slot(&mut self, size: u32, kind: SlotKind) -> Slot {
        self.builder.func.slots.push(SlotData { size, align_log2: if size > 8 { 4 } else { 3 }, kind })
    }

    /// The address of at least `size` bytes, aligned to 16, which last until the next use of them.
    pub fn scratch(&mut self, size: u32) -> Value {
        let slot = self.scratch.unwrap_or_else(|| self.new_slot(16, SlotKind::Scalar));
        self.scratch = Some(slot);
        let data = &mut self.builder.func.slots[slot];
        data.size = data.size.max(size.next_multiple_of(16));
        self.builder.leaf(Op::Slot(slot), Type::PTR)
    }
}
