//! Library Checker, Cycle Detection (Directed): list the edges of any cycle.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    match toposort::cycle(n, &input.vec(m)) {
        Some(edges) => {
            out.line(edges.len());
            out.lines(edges);
        }
        None => out.line(-1),
    }
}
