//! CSES 2207, Grundy's Game: a table shows that no heap from 1,223 to a million is lost.

use fastio::{Input, Output};

const LAST_LOSS: usize = 1222;

fn main() {
    let mut game = grundy::splitting(LAST_LOSS + 1, |n| {
        (1..n).map(move |small| [small, n - small]).take_while(|[small, large]| small < large)
    });
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        out.line(if n > LAST_LOSS || game.outcome([n]).is_win() { "first" } else { "second" });
    }
}
