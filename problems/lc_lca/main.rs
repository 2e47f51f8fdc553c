//! Library Checker, Lowest Common Ancestor: each query in constant time.

use fastio::{Input, Output};
use graph::Tree;
use lca::Lca;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let lca = Lca::new(&Tree::from_parents(&input.vec(n - 1)));
    // With no writing between them, the queries wait for memory together.
    out.lines(Vec::from_iter((0..queries).map(|_| lca.of(input.read(), input.read()))));
}
