//! Library Checker, Two-Edge-Connected Components: what stays connected without the bridges.

use fastio::{Input, Output};
use lowlink::Lowlink;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let groups = Lowlink::new(n, &input.vec(m)).groups();
    out.line(groups.len());
    out.lines(groups.iter().map(|members| (members.len(), members)));
}
