//! CSES 1098, Nim Game II: with moves of 1 to 3, a heap counts as its size modulo 4.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let heaps: Vec<u32> = input.vec(n);
        out.line(if nim::bounded::outcome(&heaps, 3).is_win() { "first" } else { "second" });
    }
}
