//! Vectors.

use regatta_ir::{Function, Result, Symbol, Value};
use regatta_machine::VReg;

use super::Tiler;

pub fn supports_vector(_func: &Function, _value: Value) -> bool {
    false
}

impl Tiler<'_> {
    pub(super) fn vector(&mut self, _to: VReg, value: Value) -> Result<()> {
        self.cannot_select(value)
    }

    pub(super) fn intrinsic(&mut self, _value: Value, name: Symbol) -> Result<()> {
        Err(self.unsupported(format_args!("the intrinsic `{}`", self.module.symbols[name].name)))
    }
}
