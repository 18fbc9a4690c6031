//! The stage table. A new stage is its own module and one row here; options, help and the harness's axes follow.

use regatta_emit::{ObjectWriter, write_elf, write_faerie};
use regatta_layout::{Chains, ExtTsp, Layout, Random, Source};
use regatta_opt::{Pass, ipo, loops, scalar};
use regatta_regalloc::{Allocator, Chordal, Greedy, LinearScan, Planned, Regalloc2, SpillAll};
use regatta_sched::hazards::Form;
use regatta_sched::{Method, Scope, Strategy};

use crate::{Arguments, Axis, Parameter, Stage, Step, Table};

/// Every stage that a [`Config`](crate::Config) can choose. A program may add its own.
pub struct Stages {
    /// The optimiser's passes, and the names of lists of them.
    pub passes: Table<Pass>,
    /// The schedulers. `None` leaves the code in the order of the IR.
    pub sched: Table<Option<Strategy>>,
    /// The register allocators.
    pub alloc: Table<Box<dyn Allocator>>,
    /// The block layouts.
    pub layout: Table<Box<dyn Layout>>,
    /// The object writers.
    pub object_writer: Table<ObjectWriter>,
}

impl Stages {
    /// Regatta's own stages.
    pub fn builtin() -> Stages {
        Stages {
            passes: passes(),
            sched: schedulers(),
            alloc: allocators(),
            layout: layouts(),
            object_writer: object_writers(),
        }
    }

    /// The passes of `--passes full`, each once, in order of first use.
    pub fn full_passes() -> Vec<&'static str> {
        crate::passes::names(FULL)
    }

    /// The axes, in the order of the pipeline.
    pub fn axes(&self) -> impl Iterator<Item = &Axis> {
        [self.passes.axis(), self.sched.axis(), self.alloc.axis(), self.layout.axis(), self.object_writer.axis()]
            .into_iter()
    }
}

/// What `--passes full` stands for.
#[rustfmt::skip]
const FULL: &[&str] = &[
    "unused",
    // Each body is made small before the inliner judges it, and again whenever a module pass has changed it.
    "ssa", "simplify", "cfg", "loads", "gvn", "thread", "copies", "simplify", "cfg", "tail-recursion",
    "inline", "unused", "ipcp", "clone", "invariant-args", "dead-args", "unused", "effects", "tables",
    "heap-to-stack", "loads", "gvn", "ranges", "hoist", "dead-code", "if-convert", "cfg",
    // Unrolling makes indices constant, which frees more slots.
    "rotate", "copies", "unroll", "ssa", "sccp", "simplify", "cfg", "gvn", "licm", "loads", "widen",
    "gvn", "thread", "copies", "stores", "if-convert", "simplify", "cfg", "mark-tails",
];

fn passes() -> Table<Pass> {
    let mut table: Table<Pass> = Table::new("passes", "pass", Step::Opt);
    table.add(Stage::new("none", "the IR as it is"), |_| Pass::List(&[]));
    let stage =
        Stage::new("full", "all the passes, in a good order; `full:NAME=off` leaves one out, and `+` joins passes");
    table.add(stage, |_| Pass::List(FULL));
    let stage = Stage::new("ssa", "SSA construction from stack slots, with aggregates split");
    table.add(stage, |_| Pass::function::<scalar::BuildSsa>());
    table.add(Stage::new("sccp", "sparse conditional constant propagation"), |_| {
        Pass::function::<scalar::PropagateConstants>()
    });
    table.add(Stage::new("copies", "global copy propagation"), |_| Pass::function::<scalar::PropagateCopies>());
    let stage = Stage::new("simplify", "algebraic simplification, and removal of unused values");
    table.add(stage, |_| Pass::function::<scalar::Simplify>());
    let stage = Stage::new("gvn", "value numbering, and tests that earlier branches settle");
    table.add(stage, |_| Pass::function::<scalar::NumberValues>());
    let stage = Stage::new("cfg", "removal of unreachable code, idle branches and empty blocks");
    table.add(stage, |_| Pass::function::<scalar::SimplifyCfg>());
    let stage = Stage::new("thread", "jump threading: an edge skips a test whose outcome it knows");
    table.add(stage, |_| Pass::function::<scalar::ThreadJumps>());
    table.add(Stage::new("loads", "removal of redundant loads"), |_| Pass::function::<scalar::ForwardLoads>());
    table.add(Stage::new("stores", "removal of dead stores"), |_| Pass::function::<scalar::RemoveDeadStores>());
    table.add(Stage::new("if-convert", "short branches become selects"), |_| Pass::function::<scalar::ConvertIfs>());
    interprocedural_passes(&mut table);
    loop_passes(&mut table);
    let stage = Stage::new("dead-code", "removal of what no necessary instruction depends on, branches and loops too");
    table.add(stage, |_| Pass::function::<regatta_opt::dataflow::DeadCode>());
    let stage = Stage::new("hoist", "hoisting of very busy expressions to before their branch");
    table.add(stage, |_| Pass::function::<regatta_opt::dataflow::Hoist>());
    let stage =
        Stage::new("ranges", "removal of the checks and extensions that interval analysis shows to be needless");
    table.add(stage, |_| Pass::function::<regatta_opt::dataflow::Ranges>());
    table
}

