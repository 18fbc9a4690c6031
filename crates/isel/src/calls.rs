//! The calling convention: where each argument and result goes, on both sides of a call.
//!
//! `f80` is never in an argument or result register. As an argument it is on the stack; as a result it is left to the
//! target.

use regatta_graph::Block;
use regatta_ir::{AbiValue, Access, CallFlags, CallSite, Op, Passing, Result, Symbol, Type, Value};
use regatta_machine::{Address, Base, Class, Constraint, Convention, Effects, Frame, Inst, Opcode, Operand, Reg, VReg};
use smallvec::SmallVec;

use crate::memory::copy_memory;
use crate::selection::class_of;
use crate::{Patterns, Place, Selection, fencing, repeatable};

/// The operands of one instruction.
pub type Operands = SmallVec<[Operand; 12]>;

/// Where one value travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    /// In this register.
    In(Reg),
    /// At this offset in the argument area.
    Stack(i32),
}

/// Hands out registers and stack to a signature's values, in order.
#[derive(Clone, Copy)]
pub struct Assigner<'a> {
    convention: &'a Convention,
    registers: &'a [Vec<Reg>; 2],
    /// How many registers of each class are taken.
    pub taken: [usize; 2],
    /// How much of the argument area is.
    pub stack_bytes: u64,
    pub(crate) has_result_pointer: bool,
    stack_align: u32,
    /// How many more members of a group go on the stack, and where the next does.
    stacked_members: (u32, i32),
}

impl<'a> Assigner<'a> {
    /// An assigner of arguments.
    #[inline]
    pub(crate) fn of_arguments(convention: &'a Convention) -> Assigner<'a> {
        let (taken, stack_bytes, has_result_pointer, stacked_members) = Default::default();
        let registers = &convention.arguments;
        Assigner { convention, registers, taken, stack_bytes, has_result_pointer, stack_align: 1, stacked_members }
    }

    /// An assigner of results.
    #[inline]
    pub fn of_results(convention: &'a Convention) -> Assigner<'a> {
        Assigner { registers: &convention.results, ..Assigner::of_arguments(convention) }
    }

    /// Places the next value.
    #[inline]
    pub fn assign(&mut self, value: AbiValue) -> Passed {
        let is_usual = matches!(value.passing, Passing::Plain | Passing::ZeroExtended | Passing::SignExtended);
        if (!is_usual || self.stacked_members.0 > 0)
            && let Some(passed) = self.assign_specially(value)
        {
            return passed;
        }
        let class = class_of(value.ty);
        match self.free(class) {
            &[reg, ..] if value.ty != Type::F80 => {
                self.taken[class as usize] += 1;
                Passed::In(reg)
            }
            _ if value.ty.bits() > 64 => Passed::Stack(self.push(16, 16)),
            _ => Passed::Stack(self.push(8, 8)),
        }
    }

    /// Places a value that does not simply take the next register or stack slot.
    fn assign_specially(&mut self, AbiValue { ty, passing, .. }: AbiValue) -> Option<Passed> {
        let keeps_groups = self.convention.keeps_groups;
        let (class, size) = (class_of(ty), ty.bytes().next_power_of_two());
        let (members, align) = match passing {
            _ if self.stacked_members.0 > 0 => {
                let (left, offset) = self.stacked_members;
                self.stacked_members = (left - 1, offset + size as i32);
                return Some(Passed::Stack(offset));
            }
            Passing::ByValue { size, align_log2 } => {
                return Some(Passed::Stack(self.push(size, 1 << align_log2.max(3))));
            }
            Passing::StructReturn => {
                let is_first = !std::mem::replace(&mut self.has_result_pointer, true);
                return self.convention.result_pointer.filter(|_| is_first).map(Passed::In);
            }
            Passing::PairLow => {
                self.taken[class as usize] += usize::from(keeps_groups && self.taken[class as usize] % 2 == 1);
                (2, 16)
            }
            // As in LLVM, an array of narrow integers is no group.
            Passing::ArrayStart { members, align_log2 } if keeps_groups && (class == Class::Float || size == 8) => {
                (members, 1 << align_log2.clamp(3, 4))
            }
            _ => return None,
        };
        if self.free(class).len() >= members as usize {
            return None;
        }
        if keeps_groups {
            self.taken[class as usize] = self.registers[class as usize].len();
        }
        let offset = self.push(members.saturating_mul(size), align);
        self.stacked_members = (members - 1, offset + size as i32);
        Some(Passed::Stack(offset))
    }

    /// The registers of `class` that are not taken.
    #[inline]
    pub fn free(&self, class: Class) -> &'a [Reg] {
        &self.registers[class as usize][self.taken[class as usize]..]
    }

    fn push(&mut self, size: u32, align: u32) -> i32 {
        let offset = self.stack_bytes.next_multiple_of(align.into());
        self.stack_bytes = offset + u64::from(size).next_multiple_of(8);
        self.stack_align = self.stack_align.max(align);
        // Past the limit the function is refused, so any offset will do.
        offset.min(Frame::MAX_BYTES) as i32
    }
}

/// What [`pass_arguments`] leaves for the target's call instruction.
pub struct CallOperands {
    /// The results that are wanted, then the arguments in registers.
    pub operands: Operands,
    /// Whether the call is to be a jump that ends the block.
    pub is_tail: bool,
    /// How many arguments are in float registers, which a variadic callee may need to be told.
    pub float_registers: usize,
}

/// Opens the function: defines its parameters, and `also` besides.
pub(crate) fn receive_arguments<'a>(patterns: &mut impl Patterns<'a>, also: &[Operand]) {
    let func = patterns.func;
    let mut assigner = Assigner::of_arguments(&patterns.isa.convention);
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
            _ => load_parameter(patterns, vreg, abi.ty, Place::of(address)),
        }
    }
}

