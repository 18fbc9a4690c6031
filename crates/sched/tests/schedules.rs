//! Properties of the tables, the scheduler, the checker and the yardstick, on random blocks.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regatta_graph::Span;
use regatta_machine::Effects;
use regatta_machine::{Cpu, Inst, OpClass, Opcode, Timing};
use regatta_machine_descs::CPUS;
use regatta_sched::check::{self, Violation};
use regatta_sched::handwritten::Handwritten;
use regatta_sched::hazards::{Form, Hazards};
use regatta_sched::{Access, Graph, ListScheduler, Object, Operation, Policy, Region, Schedule, yardstick};

/// Several of a unit, and nested alternatives for one cycle, which counts express exactly.
const WIDE: &str = "format = 1\nname = 'wide'\nissue-width = 3\n[units]\na = 2\nb = 1\nc = 1\n[classes]\n\
    default = { latency = 1, uses = ['a|b'] }\nload = { latency = 3, uses = ['b'] }\n\
    multiply = { latency = 4, uses = ['c for 2', 'a at 3'] }";

fn cpu(name: &str) -> Cpu {
    Cpu::parse(CPUS.iter().find(|(known, _)| *known == name).map_or(WIDE, |(_, text)| text)).unwrap()
}

/// Each number decides one operation.
fn region(seeds: impl IntoIterator<Item = u32>) -> Region {
    use OpClass::*;
    let mut region = Region::default();
    for seed in seeds {
        let field = |shift: u32, bound: u32| (seed >> shift) % bound;
        let class = [Alu, Alu, Alu, Shift, Load, Load, Store, Multiply][field(0, 8) as usize];
        let object = [Object::Pointee, Object::Slot(0), Object::Slot(1)][field(3, 3) as usize];
        let (offset, writes) = (4 * field(6, 4) as i32, class == Store);
        region.operations.push(Operation {
            timing: Timing::of(class),
            reads: Span::append(&mut region.cells, [field(9, 16), field(13, 16)]),
            writes: Span::append(&mut region.cells, (!writes).then_some(field(17, 16))),
            reuses: None,
            access: matches!(class, Load | Store).then_some(Access {
                object,
                registers: ([0; 2], 0),
                offset,
                bytes: 8,
                writes,
            }),
            is_barrier: field(21, 100) == 0,
        });
    }
    region
}

fn graph(region: &Region, cpu: &Cpu) -> Graph {
    let mut graph = Graph::default();
    graph.build(region, cpu);
    graph
}

fn schedule(region: &Region, cpu: &Cpu, table: &mut dyn Hazards, policy: &mut impl Policy) -> Schedule {
    let mut schedule = Schedule::default();
    ListScheduler::default().run(&graph(region, cpu), cpu, table, policy, &mut schedule);
    schedule
}

fn replay(region: &Region, cpu: &Cpu) -> Schedule {
    let mut schedule = Schedule::default();
    ListScheduler::default().replay(&graph(region, cpu), cpu, &mut *Form::Ring.table(cpu), &mut schedule);
    schedule
}

/// The shortest replay of any order that starts with `order` and keeps the dependences.
fn brute_force(region: &Region, graph: &Graph, cpu: &Cpu, order: &[usize]) -> u32 {
    let pending = || (0..region.operations.len()).filter(|node| !order.contains(node));
    let is_ready =
        |&node: &usize| !pending().any(|from| graph.successors(from).iter().any(|edge| edge.to as usize == node));
    let lengths = pending().filter(is_ready).map(|node| brute_force(region, graph, cpu, &[order, &[node]].concat()));
    lengths.min().unwrap_or_else(|| {
        let operations = order.iter().map(|&node| region.operations[node]).collect();
        replay(&Region { operations, cells: region.cells.clone() }, cpu).length
    })
}

struct Stubborn;

