//! Codeforces 786 A, Berzerk: work back from the black hole, place 0. There are only 2n positions,
//! but up to 10^8 moves, so they are listed when needed and never stored.

use fastio::{Input, Output};
use retrograde::Outcome;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let steps: [Vec<usize>; 2] = std::array::from_fn(|_| {
        let len = input.read();
        input.vec(len)
    });
    let game = retrograde::backwards(
        [2, n],
        |[player, place]| {
            steps[1 - player].iter().map(move |step| [1 - player, (place + n - step) % n])
        },
        |[player, place]| if place == 0 { 0 } else { steps[player].len() },
    );
    for player in 0..2 {
        out.words((1..n).map(|place| match game.outcome([player, place]) {
            Outcome::Win => "Win",
            Outcome::Lose => "Lose",
            Outcome::Draw => "Loop",
        }));
    }
}
