//! Library Checker, Exp of Formal Power Series: solve log g = f by Newton's method.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    out.words(power_series::exp(&input.vec::<Mint>(n), n));
}
