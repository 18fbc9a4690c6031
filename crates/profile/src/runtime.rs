//! The code that an instrumented object carries, built as IR so that it needs no library but the C library.
//!
//! At exit it locks the profile, finds the object's own record or else the end, adds its counters and writes the record
//! back. It leaves alone a file that is not a profile. A child of `fork` starts from zero, so nothing is counted twice.

use regatta_graph::Block;
use regatta_ir::{
    Access, Builder, CallFlags, Data, Edge, Function, FunctionFlags, Initialiser, IntCond, Linkage, Module, Op, Symbol,
    SymbolData, SymbolKind, Type, Value,
};

use crate::file::{MAGIC, header};

const VARIABLE: &str = "REGATTA_PROFILE";
const DEFAULT_PATH: &str = "regatta.prof";
const COMPLAINT: &str = "regatta: cannot add to the profile; is $REGATTA_PROFILE a writable profile?\n";
/// `O_RDWR | O_CREAT | O_CLOEXEC` and `LOCK_EX`, which are the same on every Linux target.
const OPEN_FLAGS: i64 = 0o2_000_102;
const LOCK_EXCLUSIVE: i64 = 2;

/// The object's record, which holds the live counters.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub symbol: Symbol,
    pub counters_offset: i64,
    pub bytes: i64,
}

/// Adds a symbol that is private to the module.
pub(crate) fn define(module: &mut Module, name: &str, kind: SymbolKind) -> Symbol {
    let data = SymbolData::external(name, kind);
    module.symbols.push(SymbolData {
        linkage: Linkage::Internal,
        is_defined: true,
        is_local: true,
        align_log2: 3,
        ..data
    })
}

/// The runtime's functions. The lowest priority runs first among constructors and last among destructors.
pub(crate) fn functions(module: &mut Module, record: Record) -> [Function; 3] {
    let forget = routine(module, "__regatta_profile_forget", |code| code.forget(record));
    let start = routine(module, "__regatta_profile_start", |code| code.register_with_fork(forget.symbol));
    let save = routine(module, "__regatta_profile_save", |code| code.save(record));
    module.constructors.push(Initialiser { function: start.symbol, priority: 0, associated: None });
    module.destructors.push(Initialiser { function: save.symbol, priority: 0, associated: None });
    [forget, start, save]
}

fn routine(module: &mut Module, name: &str, body: impl FnOnce(&mut Code<'_>)) -> Function {
    let mut func = Function::default();
    func.reset(define(module, name, SymbolKind::Function));
    func.flags = FunctionFlags::NO_UNWIND | FunctionFlags::COLD;
    let entry = func.new_block();
    let mut code = Code { module, b: Builder::at_end(&mut func, entry) };
    body(&mut code);
    code.b.terminate(Op::Return, &[], &[]);
    func
}

/// Every value is an `i64`, which C's narrower parameters take the low half of.
struct Code<'a> {
    module: &'a mut Module,
    b: Builder<'a>,
}

