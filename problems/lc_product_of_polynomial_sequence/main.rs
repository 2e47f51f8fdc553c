//! Library Checker, Product of Polynomial Sequence: multiply the small ones first.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let factors = (0..n).map(|_| {
        let degree: usize = input.read();
        input.vec::<Mint>(degree + 1)
    });
    Output::stdout().words(convolution::product(factors));
}
