//! Bitcasts of any shape. The general way is through words: a value's bits, 64 at a time from the least significant.
//!
//! Lanes are packed with no padding, the first lowest, as on every little-endian target.

use regatta_ir::{Access, Op, Type, Value};
use smallvec::smallvec;

use crate::legal::is_legal;
use crate::lowering::{Lowering, Parts};
use crate::promote::{ANY, ZEROS, container};
use crate::vector::{Layout, register_of};

impl Lowering<'_> {
    pub fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        let from = self.ty(value);
        if from == ty {
            return value;
        }
        if Layout::of(from) == Layout::Packed && Layout::of(ty) == Layout::Packed {
            let parts: Parts = self.parts(value).iter().map(|&part| self.cast(part, register_of(ty))).collect();
            return self.join(ty, &parts);
        }
        // A scalar that could be a lane moves straight into or out of the first.
        let is_lane = |ty: Type| is_legal(ty) && (8..=64).contains(&ty.bits()) && ty != Type::F16;
        if Layout::of(from) == Layout::Packed && is_lane(ty) {
            let part = self.parts(value)[0];
            let part = self.cast(part, register_of(ty));
            return self.extract(part, 0);
        }
        if is_lane(from) && Layout::of(ty) == Layout::Packed {
            let part = self.build(register_of(from), &[value]);
            let part = self.cast(part, register_of(ty));
            return self.join(ty, &[part]);
        }
        if Layout::of(from) == Layout::Mask && ty.is_scalar_int() && ty.bits() <= 32 {
            let bits = self.mask_bits(value)[0];
            let bits = self.op(Op::Trunc, Type::I32, &[bits]);
            return self.demoted(bits, ty, ZEROS);
        }
        let words = self.words(value);
        self.value_of_words(ty, &words)
    }

    /// The bits of `value`. The spare bits of the last word are zero, unless `value` is a packed vector.
    pub fn words(&mut self, value: Value) -> Parts {
        let ty = self.ty(value);
        match Layout::of(ty) {
            Layout::Packed => {
                let parts: Parts = self.parts(value).iter().map(|&part| self.cast(part, Type::I64X2)).collect();
                (0..ty.bits().div_ceil(64)).map(|word| self.extract(parts[word as usize / 2], word % 2)).collect()
            }
            Layout::Mask => self.mask_bits(value),
            Layout::Scalars if ty.is_vector() => {
                let mut words = Parts::new();
                for (index, lane) in self.lanes(value).into_iter().enumerate() {
                    for (place, word) in (0..ty.lane_bits()).step_by(64).zip(self.words(lane)) {
                        let length = (ty.lane_bits() - place).min(64);
                        self.append_bits(&mut words, index as u32 * ty.lane_bits() + place, word, length);
                    }
                }
                words
            }
            Layout::Scalars => {
                let int = match ty {
                    Type::F128 => {
                        let pair = self.cast(value, Type::I64X2);
                        return self.words(pair);
                    }
                    Type::F80 => self.through_memory(value, ty.as_int()),
                    _ => self.cast(value, ty.as_int()),
                };
                self.limbs(int, ZEROS).iter().map(|&limb| self.convert(Op::ZExt, limb, Type::I64)).collect()
            }
        }
    }

    /// Adds the `length` bits of `field`, whose others are zero, to `words`, which hold `used` bits.
    pub fn append_bits(&mut self, words: &mut Parts, used: u32, field: Value, length: u32) {
        let shift = used % 64;
        let Some(last) = words.last_mut().filter(|_| shift > 0) else { return words.push(field) };
        let raised = self.binary_constant(Op::Shl, field, shift);
        *last = self.binary(Op::Or, *last, raised);
        if shift + length > 64 {
            words.push(self.binary_constant(Op::LShr, field, 64 - shift));
        }
    }

    /// The value whose bits are the first of `words`.
    pub fn value_of_words(&mut self, ty: Type, words: &[Value]) -> Value {
        match Layout::of(ty) {
            Layout::Packed => {
                let pairs: Parts = words.chunks(2).map(|pair| self.build(Type::I64X2, pair)).collect();
                let parts: Parts = pairs.iter().map(|&pair| self.cast(pair, register_of(ty))).collect();
                self.join(ty, &parts)
            }
            Layout::Mask => self.mask_of_bits(ty, words),
            Layout::Scalars if ty.is_vector() => {
                let lane = |index| {
                    let field = self.bits_at(words, index * ty.lane_bits(), ty.lane_bits());
                    self.value_of_words(ty.lane(), &field)
                };
                let lanes: Parts = (0..ty.lanes()).map(lane).collect();
                self.join(ty, &lanes)
            }
            Layout::Scalars if ty.is_float() => {
                let bits = self.value_of_words(if ty == Type::F128 { Type::I64X2 } else { ty.as_int() }, words);
                if ty == Type::F80 { self.through_memory(bits, ty) } else { self.cast(bits, ty) }
            }
            Layout::Scalars if ty.bits() <= 64 => self.convert(Op::Trunc, words[0], ty),
            Layout::Scalars => {
                let held = self.join(container(ty), words);
                self.demoted(held, ty, ANY)
            }
        }
    }

    /// Words that begin with the `length` bits from `start` on.
    pub fn bits_at(&mut self, words: &[Value], start: u32, length: u32) -> Parts {
        let (end, count) = (start + length, self.constant(Type::I64, (start % 64).into()));
        let mut field = smallvec![];
        for place in (start..end).step_by(64) {
            let index = place as usize / 64;
            field.push(if place % 64 > 0 && end > place.next_multiple_of(64) {
                self.op(Op::FunnelRight, Type::I64, &[words[index + 1], words[index], count])
            } else {
                self.binary(Op::LShr, words[index], count)
            });
        }
        field
    }

    fn through_memory(&mut self, value: Value, ty: Type) -> Value {
        let (address, access) = (self.scratch(ty.bytes()), Access { align_log2: 4, ..Access::default() });
        self.store(access, address, 0, value);
        self.load(access, address, 0, ty)
    }
}
