//! CSES 2208, Another Game: make every heap even, and the opponent must leave an odd one.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let heaps: Vec<u32> = input.vec(n);
        out.line(if heaps.iter().any(|heap| heap % 2 == 1) { "first" } else { "second" });
    }
}
