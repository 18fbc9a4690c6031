//! The calling convention: where each argument and result goes, on both sides of a call.
//!
//! `f80` is never in an argument or result register. As an argument it is on the stack; as a result it is left to the
//! target.

use regatta_graph::Block;
use regatta_ir::{AbiValue, Access, CallFlags, CallSite, Op, Passing, Result, Type, Value};
use regatta_machine::{Address, Base, Class, Constraint, Effects, Frame, Inst, Opcode, Operand, Reg, VReg};
use smallvec::SmallVec;

use crate::{Patterns, Place, Selection, class_of, copy_memory};

/// The operands of one instruction.
pub type Operands = SmallVec<[Operand; 12]>;

/// Where one value travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    In(Reg),
    /// At this offset in the argument area.
    Stack(i32),
}

/// Hands out registers and stack to a signature's values, in order.
#[derive(Clone, Copy)]
pub struct Assigner<'a> {
    registers: &'a [Vec<Reg>; 2],
    /// How many registers of each class are taken.
    pub taken: [usize; 2],
    pub stack_bytes: u64,
    stack_align: u32,
    high_half_on_stack: bool,
}

impl<'a> Assigner<'a> {
    /// An assigner of these registers, indexed by class.
    pub fn new(registers: &'a [Vec<Reg>; 2]) -> Assigner<'a> {
        Assigner { registers, taken: [0; 2], stack_bytes: 0, stack_align: 1, high_half_on_stack: false }
    }

    /// Places the next value.
    #[inline]
    pub fn assign(&mut self, value: AbiValue) -> Passed {
        let class = class_of(value.ty);
        let free = self.free(class);
        let size = if value.ty.bits() > 64 { 16 } else { 8 };
        let must_use_stack = std::mem::take(&mut self.high_half_on_stack) || value.ty == Type::F80;
        match (value.passing, free) {
            (Passing::ByValue { size, align_log2 }, _) => self.push(size, 1 << align_log2.max(3)),
            (Passing::PairLow, [] | [_]) => {
                self.high_half_on_stack = true;
                self.push(8, 16)
            }
            (_, &[reg, ..]) if !must_use_stack => {
                self.taken[class as usize] += 1;
                Passed::In(reg)
            }
            _ => self.push(size, size),
        }
    }

    /// The registers of `class` that are not taken.
    #[inline]
    pub fn free(&self, class: Class) -> &'a [Reg] {
        &self.registers[class as usize][self.taken[class as usize]..]
    }

    fn push(&mut self, size: u32, align: u32) -> Passed {
        let offset = self.stack_bytes.next_multiple_of(align.into());
        self.stack_bytes = offset + u64::from(size).next_multiple_of(8);
        self.stack_align = self.stack_align.max(align);
        // Past the limit the function is refused, so any offset will do.
        Passed::Stack(offset.min(Frame::MAX_BYTES) as i32)
    }
}

/// What [`pass_arguments`] leaves for the target's call instruction.
pub struct CallOperands {
    /// The results that are wanted, then the arguments in registers.
    pub operands: Operands,
    /// Whether the call is to be a jump that ends the block.
    pub is_tail: bool,
    pub float_registers: usize,
}

/// Opens the function: defines its parameters, and `also` besides.
pub fn receive_arguments<'a>(patterns: &mut impl Patterns<'a>, also: &[Operand]) {
    let func = patterns.func;
    let mut assigner = Assigner::new(&patterns.isa.convention.arguments);
    let mut operands = Operands::from_slice(also);
    let mut on_stack = SmallVec::<[_; 4]>::new();
    for (&param, &abi) in func.params(Block::ENTRY).iter().zip(&func.abi_values[func.signature.params]) {
        match (assigner.assign(abi), patterns.wanted(param)) {
            (Passed::In(reg), Some(vreg)) => operands.push(Operand::write(vreg, Constraint::Fixed(reg))),
            (Passed::Stack(offset), Some(vreg)) => on_stack.push((vreg, abi, Address::of(Base::Incoming, offset))),
            (_, None) => {}
        }
    }
    patterns.emit(Inst { effects: Effects::ORDERED, ..Inst::new(Opcode::RECEIVE, 0) }, &operands);
    for (vreg, abi, address) in on_stack {
        match abi.passing {
            Passing::ByValue { .. } => patterns.address_of(vreg, Place::of(address)),
            _ => patterns.load(vreg, abi.ty, Place::of(address), Access::default()),
        }
    }
}

