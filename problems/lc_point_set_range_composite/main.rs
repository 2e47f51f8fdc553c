//! Library Checker, Point Set Range Composite: composing affine maps is associative.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;
use segtree::Segtree;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps =
        Segtree::with_values(input.vec(n), identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        match input.read() {
            (0, index) => maps.set(index, input.read()),
            (_, start) => {
                let (a, b) = maps.fold(start..input.read());
                out.line(a * input.read::<Mint>() + b);
            }
        }
    }
}