impl Policy for Stubborn {
    fn may_overtake(&self, _: usize) -> bool {
        false
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn tables_agree_on_machines_that_they_all_express(seeds in prop::collection::vec(any::<u32>(), 0..120)) {
        let region = region(seeds);
        for (cpu, count) in [(cpu("teaching"), 4), (cpu("wide"), 3), (cpu("atom"), 3)] {
            let forms = Form::ALL.into_iter().filter(|form| form.admit(&cpu).is_ok());
            let all: Vec<_> = forms.map(|form| schedule(&region, &cpu, &mut *form.table(&cpu), &mut ())).collect();
            prop_assert_eq!(&all, &vec![all[0].clone(); count]);
        }
    }

    #[test]
    fn every_schedule_passes_the_checker(seeds in prop::collection::vec(any::<u32>(), 0..200), machine in 0..CPUS.len()) {
        let (region, cpu) = (region(seeds), cpu(CPUS[machine].0));
        for mut table in [Form::Ring, Form::Automaton].map(|form| form.table(&cpu)) {
            prop_assert_eq!(check::schedule(&region, &cpu, &schedule(&region, &cpu, &mut *table, &mut ())), Ok(()));
        }
        let held_back = schedule(&region, &cpu, &mut *Form::Ring.table(&cpu), &mut Stubborn);
        prop_assert!(held_back.order.is_sorted());
        prop_assert_eq!(check::schedule(&region, &cpu, &held_back), Ok(()));
    }

    #[test]
    fn branch_and_bound_finds_the_optimum(seeds in prop::collection::vec(any::<u32>(), 4..8)) {
        let region = region(seeds);
        for cpu in [cpu("teaching"), cpu("atom")] {
            let graph = graph(&region, &cpu);
            let bound = yardstick::bound(&graph, &cpu, replay(&region, &cpu).length);
            prop_assert_eq!((bound.cycles, bound.is_exact), (brute_force(&region, &graph, &cpu, &[]), true));
        }
    }
}

#[test]
fn the_ring_stays_small_and_work_grows_with_the_block() {
    struct Attempts(usize);
    impl Policy for Attempts {
        fn collided(&mut self, _: usize) {
            self.0 += 1;
        }
    }
    let cpu = cpu("atom");
    let [small, large] = [100, 100_000].map(|count: u32| {
        let region = region((0..count).map(|index| index.wrapping_mul(0x9e37_79b9).rotate_left(13)));
        let (mut ring, mut attempts, graph) = (Form::Ring.table(&cpu), Attempts(0), graph(&region, &cpu));
        schedule(&region, &cpu, &mut *ring, &mut attempts);
        let edges: usize = (0..count as usize).map(|node| graph.successors(node).len()).sum();
        (ring.bytes(), (edges + attempts.0) / count as usize)
    });
    assert_eq!(small.0, large.0);
    assert!(large.1 <= 2 * small.1, "work for each operation grew from {} to {}", small.1, large.1);
}

#[test]
fn the_checker_names_each_kind_of_mistake() {
    let verdict = |text, order: [u32; 2], cycles: [u32; 2]| {
        let schedule = Schedule { order: order.into(), cycles: cycles.into(), length: 9 };
        check::schedule(&Handwritten::parse(text).unwrap().region, &cpu("teaching"), &schedule).unwrap_err()
    };
    assert_eq!(verdict("a: x = alu\nb: y = alu", [0, 0], [0, 1]), Violation::NotAnOrder);
    assert_eq!(verdict("a: x = alu\nb: y = alu", [0, 1], [0, 0]), Violation::OverBooked(1));
    assert_eq!(verdict("a: x = load\nb: y = alu x", [0, 1], [0, 2]), Violation::TooEarly(1));
    assert_eq!(verdict("a: y = alu x\nb: x = alu", [1, 0], [1, 0]), Violation::WrongValue(0));
    assert_eq!(verdict("a: x = alu\nb: x = alu", [1, 0], [1, 0]), Violation::WrongValue(0));
    assert_eq!(verdict("a: store [m]\nb: x = load [m]", [1, 0], [1, 0]), Violation::Overtakes(1, 0));
    assert_eq!(verdict("a: call\nb: x = alu", [1, 0], [1, 0]), Violation::Overtakes(1, 0));
}

#[test]
fn the_checker_refuses_unsafe_motion() {
    let with = |effects| Inst { effects, ..Inst::new(Opcode::COPY, 8) };
    let (load, store) = (with(Effects::READS | Effects::TRAPS), with(Effects::WRITES));
    assert_eq!(check::motion(&load, [load].iter(), false), Ok(()));
    assert_eq!(check::motion(&load, [].iter(), true), Err(Violation::UnsafeMotion("may trap")));
    assert_eq!(
        check::motion(&load, [store].iter(), false),
        Err(Violation::UnsafeMotion("reads what may have changed"))
    );
    assert_eq!(check::motion(&store, [].iter(), false), Err(Violation::UnsafeMotion("has an effect")));
}