/// Unless a tail call overwrites it, a parameter on the stack can be loaded again from there, and needs no spill slot.
fn load_parameter<'a>(patterns: &mut impl Patterns<'a>, to: VReg, ty: Type, place: Place) {
    let start = patterns.out.insts.len();
    patterns.load(to, ty, place, Access::default());
    if let (false, [load]) = (patterns.overwrites_parameters, &mut patterns.out.insts[start..]) {
        *load = repeatable(*load);
    }
}

/// Stores the stack arguments of `call` and gathers the operands of the call instruction.
pub fn pass_arguments<'a>(patterns: &mut impl Patterns<'a>, call: Value, site: CallSite) -> Result<CallOperands> {
    let (func, convention) = (patterns.func, &patterns.isa.convention);
    let args = func.args(call)[1..].iter().copied().zip(func.abi_values[site.signature.params].iter().copied());
    let mut assigner = Assigner::of_arguments(convention);
    let passed: SmallVec<[_; 8]> = args.map(|(arg, abi)| (arg, abi, assigner.assign(abi))).collect();
    if assigner.stack_bytes > Frame::MAX_BYTES / 2 {
        return Err(patterns.unsupported(format_args!("a call with {} bytes of arguments", assigner.stack_bytes)));
    }
    let is_tail = patterns.is_tail_call(call, site, assigner.stack_bytes)?;
    if assigner.stack_bytes > 0 {
        store_arguments(patterns, &passed, is_tail);
        patterns.overwrites_parameters |= is_tail;
        let frame = &mut patterns.out.frame;
        frame.outgoing_bytes = frame.outgoing_bytes.max(assigner.stack_bytes as u32);
        frame.align = frame.align.max(assigner.stack_align);
    }

    let mut operands = if is_tail { Operands::new() } else { patterns.result_operands(call, site) };
    for &(arg, abi, passed) in &passed {
        if let Passed::In(reg) = passed {
            operands.push(Operand::read(provide(patterns, arg, abi), Constraint::Fixed(reg)));
        }
    }
    if site.signature.variadic && site.flags.contains(CallFlags::MUST_TAIL) {
        operands.extend(patterns.forwarded_arguments());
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
    let mut assigner = Assigner::of_results(&patterns.isa.convention);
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
        _ if abi.ty == Type::I1 && patterns.isa.convention.extends_booleans => patterns.extended(value, false),
        _ => patterns.reg(value),
    }
}

impl<'a> Selection<'a> {
    /// What this function's own parameters take.
    pub fn assign_parameters(&self) -> Assigner<'a> {
        let mut assigner = Assigner::of_arguments(&self.isa.convention);
        for &param in &self.func.abi_values[self.func.signature.params] {
            assigner.assign(param);
        }
        assigner
    }

    /// `inst` with the effects and clobbers of a call.
    #[inline]
    pub fn calling(&mut self, inst: Inst) -> Inst {
        let clobbers = self.clobbers(self.isa.convention.call_clobbers);
        Inst { effects: fencing(inst).effects | Effects::CALLS, clobbers, ..inst }
    }

    /// Emits `call`, the target's direct call, to a routine whose arguments are all integers.
    pub fn call_with_integers(&mut self, call: Inst, routine: Symbol, args: &[VReg]) {
        let registers = &self.isa.convention.arguments[Class::Int as usize];
        let operands: Operands =
            args.iter().zip(registers).map(|(&arg, &reg)| Operand::read(arg, Constraint::Fixed(reg))).collect();
        let inst = self.calling(call);
        self.emit_at(inst, &operands, Place::of(Address::of(Base::Symbol(routine), 0)));
    }

    /// The parameter that is the hidden pointer to this function's result.
    pub fn struct_return(&self) -> Option<Value> {
        let params = &self.func.abi_values[self.func.signature.params];
        let index = params.iter().position(|param| param.passing == Passing::StructReturn)?;
        Some(self.func.params(Block::ENTRY)[index])
    }

    fn result_operands(&self, call: Value, site: CallSite) -> Operands {
        let mut assigner = Assigner::of_results(&self.isa.convention);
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
