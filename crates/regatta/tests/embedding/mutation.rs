//! Real IR, damaged at random through the public interface, either compiles with every checker on or is refused as
//! input. `REGATTA_CASES` sets how many times each module is damaged.

use std::path::Path;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta::graph::FlowGraph;
use regatta::ir::*;
use regatta::{Config, Error};

use crate::{TRIPLE, config};

/// Between them these have every kind of symbol, terminator and side table.
const MODULES: [&str; 9] = [
    "../cli/tests/files/calls/byval.ll",
    "../cli/tests/files/calls/musttail.ll",
    "../cli/tests/files/control/indirectbr.ll",
    "../cli/tests/files/control/switch-width.ll",
    "../cli/tests/files/frames/allocas.ll",
    "../cli/tests/files/memory/atomics.ll",
    "../cli/tests/files/unwinding/cleanups.ll",
    "../cli/tests/files/vectors/shapes.ll",
    "tests/writers/everything.ll",
];

#[test]
fn damaged_ir_is_compiled_or_refused() {
    let cases = std::env::var("REGATTA_CASES").map_or(150, |cases| cases.parse().unwrap());
    let (config, mut faults, mut compiled) = (config(), Vec::new(), 0);
    for path in MODULES {
        let text = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
        let (module, functions) = read(&text);
        regatta::compile_ir(module, &functions, TRIPLE, &config).expect(path);
        for seed in 0..cases {
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| attempt(&text, seed, &config))) {
                Ok(Ok(())) => compiled += 1,
                Ok(Err(Error::Input(_))) => {}
                other => faults.push(format!("{path}, seed {seed}: {:?}", other.map(|it| it.unwrap_err().to_string()))),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!((cases..8 * cases).contains(&compiled), "{compiled} compiled: the damage is too heavy or too light");
}

fn read(text: &[u8]) -> (Module, Vec<Function>) {
    let (source, mut reader) = (regatta_llvm::scan(text).unwrap(), regatta_llvm::BodyReader::default());
    let mut functions = vec![Function::default(); source.body_count()];
    functions.iter_mut().enumerate().for_each(|(index, func)| reader.read(&source, index, func).unwrap());
    (source.module, functions)
}

fn attempt(text: &[u8], seed: u64, config: &Config) -> Result<(), Error> {
    let (mut module, mut functions) = read(text);
    let mut vandal = Vandal(ChaCha8Rng::seed_from_u64(seed));
    let victim = vandal.below(functions.len());
    for _ in 0..=vandal.below(2) {
        match vandal.below(8) {
            0 => vandal.symbols(&mut module),
            1 => vandal.tables(&mut functions[victim]),
            2 | 3 => vandal.block(&mut functions[victim]),
            _ => vandal.node(&mut functions[victim]),
        }
    }
    regatta::compile_ir(module, &functions, TRIPLE, config).map(drop)
}

struct Vandal(ChaCha8Rng);

impl Vandal {
    fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound.max(1))
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        *items.choose(&mut self.0).unwrap()
    }

    /// An id that is now and then just out of range.
    fn id<T: EntityRef>(&mut self, count: usize) -> T {
        T::new(self.below(count + 1))
    }

    fn span(&mut self) -> Span {
        Span { start: self.below(4) as u32, len: self.below(4) as u32 }
    }

    fn ty(&mut self) -> Type {
        let (odd, wild) = (Type::int(1 + self.below(200) as u32), Type::from_code(self.0.random()));
        let lane =
            self.one_of(&[Type::VOID, Type::I1, Type::I8, Type::I32, Type::I64, Type::F32, Type::F80, odd, wild]);
        if self.below(4) == 0 { lane.by(1 + self.below(5) as u32) } else { lane }
    }

    fn op(&mut self, func: &Function) -> Op {
        use Op::*;
        let (symbol, slot, span, small) = (self.id(12), self.id(func.slots.len()), self.span(), self.below(70) as u8);
        let (site, other) = (self.id(func.calls.len()), func[Value::new(self.below(func.value_count()))].op);
        let ordering = self.one_of(&[Ordering::Plain, Ordering::Acquire, Ordering::Release, Ordering::Sequential]);
        let access = Access { align_log2: small / 2, volatile: false, ordering };
        let update = self.one_of(&[RmwOp::Exchange, RmwOp::Nand, RmwOp::FAdd]);
        let families: [&[Op]; 7] = [
            &[other],
            &[Const(small.into()), Wide(span), Undef, Address(symbol, i64::MAX), Slot(slot), Param, Alias, Result(1)],
            &[Add, SDiv, UMulHigh, Shl, RotateLeft, PtrAdd, FAdd, Select, Bitcast, Freeze, Shuffle(span), MaskBits],
            &[Load(access), Store(access), AtomicRmw(update, access), CompareExchange(access), MemCopy(access)],
            &[
                Alloca { align_log2: small },
                LifetimeEnd(slot),
                ThreadLocal(symbol),
                FrameAddress,
                StackRestore,
                VaStart,
            ],
            &[Call(site), Asm(0), Intrinsic { name: symbol, pure: true }, LandingPad(span), TypeId(Some(symbol)), Trap],
            &[Jump, Branch, Switch(span), IndirectJump, Invoke(site), Return, Unreachable],
        ];
        let family = self.one_of(&families);
        self.one_of(family)
    }

    fn node(&mut self, func: &mut Function) {
        let (value, other) = (Value::new(self.below(func.value_count())), self.id(func.value_count()));
        match self.below(8) {
            0 => func[value].ty = self.ty(),
            1 => func[value].facts = Facts::from_bits_retain(self.0.random()),
            2 => func.set_args(value, &[other]),
            3 => func.alias(value, other),
            4 | 5 => self.change(func.args_mut(value), |_, arg| *arg = other),
            _ => func[value].op = self.op(func),
        }
    }

    fn block(&mut self, func: &mut Function) {
        let (block, to) = (Block::new(self.below(func.block_count())), self.id(func.block_count()));
        let value = Value::new(self.below(func.value_count()));
        match self.below(8) {
            0 => func.insert(value, block, func.first(block)),
            1 if func[value].block().is_some() => func.remove(value),
            2 => func.set_params(block, &[value]),
            3 => func.set_edges(block, &[func.edges(block), &[Edge::new(to, 0.5)]].concat()),
            4 => self.change(func.edges_mut(block), |this, edge| edge.args = this.span()),
            5 => self.change(func.edges_mut(block), |this, edge| edge.probability = this.one_of(&[0.0, 1.0, f32::NAN])),
            _ => self.change(func.edges_mut(block), |_, edge| edge.to = to),
        }
    }

    fn tables(&mut self, func: &mut Function) {
        use Passing::*;
        let by_value = ByValue { size: self.one_of(&[0, 3, 100, u32::MAX]), align_log2: self.below(8) as u8 };
        let array = ArrayStart { members: self.below(4) as u32, align_log2: 3 };
        let passing = self.one_of(&[Plain, ZeroExtended, by_value, StructReturn, PairLow, array]);
        let (block, value) = (self.id(func.block_count()), self.id(func.value_count()));
        match self.below(9) {
            0 => self.change(&mut func.abi_values, |_, value| value.passing = passing),
            1 => self.change(func.calls.values_mut(), |this, site| site.signature.results = this.span()),
            2 => self.change(func.calls.values_mut(), |this, site| {
                site.flags = CallFlags::from_bits_truncate(this.0.random());
                site.signature.variadic = this.0.random();
            }),
            3 => self.change(func.slots.values_mut(), |this, slot| {
                (slot.size, slot.align_log2) = (this.one_of(&[0, 1, 1 << 30, u32::MAX]), this.below(40) as u8);
                slot.kind = this.one_of(&[SlotKind::Array, SlotKind::Guard]);
            }),
            4 => self.change(&mut func.labels, |_, label| label.1 = block),
            5 => self.change(&mut func.cases, |this, case| *case = Case { value, edge: this.below(5) as u32 }),
            6 => func.flags = FunctionFlags::from_bits_truncate(self.0.random()),
            7 => func.personality = self.0.random::<bool>().then(|| self.id(12)),
            _ => func.symbol = self.id(12),
        }
    }

    fn symbols(&mut self, module: &mut Module) {
        use {Linkage::*, SymbolKind as Kind};
        let own = module.symbols.values().filter(|symbol| symbol.position > 0).count();
        let (symbol, other) = (&mut module.symbols[Symbol::new(self.below(own))], self.id(own));
        let size = self.one_of(&[0, 3, 4, 1000, u64::MAX]);
        match self.below(9) {
            0 => symbol.linkage = self.one_of(&[Private, Internal, External, Weak, Common]),
            1 => {
                symbol.kind =
                    self.one_of(&[Kind::Function, Kind::Data, Kind::Label, Kind::ThreadLocal(TlsModel::LocalExec)])
            }
            2 => {
                (symbol.is_defined, symbol.is_local, symbol.align_log2) = (self.0.random(), true, self.below(70) as u8)
            }
            3 => (symbol.comdat, symbol.section) = (Some(self.id(1)), Some(self.one_of(&["", ".bss", ".text"]).into())),
            4 => self.change(&mut module.data, |_, data| data.size = size),
            5 => self.change(&mut module.aliases, |_, alias| (alias.target, alias.offset) = (other, size as i64)),
            6 => self.change(&mut module.constructors, |_, constructor| constructor.function = other),
            _ => self.change(&mut module.data, |this, data| {
                let (bytes, base) = (this.one_of(&[2, 4, 8]), this.one_of(&[None, Some(data.symbol)]));
                data.relocs.push(DataReloc { offset: size, bytes, target: other, base, addend: i64::MIN });
            }),
        }
    }

    /// Changes one of `items`, if there are any.
    fn change<'a, T: 'a>(&mut self, items: impl IntoIterator<Item = &'a mut T>, how: impl FnOnce(&mut Self, &mut T)) {
        if let Some(item) = items.into_iter().choose(&mut self.0) {
            how(self, item);
        }
    }
}
