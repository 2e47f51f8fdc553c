//! Library Checker, Convolution (Mod 1,000,000,007): multiply modulo three primes, and combine.

use fastio::{Input, Output};
use modint::Mod1000000007 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    out.words(convolution::convolve(&input.vec::<Mint>(n), &input.vec(m)));
}
