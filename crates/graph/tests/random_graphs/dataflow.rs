//! The solvers against each other, against the bound on rounds, and against the meet over all paths.

use cranelift_entity::EntityRef;
use proptest::{collection::vec, prelude::*, sample::select};
use regatta_graph::dataflow::{
    BitVectorProblem, Confluence, Direction, Inapplicable, Opaque, Problem, Solution, Solver, fixed_point, solve,
};
use regatta_graph::lattice::{Bounded, Flat, Interval, Lattice, Lifted, Map};
use regatta_graph::{Block, Cfg, EdgeClass, Flow};

use crate::lattices::bit_sets;
use crate::{Graph, graphs, seeded};

const FACTS: usize = 5;

fn bit_vector_problems() -> impl Strategy<Value = (Graph, BitVectorProblem)> {
    let kinds = (select(&[Direction::Forward, Direction::Backward]), select(&[Confluence::May, Confluence::Must]));
    let blocks = vec(vec((0..FACTS, any::<bool>()), 0..3), 14);
    (graphs(), kinds, bit_sets(FACTS), blocks).prop_map(|(graph, (direction, confluence), boundary, blocks)| {
        let mut problem = BitVectorProblem { boundary, ..BitVectorProblem::new(direction, confluence, FACTS, 14) };
        for (function, steps) in problem.blocks.iter_mut().zip(blocks) {
            for (fact, generates) in steps {
                if generates { function.generate(fact) } else { function.kill(fact) }
            }
        }
        (graph, problem)
    })
}

/// Blocks of assignments `target = left + right + constant`, in some domain of numbers. Variable 0 stays zero.
#[derive(Clone, Debug)]
struct Sums<L> {
    blocks: Vec<Vec<(u8, u8, u8, i64)>>,
    constant: fn(i64) -> L,
    add: fn(L, L) -> L,
}

impl<L: Bounded> Problem for Sums<L> {
    type Fact = Lifted<Map<u8, L>>;
    type Summary = Opaque;

    fn direction(&self) -> Direction {
        Direction::Forward
    }

    fn confluence(&self) -> Confluence {
        Confluence::May
    }

    fn boundary(&self) -> Self::Fact {
        let mut zeros = Map::default();
        (0..4).for_each(|variable| zeros.set(variable, (self.constant)(0)));
        Lifted::Reached(zeros)
    }

    fn initial(&self) -> Self::Fact {
        Lifted::Unreached
    }

    fn transfer(&self, block: Block, fact: &mut Self::Fact) {
        let Lifted::Reached(variables) = fact else { return };
        for &(target, left, right, constant) in &self.blocks[block.index()] {
            let sum = (self.add)(variables.get(left), variables.get(right));
            variables.set(target, (self.add)(sum, (self.constant)(constant)));
        }
    }
}

fn of_constants(blocks: Vec<Vec<(u8, u8, u8, i64)>>) -> Sums<Flat<i64>> {
    let add = |left, right| match (left, right) {
        (Flat::Constant(left), Flat::Constant(right)) => Flat::Constant(i64::wrapping_add(left, right)),
        _ => Flat::Top,
    };
    Sums { blocks, constant: Flat::Constant, add }
}

/// Sums saturate, which makes the extremes behave nearly as infinities do.
fn of_intervals(blocks: Vec<Vec<(u8, u8, u8, i64)>>) -> Sums<Interval> {
    let add = |left: Interval, right: Interval| {
        Interval::new(left.low().saturating_add(right.low()), left.high().saturating_add(right.high()))
    };
    Sums { blocks, constant: Interval::point, add }
}

fn assignments() -> impl Strategy<Value = Vec<Vec<(u8, u8, u8, i64)>>> {
    vec(vec((1..4u8, 0..4u8, 0..2u8, -1..2i64), 0..2), 14)
}

fn run<P: Problem>(problem: &P, flow: &Flow, solver: Solver) -> Result<Solution<P::Fact>, Inapplicable> {
    solve(problem, flow, solver, &mut |_| {})
}

/// The confluence, at each block's input, of the facts of single paths. Paths that bring a block a fact that it has
/// seen are not followed further, and nor are those beyond its first `most` facts.
fn over_all_paths<P: Problem>(problem: &P, cfg: &Cfg, most: usize) -> Vec<P::Fact> {
    let is_forward = problem.direction() == Direction::Forward;
    let starts = |&&block: &&Block| if is_forward { block == Block::ENTRY } else { cfg.successors(block).is_empty() };
    let mut pending: Vec<_> = cfg.preorder().iter().filter(starts).map(|&block| (block, problem.boundary())).collect();
    let mut seen = vec![Vec::new(); cfg.block_count()];
    while let Some((block, mut fact)) = pending.pop() {
        if seen[block.index()].len() < most && !seen[block.index()].contains(&fact) {
            seen[block.index()].push(fact.clone());
            problem.transfer(block, &mut fact);
            let onwards = if is_forward { cfg.successors(block) } else { cfg.predecessors(block) };
            pending.extend(onwards.iter().map(|&next| (next, fact.clone())));
        }
    }
    let mut all = vec![problem.initial(); cfg.block_count()];
    for (all, facts) in all.iter_mut().zip(&seen) {
        facts.iter().for_each(|fact| _ = problem.confluence().combine(all, fact));
    }
    all
}

