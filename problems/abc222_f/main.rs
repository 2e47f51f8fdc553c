//! ABC222 F, Expensive Expense: a trip along an edge stops at its far end, or goes on from there.

use fastio::{Input, Output};
use graph::Tree;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let (edges, tolls): (Vec<_>, Vec<u64>) =
        (1..n).map(|_| ((input.index(), input.index()), input.read::<u64>())).unzip();
    let fees: Vec<u64> = input.vec(n);
    Output::stdout().lines(rerooting::solve(
        &Tree::new(n, &edges),
        0,
        u64::max,
        |dearest, _| dearest,
        |dearest, edge| tolls[edge.index] + dearest.max(fees[edge.child]),
    ));
}
