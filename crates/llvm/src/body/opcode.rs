//! The names of instructions.

use regatta_ir::{Error, MathFn, Op, Result};

use crate::parser::Parser;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opcode {
    Binary(Binary),
    Cast(Cast),
    FNeg,
    ICmp,
    FCmp,
    Select,
    Freeze,
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue,
    InsertValue,
    Alloca,
    Load,
    Store,
    GetElementPtr,
    Fence,
    CmpXchg,
    AtomicRmw,
    Phi,
    LandingPad,
    Call,
    /// The marker `tail`; the word `call` is still to come, as it is after the next two.
    Tail,
    MustTail,
    NoTail,
    Invoke,
    Br,
    Switch,
    IndirectBr,
    Ret,
    Resume,
    Unreachable,
}

/// The operations on two values of one type. An [`Op`] would do, but is too large to return in a register.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    And,
    Or,
    Xor,
    Shl,
    LShr,
    AShr,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cast {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToSi,
    FpToUi,
    SiToFp,
    UiToFp,
    Bitcast,
    PtrToInt,
    IntToPtr,
}

impl Binary {
    #[inline]
    pub fn op(self) -> Op {
        use Op::*;
        const OPS: [Op; 18] = [
            Add,
            Sub,
            Mul,
            UDiv,
            SDiv,
            URem,
            SRem,
            And,
            Or,
            Xor,
            Shl,
            LShr,
            AShr,
            FAdd,
            FSub,
            FMul,
            FDiv,
            Math(MathFn::Rem),
        ];
        OPS[self as usize]
    }
}

impl Cast {
    /// None for the casts between pointers and integers, which at most change the width.
    #[inline]
    pub fn op(self) -> Option<Op> {
        use Op::*;
        const OPS: [Op; 10] = [Trunc, ZExt, SExt, FpTrunc, FpExt, FpToSi, FpToUi, SiToFp, UiToFp, Bitcast];
        OPS.get(self as usize).copied()
    }
}

impl Opcode {
    #[inline]
    pub fn named(word: &[u8]) -> Option<Opcode> {
        Some(match word {
            b"add" => Opcode::Binary(Binary::Add),
            b"sub" => Opcode::Binary(Binary::Sub),
            b"mul" => Opcode::Binary(Binary::Mul),
            b"udiv" => Opcode::Binary(Binary::UDiv),
            b"sdiv" => Opcode::Binary(Binary::SDiv),
            b"urem" => Opcode::Binary(Binary::URem),
            b"srem" => Opcode::Binary(Binary::SRem),
            b"and" => Opcode::Binary(Binary::And),
            b"or" => Opcode::Binary(Binary::Or),
            b"xor" => Opcode::Binary(Binary::Xor),
            b"shl" => Opcode::Binary(Binary::Shl),
            b"lshr" => Opcode::Binary(Binary::LShr),
            b"ashr" => Opcode::Binary(Binary::AShr),
            b"fadd" => Opcode::Binary(Binary::FAdd),
            b"fsub" => Opcode::Binary(Binary::FSub),
            b"fmul" => Opcode::Binary(Binary::FMul),
            b"fdiv" => Opcode::Binary(Binary::FDiv),
            b"frem" => Opcode::Binary(Binary::FRem),
            b"trunc" => Opcode::Cast(Cast::Trunc),
            b"zext" => Opcode::Cast(Cast::ZExt),
            b"sext" => Opcode::Cast(Cast::SExt),
            b"fptrunc" => Opcode::Cast(Cast::FpTrunc),
            b"fpext" => Opcode::Cast(Cast::FpExt),
            b"fptosi" => Opcode::Cast(Cast::FpToSi),
            b"fptoui" => Opcode::Cast(Cast::FpToUi),
            b"sitofp" => Opcode::Cast(Cast::SiToFp),
            b"uitofp" => Opcode::Cast(Cast::UiToFp),
            b"bitcast" => Opcode::Cast(Cast::Bitcast),
            b"ptrtoint" | b"ptrtoaddr" => Opcode::Cast(Cast::PtrToInt),
            b"inttoptr" => Opcode::Cast(Cast::IntToPtr),
            b"fneg" => Opcode::FNeg,
            b"icmp" => Opcode::ICmp,
            b"fcmp" => Opcode::FCmp,
            b"select" => Opcode::Select,
            b"freeze" => Opcode::Freeze,
            b"extractelement" => Opcode::ExtractElement,
            b"insertelement" => Opcode::InsertElement,
            b"shufflevector" => Opcode::ShuffleVector,
            b"extractvalue" => Opcode::ExtractValue,
            b"insertvalue" => Opcode::InsertValue,
            b"alloca" => Opcode::Alloca,
            b"load" => Opcode::Load,
            b"store" => Opcode::Store,
            b"getelementptr" => Opcode::GetElementPtr,
            b"fence" => Opcode::Fence,
            b"cmpxchg" => Opcode::CmpXchg,
            b"atomicrmw" => Opcode::AtomicRmw,
            b"phi" => Opcode::Phi,
            b"landingpad" => Opcode::LandingPad,
            b"call" => Opcode::Call,
            b"tail" => Opcode::Tail,
            b"musttail" => Opcode::MustTail,
            b"notail" => Opcode::NoTail,
            b"invoke" => Opcode::Invoke,
            b"br" => Opcode::Br,
            b"switch" => Opcode::Switch,
            b"indirectbr" => Opcode::IndirectBr,
            b"ret" => Opcode::Ret,
            b"resume" => Opcode::Resume,
            b"unreachable" => Opcode::Unreachable,
            _ => return None,
        })
    }

