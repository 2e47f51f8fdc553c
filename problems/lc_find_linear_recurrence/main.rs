//! Library Checker, Find Linear Recurrence: Berlekamp and Massey's algorithm.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let coefficients = recurrence::find(&input.vec::<Mint>(n));
    out.line(coefficients.len());
    out.words(coefficients);
}
