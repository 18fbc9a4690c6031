//! The text form of the IR, for people and tests to read. Constants are printed where they are used.

use std::fmt::{self, Display, Formatter, Write};

use regatta_graph::{Block, Span};

use crate::{
    AbiValue, Access, Clause, Data, Edge, Function, Module, Names, Op, Ordering, Passing, Symbol, Type, Value,
};

impl Function {
    /// The function as text; `module` names its symbols.
    pub fn display<'a>(&'a self, module: &'a Module) -> impl Display + 'a {
        fmt::from_fn(move |out| self.display_named(module, &Names::default()).fmt(out))
    }

    /// The same, with the source's names where there are any.
    pub fn display_named<'a>(&'a self, module: &'a Module, names: &'a Names) -> impl Display + 'a {
        fmt::from_fn(move |out| Printer { func: self, module, names, out }.function())
    }

    /// One instruction, with no indentation and no edges.
    pub fn display_instruction<'a>(&'a self, module: &'a Module, names: &'a Names, value: Value) -> impl Display + 'a {
        fmt::from_fn(move |out| Printer { func: self, module, names, out }.instruction(value))
    }

    /// A value as it is shown where it is used: a constant in full, and anything else by name.
    pub fn display_operand<'a>(&'a self, module: &'a Module, names: &'a Names, value: Value) -> impl Display + 'a {
        fmt::from_fn(move |out| Printer { func: self, module, names, out }.operand(value))
    }
}

impl Data {
    /// The variable as one line of text.
    pub fn display<'a>(&'a self, module: &'a Module) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            let kind = if self.is_constant { "constant" } else { "variable" };
            write!(out, "{kind} {}, {} bytes", module.display(self.symbol), self.size)?;
            if !self.bytes.is_empty() {
                write!(out, " = \"{}\"", self.bytes.escape_ascii())?;
            }
            for reloc in &self.relocs {
                write!(out, ", at {}: {}{:+}", reloc.offset, module.display(reloc.target), reloc.addend)?;
                reloc.base.map_or(Ok(()), |base| write!(out, "-{}", module.display(base)))?;
            }
            Ok(())
        })
    }
}

impl Module {
    /// A symbol's name with its sigil, and with control characters escaped.
    pub fn display(&self, symbol: Symbol) -> impl Display + '_ {
        fmt::from_fn(move |out| write!(out, "@{}", self.symbols[symbol].name.escape_debug()))
    }
}

/// The operation's name: its variant's, in lower case.
impl Display for Op {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let text = lower_case(self);
        out.write_str(text.split(['(', ' ']).next().unwrap_or_default())
    }
}

fn lower_case(item: impl fmt::Debug) -> String {
    format!("{item:?}").to_lowercase()
}

struct Printer<'a, 'f> {
    func: &'a Function,
    module: &'a Module,
    names: &'a Names,
    out: &'a mut Formatter<'f>,
}

impl Printer<'_, '_> {
    fn function(&mut self) -> fmt::Result {
        let func = self.func;
        write!(self.out, "function {}(", self.module.display(func.symbol))?;
        self.separated(&func.abi_values[func.signature.params], Self::abi_value)?;
        self.out.write_str(if func.signature.variadic { ", ...) -> (" } else { ") -> (" })?;
        self.separated(&func.abi_values[func.signature.results], Self::abi_value)?;
        self.out.write_str(") {\n")?;
        for (slot, data) in &func.slots {
            let slot = self.names.show_slot(slot);
            writeln!(self.out, "    {slot}: {} bytes, align {}", data.size, 1u64 << data.align_log2)?;
        }
        func.blocks().try_for_each(|block| self.block(block))?;
        self.out.write_str("}\n")
    }

    fn abi_value(&mut self, value: AbiValue) -> fmt::Result {
        write!(self.out, "{}", value.ty)?;
        match value.passing {
            Passing::Plain => Ok(()),
            Passing::ArrayStart { members, .. } => write!(self.out, " array({members})"),
            Passing::ByValue { size, .. } => write!(self.out, " byvalue({size})"),
            other => write!(self.out, " {}", lower_case(other)),
        }
    }

    fn block(&mut self, block: Block) -> fmt::Result {
        let func = self.func;
        write!(self.out, "{}(", self.names.show_block(block))?;
        self.separated(func.params(block), |this, param| {
            write!(this.out, "{}: {}", this.names.show_value(param), func[param].ty)
        })?;
        self.out.write_str("):\n")?;
        for value in func.instructions(block) {
            self.out.write_str("    ")?;
            self.instruction(value)?;
            if func[value].next().is_none() && !func.edges(block).is_empty() {
                self.out.write_str(" -> ")?;
                self.separated(func.edges(block), Self::edge)?;
            }
            self.out.write_char('\n')?;
        }
        Ok(())
    }

    fn edge(&mut self, edge: Edge) -> fmt::Result {
        write!(self.out, "{}(", self.names.show_block(edge.to))?;
        self.separated(self.func.list(edge.args), Self::operand)?;
        write!(self.out, ") {:.0}%", edge.probability * 100.0)
    }

