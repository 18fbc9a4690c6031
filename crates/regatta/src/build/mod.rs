//! Builds a module for a language's front end, with no text in between.
//!
//! A [`ModuleBuilder`] declares functions and data, and lends out a [`FunctionBuilder`] for each body. No method fails or
//! panics. The first mistake is kept, and [`ModuleBuilder::compile`] reports it with the position that was current.
//!
//! ```
//! use regatta::build::{ModuleBuilder, Prototype};
//! use regatta::ir::{Linkage, Type};
//! use regatta::{Config, Preset, Stages};
//!
//! let mut module = ModuleBuilder::new("hello");
//! let puts = module.function("puts", Linkage::External, Prototype::new(&[Type::PTR], &[Type::I32]));
//! let main = module.function("main", Linkage::External, Prototype::new(&[], &[Type::I32]));
//! let greeting = module.c_string("Ahoy");
//!
//! let mut body = module.define(main);
//! let greeting = body.address(greeting);
//! body.call(puts, &[greeting]);
//! let zero = body.int(Type::I32, 0);
//! body.ret(&[zero]);
//!
//! let output = module.compile("x86_64-unknown-linux-gnu", &Config::new(&Stages::builtin(), Preset::Default))?;
//! assert!(output.bytes.starts_with(b"\x7fELF"));
//! # Ok::<(), regatta::Error>(())
//! ```

mod function;

pub use function::{FunctionBuilder, Variable};
use regatta_ir::{
    self as ir, AbiValue, Data, Function, Linkage, Module, Position, Symbol, SymbolData, SymbolKind, Type,
};
use rustc_hash::FxHashMap;

use crate::{Config, Error, Output, compile_ir};

/// The triple of the machine that this program runs on, for a compiler that targets it.
pub fn host_triple() -> String {
    target_lexicon::HOST.to_string()
}

/// What a function takes and gives, in the target's C convention.
///
/// To agree with C on `char`, `short` and `bool`, set [`AbiValue::passing`] to the extension that the type needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prototype {
    /// The named parameters.
    pub params: Vec<AbiValue>,
    /// The results, of which there may be any number.
    pub results: Vec<AbiValue>,
    /// Whether more arguments may follow the named ones.
    pub variadic: bool,
}

impl Prototype {
    /// Parameters and results with no attributes.
    pub fn new(params: &[Type], results: &[Type]) -> Prototype {
        let plain = |types: &[Type]| types.iter().copied().map(AbiValue::plain).collect();
        Prototype { params: plain(params), results: plain(results), variadic: false }
    }

    /// The same, with C's `...` at the end.
    pub fn variadic(self) -> Prototype {
        Prototype { variadic: true, ..self }
    }
}

/// A module that is being built.
#[derive(Default)]
pub struct ModuleBuilder {
    module: Module,
    functions: Vec<Function>,
    names: FxHashMap<Box<str>, Symbol>,
    /// By symbol; only functions have one.
    prototypes: Vec<Option<Prototype>>,
    position: Position,
    mistake: Option<Box<ir::Error>>,
}

impl ModuleBuilder {
    /// An empty module. `source_name` goes into the object, and tells its static functions apart in profiles.
    pub fn new(source_name: &str) -> ModuleBuilder {
        let mut builder = ModuleBuilder::default();
        builder.module.source_name = source_name.into();
        builder
    }

    /// Sets the position of all that is made from now on. An error about any of it carries this number back.
    pub fn at(&mut self, position: Position) {
        self.position = position;
    }

    /// Declares a function, or finds the one that was declared in the same way before.
    ///
    /// An [`External`](Linkage::External) one that gets no body is left to the linker, as those of the C library are.
    pub fn function(&mut self, name: &str, linkage: Linkage, prototype: Prototype) -> Symbol {
        self.declare(name, linkage, SymbolKind::Function, Some(prototype))
    }

    /// Starts the body of a function.
    pub fn define(&mut self, function: Symbol) -> FunctionBuilder<'_> {
        FunctionBuilder::new(self, function)
    }

    /// Declares a variable, or finds the one that was declared in the same way before.
    ///
    /// An [`External`](Linkage::External) one that is never [initialised](Self::initialise) is left to the linker.
    pub fn global(&mut self, name: &str, linkage: Linkage) -> Symbol {
        self.declare(name, linkage, SymbolKind::Data, None)
    }

    /// Defines the variable [`Data::symbol`], at a multiple of `align` bytes.
    pub fn initialise(&mut self, data: Data, align: u32) {
        let align_log2 = self.align_log2(align);
        self.module.symbols.get_mut(data.symbol).into_iter().for_each(|symbol| symbol.align_log2 = align_log2);
        self.module.data.push(data);
    }

    /// Defines a nameless constant, at a multiple of `align` bytes. The linker may merge equal ones.
    pub fn constant(&mut self, bytes: &[u8], align: u32) -> Symbol {
        let symbol = self.global(&format!(".constant.{}", self.module.symbols.len()), Linkage::Private);
        let (size, bytes) = (bytes.len() as u64, bytes.to_vec());
        self.initialise(Data { symbol, size, bytes, relocs: Vec::new(), is_constant: true, is_mergeable: true }, align);
        symbol
    }

    /// Defines a constant that holds `text` and then a zero byte.
    pub fn c_string(&mut self, text: &str) -> Symbol {
        self.constant(&[text.as_bytes(), &[0]].concat(), 1)
    }

    /// The module itself, for what has no method here: sections, visibility, thread-local variables, constructors.
    pub fn raw(&mut self) -> &mut Module {
        &mut self.module
    }

    /// Compiles the module for the target that `triple` names, such as the [`host_triple`].
    pub fn compile(self, triple: &str, config: &Config) -> Result<Output, Error> {
        let (module, functions) = self.finish()?;
        compile_ir(module, &functions, triple, config)
    }

    /// The arguments of [`compile_ir`], which does most of the checking, or the first mistake that was seen so far.
    pub fn finish(self) -> Result<(Module, Vec<Function>), Error> {
        self.mistake.map_or(Ok((self.module, self.functions)), |mistake| Err(mistake.into()))
    }

    fn declare(&mut self, name: &str, linkage: Linkage, kind: SymbolKind, prototype: Option<Prototype>) -> Symbol {
        if let Some(&symbol) = self.names.get(name) {
            let linkage_agrees = self.module.symbols.get(symbol).is_some_and(|earlier| earlier.linkage == linkage);
            if !linkage_agrees || self.prototype(symbol) != prototype.as_ref() {
                self.complain(format!("`{}` does not match its earlier declaration", name.escape_debug()));
            }
            return symbol;
        }
        let is_local = linkage.is_private();
        let data = SymbolData { linkage, is_local, position: self.position, ..SymbolData::external(name, kind) };
        let symbol = self.module.symbols.push(data);
        self.names.insert(name.into(), symbol);
        self.prototypes.resize(symbol.as_u32() as usize, None);
        self.prototypes.push(prototype);
        symbol
    }

    fn prototype(&self, symbol: Symbol) -> Option<&Prototype> {
        self.prototypes.get(symbol.as_u32() as usize)?.as_ref()
    }

    fn align_log2(&mut self, align: u32) -> u8 {
        if !align.is_power_of_two() {
            self.complain(format!("the alignment {align} is not a power of two"));
        }
        align.trailing_zeros() as u8
    }

    fn complain(&mut self, message: String) {
        self.mistake.get_or_insert_with(|| ir::Error::at(self.position, message));
    }
}