/// The most back edges on any path without a cycle that continues `path`.
fn depth(cfg: &Cfg, path: &mut Vec<Block>) -> u32 {
    let (from, mut most) = (path[path.len() - 1], 0);
    for &to in cfg.successors(from) {
        if !path.contains(&to) {
            path.push(to);
            most = most.max(u32::from(cfg.edge_class(from, to) == EdgeClass::Back) + depth(cfg, path));
            path.pop();
        }
    }
    most
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn all_solvers_agree_on_bit_vectors((graph, problem) in bit_vector_problems(), seed: u64) {
        let flow = graph.analyse();
        let expected = fixed_point(&problem, &flow);
        // A graph is reducible if every back edge leads to a dominator of its source.
        let is_reducible = flow.cfg.preorder().iter().all(|&from| {
            let mut back = flow.cfg.successors(from).iter().filter(|&&to| flow.cfg.edge_class(from, to) == EdgeClass::Back);
            back.all(|&to| flow.dominators.dominates(to, from))
        });
        for (name, solver) in Solver::all(seed) {
            let solution = run(&problem, &flow, solver);
            prop_assert_eq!(solution.is_ok(), is_reducible || solver != Solver::Regions);
            prop_assert!(solution.iter().all(|solution| solution.agrees_with(&expected)), "{}", name);
        }
    }

    #[test]
    fn round_robin_needs_at_most_the_depth_plus_two_rounds((graph, problem) in bit_vector_problems()) {
        let flow = graph.analyse();
        let depth = flow.cfg.preorder().iter().map(|&start| depth(&flow.cfg, &mut vec![start])).max().unwrap();
        prop_assert!(run(&problem, &flow, Solver::RoundRobin).unwrap().rounds <= depth + 2);
    }

    #[test]
    fn a_distributive_problem_gives_the_meet_over_all_paths((mut graph, problem) in bit_vector_problems()) {
        // A path that never ends is in no meet, but it is in the equations. So every block gets a way out.
        let exit = graph.0.len() - 1;
        if problem.direction == Direction::Backward {
            graph.0[exit].clear();
            for block in graph.analyse().cfg.preorder().iter().rev() {
                if !graph.reaches_without(*block, Block::new(exit), Block::new(exit + 1)) {
                    graph.0[block.index()].push(exit);
                }
            }
        }
        let flow = graph.analyse();
        let (solution, paths) = (fixed_point(&problem, &flow), over_all_paths(&problem, &flow.cfg, usize::MAX));
        for &block in flow.cfg.preorder() {
            let is_forward = problem.direction == Direction::Forward;
            prop_assert_eq!(if is_forward { solution.before(block) } else { solution.after(block) }, &paths[block.index()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_iterative_solvers_agree_on_constants_and_bound_all_paths(graph in graphs(), blocks in assignments(), seed: u64) {
        let (flow, problem) = (graph.analyse(), of_constants(blocks));
        let (expected, paths) = (fixed_point(&problem, &flow), over_all_paths(&problem, &flow.cfg, 12));
        prop_assert!(flow.cfg.preorder().iter().all(|&block| paths[block.index()].is_below(expected.before(block))));
        for (name, solver) in Solver::all(seed) {
            match run(&problem, &flow, solver) {
                Ok(solution) => prop_assert!(solution.agrees_with(&expected), "{}", name),
                Err(reason) => prop_assert_eq!((solver, reason), (Solver::Regions, Inapplicable::NoSummaries)),
            }
        }
    }

    #[test]
    fn with_widening_every_solver_stops_and_is_sound(graph in graphs(), blocks in assignments(), seed: u64) {
        let (flow, problem) = (graph.analyse(), of_intervals(blocks));
        let paths = over_all_paths(&problem, &flow.cfg, 12);
        for (name, solver) in Solver::all(seed).into_iter().filter(|&(_, solver)| solver != Solver::Regions) {
            let solution = run(&problem, &flow, solver).unwrap();
            let is_sound = |&block: &Block| paths[block.index()].is_below(solution.before(block));
            prop_assert!(flow.cfg.preorder().iter().all(is_sound), "{}", name);
        }
    }
}

#[test]
fn constants_fall_short_of_the_meet_over_all_paths() {
    // One arm has x = 2 and y = 3, the other x = 3 and y = 2. Then z = x + y, which is 5 on both paths.
    let (x, y, z) = (1, 2, 3);
    let arm = |first, second| vec![(x, 0, 0, first), (y, 0, 0, second)];
    let problem = of_constants(vec![vec![], arm(2, 3), arm(3, 2), vec![(z, x, y, 0)], vec![]]);
    let flow = Graph(vec![vec![1, 2], vec![3], vec![3], vec![4], vec![]]).analyse();
    let z_in = |fact: &Lifted<Map<u8, Flat<i64>>>| match fact {
        Lifted::Reached(variables) => variables.get(z),
        Lifted::Unreached => Flat::Bottom,
    };
    assert_eq!(z_in(&over_all_paths(&problem, &flow.cfg, usize::MAX)[4]), Flat::Constant(5));
    assert_eq!(z_in(fixed_point(&problem, &flow).before(Block::new(4))), Flat::Top);
}
