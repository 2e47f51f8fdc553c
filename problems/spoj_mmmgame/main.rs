//! SPOJ MMMGAME, M&M Game: misère Nim is Nim, reversed when no heap exceeds 1.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let heaps: Vec<u32> = input.vec(n);
        out.line(if nim::misere_outcome(&heaps).is_win() { "John" } else { "Brother" });
    }
}
