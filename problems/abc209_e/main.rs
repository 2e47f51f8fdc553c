//! ABC209 E, Shiritori: a word is a move from its first three letters to its last three.

use fastio::{Bytes, Input, Output};
use retrograde::Outcome;

/// Letters differ in their lowest six bits.
fn vertex(letters: &[u8]) -> usize {
    letters.iter().fold(0, |vertex, letter| 64 * vertex + usize::from(letter % 64))
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let words: Vec<Bytes> = input.vec(n);
    let moves: Vec<_> =
        words.iter().map(|w| (vertex(&w[..3]), vertex(&w[w.len() - 3..]))).collect();
    let game = retrograde::outcomes(64 * 64 * 64, &moves);
    Output::stdout().lines(moves.iter().map(|&(_, ending)| match game.outcome(ending) {
        Outcome::Lose => "Takahashi",
        Outcome::Draw => "Draw",
        Outcome::Win => "Aoki",
    }));
}
