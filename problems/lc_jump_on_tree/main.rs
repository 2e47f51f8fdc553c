//! Library Checker, Jump on Tree: the vertex is an ancestor of one end of the path.

use fastio::{Input, Output};
use graph::Tree;
use lca::Lca;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let lca = Lca::new(&Tree::new(n, &input.vec(n - 1)));
    for (from, to, steps) in input.vec(queries) {
        match lca.jump(from, to, steps) {
            Some(vertex) => out.line(vertex),
            None => out.line(-1),
        }
    }
}
