//! Library Checker, Range Add Range Min: a ready-made lazy segment tree.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut tree = lazy_segtree::add_min(input.vec::<i64>(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => tree.apply(start..end, input.read()),
            (_, start, end) => out.line(tree.fold(start..end)),
        }
    }
}
