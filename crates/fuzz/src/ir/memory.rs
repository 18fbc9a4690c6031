//! Loads, stores and atomics: reading the input, working on a scratch area, and writing the output.

use regatta_testkit::Target;

use super::builder::{Builder, Value};
use super::types::{I1, I8, I32, I64, POINTER, SLOT_BYTES, Scalar, Type};

/// The size of the scratch area and of each of the input's three arrays: bytes, doubles and floats.
const AREA_BYTES: u32 = 512;

fn pointer(name: &str) -> Value {
    Value { ty: POINTER, text: name.into() }
}

/// An address with the alignment that it is known to have.
struct Address {
    pointer: Value,
    align: u32,
}

impl Builder<'_> {
    /// Makes `%scratch`, in one of the places where memory can be, and fills it from the input.
    pub fn open_scratch(&mut self) {
        let area = format!("[{AREA_BYTES} x i8]");
        match self.dice.pick(&["alloca", "alloca", "alloca", "internal global", "global", "thread_local global"]) {
            "alloca" => {
                let align = self.dice.pick(&[16, 16, 64]);
                self.line(format!("%scratch = alloca {area}, align {align}"));
            }
            kind => {
                let global = format!("@{}.scratch", self.name);
                self.definitions.insert(format!("{global} = {kind} {area} zeroinitializer, align 16\n"));
                self.line(format!("%scratch = getelementptr i8, ptr {global}, i64 0"));
            }
        }
        self.copy("memcpy", &pointer("%scratch"), &pointer("%in"), &Value::splat(I64, AREA_BYTES));
    }

    pub fn close_scratch(&mut self) {
        let slot = self.take_slots(AREA_BYTES / SLOT_BYTES);
        self.copy("memcpy", &slot, &pointer("%scratch"), &Value::splat(I64, AREA_BYTES));
    }

    /// Writes `value` to a slot of its own.
    pub fn observe(&mut self, value: &Value) {
        let (value, slot) = (self.storable(value), self.take_slots(1));
        self.store(&value, &Address { pointer: slot, align: 16 });
    }

    fn take_slots(&mut self, count: u32) -> Value {
        let slot = format!("%slot{}", self.slots);
        self.line(format!("{slot} = getelementptr i8, ptr %out, i64 {}", self.slots * SLOT_BYTES));
        self.slots += count;
        pointer(&slot)
    }

    /// `value` in a form whose every stored bit is defined.
    fn storable(&mut self, value: &Value) -> Value {
        if value.ty.is_float() { self.canonical(value) } else { self.convert(value, value.ty.in_whole_bytes()) }
    }

    /// A new value from the input.
    pub fn input(&mut self, ty: Type) -> Value {
        let (loaded, array) = match ty.scalar {
            Scalar::Int(_) => (ty.in_whole_bytes(), 0),
            Scalar::Float => (ty, 2),
            _ => (ty.with(Scalar::Double), 1),
        };
        let (size, step) = (loaded.bits() / 8, if ty.is_float() { loaded.width() / 8 } else { 1 });
        let offset = self.offset(AREA_BYTES - size) / step * step;
        let address = self.displaced(Address { pointer: pointer("%in"), align: 16 }, array * AREA_BYTES + offset);
        let value = self.load(loaded, &address);
        self.convert(&value, ty)
    }

    pub fn memory_operation(&mut self, ty: Type) -> Value {
        let whole = ty.in_whole_bytes();
        let address = self.scratch_address(whole.bits() / 8);
        match self.dice.below(12) {
            0 | 1 => {
                let value = self.operand(ty);
                let value = self.storable(&value);
                self.store(&value, &address);
            }
            2 | 3 => {
                let (old, operand) = (self.load(whole, &address), self.operand(whole));
                let opcode = self.dice.pick(&["add", "sub", "and", "or", "xor"]);
                let new = self.binary(opcode, &old, &operand);
                self.store(&new, &address);
                return self.dice.pick(&[old, new, operand]);
            }
            4 => {
                // A store between a load and its user must stop the two being folded together.
                let (old, new) = (self.load(whole, &address), self.operand(whole));
                self.store(&new, &address);
                return self.binary("sub", &new, &old);
            }
            5 => self.block_operation(),
            6 => return self.atomic(),
            7 => return self.pointer_operation(&address.pointer),
            8..=10 if ty.lanes.is_some() && whole.width().is_power_of_two() => return self.masked(whole, &address),
            _ => {}
        }
        let address = if self.dice.percent(30) { address } else { self.scratch_address(whole.bits() / 8) };
        let loaded = self.load(whole, &address);
        self.convert(&loaded, ty)
    }

    fn load(&mut self, ty: Type, Address { pointer, align }: &Address) -> Value {
        let volatile = if self.dice.percent(5) { " volatile" } else { "" };
        self.emit(ty, format!("load{volatile} {ty}, {pointer}, align {align}"))
    }

    fn store(&mut self, value: &Value, Address { pointer, align }: &Address) {
        // For AArch64, LLVM 22 can lose a byte of three lanes unless their store is volatile.
        let volatile = if self.target == Target::Aarch64 && value.ty.lanes == Some(3) { " volatile" } else { "" };
        self.line(format!("store{volatile} {value}, {pointer}, align {align}"));
    }

    /// An offset of at most `limit`, often an aligned one.
    fn offset(&mut self, limit: u32) -> u32 {
        self.dice.range(0..=limit) & !self.dice.pick(&[0, 3, 15, 15])
    }

    fn displaced(&mut self, base: Address, offset: u32) -> Address {
        let pointer = self.emit(POINTER, format!("getelementptr inbounds i8, {}, i64 {offset}", base.pointer));
        Address { pointer, align: 1 << (base.align | offset).trailing_zeros() }
    }

    /// The address of `size` bytes of the scratch area, often with a scaled index that may be negative.
    fn scratch_address(&mut self, size: u32) -> Address {
        let scratch = Address { pointer: pointer("%scratch"), align: 16 };
        // Keeping to the start of the area makes accesses overlap.
        let offset = self.offset(32.min(AREA_BYTES - size));
        if self.dice.percent(50) {
            return self.displaced(scratch, offset);
        }
        let (scale, index_type) = (self.dice.pick(&[1, 2, 4, 8, 12, 16]), self.dice.pick(&[I8, I32, I64, I64]));
        let (index, shift) = (self.variable(index_type), self.dice.pick(&["lshr", "ashr"]));
        let index = self.with_constant(shift, &index, index_type.width() - 3);
        let base = self.displaced(scratch, offset + 4 * scale);
        let pointer = self.emit(POINTER, format!("getelementptr [{scale} x i8], {}, {index}", base.pointer));
        Address { pointer, align: 1 << (base.align | scale).trailing_zeros() }
    }

    fn block_operation(&mut self) {
        const MOST: u32 = 150;
        let length = if self.dice.percent(75) {
            Value::splat(I64, self.dice.range(0..=MOST) >> self.dice.below(4))
        } else {
            let length = self.variable(I64);
            self.reduced(&length, 64)
        };
        let [to, from] = [(); 2].map(|()| self.scratch_address(MOST).pointer);
        match self.dice.below(3) {
            0 => self.copy("memmove", &to, &from, &length),
            1 => self.copy("memcpy", &to, &pointer("%in"), &length),
            _ => {
                let byte = self.operand(I8);
                let call = self.call("void", "memset", &[POINTER, I64], &[&to, &byte, &length, &Value::zero(I1)]);
                self.line(call);
            }
        }
    }

    fn copy(&mut self, name: &str, to: &Value, from: &Value, length: &Value) {
        let call = self.call("void", name, &[POINTER, POINTER, I64], &[to, from, length, &Value::zero(I1)]);
        self.line(call);
    }

    fn atomic(&mut self) -> Value {
        let ty = Type::int(self.dice.pick(&[8, 16, 32, 64]));
        let (offset, operand) = (8 * self.dice.below(8), self.operand(ty));
        let place = self.displaced(Address { pointer: pointer("%scratch"), align: 16 }, offset).pointer;
        let order = self.dice.pick(&["monotonic", "seq_cst"]);
        match self.dice.below(6) {
            0 => {
                self.line(format!("store atomic {operand}, {place} {order}, align 8"));
                operand
            }
            1 => {
                let old = self.emit(ty, format!("load atomic {ty}, {place} {order}, align 8"));
                let expected = if self.dice.percent(50) { old } else { self.operand(ty) };
                let pair = self.assign(format!("cmpxchg {place}, {expected}, {operand} {order} monotonic"));
                let exchanged = self.emit(I1, format!("extractvalue {{{ty}, i1}} {pair}, 1"));
                self.keep(exchanged);
                self.emit(ty, format!("extractvalue {{{ty}, i1}} {pair}, 0"))
            }
            _ => {
                let operation =
                    self.dice.pick(&["xchg", "add", "sub", "and", "nand", "or", "xor", "min", "max", "umin", "umax"]);
                self.emit(ty, format!("atomicrmw {operation} {place}, {operand} {order}"))
            }
        }
    }

    /// Something about two addresses in the scratch area that does not depend on where the area is.
    fn pointer_operation(&mut self, first: &Value) -> Value {
        let second = self.scratch_address(1).pointer;
        let predicate = self.dice.pick(&["eq", "ult", "uge"]);
        let condition = self.compare(predicate, first, &second);
        let chosen = self.select(&condition, first, &second);
        let [end, start] = [&chosen, &pointer("%scratch")].map(|pointer| self.cast("ptrtoint", pointer, I64));
        self.binary("sub", &end, &start)
    }

    fn masked(&mut self, ty: Type, address: &Address) -> Value {
        let (mask, value, align) = (self.operand(ty.with_width(1)), self.operand(ty), Value::splat(I32, 1));
        let (place, load, store) = if self.dice.percent(50) {
            (address.pointer.clone(), "masked.load", "masked.store")
        } else {
            let offsets = self.variable(ty.with_width(8));
            let offsets = self.reduced(&offsets, 64);
            let places = self.emit(ty.with(Scalar::Pointer), format!("getelementptr i16, ptr %scratch, {offsets}"));
            (places, "masked.gather", "masked.scatter")
        };
        if self.dice.percent(50) {
            return self.overloaded(ty, load, &[ty, place.ty], &[&place, &align, &mask, &value]);
        }
        let call = self.call("void", store, &[ty, place.ty], &[&value, &place, &align, &mask]);
        self.line(call);
        value
    }
}
