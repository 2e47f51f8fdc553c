//! EDPC V, Subtree: each branch is left out, or gives a connected set that holds its top.

use fastio::{Input, Output};
use graph::Tree;
use modint::ModRuntime as Mint;

fn main() {
    let mut input = Input::stdin();
    let (n, modulus) = input.read();
    Mint::set_modulus(modulus);
    let tree = Tree::new(n, &input.edges(n - 1));
    let counts =
        rerooting::solve(&tree, Mint::new(1), |a, b| a * b, |ways, _| ways, |ways, _| ways + 1);
    Output::stdout().lines(counts);
}