fn interprocedural_passes(table: &mut Table<Pass>) {
    let stage = Stage::new("inline", "inlining by benefit against growth, callees first");
    table.add(stage, |_| Pass::module::<ipo::Inline>());
    let stage = Stage::new("unused", "removal of the functions and private variables that nothing uses");
    table.add(stage, |_| Pass::module::<ipo::RemoveUnused>());
    let stage = Stage::new("effects", "inference of what each call reads, writes and keeps");
    table.add(stage, |_| Pass::module::<ipo::InferEffects>());
    let stage = Stage::new("tables", "switches that only choose constants become loads from tables");
    table.add(stage, |_| Pass::module::<ipo::MakeTables>());
    let stage = Stage::new("ipcp", "interprocedural propagation of constant arguments and results");
    table.add(stage, |_| Pass::module::<ipo::PropagateConstants>());
    let stage = Stage::new("clone", "copies of functions, specialised for constant arguments");
    table.add(stage, |_| Pass::module::<ipo::Specialise>());
    let stage = Stage::new("dead-args", "removal of the arguments that a private function does not use");
    table.add(stage, |_| Pass::module::<ipo::RemoveDeadArguments>());
    let stage = Stage::new("invariant-args", "removal of a recursive function's invariant arguments");
    table.add(stage, |_| Pass::module::<ipo::DropInvariantArguments>());
    let stage = Stage::new("tail-recursion", "tail recursion to a loop, with an accumulator if need be");
    table.add(stage, |_| Pass::function::<ipo::TailRecursion>());
    let stage = Stage::new("mark-tails", "marks the calls that may become jumps");
    table.add(stage, |_| Pass::function::<ipo::MarkTails>());
    let stage = Stage::new("heap-to-stack", "escape analysis, which moves small heap records into the frame");
    table.add(stage, |_| Pass::function::<ipo::HeapToStack>());
}

fn loop_passes(table: &mut Table<Pass>) {
    let stage = Stage::new("rotate", "loop rotation: a guard, and the test at the bottom");
    table.add(stage, |_| Pass::function::<loops::Rotate>());
    table.add(Stage::new("licm", "loop-invariant code motion"), |_| Pass::function::<loops::HoistInvariants>());
    let stage = Stage::new("unroll", "full unrolling of short loops with constant trip counts");
    table.add(stage, |_| Pass::function::<loops::Unroll>());
    let stage = Stage::new("strength", "strength reduction of induction variables, which --combine also does");
    table.add(stage, |_| Pass::function::<loops::ReduceStrength>());
    let stage = Stage::new("widen", "widening of 32-bit induction variables that are extended");
    table.add(stage, |_| Pass::function::<loops::Widen>());
}

fn schedulers() -> Table<Option<Strategy>> {
    const HAZARDS: Parameter = Parameter { name: "hazards", summary: "the table of busy units", values: Form::NAMES };
    const PHASE: Parameter =
        Parameter { name: "phase", summary: "before or after allocation", values: &["both", "pre", "post"] };
    const EARLY: Parameter = Parameter { values: &["both", "pre"], ..PHASE };
    const SUPERBLOCKS: Parameter = Parameter::switch("superblocks", "copy small joins into their traces");
    fn strategy(args: &Arguments, scope: Scope, method: Method) -> Option<Strategy> {
        Some(Strategy {
            scope,
            method,
            hazards: Form::named(args.get("hazards")).expect("the values are the forms' names"),
            before_allocation: args.get("phase") != "post",
            after_allocation: args.get("phase") != "pre",
        })
    }
    let mut table: Table<Option<Strategy>> = Table::new("sched", "scheduler", Step::Sched);
    table.add(Stage::new("none", "instructions in the order of the IR"), |_| None);
    let stage = Stage::new("list", "list scheduling of each block by critical path");
    table.add(stage.with_parameters(&[HAZARDS, PHASE]), |args| strategy(args, Scope::Block, Method::CriticalPath));
    let stage = Stage::new("pressure", "list scheduling that backs off near the register limit");
    table.add(stage.with_parameters(&[HAZARDS, PHASE]), |args| strategy(args, Scope::Block, Method::Pressure));
    let stage = Stage::new("ebb", "also fills idle slots from further down an extended basic block");
    table.add(stage.with_parameters(&[HAZARDS, EARLY]), |args| strategy(args, Scope::ExtendedBlock, Method::Pressure));
    let stage = Stage::new("trace", "also follows the likeliest path through joins, with compensation code");
    table.add(stage.with_parameters(&[HAZARDS, EARLY, SUPERBLOCKS]), |args| {
        strategy(args, Scope::Trace { superblocks: args.is_on("superblocks") }, Method::Pressure)
    });
    table
}

