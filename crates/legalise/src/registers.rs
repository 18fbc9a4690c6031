//! A value as a list of registers, for crossing from one block to another. The list's types depend only on the value's.

use regatta_ir::{Block, Op, Span, Type, Value};
use smallvec::{SmallVec, smallvec};

use crate::legal::is_legal;
use crate::lowering::{Lowering, Parts};
use crate::promote::{ANY, container};
use crate::vector::{Layout, natural_mask, register_of};

pub type Types = SmallVec<[Type; 4]>;

/// The types of the registers that hold a value of type `ty`.
pub fn register_types(ty: Type) -> Types {
    match Layout::of(ty) {
        _ if ty == Type::VOID => smallvec![],
        _ if is_legal(ty) => smallvec![ty],
        Layout::Packed => smallvec![register_of(ty); ty.bits().div_ceil(128) as usize],
        Layout::Mask => register_types(natural_mask(ty)),
        Layout::Scalars if ty.is_vector() => (0..ty.lanes()).flat_map(|_| register_types(ty.lane())).collect(),
        Layout::Scalars if ty.bits() <= 64 => smallvec![container(ty)],
        Layout::Scalars => smallvec![Type::I64; ty.bits().div_ceil(64) as usize],
    }
}

impl Lowering<'_> {
    /// The registers that hold `value`.
    pub fn registers(&mut self, value: Value) -> Parts {
        let value = self.builder.func.resolve(value);
        let ty = self.ty(value);
        match Layout::of(ty) {
            Layout::Packed => self.parts(value),
            Layout::Mask => self.mask_parts(value, natural_mask(ty).lane()),
            Layout::Scalars if ty.is_vector() => {
                self.lanes(value).iter().flat_map(|&lane| self.registers(lane)).collect()
            }
            Layout::Scalars => self.limbs(value, ANY),
        }
    }

    /// The value of type `ty` that the next few of `registers` hold.
    pub fn assemble(&mut self, ty: Type, registers: &mut dyn Iterator<Item = Value>) -> Value {
        if Layout::of(ty) == Layout::Scalars && ty.is_vector() {
            let lanes: Parts = (0..ty.lanes()).map(|_| self.assemble(ty.lane(), registers)).collect();
            return self.join(ty, &lanes);
        }
        let parts: Parts = registers.take(register_types(ty).len()).collect();
        if ty.is_vector() || is_legal(ty) {
            return self.join(ty, &parts);
        }
        let held = self.join(container(ty), &parts);
        self.demoted(held, ty, ANY)
    }

    /// Adds to `params` the parameters for a value of type `ty`, and returns that value.
    pub fn new_params(&mut self, ty: Type, params: &mut Parts) -> Value {
        let start = params.len();
        params.extend(register_types(ty).iter().map(|&ty| self.builder.leaf(Op::Param, ty)));
        self.assemble(ty, &mut params[start..].iter().copied())
    }

    pub fn split_params(&mut self, block: Block) {
        let mut params = Parts::new();
        for old in Parts::from(self.builder.func.params(block)) {
            if is_legal(self.ty(old)) {
                params.push(old);
            } else if self.has_room_for([self.ty(old)]) {
                let new = self.new_params(self.ty(old), &mut params);
                self.builder.func.alias(old, new);
            }
        }
        self.builder.func.set_params(block, &params);
    }

    pub fn split_edge_args(&mut self, block: Block) {
        self.builder.move_before(self.builder.func.last(block).expect("a block ends with a terminator"));
        for index in 0..self.builder.func.edges(block).len() {
            let old = Parts::from(self.builder.func.list(self.builder.func.edges(block)[index].args));
            self.builder.func.edges_mut(block)[index].args = self.register_list(&old);
        }
    }

    /// The registers of all of `values`, as the arguments of an edge.
    pub fn register_list(&mut self, values: &[Value]) -> Span {
        let mut registers = Parts::new();
        for &value in values {
            if is_legal(self.ty(value)) || self.has_room_for([self.ty(value)]) {
                registers.extend(self.registers(value));
            }
        }
        self.builder.func.new_list(&registers)
    }
}
