//! Library Checker, Shortest Path: Dijkstra's algorithm, which may stop at the goal.

use fastio::{Input, Output};
use graph::Graph;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, start, goal) = input.read();
    let graph = Graph::<u32>::directed_with_weights(n, &input.vec(m));
    let arcs = |v| graph.arcs(v).map(|(to, &weight)| (to, u64::from(weight)));
    match shortest_path::dijkstra_to(n, [start], goal, arcs) {
        Some((distance, path)) => {
            out.line((distance, path.len() - 1));
            out.lines(path.windows(2));
        }
        None => out.line(-1),
    }
}
