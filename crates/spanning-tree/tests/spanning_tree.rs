//! The forests against every set of edges.

use rng::Rng;

type Edge = (usize, usize, i64);

/// The size and weight of these edges, if they make no cycle.
fn forest(n: usize, edges: impl Iterator<Item = Edge>) -> Option<(usize, i128)> {
    let (mut colours, mut size, mut total) = (Vec::from_iter(0..n), 0, 0);
    for (u, v, weight) in edges {
        let (old, new) = Some((colours[u], colours[v])).filter(|it| it.0 != it.1)?;
        colours.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
        (size, total) = (size + 1, total + i128::from(weight));
    }
    Some((size, total))
}

#[test]
fn agrees_with_trying_every_set() {
    let mut rng = Rng::new(1);
    for n in (0..=5).cycle().take(300) {
        let m = rng.range(0..=2 * n);
        let weights = [i64::MIN, -1, 0, 2, 3, i64::MAX];
        let edges =
            Vec::from_iter((0..m).map(|_| (rng.range(0..n), rng.range(0..n), rng.pick(&weights))));
        let of_set =
            |set: u32| forest(n, (0..m).filter(|it| set >> it & 1 == 1).map(|it| edges[it]));
        let all = (0..1 << m).filter_map(of_set);
        let of_indices = |indices: Vec<usize>| forest(n, indices.into_iter().map(|it| edges[it]));
        assert_eq!(of_indices(spanning_tree::maximum(n, &edges)), all.clone().max());
        assert_eq!(
            of_indices(spanning_tree::minimum(n, &edges)),
            all.max_by_key(|it| (it.0, -it.1))
        );
    }
}

#[test]
fn prim_agrees_with_kruskal() {
    let mut rng = Rng::new(2);
    for n in (0..15).cycle().take(150) {
        let table = rng.vec(n * n, -9..9);
        let weight = |u: usize, v: usize| table[u.min(v) * n + u.max(v)];
        let edges = Vec::from_iter((0..n).flat_map(|v| (0..v).map(move |u| (u, v, weight(u, v)))));
        let expected = forest(n, spanning_tree::minimum(n, &edges).into_iter().map(|it| edges[it]));
        let found = spanning_tree::minimum_complete(n, weight);
        assert!(found.iter().all(|&(u, v, it)| it == weight(u, v)));
        assert_eq!(forest(n, found.into_iter()), expected);
    }
}

#[test]
#[should_panic(expected = "spanning-tree: two weights do not compare")]
fn nan_is_refused() {
    spanning_tree::minimum(2, &[(0, 1, 1.0), (0, 1, f64::NAN)]);
}
