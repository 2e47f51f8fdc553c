//! Finds one term at a time from g' = f' g.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let (f, mut g) = (input.vec::<Mint>(n), vec![Mint::new(1)]);
    for k in 1..n {
        g.push((1..=k).map(|i| f[i] * i * g[k - i]).sum::<Mint>() / k);
    }
    out.words(g);
}
