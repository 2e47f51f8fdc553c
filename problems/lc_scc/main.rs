//! Library Checker, Strongly Connected Components: list them in topological order.

use fastio::{Input, Output};
use scc::Components;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let components = Components::from_edges(n, (0..m).map(|_| input.read()));
    let mut out = Output::stdout();
    out.line(components.len());
    out.lines(components.iter().map(|members| (members.len(), members)));
}
