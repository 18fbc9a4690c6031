//! The lattice laws, for each basic lattice and each way of building one.

use std::fmt::Debug;

use proptest::{collection::vec, prelude::*, sample::select};
use regatta_graph::BitSet;
use regatta_graph::lattice::{Bounded, Flat, Interval, Lattice, Lifted, Map};

use crate::seeded;

pub fn bit_sets(size: usize) -> impl Strategy<Value = BitSet> + Clone {
    vec(0..size, 0..size.min(12)).prop_map(move |members| {
        let mut set = BitSet::empty(size);
        members.into_iter().for_each(|member| _ = set.insert(member));
        set
    })
}

fn constants() -> impl Strategy<Value = Flat<i64>> + Clone {
    select(&[Flat::Bottom, Flat::Constant(0), Flat::Constant(1), Flat::Constant(2), Flat::Top])
}

fn intervals() -> impl Strategy<Value = Interval> + Clone {
    let bounds = select(&[i64::MIN, -2, -1, 0, 1, 2, i64::MAX]);
    (bounds.clone(), bounds).prop_map(|(low, high)| Interval::new(low, high))
}

fn maps() -> impl Strategy<Value = Map<u8, Interval>> + Clone {
    vec((0..3u8, intervals()), 0..4).prop_map(|pairs| {
        let mut map = Map::default();
        pairs.into_iter().for_each(|(key, interval)| map.set(key, interval));
        map
    })
}

/// Applies an operation, and checks that it tells the truth about a change.
fn by<L: Lattice>(operation: fn(&mut L, &L) -> bool, one: &L, other: &L) -> L {
    let mut result = one.clone();
    assert_eq!(operation(&mut result, other), result != *one);
    result
}

fn obeys_the_laws<L: Lattice + Debug>([a, b, c]: [L; 3]) {
    let (join, meet) = (L::join as fn(&mut L, &L) -> bool, L::meet as fn(&mut L, &L) -> bool);
    for (this, dual) in [(join, meet), (meet, join)] {
        assert_eq!(by(this, &a, &a), a, "idempotent");
        assert_eq!(by(this, &a, &b), by(this, &b, &a), "commutative");
        assert_eq!(by(this, &by(this, &a, &b), &c), by(this, &a, &by(this, &b, &c)), "associative");
        assert_eq!(by(this, &a, &by(dual, &a, &b)), a, "absorbing");
    }
    assert_eq!(a.is_below(&b), by(join, &a, &b) == b);
    assert_eq!(a.is_below(&b), by(meet, &a, &b) == a);
    assert!(by(join, &a, &b).is_below(&by(L::widen, &a, &b)), "widening is an upper bound");
    let lower = by(meet, &a, &b);
    let narrowed = by(L::narrow, &a, &lower);
    assert!(lower.is_below(&narrowed) && narrowed.is_below(&a), "narrowing stays between");
}

fn three<S: Strategy + Clone>(each: S) -> [S; 3] {
    [each.clone(), each.clone(), each]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bit_sets_are_a_lattice(elements in three(bit_sets(70))) {
        prop_assert!(elements[0].is_below(&BitSet::full(70)) && BitSet::full(70).iter().eq(0..70));
        obeys_the_laws(elements);
    }

    #[test]
    fn constants_are_a_lattice(elements in three(constants())) {
        obeys_the_laws(elements);
    }

    #[test]
    fn intervals_are_a_lattice(elements in three(intervals())) {
        obeys_the_laws(elements);
    }

    #[test]
    fn products_are_a_lattice(elements in three((constants(), intervals()))) {
        prop_assert!(<(_, _)>::BOTTOM.is_below(&elements[0]) && elements[0].is_below(&Bounded::TOP));
        obeys_the_laws(elements);
    }

    #[test]
    fn maps_are_a_lattice(elements in three(maps())) {
        obeys_the_laws(elements);
    }

    #[test]
    fn lifting_gives_a_lattice(elements in three(proptest::option::weighted(0.8, maps()))) {
        obeys_the_laws(elements.map(|element| element.map_or(Lifted::Unreached, Lifted::Reached)));
    }

    #[test]
    fn widening_an_interval_stops_after_three_changes(steps in vec((-99..99i64, -99..99i64), 0..40)) {
        let mut interval = Interval::BOTTOM;
        prop_assert!(steps.iter().filter(|&&(low, high)| interval.widen(&Interval::new(low, high))).count() <= 3);
    }

    #[test]
    fn hull_and_contains_are_a_galois_connection(set in vec(-3..4i64, 0..4), interval in intervals()) {
        let is_subset = set.iter().all(|&member| interval.contains(member));
        prop_assert_eq!(Interval::hull(set).is_below(&interval), is_subset);
    }
}
