//! Follows the definition.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, k) = input.read();
    let (a, b) = (input.matrix::<Mint>(n, m), input.matrix::<Mint>(m, k));
    for row in a {
        out.words((0..k).map(|j| (0..m).map(|at| row[at] * b[at][j]).sum::<Mint>()));
    }
}
