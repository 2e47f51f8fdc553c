//! Counts the colours of the subtree afresh for each query.

use std::collections::BTreeMap;

/// The vertices from `v` up to the root, if they avoid its neighbour `from`.
fn way_up(edges: &[(usize, usize)], v: usize, from: usize) -> Option<Vec<usize>> {
    if v == 0 {
        return Some(vec![0]);
    }
    let arcs = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let rest = arcs.filter(|&(a, b)| a == v && b != from).find_map(|(_, b)| way_up(edges, b, v))?;
    Some([vec![v], rest].concat())
}

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, m) = input.read();
    let colours = input.indices(n);
    let edges = input.edges(n - 1);
    for _ in 0..m {
        let (top, k): (usize, usize) = (input.index(), input.read());
        let mut counts = BTreeMap::new();
        for v in (0..n).filter(|&v| way_up(&edges, v, v).unwrap().contains(&top)) {
            *counts.entry(colours[v]).or_insert(0) += 1;
        }
        println!("{}", counts.into_values().filter(|&count| count >= k).count());
    }
}
