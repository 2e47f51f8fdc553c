//! ABC222 F, Expensive Expense: a trip along an edge stops at its far end, or goes on from there.

use fastio::{Input, Output};
use graph::Tree;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let (tree, tolls) = Tree::with_weights(n, &input.weighted_edges::<u64>(n - 1));
    let fees: Vec<u64> = input.vec(n);
    Output::stdout().lines(rerooting::solve(
        &tree,
        0,
        u64::max,
        |dearest, _| dearest,
        |dearest, edge| tolls[edge.index] + dearest.max(fees[edge.child]),
    ));
}
