//! Library Checker, Convolution: one number-theoretic transform each way.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let (a, b): (Vec<Mint>, Vec<Mint>) = (input.vec(n), input.vec(m));
    Output::stdout().words(convolution::convolve(&a, &b));
}
