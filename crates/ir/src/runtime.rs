//! The routines of the C library and the compiler's runtime that generated code may call.
//!
//! Workers cannot add symbols to a frozen module, so all of them are declared beforehand. The unused ones cost a table
//! entry and never reach the object.

use crate::{Module, Symbol, SymbolData, SymbolKind};

const ROUTINES: &str = "
    memcpy memmove memset __stack_chk_fail __tls_get_addr _Unwind_Resume
    __divti3 __udivti3 __modti3 __umodti3
";

impl Module {
    /// Declares the runtime routines. `existing` gives the module's own symbol of a name, if it has one.
    pub fn declare_runtime(&mut self, existing: impl Fn(&str) -> Option<Symbol>) {
        for name in ROUTINES.split_ascii_whitespace() {
            let symbol =
                existing(name).unwrap_or_else(|| self.symbols.push(SymbolData::external(name, SymbolKind::Function)));
            self.runtime.insert(name, symbol);
        }
    }

    /// The symbol of a runtime routine.
    ///
    /// # Panics
    /// If the routine is not listed in this file, or [`Module::declare_runtime`] has not run.
    pub fn runtime(&self, name: &str) -> Symbol {
        *self.runtime.get(name).unwrap_or_else(|| panic!("the runtime routine `{name}` is not declared"))
    }
}
