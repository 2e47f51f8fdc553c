//! Library Checker, Range Affine Range Sum: affine maps compose, and act on a sum given its length.

use fastio::{Input, Output};
use lazy_segtree::LazySegtree;
use modint::{Affine, Mod998244353 as Mint};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut tree = LazySegtree::with_values(
        input.vec(n),
        Mint::new(0),
        |left, right| left + right,
        |sum, map, len| Affine::apply_to_sum(map, sum, len),
        Affine::then,
    );
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => tree.apply(start..end, input.read()),
            (_, start, end) => out.line(tree.fold(start..end)),
        }
    }
}
