//! The rules for what is not pure: accesses, calls of the C library, and branches.

use regatta_ir::{Access, CallFlags, Op, Type, Value};

use super::Rules;
use crate::edit;

impl Rules<'_> {
    pub(super) fn simplify_effect(&mut self, value: Value) -> bool {
        match self.func[value].op {
            Op::Load(access) if access.is_plain() => self.load(value),
            Op::Store(access) if access.is_plain() => self.store(value),
            Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) if access.is_plain() => {
                self.block(value, access)
            }
            Op::Result(0) => self.string_length(value),
            Op::Branch => self.branch(value),
            _ => None,
        }
        .is_some()
    }

    fn load(&mut self, load: Value) -> Option<()> {
        let Op::Address(symbol, offset) = self.func[self.func.arg(load, 0)].op else { return None };
        let constant = self.leaf(self.unit.load_constant(symbol, offset, self.ty(load))?, self.ty(load));
        self.replace(load, constant);
        Some(())
    }

    /// Storing what is undefined, or what has just been loaded from there, changes nothing.
    fn store(&mut self, store: Value) -> Option<()> {
        let (address, stored) = (self.func.arg(store, 0), self.func.arg(store, 1));
        let is_idle = match self.func[stored].op {
            Op::Load(access) => {
                access.is_plain() && self.func.arg(stored, 0) == address && self.func[stored].next() == Some(store)
            }
            op => op == Op::Undef,
        };
        is_idle.then(|| self.func.remove(store))
    }

    /// A copy or fill that fits a register is a load and a store, which the other passes understand better.
    fn block(&mut self, value: Value, access: Access) -> Option<()> {
        let [to, from, length] = [0, 1, 2].map(|index| self.func.arg(value, index));
        let bytes = self.bits(length).filter(|bytes| matches!(bytes, 0 | 1 | 2 | 4 | 8))?;
        if bytes > 0 {
            let ty = Type::int(8 * bytes as u32);
            let moved = if matches!(self.func[value].op, Op::MemSet(_)) {
                let byte = self.resize(from, ty, Op::ZExt);
                self.binary_int(Op::Mul, byte, 0x0101_0101_0101_0101)
            } else {
                edit::before(self.func, value).inst(Op::Load(access), ty, &[from])
            };
            edit::before(self.func, value).inst(Op::Store(access), Type::VOID, &[to, moved]);
        }
        self.func.remove(value);
        Some(())
    }

    /// `strlen` of a constant.
    fn string_length(&mut self, result: Value) -> Option<()> {
        let (func, call) = (&*self.func, self.func.arg(result, 0));
        let (Op::Call(site), &[callee, string]) = (func[call].op, func.args(call)) else { return None };
        let (Op::Address(callee, 0), Op::Address(string, start)) = (func[callee].op, func[string].op) else {
            return None;
        };
        let (callee, site) = (&self.unit.module.symbols[callee], func.calls[site]);
        let is_plain =
            !site.flags.intersects(CallFlags::NO_BUILTIN | CallFlags::MUST_TAIL) && site.signature.results.len == 1;
        if &*callee.name != "strlen" || callee.is_defined || !is_plain || self.ty(result) != Type::I64 {
            return None;
        }
        let (data, start) =
            (self.unit.constant_data(string).filter(|data| data.relocs.is_empty())?, usize::try_from(start).ok()?);
        // The bytes past those that are listed are zero.
        let length = data.bytes.get(start..).unwrap_or_default().iter().take_while(|&&byte| byte != 0).count();
        ((start + length) as u64).lt(&data.size).then(|| {
            let length = self.int(Type::I64, length as i64);
            self.replace(result, length);
            self.func.remove(call);
        })
    }

    fn branch(&mut self, branch: Value) -> Option<()> {
        let (inverse, _) = self.with_int(Op::Xor, self.func.arg(branch, 0)).filter(|flipped| flipped.1 == -1)?;
        self.func.args_mut(branch)[0] = inverse;
        self.func.edges_mut(self.func[branch].block()?).swap(0, 1);
        Some(())
    }
}
