//! The graph and its pieces against their definitions. The checker sees the allocator's answers in `tests/`.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_machine::{Class, RegSet};

use super::cliques::Pieces;
use super::matrix::Matrix;
use super::node::{Graph, Node};
use super::unions::Unions;
use super::{Context, Greedy, Statistics};
use crate::lab::{Case, Machine, Shape};
use crate::{Liveness, Plan, Planned, Planner};

fn statistics(case: &Case, cut_at_cliques: bool) -> Statistics {
    let (mut greedy, mut liveness) = (Greedy::new(cut_at_cliques), Liveness::default());
    liveness.compute(&case.problem(), true);
    greedy.plan(&case.problem(), &liveness, &mut Plan::default()).unwrap();
    greedy.statistics
}

fn cut(case: &Case) -> (Graph, Pieces) {
    let (problem, mut liveness, mut greedy) = (&case.problem(), Liveness::default(), Greedy::new(true));
    liveness.compute(problem, true);
    greedy.precoloured.compute(&liveness);
    let cx = Context { problem, func: problem.func, liveness: &liveness, precoloured: &greedy.precoloured };
    greedy.ties.choose(cx);
    greedy.webs.coalesce(cx, &greedy.ties);
    greedy.builder.build(cx, &greedy.ties, &greedy.webs, &mut greedy.graph);
    let [mut pieces, _] = greedy.pieces;
    pieces.cut(cx, &greedy.graph, Class::Int, true);
    (greedy.graph, pieces)
}

#[test]
fn only_a_clique_and_the_pinned_nodes_lie_on_both_sides_of_a_cut() {
    let (mut cuts, mut functions_with_pins) = (0, 0);
    for seed in 0..12 {
        let (graph, pieces) = cut(&Case::random(Machine::X86, seed, 120));
        let mut in_holes = 0;
        for &cut in &pieces.cuts {
            let is_live = |node: &&Node| graph.segments[node.segments].iter().any(|each| each.range.contains(cut));
            let across = graph.nodes.values().filter(|node| node.class == Class::Int && node.hull.contains(cut));
            in_holes += across.filter(|node| !is_live(node)).count();
        }
        assert_eq!(in_holes, pieces.pinned);
        cuts += pieces.cuts.len();
        functions_with_pins += usize::from(in_holes > 0);
    }
    assert!(cuts > 24 && functions_with_pins > 0, "{cuts} cuts, and pins in {functions_with_pins} functions");
}

#[test]
fn pieces_are_rejoined_at_every_budget() {
    let mut renamings = 0;
    for seed in 0..12 {
        let mut case = Case::random([Machine::X86, Machine::HalfSaved][seed as usize % 2], seed, 120);
        case.set_budget(Some(5 + seed as usize)).unwrap();
        case.solve(&mut Planned::new(Greedy::new(true))).unwrap();
        renamings += statistics(&case, true).renamings;
    }
    assert!(renamings > 0);
}

#[test]
fn cutting_shrinks_the_matrices() {
    let case = Case::random(Machine::X86, 1, 300);
    let (cut, whole) = (statistics(&case, true), statistics(&case, false));
    assert_eq!((whole.pieces, whole.pinned, whole.renamings), (2, 0, 0));
    assert!(2 * cut.matrix_bytes < whole.matrix_bytes, "{} and {}", cut.matrix_bytes, whole.matrix_bytes);
}

#[test]
fn a_huge_clique_is_coloured_without_a_matrix() {
    let case = Case::of_shape(Shape::Crowded, 3000);
    assert!(statistics(&case, true).pieces_without_matrix > 0);
    case.solve(&mut Planned::new(Greedy::new(true))).unwrap();
}

#[test]
fn a_row_has_exactly_its_earlier_neighbours() {
    let (mut matrix, interfere) = (Matrix::default(), |row: usize, column: usize| (row * 7 + column).is_multiple_of(5));
    let earlier = |row| (0..row).filter(move |&column| interfere(row, column));
    matrix.reset(200);
    (0..200).for_each(|row| earlier(row).for_each(|column| matrix.insert(column, row)));
    for row in 0..200 {
        let mut found = Vec::new();
        matrix.for_each_earlier(row, |column| found.push(column));
        assert_eq!(found, earlier(row).collect::<Vec<_>>());
    }
    assert_eq!(Matrix::bytes(200), 8 * (64 + 2 * 64 + 3 * 64 + 4 * 8));
}

#[test]
fn unions_agree_with_a_plain_array() {
    let (mut rng, mut unions, mut plain) = (ChaCha8Rng::seed_from_u64(1), Unions::default(), [RegSet::EMPTY; 2001]);
    unions.rebuild(|sets| sets.extend(plain));
    for _ in 0..500 {
        let [changed, asked] = [(); 2].map(|()| {
            let start = rng.random_range(0..plain.len());
            start..plain.len().min(start + rng.random_range(1..2usize << 10) % (2 << rng.random_range(0..11)) + 1)
        });
        let regs = RegSet(1 << rng.random_range(0..64));
        if rng.random_bool(0.5) {
            unions.insert(changed.clone(), regs);
            plain[changed].iter_mut().for_each(|set| *set |= regs);
        } else {
            unions.remove(changed.clone(), regs);
            plain[changed].iter_mut().for_each(|set| *set = *set - regs);
        }
        assert_eq!(unions.over(asked.clone()), plain[asked].iter().fold(RegSet::EMPTY, |all, &set| all | set));
    }
}