/// Stores the stack arguments of `call` and gathers the operands of the call instruction.
pub fn pass_arguments<'a>(patterns: &mut impl Patterns<'a>, call: Value, site: CallSite) -> Result<CallOperands> {
    let (func, convention) = (patterns.func, &patterns.isa.convention);
    let args = func.args(call)[1..].iter().copied().zip(func.abi_values[site.signature.params].iter().copied());
    let mut assigner = Assigner::new(&convention.arguments);
    let passed: SmallVec<[_; 8]> = args.map(|(arg, abi)| (arg, abi, assigner.assign(abi))).collect();
    if assigner.stack_bytes > Frame::MAX_BYTES / 2 {
        return Err(patterns.unsupported(format_args!("a call with {} bytes of arguments", assigner.stack_bytes)));
    }
    let is_tail = patterns.is_tail_call(call, site, assigner.stack_bytes)?;
    if assigner.stack_bytes > 0 {
        store_arguments(patterns, &passed, is_tail);
        let frame = &mut patterns.out.frame;
        frame.outgoing_bytes = frame.outgoing_bytes.max(assigner.stack_bytes as u32);
        frame.align = frame.align.max(assigner.stack_align);
    }

    let mut operands = if is_tail { Operands::new() } else { patterns.result_operands(call, site) };
    for (arg, abi, passed) in passed {
        if let Passed::In(reg) = passed {
            operands.push(Operand::read(provide(patterns, arg, abi), Constraint::Fixed(reg)));
        }
    }
    Ok(CallOperands { operands, is_tail, float_registers: assigner.taken[Class::Float as usize] })
}

fn store_arguments<'a>(patterns: &mut impl Patterns<'a>, passed: &[(Value, AbiValue, Passed)], is_tail: bool) {
    let on_stack = passed.iter().filter_map(|&(arg, abi, passed)| match passed {
        Passed::Stack(offset) => Some((arg, abi, offset)),
        Passed::In(_) => None,
    });
    let within = |base, offset| Place::of(Address::of(base, offset));
    // A tail call overwrites its caller's arguments, which may be what it passes, so memory takes two steps.
    for (arg, abi, offset) in on_stack.clone() {
        if let Passing::ByValue { size, .. } = abi.passing {
            let from = patterns.place(arg);
            copy_memory(patterns, within(Base::Outgoing, offset), from, size.into());
        }
    }
    for (arg, abi, offset) in on_stack {
        let to = within(if is_tail { Base::Incoming } else { Base::Outgoing }, offset);
        match abi.passing {
            Passing::ByValue { size, .. } if is_tail => {
                copy_memory(patterns, to, within(Base::Outgoing, offset), size.into());
            }
            Passing::ByValue { .. } => {}
            _ => {
                let from = provide(patterns, arg, abi);
                let ty = if abi.ty.is_scalar_int() && abi.ty.bits() < 32 { Type::I32 } else { abi.ty };
                patterns.store(from, ty, to, Access::default());
            }
        }
    }
}

/// The operands of the instruction that returns the arguments of `value`.
pub fn return_operands<'a>(patterns: &mut impl Patterns<'a>, value: Value) -> Operands {
    let func = patterns.func;
    let mut assigner = Assigner::new(&patterns.isa.convention.results);
    let mut operands = Operands::new();
    for (&result, &abi) in func.args(value).iter().zip(&func.abi_values[func.signature.results]) {
        if let Passed::In(reg) = assigner.assign(abi) {
            operands.push(Operand::read(provide(patterns, result, abi), Constraint::Fixed(reg)));
        }
    }
    operands
}

/// `value` in a register, extended if the convention asks for that.
#[inline]
fn provide<'a>(patterns: &mut impl Patterns<'a>, value: Value, abi: AbiValue) -> VReg {
    match abi.passing {
        Passing::ZeroExtended | Passing::SignExtended if abi.ty.is_scalar_int() && abi.ty.bits() < 32 => {
            patterns.extended(value, abi.passing == Passing::SignExtended)
        }
        _ => patterns.reg(value),
    }
}

impl<'a> Selection<'a> {
    /// What this function's own parameters take.
    pub fn assign_parameters(&self) -> Assigner<'a> {
        let mut assigner = Assigner::new(&self.isa.convention.arguments);
        for &param in &self.func.abi_values[self.func.signature.params] {
            assigner.assign(param);
        }
        assigner
    }

    /// The parameter that is the hidden pointer to this function's result.
    pub fn struct_return(&self) -> Option<Value> {
        let params = &self.func.abi_values[self.func.signature.params];
        let index = params.iter().position(|param| param.passing == Passing::StructReturn)?;
        Some(self.func.params(Block::ENTRY)[index])
    }

    fn result_operands(&self, call: Value, site: CallSite) -> Operands {
        let mut assigner = Assigner::new(&self.isa.convention.results);
        let mut results = self.func.results(call).peekable();
        let mut operands = Operands::new();
        for (index, &abi) in self.func.abi_values[site.signature.results].iter().enumerate() {
            let wanted = results.next_if(|&(next, _)| next == index).and_then(|(_, result)| self.wanted(result));
            if let (Passed::In(reg), Some(vreg)) = (assigner.assign(abi), wanted) {
                operands.push(Operand::write(vreg, Constraint::Fixed(reg)));
            }
        }
        operands
    }

    /// Shaping ends a block at a call that needs no stack, or that must be a tail call whatever it needs.
    fn is_tail_call(&self, call: Value, site: CallSite, stack_bytes: u64) -> Result<bool> {
        let is_tail = matches!(self.op(call), Op::Call(_)) && self.func[call].next().is_none();
        if !is_tail && site.flags.contains(CallFlags::MUST_TAIL) {
            return Err(self.unsupported("a `musttail` call whose results are not returned as they are"));
        }
        if is_tail && stack_bytes > self.assign_parameters().stack_bytes {
            return Err(self.unsupported("a `musttail` call with more stack arguments than its caller"));
        }
        Ok(is_tail)
    }
}
