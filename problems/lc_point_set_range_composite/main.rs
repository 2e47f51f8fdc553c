//! Library Checker, Point Set Range Composite: composing affine maps is associative.

use fastio::{Input, Output};
use modint::{Affine, Mod998244353 as Mint};
use segtree::Segtree;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut maps = Segtree::with_values(input.vec(n), Affine::<Mint>::identity(), Affine::then);
    for _ in 0..queries {
        match input.read() {
            (0, index) => maps.set(index, input.read()),
            (_, start) => out.line(maps.fold(start..input.read()).apply(input.read())),
        }
    }
}
