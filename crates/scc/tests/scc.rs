//! Components against plain reachability.

use rng::Rng;
use scc::Components;

fn reachable(lists: &[Vec<usize>], from: usize) -> Vec<bool> {
    let (mut seen, mut stack) = (vec![false; lists.len()], vec![from]);
    while let Some(v) = stack.pop() {
        if !std::mem::replace(&mut seen[v], true) {
            stack.extend(&lists[v]);
        }
    }
    seen
}

fn check(n: usize, edges: &[(usize, usize)]) {
    let mut lists = vec![Vec::new(); n];
    edges.iter().for_each(|&(u, v)| lists[u].push(v));
    let reaches = Vec::from_iter((0..n).map(|v| reachable(&lists, v)));
    let components = Components::new(n, edges);
    for (u, v) in (0..n).flat_map(|u| (0..n).map(move |v| (u, v))) {
        assert_eq!(components.of(u) == components.of(v), reaches[u][v] && reaches[v][u]);
        assert!(components.of(u) <= components.of(v) || !reaches[u][v]);
    }

    let mut listed = Vec::new();
    for (component, members) in components.iter().enumerate() {
        assert_eq!(members, components.members(component));
        assert!(!members.is_empty() && members.iter().all(|&v| components.of(v) == component));
        listed.extend_from_slice(members);
    }
    listed.sort_unstable();
    assert!(listed.into_iter().eq(0..n));

    let mut expected =
        Vec::from_iter(edges.iter().map(|&(u, v)| (components.of(u), components.of(v))));
    expected.retain(|(from, to)| from != to);
    expected.sort_unstable();
    expected.dedup();
    let condensed = components.condense(edges);
    assert_eq!(condensed.vertex_count(), components.len());
    let arcs = (0..components.len()).flat_map(|c| condensed.neighbours(c).map(move |to| (c, to)));
    let mut arcs = Vec::from_iter(arcs);
    arcs.sort_unstable();
    assert_eq!(arcs, expected);
}

#[test]
fn random_graphs_agree_with_reachability() {
    let mut rng = Rng::new(1);
    check(0, &[]);
    for (most, runs) in [(6, 3000), (30, 1000), (300, 40)] {
        for _ in 0..runs {
            let n = rng.range(1..=most);
            let m = rng.range(0..=3 * n);
            check(n, &Vec::from_iter((0..m).map(|_| (rng.range(0..n), rng.range(0..n)))));
        }
    }
}

#[test]
fn a_long_path_and_a_long_cycle_fit_the_stack() {
    const N: usize = 5_000_000;
    let run = || {
        let path = Components::from_edges(N, (1..N).map(|v| (v - 1, v)));
        assert!((0..N).all(|v| path.of(v) == v));
        let cycle = Components::from_edges(N, (0..N).map(|v| (v, (v + 1) % N)));
        assert_eq!((cycle.len(), cycle.members(0).len()), (1, N));
    };
    std::thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
#[should_panic(expected = "scc: the edge (0, 2) has a vertex outside 0..2")]
fn an_edge_out_of_range_panics() {
    Components::new(2, &[(0, 2)]);
}

#[test]
#[should_panic(expected = "scc: the vertex 2 is outside 0..2")]
fn a_vertex_out_of_range_panics() {
    Components::new(2, &[]).of(2);
}

#[test]
#[should_panic(expected = "scc: the component 1 is outside 0..1")]
fn a_component_out_of_range_panics() {
    Components::new(2, &[(0, 1), (1, 0)]).members(1);
}

#[test]
#[should_panic(expected = "scc: the edge (1, 0) is not of this graph")]
fn condensing_a_backward_edge_panics() {
    Components::new(2, &[(0, 1)]).condense(&[(1, 0)]);
}
