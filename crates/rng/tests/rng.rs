//! Values have the promised form, and each that is possible turns up about as often as it should.

use std::collections::{BTreeMap, BTreeSet};

use rng::{Rng, Shape};

#[track_caller]
fn assert_uniform<T: Ord>(outcomes: usize, mut draw: impl FnMut(&mut Rng) -> T) {
    let mut counts = BTreeMap::new();
    for seed in 0..1000 * outcomes {
        *counts.entry(draw(&mut Rng::new(seed as u64))).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), outcomes);
    assert!(counts.values().all(|count| (850..1150).contains(count)), "{:?}", counts.values());
}

fn components(n: usize, edges: &[(usize, usize)]) -> usize {
    let mut labels: Vec<_> = (0..n).collect();
    for &(u, v) in edges {
        let (old, new) = (labels[u], labels[v]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    BTreeSet::from_iter(labels).len()
}

#[test]
fn draws_are_uniform_over_neighbouring_seeds() {
    assert_uniform(7, |rng| rng.range(-3..=3));
    assert_uniform(2, |rng| rng.range(u64::MAX - 1..));
    assert_uniform(2, |rng| rng.range::<i64>(..) < 0);
    assert_uniform(2, |rng| rng.chance(0.5));
    assert_uniform(24, |rng| rng.permutation(4));
    assert_uniform(24, |rng| rng.distinct(3, 5..9));
    assert_uniform(9, |rng| rng.string(2, "aあc"));
    assert_uniform(8, |rng| rng.vec(3, 0..2));
    assert_uniform(24, |rng| rng.graph(3, 2));
}

#[test]
fn sizes_grow_to_the_whole_range() {
    let largest = |size, most: u64| {
        (0..2000).map(|seed| Rng::new(seed).with_size(size).sized(1..=most)).max().unwrap()
    };
    assert_eq!([1, 10, 30, 100].map(|size| largest(size, 8)), [2, 4, 8, 8]);
    assert!(largest(10, 1 << 40) <= 16 && largest(100, u64::MAX) > u64::MAX / 2);
}

#[test]
fn trees_and_graphs_are_simple_and_as_connected_as_promised() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let n = rng.range(1..9);
        let tree = rng.tree(n);
        assert_eq!((tree.len(), components(n, &tree)), (n - 1, 1));

        let m = rng.range(n - 1..=n * (n - 1) / 2);
        let (connected, mut dag) = (rng.connected_graph(n, m), rng.dag(n, m));
        assert_eq!(components(n, &connected), 1);
        for edges in [&connected, &dag, &rng.graph(n, m)] {
            let pairs = BTreeSet::from_iter(edges.iter().map(|&(u, v)| (u.min(v), u.max(v))));
            assert!(pairs.len() == m && pairs.iter().all(|&(u, v)| u < v && v < n));
        }
        for _ in 0..n {
            let entered = BTreeSet::from_iter(dag.iter().map(|&(_, v)| v));
            dag.retain(|(u, _)| entered.contains(u));
        }
        assert_eq!(dag, []);
    }
    assert_eq!(rng.parents(7, Shape::Caterpillar), [0, 0, 2, 2, 4, 4]);
}

#[test]
fn a_directed_graph_can_be_any_without_loops_or_repeats() {
    let mut rng = Rng::new(1);
    let mut seen = BTreeSet::new();
    for _ in 0..3000 {
        let m = rng.range(0..=6);
        let edges = rng.directed_graph(3, m);
        assert!(edges.len() == m && edges.iter().all(|&(u, v)| u != v && u.max(v) < 3));
        let edges = BTreeSet::from_iter(edges);
        assert_eq!(edges.len(), m);
        seen.insert(edges);
    }
    assert_eq!(seen.len(), 1 << 6);
    assert_eq!(rng.directed_graph(0, 0), []);
}

#[test]
#[should_panic(expected = "no room for 7 directed edges")]
fn an_impossible_directed_graph_is_refused() {
    Rng::new(1).directed_graph(3, 7);
}

#[test]
#[should_panic(expected = "no room for 4 edges")]
fn an_impossible_graph_is_refused() {
    Rng::new(1).graph(3, 4);
}

#[test]
#[should_panic(expected = "the range is empty")]
fn an_empty_range_is_refused() {
    Rng::new(1).range(0..0usize);
}
