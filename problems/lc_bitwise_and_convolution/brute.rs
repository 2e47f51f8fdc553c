//! Goes through all pairs.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let len = 1 << input.read::<u32>();
    let (a, b, mut sums) =
        (input.vec::<Mint>(len), input.vec::<Mint>(len), vec![Mint::new(0); len]);
    for (i, j) in (0..len).flat_map(|i| (0..len).map(move |j| (i, j))) {
        sums[i & j] += a[i] * b[j];
    }
    out.words(sums);
}
