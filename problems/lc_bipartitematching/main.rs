//! Library Checker, Matching on Bipartite Graph: list the pairs of a maximum matching.

use fastio::{Input, Output};
use matching::Matching;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (left, right, m) = input.read();
    let matching = Matching::new(left, right, &input.vec(m));
    out.line(matching.len());
    out.lines(matching.pairs());
}
