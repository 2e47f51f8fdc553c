//! Library Checker, Tree Diameter: list the vertices of a longest path.

use fastio::{Input, Output};
use graph::Tree;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n: usize = input.read();
    let (tree, lengths) = Tree::with_weights(n, &input.vec(n - 1));
    let (length, path) = lca::diameter(&tree, |edge| lengths[edge]);
    out.line((length, path.len()));
    out.words(path);
}
