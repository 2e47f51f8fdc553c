//! Long division.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let f: Vec<Mint> = input.vec(n);
    let mut g = vec![Mint::new(1) / f[0]];
    for k in 1..n {
        g.push(-(1..=k).map(|i| f[i] * g[k - i]).sum::<Mint>() / f[0]);
    }
    out.words(g);
}
