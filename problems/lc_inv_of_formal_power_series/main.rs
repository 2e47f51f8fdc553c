//! Library Checker, Inv of Formal Power Series: each of Newton's steps doubles the terms that are right.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    out.words(power_series::inverse(&input.vec::<Mint>(n), n).unwrap());
}
