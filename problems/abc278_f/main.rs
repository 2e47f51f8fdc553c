//! ABC278 F, Shiritori: a position is the set of words used and the last of them, `n` at the start.

use fastio::{Bytes, Input};
use game_dp::moves;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let words: Vec<Bytes> = input.vec(n);
    let follows = |last: usize, next: usize| last == n || words[last].last() == words[next].first();
    let mut game = game_dp::impartial([1 << n, n + 1], |[used, last]| {
        moves(|go| {
            for next in 0..n {
                if used >> next & 1 == 0 && follows(last, next) {
                    go([used | 1 << next, next]);
                }
            }
        })
    });
    println!("{}", if game.outcome([0, n]).is_win() { "First" } else { "Second" });
}
