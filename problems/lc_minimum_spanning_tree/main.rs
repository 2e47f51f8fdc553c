//! Library Checker, Minimum Spanning Tree: list the edges that Kruskal's algorithm takes.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(m);
    let chosen = spanning_tree::minimum(n, &edges);
    out.line(chosen.iter().map(|&edge| edges[edge].2).sum::<u64>());
    out.words(chosen);
}
