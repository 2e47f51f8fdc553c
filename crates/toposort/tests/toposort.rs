//! Orders, cycles and colourings against exhaustive search.

use std::collections::BTreeSet;

use rng::Rng;

fn graphs() -> impl Iterator<Item = (usize, Vec<(usize, usize)>)> {
    let mut rng = Rng::new(1);
    (0..=7).cycle().take(3000).map(move |n| {
        (n, (0..rng.range(0..=n)).map(|_| (rng.range(0..n), rng.range(0..n))).collect())
    })
}

/// Whether the edges can be walked in turn from `start` back to it, with no other vertex twice.
fn closes(
    start: usize,
    mut steps: impl Iterator<Item = (usize, usize)>,
    is_directed: bool,
) -> bool {
    let mut seen = BTreeSet::new();
    let step = |at, (u, v)| {
        let next = if u == at { Some(v) } else { (v == at && !is_directed).then_some(u) };
        next.filter(|&it| seen.insert(it))
    };
    steps.try_fold(start, step) == Some(start)
}

#[test]
fn there_is_an_order_or_else_a_cycle() {
    for (n, edges) in graphs() {
        let mut least = Vec::new();
        let is_next = |taken: &[usize], v| {
            !taken.contains(&v) && edges.iter().all(|edge| edge.1 != v || taken.contains(&edge.0))
        };
        while let Some(v) = (0..n).find(|&v| is_next(&least, v)) {
            least.push(v);
        }
        let is_acyclic = least.len() == n;
        assert_eq!(toposort::smallest_order(n, &edges), is_acyclic.then_some(least));
        match (toposort::order(n, &edges), toposort::cycle(n, &edges)) {
            (Some(order), None) => assert!((0..n).all(|at| is_next(&order[..at], order[at]))),
            (None, Some(cycle)) => {
                assert!(closes(edges[cycle[0]].0, cycle.iter().map(|&it| edges[it]), true))
            }
            both => panic!("{both:?} for {edges:?}"),
        }
    }
}

#[test]
fn only_a_forest_has_no_undirected_cycle() {
    for (n, edges) in graphs() {
        let inside =
            |set: u32| edges.iter().filter(|it| set >> it.0 & set >> it.1 & 1 == 1).count();
        let is_forest = (1..1 << n).all(|set| inside(set) < set.count_ones() as usize);
        let cycle = toposort::undirected_cycle(n, &edges);
        assert_eq!(cycle.is_none(), is_forest);
        if let Some(cycle) = cycle {
            assert_eq!(BTreeSet::from_iter(&cycle).len(), cycle.len());
            assert!((0..n).any(|start| closes(start, cycle.iter().map(|&it| edges[it]), false)));
        }
    }
}

#[test]
fn the_colouring_is_the_least_that_works() {
    for (n, edges) in graphs() {
        let colours = |set: u32| Vec::from_iter((0..n).rev().map(|bit| set >> bit & 1 == 1));
        let least = (0..1 << n).map(colours).find(|it| edges.iter().all(|&(u, v)| it[u] != it[v]));
        assert_eq!(toposort::two_colouring(n, &edges), least);
    }
}

#[test]
fn a_long_cycle_needs_no_stack() {
    let edges = Vec::from_iter((0..200_000).map(|v| (v, (v + 1) % 200_000)));
    assert_eq!(toposort::cycle(200_000, &edges), Some((0..200_000).collect()));
}
