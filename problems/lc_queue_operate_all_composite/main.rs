//! Library Checker, Queue Operate All Composite: a queue made of two stacks keeps any associative fold.

use fastio::{Input, Output};
use modint::{Affine, Mod998244353 as Mint};
use sliding_window::FoldQueue;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let mut maps = FoldQueue::new(Affine::<Mint>::identity(), Affine::then);
    for _ in 0..input.read() {
        match input.read() {
            0 => maps.push(input.read()),
            1 => maps.pop(),
            _ => out.line(maps.fold().apply(input.read())),
        }
    }
}
