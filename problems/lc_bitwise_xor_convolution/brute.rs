//! Each `i` has one partner for each `k`.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let len = 1 << input.read::<u32>();
    let (a, b) = (input.vec::<Mint>(len), input.vec::<Mint>(len));
    out.words((0..len).map(|k| (0..len).map(|i| a[i] * b[i ^ k]).sum::<Mint>()));
}
