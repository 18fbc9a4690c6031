//! Everything in a module but its function bodies. Workers share it, frozen, while they compile.

use cranelift_entity::PrimaryMap;

use crate::Position;

regatta_graph::id! {
    /// A function, variable or label that code or data can refer to.
    #[derive(Default)]
    Symbol, "sym"
}

regatta_graph::id! {
    /// A group of definitions of which the linker keeps one copy.
    Comdat, "comdat"
}

/// A module's symbols and data.
#[derive(Default)]
pub struct Module {
    /// The source file's name, for the object's file symbol.
    pub source_name: String,
    /// Whether the code is for an executable, so that its thread-local variables are at fixed offsets.
    pub is_executable: bool,
    /// Whether the code is for a shared library, whose exported definitions the dynamic linker may replace.
    pub is_shared_library: bool,
    /// Every symbol that is defined or used.
    pub symbols: PrimaryMap<Symbol, SymbolData>,
    /// Each group's name.
    pub comdats: PrimaryMap<Comdat, Box<str>>,
    /// The variables that are defined here, in source order.
    pub data: Vec<Data>,
    /// The second names of things that are defined here.
    pub aliases: Vec<Alias>,
    /// The functions that run before `main`.
    pub constructors: Vec<Initialiser>,
    /// The functions that run at exit.
    pub destructors: Vec<Initialiser>,
    /// The symbol of each runtime routine.
    pub(crate) runtime: Vec<Symbol>,
}

impl Module {
    /// Whether the program may end up with a definition of `symbol` that differs from any in this module.
    pub fn is_interposable(&self, symbol: Symbol) -> bool {
        let data = &self.symbols[symbol];
        match data.linkage {
            Linkage::Private | Linkage::Internal | Linkage::WeakEquivalent => false,
            Linkage::External => self.is_shared_library && !data.is_local,
            Linkage::Weak | Linkage::Common => true,
        }
    }
}

/// What the linker needs to know of a symbol. One that is neither defined nor used does not reach the object.
#[derive(Clone, Debug)]
pub struct SymbolData {
    /// The name in the object.
    pub name: Box<str>,
    /// What it names.
    pub kind: SymbolKind,
    /// Who can see it.
    pub linkage: Linkage,
    /// Whether other shared objects can see it, or replace it.
    pub visibility: Visibility,
    /// Whether this module defines it.
    pub is_defined: bool,
    /// Whether every reference resolves within the same executable or shared library, so needs no GOT or PLT.
    pub is_local: bool,
    /// Whether the linker must keep it even if nothing refers to it.
    pub is_retained: bool,
    /// Whether the optimiser must, because something that the module does not show may use it.
    pub is_used: bool,
    /// The definition is aligned to two to this power.
    pub align_log2: u8,
    /// The section of the definition, if it is not the usual one.
    pub section: Option<Box<str>>,
    /// The group that the definition belongs to.
    pub comdat: Option<Comdat>,
    /// Where it is declared.
    pub position: Position,
}

impl SymbolData {
    /// A symbol that some other module defines.
    pub fn external(name: impl Into<Box<str>>, kind: SymbolKind) -> SymbolData {
        SymbolData {
            name: name.into(),
            kind,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            is_defined: false,
            is_local: false,
            is_retained: false,
            is_used: false,
            align_log2: 0,
            section: None,
            comdat: None,
            position: 0,
        }
    }

    /// Whether the definition must reach the object with its meaning unchanged, whatever uses the module shows.
    #[inline]
    pub fn is_pinned(&self) -> bool {
        self.is_retained || self.is_used
    }
}

/// What a symbol names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// Code.
    Function,
    /// A variable or a constant.
    Data,
    /// With the most general model that the source allows.
    ThreadLocal(TlsModel),
    /// A block whose address is taken; its function lists it in [`Function::labels`](crate::Function::labels).
    Label,
}

/// The ELF ways to find a thread-local variable, from the most general to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TlsModel {
    /// Works from any shared library, and costs a call.
    GeneralDynamic,
    /// For a variable of the executable, or of a library that is loaded with it.
    InitialExec,
    /// For the executable's own variables.
    LocalExec,
}

/// Who can see a symbol, and what happens when two modules define it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// Only this module, and it needs no entry in the symbol table.
    Private,
    /// Only this module.
    Internal,
    /// Every module, and only one may define it.
    External,
    /// Another definition may replace this one. If there is none at all, the address is null.
    Weak,
    /// Weak, but every definition means the same.
    WeakEquivalent,
    /// A zeroed variable that merges with others of its name.
    Common,
}

impl Linkage {
    /// Whether no other module can name the symbol.
    #[inline]
    pub fn is_private(self) -> bool {
        matches!(self, Linkage::Private | Linkage::Internal)
    }
}

/// ELF visibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// They can do both.
    Default,
    /// They can do neither.
    Hidden,
    /// They can see it, but not replace it.
    Protected,
}

/// A variable's initial contents.
#[derive(Clone, Debug, Default)]
pub struct Data {
    /// The symbol that it defines.
    pub symbol: Symbol,
    /// Its size in bytes.
    pub size: u64,
    /// The first bytes; the rest, up to `size`, are zero.
    pub bytes: Vec<u8>,
    /// The fields that hold addresses.
    pub relocs: Vec<DataReloc>,
    /// Whether the program never writes to it.
    pub is_constant: bool,
    /// Whether only the contents matter, so that the linker may merge it with an equal constant.
    pub is_mergeable: bool,
}

impl Data {
    /// Whether every byte is zero, even once the program is linked.
    pub fn is_zero(&self) -> bool {
        self.relocs.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }
}

/// A field that holds `target + addend`, less the address of `base` if there is one.
#[derive(Clone, Copy, Debug)]
pub struct DataReloc {
    /// Where the field starts in the variable.
    pub offset: u64,
    /// The field's size: 4 or 8.
    pub bytes: u8,
    /// The symbol whose address it holds.
    pub target: Symbol,
    /// The symbol whose address is subtracted.
    pub base: Option<Symbol>,
    /// The constant that is added.
    pub addend: i64,
}

/// Another name for a place in something that this module defines.
#[derive(Clone, Copy, Debug)]
pub struct Alias {
    /// The new name.
    pub symbol: Symbol,
    /// Not itself an alias.
    pub target: Symbol,
    /// How far into the target it points.
    pub offset: i64,
}

/// A function that runs when the program starts or ends.
#[derive(Clone, Copy, Debug)]
pub struct Initialiser {
    /// The function, which takes no arguments.
    pub function: Symbol,
    /// Constructors with lower numbers run first; 65535 is the default.
    pub priority: u16,
    /// It runs only if the linker keeps this symbol's group.
    pub associated: Option<Symbol>,
}
