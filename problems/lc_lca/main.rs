//! Library Checker, Lowest Common Ancestor: each query in constant time.

use fastio::{Input, Output};
use graph::Tree;
use lca::Lca;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, count): (usize, usize) = input.read();
    let lca = Lca::new(&Tree::from_parents(&input.vec(n - 1)));
    let queries: Vec<(usize, usize)> = input.vec(count);
    // With no reading or writing between them, the queries wait for memory together.
    out.lines(Vec::from_iter(queries.into_iter().map(|(u, v)| lca.of(u, v))));
}
