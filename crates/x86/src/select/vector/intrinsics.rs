//! Selects the target intrinsics that the [catalogue](super::catalogue) knows.

use regatta_ir::{FloatCond, Result, Symbol, Type, Value};
use regatta_isel::{Patterns, Place, def, fencing, size_of, tied};
use regatta_machine::{Address, Base, Class, Constraint, Effects, Inst, Operand, Reg, VReg};

use super::catalogue::{self, Pattern};
use crate::code::Code;
use crate::condition::{Cc, predicate};
use crate::select::flags::Test;
use crate::select::{Tiler, read};
use crate::{RAX, RCX, RDI, RDX};

const XMM0: Reg = Reg::new(Class::Float, 0);

impl Tiler<'_> {
    pub(in crate::select) fn intrinsic(&mut self, value: Value, name: Symbol) -> Result<()> {
        let (name, args) = (&*self.module.symbols[name].name, self.func.args(value));
        let refuse =
            |this: &Self, how| Err(this.unsupported(format_args!("the intrinsic `{}`{how}", name.escape_debug())));
        let Some((pattern, is_baseline)) = catalogue::find(name) else { return refuse(self, "") };
        let types = [value].into_iter().chain(args.iter().copied()).map(|each| self.ty(each));
        if !types.map(|ty| if ty.is_vector() { Type::I64X2 } else { ty }).eq(pattern.signature()) {
            return refuse(self, " with these types");
        }
        if !pattern.takes_last(args.last().and_then(|&last| self.func.constant(last))) {
            return refuse(self, " with this last argument");
        }
        let start = self.out.insts.len();
        if let Some(result) = self.apply(pattern, args) {
            if !is_baseline {
                // A program asks the CPU before it uses one of these, so it must not move up past a branch.
                self.out.insts.last_mut().expect("the pattern has an instruction").effects |= Effects::TRAPS;
            }
            let to = self.vreg(value);
            self.finish_in(to, result, start);
        }
        Ok(())
    }

    fn apply(&mut self, pattern: Pattern, args: &[Value]) -> Option<VReg> {
        Some(match pattern {
            Pattern::Unary(code) => {
                let from = self.xmm_or_memory(args[0]);
                self.sse_from(code, from, 0)
            }
            Pattern::FirstLane(code) => self.on_lanes(code.sized(4), args[0], args[0]),
            Pattern::Binary(code, 16) => self.sse_on(code, [args[0], args[1]]),
            Pattern::Binary(code, size) => self.on_lanes(code.sized(size), args[0], args[1]),
            Pattern::Compare(code, size) => {
                self.on_lanes(code.with(size, self.func.constant(args[2])?), args[0], args[1])
            }
            Pattern::UnaryWith(code, _) => {
                let from = self.xmm(args[0]);
                self.sse_from(code, from, self.func.constant(args[1])?)
            }
            Pattern::BinaryWith(code, _) => self.with_immediate(code, [args[0], args[1]], self.func.constant(args[2])?),
            Pattern::Ternary(code) => self.with_xmm0(code, [args[0], args[1], args[2]]),
            Pattern::TestBits(cc) => self.test_all_bits(cc, [args[0], args[1]]),
            Pattern::Checksum(ty, data) => {
                let (to, sum, from) = (self.temporary(ty), self.reg(args[0]), self.reg(args[1]));
                self.two_address(Code::Crc32.sized(size_of(data)), to, sum, from.into());
                to
            }
            Pattern::Test(cond, size) => self.test_first_lanes(cond, size, args[0], args[1]),
            Pattern::Shift(by_constant, by_variable) => {
                let from = self.xmm(args[0]);
                match self.func.constant(args[1]) {
                    // Any count beyond the width shifts everything out.
                    Some(count) => self.sse_shift(by_constant, from, (count as u32).min(64)),
                    None => {
                        let count = self.count_register(args[1]);
                        self.sse(by_variable, from, count)
                    }
                }
            }
            Pattern::ToInteger(code, ty) => {
                let from = self.xmm(args[0]);
                self.integer_from(code.sized(size_of(ty)), ty, from)
            }
            Pattern::Rounding => self.rounding_mode(),
            Pattern::ControlRegister => self.read_in_halves(Code::Xgetbv, Some(args[0])),
            Pattern::TimeStamp => self.read_in_halves(Code::Rdtsc, None),
            Pattern::ThreadPointer => {
                let to = self.temporary(Type::PTR);
                self.emit_at(Code::Mov.sized(8), &[def(to)], Place::of(Address::of(Base::Thread, 0)));
                to
            }
            Pattern::Barrier(code) => {
                self.barrier(code, &[]);
                return None;
            }
            Pattern::Memory(code) => {
                let place = self.place(args[0]);
                self.emit_at(fencing(code.sized(4)), &[], place);
                return None;
            }
            Pattern::MaskedStore => {
                // The encoder takes the first operand and the last.
                let address = Operand::read(self.reg(args[2]), Constraint::Fixed(RDI));
                let operands = [read(self.xmm(args[0])), address, read(self.xmm(args[1]))];
                self.barrier(Code::MaskmovDqu, &operands);
                return None;
            }
        })
    }

    /// On registers only, since `insertps` would take other bytes from a spill slot.
    fn with_immediate(&mut self, code: Code, args: [Value; 2], immediate: i64) -> VReg {
        let (to, [left, right]) = (self.temporary(Type::I64X2), args.map(|arg| self.xmm(arg)));
        self.emit(code.with(16, immediate), &[tied(to), read(left), read(right)]);
        to
    }

    fn with_xmm0(&mut self, code: Code, args: [Value; 3]) -> VReg {
        let (to, [left, right, third]) = (self.temporary(Type::I64X2), args.map(|arg| self.xmm(arg)));
        // The encoder takes the first operand and the last.
        self.emit(code.sized(16), &[tied(to), read(left), Operand::read(third, Constraint::Fixed(XMM0)), read(right)]);
        to
    }

    fn test_all_bits(&mut self, cc: Cc, args: [Value; 2]) -> VReg {
        let (to, [left, right]) = (self.temporary(Type::I32), args.map(|arg| self.xmm(arg)));
        self.set_from(to, Test::of(Code::Ptest.sized(16), Some(left), right.into(), cc));
        to
    }

    /// Joins what `code` puts in `edx` and `eax`. Any `number` tells it what to read, in `ecx`.
    fn read_in_halves(&mut self, code: Code, number: Option<Value>) -> VReg {
        let [low, high, shifted, whole] = [(); 4].map(|()| self.temporary(Type::I64));
        let [rax, rdx, rcx] = [RAX, RDX, RCX].map(Constraint::Fixed);
        let number = number.map(|number| Operand::read(self.reg(number), rcx));
        self.barrier(code, &[&[Operand::write(low, rax), Operand::write(high, rdx)], number.as_slice()].concat());
        self.in_place(Code::ShlImm.with(8, 32), shifted, high);
        self.two_address(Code::Or.sized(8), whole, shifted, low.into());
        whole
    }

    fn on_lanes(&mut self, inst: Inst, left: Value, right: Value) -> VReg {
        let (to, left, right) = (self.temporary(Type::I64X2), self.xmm(left), self.xmm(right));
        self.two_address(inst, to, left, right.into());
        to
    }

    fn test_first_lanes(&mut self, cond: FloatCond, size: u8, a: Value, b: Value) -> VReg {
        let (cond, a, b) = if predicate(cond).is_some() { (cond, a, b) } else { (cond.swapped(), b, a) };
        let immediate = predicate(cond).expect("each relation has a predicate, one way round or the other");
        let mask = self.on_lanes(Code::CmpS.with(size, immediate), a, b);
        let (bits, bit) = (self.integer_from(Code::MovDTo.sized(4), Type::I32, mask), self.temporary(Type::I32));
        self.in_place(Code::AndImm.with(4, 1), bit, bits);
        bit
    }
}
