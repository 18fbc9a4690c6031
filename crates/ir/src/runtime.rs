//! The routines of the C library and the compiler's runtime that generated code may call, and the one variable
//! that it may read.
//!
//! Workers cannot add symbols to a frozen module, so all of them are declared beforehand. The unused ones cost a table
//! entry and never reach the object.

use crate::{Module, Symbol, SymbolData, SymbolKind};

/// The names of the `routines`, then of each `maths` function for `float`, `double`, `long double` and `_Float128`.
macro_rules! names {
    (routines: $($routine:ident $(. $part:ident)?)*; maths: $($function:ident)*) => {
        &[
            $(concat!(stringify!($routine) $(, ".", stringify!($part))?),)*
            $(
                concat!(stringify!($function), "f"), stringify!($function),
                concat!(stringify!($function), "l"), concat!(stringify!($function), "f128"),
            )*
        ]
    };
}

/// The commonest come first, since the search is linear.
const NAMES: &[&str] = names! {
    routines:
        bcmp memcpy memmove memset __stack_chk_fail __stack_chk_guard __tls_get_addr _Unwind_Resume
        __divti3 __udivti3 __modti3 __umodti3
        __atomic_load __atomic_store __atomic_compare_exchange regatta.swap_pair
        __addtf3 __subtf3 __multf3 __divtf3 __eqtf2 __lttf2 __letf2 __gttf2 __getf2 __unordtf2
        __powisf2 __powidf2 __powixf2 __powitf2
        __extendhfsf2 __extendsftf2 __extenddftf2 __extendxftf2
        __truncsfhf2 __truncdfhf2 __truncxfhf2 __trunctfhf2 __trunctfsf2 __trunctfdf2 __trunctfxf2
        __fixtfdi __fixsfti __fixdfti __fixxfti __fixtfti
        __fixunstfdi __fixunssfti __fixunsdfti __fixunsxfti __fixunstfti
        __floatditf __floattisf __floattidf __floattixf __floattitf
        __floatunditf __floatuntisf __floatuntidf __floatuntixf __floatuntitf;
    maths:
        floor ceil trunc round roundeven rint nearbyint lround lrint sin cos tan asin acos atan sinh cosh tanh
        exp exp2 exp10 log log2 log10 atan2 pow fmod ldexp frexp fma sqrt
};

impl Module {
    /// Declares the runtime routines. `existing` gives the module's own symbol of a name, if it has one.
    pub fn declare_runtime(&mut self, existing: impl Fn(&str) -> Option<Symbol>) {
        self.symbols.reserve(NAMES.len());
        let mut declare = |name| self.symbols.push(SymbolData::external(name, SymbolKind::Function));
        self.runtime = NAMES.iter().map(|&name| existing(name).unwrap_or_else(|| declare(name))).collect();
    }

    /// Whether generated code may call `symbol` although the IR does not.
    pub fn is_runtime(&self, symbol: Symbol) -> bool {
        self.runtime.contains(&symbol)
    }

    /// The symbol of a runtime routine.
    ///
    /// # Panics
    /// If the routine is not listed in this file, or [`Module::declare_runtime`] has not run.
    pub fn runtime(&self, name: &str) -> Symbol {
        let symbol = NAMES.iter().position(|&known| known == name).and_then(|index| self.runtime.get(index));
        *symbol.unwrap_or_else(|| panic!("the runtime routine `{name}` is not declared"))
    }
}
