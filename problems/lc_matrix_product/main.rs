//! Library Checker, Matrix Product: modulo 998244353, with few reductions.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, k) = input.read();
    let (a, b) = (input.matrix::<Mint>(n, m), input.matrix(m, k));
    out.lines(matrix::product(&a, &b));
}
