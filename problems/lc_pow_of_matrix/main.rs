//! Library Checker, Pow of Matrix: square and multiply.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, exponent) = input.read();
    out.lines(matrix::pow(&input.matrix::<Mint>(n, n), exponent));
}