    fn instruction(&mut self, value: Value) -> fmt::Result {
        let (node, name) = (self.func[value], self.names.show_value(value));
        if node.ty != Type::VOID {
            write!(self.out, "{name}: {} = ", node.ty)?;
        } else if matches!(node.op, Op::Call(_) | Op::Invoke(_) | Op::Asm(_) | Op::LandingPad(_)) {
            write!(self.out, "{name} = ")?;
        }
        write!(self.out, "{}", node.op)?;
        self.immediates(node.op)?;
        for (fact, _) in node.facts.iter_names() {
            write!(self.out, " {}", fact.to_lowercase())?;
        }
        if !self.func.args(value).is_empty() {
            self.out.write_char(' ')?;
        }
        self.separated(self.func.args(value), Self::operand)
    }

    fn immediates(&mut self, op: Op) -> fmt::Result {
        let func = self.func;
        match op {
            Op::Result(index) => write!(self.out, ".{index}"),
            Op::ICmp(cond) => self.suffix(cond),
            Op::FCmp(cond) => cond.iter_names().try_for_each(|(name, _)| write!(self.out, ".{}", name.to_lowercase())),
            Op::Overflows(operation) => self.suffix(operation),
            Op::Math(function) => self.suffix(function),
            Op::Reduce(reduction) => self.suffix(reduction),
            Op::Fence(ordering) => self.suffix(ordering),
            Op::AtomicRmw(operation, access) => self.suffix(operation).and_then(|()| self.access(access)),
            Op::Load(access) | Op::Store(access) | Op::CompareExchange(access) => self.access(access),
            Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) => self.access(access),
            Op::LifetimeStart(slot) | Op::LifetimeEnd(slot) => write!(self.out, " {}", self.names.show_slot(slot)),
            Op::ThreadLocal(name) | Op::Intrinsic { name, .. } | Op::TypeId(Some(name)) => {
                write!(self.out, " {}", self.module.display(name))
            }
            Op::Shuffle(lanes) => {
                write!(self.out, " {:?}", func.words[lanes].iter().map(|&lane| lane as i64).collect::<Vec<_>>())
            }
            Op::Asm(index) => {
                let assembly = &func.assembly[index as usize];
                write!(self.out, " {:?} {:?}", assembly.template, assembly.constraints)
            }
            Op::LandingPad(clauses) => func.clauses[clauses].iter().try_for_each(|clause| self.clause(clause)),
            Op::Switch(cases) => self.cases(cases),
            _ => Ok(()),
        }
    }

    fn suffix(&mut self, item: impl fmt::Debug) -> fmt::Result {
        write!(self.out, ".{}", lower_case(item))
    }

    fn access(&mut self, access: Access) -> fmt::Result {
        if access.ordering != Ordering::Plain {
            self.suffix(access.ordering)?;
        }
        write!(self.out, "{}.align{}", if access.volatile { ".volatile" } else { "" }, 1u64 << access.align_log2)
    }

    fn clause(&mut self, clause: &Clause) -> fmt::Result {
        let (name, types) = match clause {
            Clause::Catch(caught) => ("catch", caught.as_slice()),
            Clause::Filter(allowed) => ("filter", &allowed[..]),
            Clause::Cleanup => ("cleanup", &[][..]),
        };
        write!(self.out, " {name}(")?;
        self.separated(types, |this, symbol| write!(this.out, "{}", this.module.display(symbol)))?;
        self.out.write_char(')')
    }

    fn cases(&mut self, cases: Span) -> fmt::Result {
        self.out.write_str(" [")?;
        self.separated(&self.func.cases[cases], |this, case| {
            this.operand(case.value)?;
            write!(this.out, ": edge {}", case.edge)
        })?;
        self.out.write_char(']')
    }

    fn operand(&mut self, value: Value) -> fmt::Result {
        let node = self.func[value];
        match (node.op, node.ty) {
            (Op::Const(bits), Type::F32) => write!(self.out, "{:?}", f32::from_bits(bits as u32)),
            (Op::Const(bits), Type::F64) => write!(self.out, "{:?}", f64::from_bits(bits as u64)),
            (Op::Const(bits), Type::I1) => write!(self.out, "{}", bits != 0),
            (Op::Const(bits), _) => write!(self.out, "{bits}"),
            (Op::Wide(words), _) => write!(self.out, "{:x?}", &self.func.words[words]),
            (Op::Undef, _) => self.out.write_str("undef"),
            (Op::Address(symbol, 0), _) => write!(self.out, "{}", self.module.display(symbol)),
            (Op::Address(symbol, offset), _) => write!(self.out, "{}{offset:+}", self.module.display(symbol)),
            (Op::Slot(slot), _) => write!(self.out, "{}", self.names.show_slot(slot)),
            _ => write!(self.out, "{}", self.names.show_value(value)),
        }
    }

    fn separated<T: Copy>(&mut self, items: &[T], print: impl Fn(&mut Self, T) -> fmt::Result) -> fmt::Result {
        items.iter().enumerate().try_for_each(|(index, &item)| {
            self.out.write_str(if index == 0 { "" } else { ", " })?;
            print(self, item)
        })
    }
}
