//! Library Checker, Shortest Path: Dijkstra's algorithm, which may stop at the goal.

use fastio::{Input, Output};
use graph::Graph;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, start, goal) = input.read();
    let graph = Graph::<u64>::directed_with_weights(n, &input.vec(m));
    match shortest_path::dijkstra_to(n, [start], goal, |v| graph.arcs(v)) {
        Some((distance, path)) => {
            out.line((distance, path.len() - 1));
            out.lines(path.windows(2));
        }
        None => out.line(-1),
    }
}
