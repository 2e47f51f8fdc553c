//! Library Checker, Bitwise And Convolution: multiply the sums over supersets.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let len = 1 << input.read::<u32>();
    out.words(subset_transform::and_convolve::<Mint>(&input.vec(len), &input.vec(len)));
}
