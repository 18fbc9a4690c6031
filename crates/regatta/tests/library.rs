//! The library's front door.

use std::fmt::Write;
use std::num::NonZeroUsize;

use regatta::ir::{AbiValue, Builder, Function, Module, Op, Signature, Span, SymbolData, SymbolKind, Type};
use regatta::machine::Tally;
use regatta::opt::{Changed, Flow, FunctionPass, Pass, Unit};
use regatta::regalloc::{self, Allocation, Allocator, Planned, Problem, SpillAll};
use regatta::{Config, Constructor, Error, Preset, Stage, Stages, Step};

fn config() -> Config {
    Config::new(&Stages::builtin(), Preset::Default)
}

/// Enough functions, of several sizes, to occupy four threads. `last_line` gives each its final instruction.
fn large_module(last_line: impl Fn(usize) -> &'static str) -> String {
    let mut text = String::new();
    for index in 0..120 {
        writeln!(text, "define double @f{index}(double %v0) {{").unwrap();
        for step in 0..1 + index % 7 * 12 {
            writeln!(text, "  %scaled{step} = fmul double %v{step}, {}.5", index + step).unwrap();
            writeln!(text, "  %v{} = call double @f{step}(double %scaled{step})", step + 1).unwrap();
        }
        writeln!(text, "  {}\n}}", last_line(index)).unwrap();
    }
    text
}

fn with_threads(text: &str, threads: usize) -> Result<Vec<u8>, Error> {
    Ok(regatta::compile(text.as_bytes(), &Config { threads: NonZeroUsize::new(threads), ..config() })?.bytes)
}

#[test]
fn the_bytes_do_not_depend_on_threads() {
    let text = large_module(|_| "ret double %v1");
    assert!(with_threads(&text, 1).unwrap() == with_threads(&text, 4).unwrap());
}

#[test]
fn the_first_error_in_the_file_is_reported() {
    let text = large_module(|index| if index >= 70 { "ret double %absent" } else { "ret double %v1" });
    let Err(Error::Input(error)) = with_threads(&text, 4) else { panic!("the module is wrong") };
    assert_eq!(Some(error.position as usize), text.find("%absent"));
}

