//! The search against removing each edge and each vertex in turn.

use lowlink::Lowlink;
use rng::Rng;

/// For each vertex, the least one that it is connected to by the edges that `keeps`.
fn leaders(n: usize, edges: &[(usize, usize)], keeps: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut leaders = Vec::from_iter(0..n);
    for (_, &(u, v)) in edges.iter().enumerate().filter(|it| keeps(it.0)) {
        let (low, high) = (leaders[u].min(leaders[v]), leaders[u].max(leaders[v]));
        leaders.iter_mut().filter(|it| **it == high).for_each(|it| *it = low);
    }
    leaders
}

#[test]
fn agrees_with_removing_things() {
    let mut rng = Rng::new(1);
    for n in (0..=9).cycle().take(2000) {
        let m = rng.range(0..=3 * n / 2);
        let edges = Vec::from_iter((0..m).map(|_| (rng.range(0..n), rng.range(0..n))));
        let (found, whole) = (Lowlink::new(n, &edges), leaders(n, &edges, |_| true));
        let bridges =
            Vec::from_iter((0..m).filter(|&cut| leaders(n, &edges, |it| it != cut) != whole));
        assert_eq!(found.bridges(), bridges);
        let (grouped, groups) = (leaders(n, &edges, |it| !bridges.contains(&it)), found.groups());
        assert!(groups.concat().len() == n && groups.windows(2).all(|pair| pair[0] < pair[1]));
        for v in 0..n {
            let mates = (0..n).filter(|&u| grouped[u] == grouped[v]);
            assert_eq!(groups[found.group_of(v)], Vec::from_iter(mates));
            let rest = leaders(n, &edges, |it| edges[it].0 != v && edges[it].1 != v);
            let pieces = (0..n).filter(|&u| u != v && whole[u] == whole[v] && rest[u] == u).count();
            assert_eq!(found.pieces_without(v), pieces);
            assert_eq!(found.cut_vertices().contains(&v), pieces > 1);
        }
    }
}

#[test]
fn a_long_path_needs_no_stack() {
    let edges = Vec::from_iter((1..200_000).map(|v| (v - 1, v)));
    assert_eq!(Lowlink::new(200_000, &edges).bridges().len(), edges.len());
}
