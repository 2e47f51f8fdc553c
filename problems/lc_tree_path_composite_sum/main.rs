//! Library Checker, Tree Path Composite Sum: an edge maps k values of sum s to the sum bs + ck.

use fastio::{Input, Output};
use graph::Tree;
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let values: Vec<Mint> = input.vec(n);
    let (tree, maps) = Tree::with_weights::<(Mint, Mint)>(n, &input.vec(n - 1));
    let trees = rerooting::solve(
        &tree,
        (Mint::new(0), 0),
        |a, b| (a.0 + b.0, a.1 + b.1),
        |(sum, count), v| (sum + values[v], count + 1),
        |(sum, count), edge| {
            let (b, c) = maps[edge.index];
            (b * sum + c * count, count)
        },
    );
    Output::stdout().words(trees.iter().map(|(sum, _)| sum));
}
