//! ABC160 F, Distributing Integers: the count is n! over the product of the subtree sizes.

use fastio::{Input, Output};
use graph::Tree;
use modint::Mod1000000007 as Mint;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let trees = rerooting::solve(
        &Tree::new(n, &input.edges(n - 1)),
        (0, Mint::new(1)),
        |a, b| (a.0 + b.0, a.1 * b.1),
        |(size, product), _| (size + 1, product * (size + 1)),
        |subtree, _| subtree,
    );
    let factorial: Mint = combinatorics::factorial(n);
    Output::stdout().lines(trees.iter().map(|(_, product)| factorial / product));
}
