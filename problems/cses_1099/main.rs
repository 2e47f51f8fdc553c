//! CSES 1099, Stair Game: a move from an even height can be answered, so it is Nim on the odd ones.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let steps: Vec<u32> = input.vec(n);
        out.line(if nim::staircase::outcome(&steps).is_win() { "first" } else { "second" });
    }
}