const REMAT: Parameter = Parameter::switch("remat", "compute constants and addresses again in place of spilling them");

fn allocators() -> Table<Box<dyn Allocator>> {
    let mut table: Table<Box<dyn Allocator>> = Table::new("alloc", "register allocator", Step::Regalloc);
    const HOLES: Parameter = Parameter::switch("holes", "free a value's register wherever it is not live");
    let stage = Stage::new("linear-scan", "one sweep over intervals, with splitting and second chances");
    table.add(stage.with_parameters(&[HOLES, REMAT]), |args| {
        Box::new(Planned::new(LinearScan::new(args.is_on("holes"))).rematerialise(args.is_on("remat")))
    });
    const CLIQUES: Parameter = Parameter::switch("cliques", "cut the graph at clique separators");
    let stage = Stage::new("greedy", "priority colouring of a general graph, with eviction and splitting");
    table.add(stage.with_parameters(&[CLIQUES, REMAT]), |args| {
        Box::new(Planned::new(Greedy::new(args.is_on("cliques"))).rematerialise(args.is_on("remat")))
    });
    let stage = Stage::new("chordal", "spill until the pressure fits, then colour SSA form in dominance order");
    table.add(stage.with_parameters(&[REMAT]), |args| {
        Box::new(Planned::new(Chordal::default()).rematerialise(args.is_on("remat")))
    });
    const LACKS: &str = "regalloc2 0.15: no frequencies, rematerialisation or value widths; functions that call \
        setjmp go to linear-scan; under --regs a value may linger in a fixed register outside the budget";
    let stage = Stage::new("regalloc2", "a rival: Cranelift's backtracking allocator").with_note(LACKS);
    table.add(stage, |_| Box::new(Regalloc2::backtracking(Box::new(Planned::new(LinearScan::new(true))))));
    let stage = Stage::new("regalloc2-fast", "a rival: Cranelift's single-pass allocator").with_note(LACKS);
    table.add(stage, |_| Box::new(Regalloc2::fast(Box::new(Planned::new(LinearScan::new(true))))));
    table.add(Stage::new("spill-all", "the floor: every value lives on the stack"), |_| {
        Box::new(Planned::new(SpillAll))
    });
    table
}

fn layouts() -> Table<Box<dyn Layout>> {
    let mut table: Table<Box<dyn Layout>> = Table::new("layout", "block layout", Step::Place);
    table.add(Stage::new("source", "blocks in the order of the source"), |_| Box::new(Source));
    const ORDER: Parameter =
        Parameter { name: "order", summary: "of the chains, without a profile", values: &["hottest", "nearby"] };
    table.add(Stage::new("chains", "Pettis and Hansen's chains of likely edges").with_parameters(&[ORDER]), |args| {
        Box::new(if args.get("order") == "nearby" { Chains::nearby() } else { Chains::default() })
    });
    table.add(Stage::new("ext-tsp", "chains that also reward short jumps, and may be cut"), |_| {
        Box::new(ExtTsp::default())
    });
    table.add(Stage::new("random", "the control: blocks in a random order"), |_| Box::new(Random));
    table
}

fn object_writers() -> Table<ObjectWriter> {
    let mut table: Table<ObjectWriter> = Table::new("object-writer", "object writer", Step::Write);
    table.add(Stage::new("object", "ELF through the `object` crate"), |_| write_elf);
    let lacks = "faerie 0.16, for plain C: no unwind tables, thread-locals, COMDAT, aliases or named sections";
    table.add(Stage::new("faerie", "ELF through the `faerie` crate").with_note(lacks), |_| write_faerie);
    table
}