impl Code<'_> {
    fn forget(&mut self, record: Record) {
        let counters = self.address(record.symbol, record.counters_offset);
        let args = [counters, self.b.constant(Type::I8, 0), self.number(record.bytes - record.counters_offset)];
        self.b.inst(Op::MemSet(Access::default()), Type::VOID, &args);
    }

    fn register_with_fork(&mut self, in_child: Symbol) {
        let args = [self.number(0), self.number(0), self.address(in_child, 0)];
        self.call("pthread_atfork", &args);
    }

    fn save(&mut self, record: Record) {
        let copy = define(self.module, "__regatta_profile_copy", SymbolKind::Data);
        self.module.data.push(Data { symbol: copy, size: record.bytes as u64, ..Data::default() });
        let [own, copy] = [record.symbol, copy].map(|symbol| self.address(symbol, 0));
        let [failed, done] = [(); 2].map(|()| self.b.func.new_block());
        let file = self.open_and_lock();
        let (position, is_new) = self.fetch(file, record, [own, copy], failed);
        self.add_counters(record, [own, copy]);

        let size = self.number(record.bytes);
        let written = self.call("pwrite", &[file, copy, size, position]);
        self.leave_if(IntCond::Equal, written, size, done);
        // Half of a new record would spoil the file for every other object.
        let zero = self.number(0);
        self.leave_if(IntCond::Equal, is_new, zero, failed);
        self.call("ftruncate", &[file, position]);
        self.b.jump(failed, &[]);

        self.b.move_to_end(failed);
        let args =
            [self.number(2), self.text("__regatta_profile_complaint", COMPLAINT), self.number(COMPLAINT.len() as i64)];
        self.call("write", &args);
        self.b.jump(done, &[]);
        self.b.move_to_end(done);
        self.call("close", &[file]);
    }

    /// If this fails, so does the first read.
    fn open_and_lock(&mut self) -> Value {
        let variable = self.text("__regatta_profile_variable", VARIABLE);
        let (named, zero) = (self.call("getenv", &[variable]), self.number(0));
        let (is_unset, default) =
            (self.b.compare(IntCond::Equal, named, zero), self.text("__regatta_profile_path", DEFAULT_PATH));
        let args = [self.b.select(is_unset, default, named), self.number(OPEN_FLAGS), self.number(0o666)];
        let (file, exclusive) = (self.call("open", &args), self.number(LOCK_EXCLUSIVE));
        self.call("flock", &[file, exclusive]);
        file
    }

    /// Fills `copy` with the stored record, or a blank one. Gives its position in the file, and whether it is new.
    fn fetch(&mut self, file: Value, record: Record, [own, copy]: [Value; 2], failed: Block) -> (Value, Value) {
        let [zero, one, header_bytes, size] = [0, 1, header::BYTES, record.bytes].map(|bits| self.number(bits));
        let ((search, [position]), (at_end, []), (other, []), (fetched, [found_at, is_new])) =
            (self.block_with(), self.block_with(), self.block_with(), self.block_with());
        self.b.jump(search, &[zero]);

        self.b.move_to_end(search);
        let read = self.call("pread", &[file, copy, header_bytes, position]);
        self.leave_if(IntCond::Equal, read, zero, at_end);
        self.leave_if(IntCond::NotEqual, read, header_bytes, failed);
        let (magic, expected) = (self.load(copy, 0), self.number(i64::from_le_bytes(MAGIC)));
        self.leave_if(IntCond::NotEqual, magic, expected, failed);
        let length = self.load(copy, header::RECORD_BYTES);
        self.leave_if(IntCond::Less, length, header_bytes, failed);
        self.leave_if(IntCond::NotEqual, length, size, other);
        let [theirs, ours] = [copy, own].map(|each| self.load(each, header::IDENTITY));
        self.leave_if(IntCond::NotEqual, theirs, ours, other);
        let read = self.call("pread", &[file, copy, size, position]);
        self.leave_if(IntCond::NotEqual, read, size, failed);
        self.b.jump(fetched, &[position, zero]);

        self.b.move_to_end(other);
        let next = self.b.binary(Op::Add, position, length);
        self.b.jump(search, &[next]);

        self.b.move_to_end(at_end);
        let start_bytes = self.number(record.counters_offset);
        self.b.inst(Op::MemCopy(Access::default()), Type::VOID, &[copy, own, start_bytes]);
        self.b.jump(fetched, &[position, one]);
        self.b.move_to_end(fetched);
        (found_at, is_new)
    }

    /// Each live counter is read once, so the sum is right even while other threads are still counting.
    fn add_counters(&mut self, record: Record, [own, copy]: [Value; 2]) {
        let ((again, [offset]), (finished, [])) = (self.block_with(), self.block_with());
        let [first, end] = [record.counters_offset, record.bytes].map(|bits| self.number(bits));
        self.b.jump(again, &[first]);
        self.b.move_to_end(again);
        self.leave_if(IntCond::Equal, offset, end, finished);
        let [live, stored] = [own, copy].map(|base| self.b.binary(Op::PtrAdd, base, offset));
        let count = self.load(live, 0);
        for total in [stored, self.b.offset(copy, header::SUM)] {
            let old = self.load(total, 0);
            let new = self.b.binary(Op::Add, old, count);
            self.b.inst(Op::Store(Access::default()), Type::VOID, &[total, new]);
        }
        let next = self.b.binary_constant(Op::Add, offset, 8);
        self.b.jump(again, &[next]);
        self.b.move_to_end(finished);
    }

    fn block_with<const N: usize>(&mut self) -> (Block, [Value; N]) {
        let (block, params) = (self.b.func.new_block(), [(); N].map(|()| self.b.leaf(Op::Param, Type::I64)));
        self.b.func.set_params(block, &params);
        (block, params)
    }

    /// Goes to `target` if the comparison holds, and otherwise carries on in a new block.
    fn leave_if(&mut self, cond: IntCond, left: Value, right: Value, target: Block) {
        let (holds, rest) = (self.b.compare(cond, left, right), self.b.func.new_block());
        self.b.terminate(Op::Branch, &[holds], &[Edge::new(target, 0.5), Edge::new(rest, 0.5)]);
        self.b.move_to_end(rest);
    }

    /// Calls the C library. The program may have a static function of the same name, which must not be taken for it.
    fn call(&mut self, name: &str, args: &[Value]) -> Value {
        let is_global = |data: &SymbolData| &*data.name == name && !data.linkage.is_private();
        let known = self.module.symbols.iter().find_map(|(symbol, data)| is_global(data).then_some(symbol));
        let symbol =
            known.unwrap_or_else(|| self.module.symbols.push(SymbolData::external(name, SymbolKind::Function)));
        let callee = self.address(symbol, 0);
        let call = self.b.call(callee, args, &[Type::I64], CallFlags::NO_UNWIND);
        self.b.result(call, 0, Type::I64)
    }

    fn text(&mut self, name: &str, text: &str) -> Value {
        let symbol = define(self.module, name, SymbolKind::Data);
        self.module.data.push(Data {
            symbol,
            size: text.len() as u64 + 1,
            bytes: text.into(),
            is_constant: true,
            ..Data::default()
        });
        self.address(symbol, 0)
    }

    fn load(&mut self, base: Value, offset: i64) -> Value {
        let pointer = self.b.offset(base, offset);
        self.b.inst(Op::Load(Access::default()), Type::I64, &[pointer])
    }

    fn address(&mut self, symbol: Symbol, offset: i64) -> Value {
        self.b.leaf(Op::Address(symbol, offset), Type::PTR)
    }

    fn number(&mut self, bits: i64) -> Value {
        self.b.constant(Type::I64, bits)
    }
}
