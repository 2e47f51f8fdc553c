//! Every search against the best walk of each number of steps.

use graph::Graph;
use rng::Rng;
use shortest_path::{bellman_ford, bfs, dijkstra, dijkstra_to, floyd_warshall, Distance};

type Edge = (usize, usize, i64);

/// Graphs with loops and repeated edges, and up to three starts.
fn graphs(least: i64, most: i64) -> impl Iterator<Item = (usize, Vec<Edge>, Vec<usize>)> {
    let mut rng = Rng::new(1);
    (1..=8).cycle().take(1200).map(move |n| {
        let (m, starts) = (rng.range(0..=2 * n), rng.range(0..=3));
        let edges = (0..m).map(|_| (rng.range(0..n), rng.range(0..n), rng.range(least..=most)));
        (n, edges.collect(), rng.vec(starts, 0..n))
    })
}

/// A distance is unbounded if long walks do better than any path.
fn naive(n: usize, edges: &[Edge], starts: &[usize]) -> Vec<Distance<i64>> {
    let mut best = Vec::from_iter((0..n).map(|v| starts.contains(&v).then_some(0)));
    let mut walk = |steps| {
        for _ in 0..steps {
            for &(u, v, weight) in edges {
                best[v] = best[u].map(|it| it + weight).into_iter().chain(best[v]).min();
            }
        }
        best.clone()
    };
    let classify = |(short, long): (Option<i64>, _)| match short {
        None => Distance::Unreachable,
        Some(distance) if short == long => Distance::Finite(distance),
        _ => Distance::Unbounded,
    };
    walk(n).into_iter().zip(walk(300)).map(classify).collect()
}

fn check(
    edges: &[Edge],
    starts: &[usize],
    goal: usize,
    expected: Distance<i64>,
    found: (Option<i64>, Option<Vec<usize>>),
) {
    let Distance::Finite(distance) = expected else { return assert_eq!(found, (None, None)) };
    let path = found.1.unwrap();
    let weight = |step: &[usize]| {
        edges.iter().filter(|it| [it.0, it.1] == step).map(|it| it.2).min().unwrap()
    };
    assert!(starts.contains(&path[0]) && path.last() == Some(&goal));
    assert_eq!((found.0, path.windows(2).map(weight).sum()), (Some(distance), distance));
}

#[test]
fn breadth_first_searches_agree() {
    for (n, edges, starts) in graphs(1, 1).chain(graphs(0, 1)) {
        let graph = Graph::directed_with_weights(n, &edges);
        let paths = if edges.iter().all(|edge| edge.2 == 1) {
            bfs(n, starts.clone(), |v| graph.neighbours(v))
        } else {
            let arcs = |v| graph.arcs(v).map(|(to, &weight)| (to, weight as usize));
            shortest_path::zero_one_bfs(n, starts.clone(), arcs)
        };
        for (v, expected) in naive(n, &edges, &starts).into_iter().enumerate() {
            check(
                &edges,
                &starts,
                v,
                expected,
                (paths.distance(v).map(|it| it as i64), paths.path(v)),
            );
        }
    }
}

#[test]
fn dijkstra_agrees_and_expands_each_vertex_once() {
    for (n, edges, starts) in graphs(0, 4).chain(graphs(0, i64::MAX / 9)) {
        let (graph, mut is_expanded) = (Graph::directed_with_weights(n, &edges), vec![false; n]);
        let paths = dijkstra(n, starts.clone(), |v| {
            assert!(!std::mem::replace(&mut is_expanded[v], true));
            graph.arcs(v)
        });
        for (v, expected) in naive(n, &edges, &starts).into_iter().enumerate() {
            check(&edges, &starts, v, expected, (paths.distance(v), paths.path(v)));
            let found = dijkstra_to(n, starts.clone(), v, |v| graph.arcs(v));
            check(&edges, &starts, v, expected, found.unzip());
        }
    }
}

#[test]
fn arrays_and_reals_agree_with_indices_and_integers() {
    for (n, edges, starts) in graphs(0, 9).filter(|it| it.0 == 6) {
        let (graph, cell) =
            (Graph::undirected_with_weights(n, &edges), |v: usize| [v / 3, 0, v % 3]);
        let plain = dijkstra(n, starts.clone(), |v| graph.arcs(v));
        let halved = dijkstra([2, 1, 3], starts.into_iter().map(cell), |[row, _, column]| {
            graph.arcs(3 * row + column).map(|(to, &weight)| (cell(to), weight as f64 / 2.0))
        });
        for v in 0..n {
            assert_eq!(halved.distance(cell(v)), plain.distance(v).map(|it| it as f64 / 2.0));
            assert_eq!(
                halved.path(cell(v)).map(|path| path[path.len() - 1]),
                plain.path(v).map(|_| cell(v))
            );
        }
    }
}

#[test]
fn negative_weights_agree() {
    for (n, edges, starts) in graphs(-2, 5).chain(graphs(-1, 1)) {
        let paths = bellman_ford(n, starts.clone(), &edges);
        for (v, expected) in naive(n, &edges, &starts).into_iter().enumerate() {
            assert_eq!(paths.distance(v), expected);
            let finite = if let Distance::Finite(it) = expected { Some(it) } else { None };
            check(&edges, &starts, v, expected, (finite, paths.path(v)));
        }
        let has_cycle = naive(n, &edges, &Vec::from_iter(0..n)).contains(&Distance::Unbounded);
        let (all, cycle) = (floyd_warshall(n, &edges), shortest_path::negative_cycle(n, &edges));
        assert_eq!((all.is_none(), cycle.is_some()), (has_cycle, has_cycle));
        if let Some(cycle) = cycle {
            let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
            assert!(steps.all(|(&a, &b)| edges[a].1 == edges[b].0));
            assert!(cycle.iter().map(|&edge| edges[edge].2).sum::<i64>() < 0);
        }
        let Some(all) = all else { continue };
        for u in 0..n {
            for (v, expected) in naive(n, &edges, &[u]).into_iter().enumerate() {
                check(&edges, &[u], v, expected, (all.distance(u, v), all.path(u, v)));
            }
        }
    }
}

#[test]
fn the_greatest_distance_and_the_empty_graph_work() {
    let paths = dijkstra(2, [0], |v| (v == 0).then_some((1, u64::MAX)));
    assert_eq!(paths.distance(1), Some(u64::MAX));
    assert_eq!(shortest_path::negative_cycle::<i64>(0, &[]), None);
}

#[test]
#[should_panic(expected = "shortest-path: a distance overflows its type")]
fn overflow_panics() {
    dijkstra(3, [0], |v| [((v + 1) % 3, i32::MAX)]);
}

#[test]
#[should_panic(expected = "shortest-path: a weight is negative")]
fn dijkstra_refuses_a_negative_weight() {
    dijkstra(2, [0], |_| [(1, -1)]);
}

#[test]
#[should_panic(expected = "shortest-path: the vertex 3 is outside 0..3")]
fn a_cell_does_not_wrap_to_the_next_row() {
    bfs([3, 3], [[0, 0]], |[row, column]| [[row, column + 1]]);
}
