//! CSES 1730, Nim Game I: the first player loses exactly when the XOR of the heaps is 0.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let heaps: Vec<u32> = input.vec(n);
        out.line(if nim::outcome(&heaps).is_win() { "first" } else { "second" });
    }
}