#[test]
fn built_ir_compiles_and_runs() {
    let mut module = Module::default();
    let symbol =
        module.symbols.push(SymbolData { is_defined: true, ..SymbolData::external("triple", SymbolKind::Function) });
    let mut func = Function::default();
    func.reset(symbol);
    func.abi_values.push(AbiValue::plain(Type::I32));
    let one_integer = Span { start: 0, len: 1 };
    func.signature = Signature { params: one_integer, results: one_integer, variadic: false };
    let (entry, x) = (func.new_block(), func.new_node(Op::Param, Type::I32, &[], 0));
    func.set_params(entry, &[x]);
    let mut builder = Builder::at_end(&mut func, entry);
    let tripled = builder.binary_constant(Op::Mul, x, 3);
    builder.terminate(Op::Return, &[tripled], &[]);

    let output = regatta::compile_ir(module, &[func], "x86_64-unknown-linux-gnu", &config()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (object, driver) = (folder.path().join("triple.o"), folder.path().join("main.c"));
    std::fs::write(&object, output.bytes).unwrap();
    std::fs::write(&driver, "#include <stdio.h>\nint triple(int);\nint main(void) { printf(\"%d\", triple(14)); }")
        .unwrap();
    assert_eq!(regatta_testkit::link_and_run([driver, object]), "42");
}

/// Allocates, and then does something more to the answer.
struct Meddler(fn(&mut Allocation));

impl Allocator for Meddler {
    fn allocate(
        &mut self,
        problem: &Problem,
        answer: &mut Allocation,
        tally: &mut Tally,
    ) -> Result<(), regalloc::Error> {
        Planned::new(SpillAll).allocate(problem, answer, tally)?;
        self.0(answer);
        Ok(())
    }
}

fn failure_of(allocator: Constructor<Box<dyn Allocator>>) -> String {
    let mut stages = Stages::builtin();
    stages.alloc.add(Stage::new("meddler", "a faulty allocator"), allocator);
    let mut config = Config { check: true, ..config() };
    config.choose(&stages, "alloc", "meddler").unwrap();
    let text = b"define i32 @difference(i32 %a, i32 %b) {\n  %c = sub i32 %a, %b\n  ret i32 %c\n}";
    regatta::compile(text, &config).unwrap_err().to_string()
}

#[test]
fn a_faulty_stage_is_named_with_the_function() {
    let panicked = failure_of(|_| Box::new(Meddler(|_| panic!("capsized"))));
    assert_eq!(panicked, "regalloc (meddler) panicked in function `difference`: capsized");
    let caught = failure_of(|_| Box::new(Meddler(|answer| answer.edits.clear())));
    assert!(caught.starts_with("regalloc (meddler) went wrong in function `difference`: "), "{caught}");
}

/// A pass that takes out the entry's first instruction, whoever uses it.
#[derive(Default)]
struct Vandal;

impl FunctionPass for Vandal {
    fn run(&mut self, func: &mut Function, _: &mut Flow, _: &Unit) -> Changed {
        func.remove(func.first(regatta::ir::Block::ENTRY).unwrap());
        Changed::Code
    }
}

#[test]
fn a_faulty_pass_is_named_with_the_function() {
    let mut stages = Stages::builtin();
    stages.passes.add(Stage::new("vandal", ""), |_| Pass::function::<Vandal>());
    let failure = |passes, check| {
        let mut config = Config { check, ..config() };
        config.choose(&stages, "passes", passes).unwrap();
        let text = b"define i32 @f(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}";
        regatta::compile(text, &config).unwrap_err().to_string()
    };
    assert!(failure("gvn+vandal+cfg", true).starts_with("opt (vandal) went wrong in function `f`: a value is used"));
    assert!(failure("vandal", false).starts_with("opt (vandal) panicked in function `f`"));
}

#[test]
fn statistics_add_up() {
    let text = large_module(|_| "ret double %v1");
    let stats = regatta::compile(text.as_bytes(), &Config { stats: true, ..config() }).unwrap().stats.unwrap();
    let count = |tally: &Tally, wanted| tally.iter().find(|&(name, _)| name == wanted).unwrap().1;
    // A call's result is an instruction of its own.
    let instructions = text.matches("\n  ").count() + text.matches(" call ").count();
    assert_eq!(count(&stats.total.counts, "ir_instructions"), instructions as u64);
    let sizes = stats.functions.iter().map(|function| count(&function.measures.counts, "code_bytes"));
    assert_eq!(count(&stats.total.counts, "code_bytes"), sizes.sum::<u64>());
    assert_eq!(stats.functions[7].name, "f7");
    assert!(!stats.total.time(Step::Write).is_zero() && stats.functions[7].measures.time(Step::Write).is_zero());
}

#[test]
fn loading_a_parameter_from_the_stack_again_is_a_reload() {
    let text = "declare void @g(i64)
        define void @f(i64, i64, i64, i64, i64, i64, i64, i64, i64 %last) {
            call void @g(i64 %last)
            call void @g(i64 %last)
            call void @g(i64 %last)
            ret void
        }";
    let mut config = Config { stats: true, ..config() };
    config.choose(&Stages::builtin(), "alloc", "spill-all").unwrap();
    for triple in ["x86_64-linux-gnu", "aarch64-linux-gnu"] {
        let output = regatta::compile(format!("target triple = \"{triple}\"\n{text}").as_bytes(), &config).unwrap();
        let counts = output.stats.unwrap().total.counts;
        assert_eq!((counts.get("reloads"), counts.get("rematerialisations")), (Some(2), Some(0)), "{triple}");
    }
}

/// Notes the steps that it is shown.
struct Diary(Vec<Step>);

impl regatta::Observer for Diary {
    fn see(&mut self, _: &Module, sight: regatta::Sight<'_>) {
        if let regatta::Sight::Ir { after, .. } | regatta::Sight::Machine { after, .. } = sight {
            self.0.push(after);
        }
    }
}

#[test]
fn an_observer_sees_one_function_and_changes_nothing() {
    let text = large_module(|_| "ret double %v1");
    let diary = std::sync::Arc::new(std::sync::Mutex::new(Diary(Vec::new())));
    let watch = Some(regatta::Watch { function: "f6".into(), observer: diary.clone() });
    let watching = Config { watch, stats: true, ..config() };
    let watched = regatta::compile(text.as_bytes(), &watching).unwrap();
    assert!(watched.bytes == regatta::compile(text.as_bytes(), &config()).unwrap().bytes);
    let mut steps = std::mem::take(&mut diary.lock().unwrap().0);
    assert_eq!(regatta::observe(text.as_bytes(), &watching).unwrap().unwrap().name, "f6");
    assert_eq!(diary.lock().unwrap().0, steps);
    steps.retain(|step| [Step::Read, Step::Isel, Step::Regalloc, Step::Place].contains(step));
    assert_eq!(steps, [Step::Read, Step::Isel, Step::Regalloc, Step::Place]);
}