    #[inline]
    pub fn is_terminator(self) -> bool {
        use Opcode::*;
        matches!(self, Invoke | Br | Switch | IndirectBr | Ret | Resume | Unreachable)
    }

    /// Whether some version of LLVM allows it in a constant expression.
    pub fn is_constant(self) -> bool {
        use Opcode::*;
        matches!(self, Binary(_) | Cast(_) | FNeg | ICmp | FCmp | Select | GetElementPtr)
            || matches!(self, ExtractElement | InsertElement | ShuffleVector)
    }
}

impl Parser<'_> {
    #[inline(always)]
    pub(super) fn opcode(&mut self) -> Result<Opcode> {
        // Four instructions in five are one of these, and are found without first finding the end of the word.
        let cursor = &mut self.cursor;
        Ok(match cursor.peek() {
            b'g' if cursor.eat_spaced(b"getelementptr") => Opcode::GetElementPtr,
            b'l' if cursor.eat_spaced(b"load") => Opcode::Load,
            b's' if cursor.eat_spaced(b"store") => Opcode::Store,
            b'b' if cursor.eat_spaced(b"br") => Opcode::Br,
            b'i' if cursor.eat_spaced(b"icmp") => Opcode::ICmp,
            b'p' if cursor.eat_spaced(b"phi") => Opcode::Phi,
            _ => self.any_opcode().ok_or_else(|| self.unknown_instruction())?,
        })
    }

    #[inline(never)]
    fn any_opcode(&mut self) -> Option<Opcode> {
        self.cursor.eat_word(Opcode::named)
    }

    #[cold]
    fn unknown_instruction(&self) -> Box<Error> {
        match self.cursor.peek_word() {
            _ if self.cursor.peek() == b'}' || self.cursor.clone().eat_label().is_some() => {
                self.cursor.error("the block before this has no terminator")
            }
            b"callbr" | b"va_arg" | b"addrspacecast" | b"catchswitch" | b"catchpad" | b"catchret" | b"cleanuppad"
            | b"cleanupret" => self.cursor.unsupported("instruction"),
            _ => self.cursor.expected("an instruction"),
        }
    }
}
