//! Library Checker, Matrix Product: modulo 998244353, with few reductions.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, k) = input.read();
    let (a, b) = (input.matrix::<Mint>(n, m), input.matrix(m, k));
    // A part at a time, so that the whole product is never held.
    a.chunks(128).for_each(|rows| out.lines(matrix::product(rows, &b)));
}
