//! 128-bit vectors in NEON. What is declined here, the legaliser rewrites.

use regatta_ir::{Function, Op, Result, Value};
use regatta_isel::{Patterns, read, size_of, tied};
use regatta_machine::VReg;

use super::Tiler;
use crate::code::Code;

/// Whether there is a tile for `value`, which takes or gives a vector and is outside the legaliser's core.
pub fn supports_vector(_: &Function, _: Value) -> bool {
    false
}

impl Tiler<'_> {
    pub(super) fn vector(&mut self, to: VReg, value: Value) -> Result<()> {
        let (args, lane) = (self.func.args(value), self.ty(value).lane());
        let (size, index) = (size_of(lane), self.func.constant(args[args.len() - 1]).unwrap_or_default());
        match self.op(value) {
            Op::And => self.define_from(Code::AndV.sized(16), to, self.args::<2>(value)),
            Op::Or => self.define_from(Code::OrrV.sized(16), to, self.args::<2>(value)),
            Op::Xor => self.define_from(Code::EorV.sized(16), to, self.args::<2>(value)),
            Op::Splat if lane.is_float() => self.define_from(Code::DupLane.sized(size), to, [args[0]]),
            Op::Splat => self.define_from(Code::DupInt.sized(size), to, [args[0]]),
            Op::ExtractLane if lane.is_float() => self.define_from(Code::DupLane.with(size, index), to, [args[0]]),
            Op::ExtractLane if size == 8 => self.define_from(Code::Umov64.with(size, index), to, [args[0]]),
            Op::ExtractLane => self.define_from(Code::Umov.with(size, index), to, [args[0]]),
            Op::InsertLane => {
                let operands = [tied(to), read(self.reg(args[0])), read(self.reg(args[1]))];
                self.emit(if lane.is_float() { Code::InsLane } else { Code::InsInt }.with(size, index), &operands);
            }
            _ => return self.cannot_select(value),
        }
        Ok(())
    }
}
