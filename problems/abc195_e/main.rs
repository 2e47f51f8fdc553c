//! ABC195 E, Lucky 7 Battle: only the turn and the remainder modulo 7 matter.

use fastio::{Bytes, Input};
use game_dp::{Outcome, Turn};

fn main() {
    let (n, digits, turns): (usize, Bytes, Bytes) = Input::stdin().read();
    let mut game = game_dp::by_turns([n + 1, 7], |[turn, rest]| {
        let append = |digit| [turn + 1, (10 * rest + usize::from(digit - b'0')) % 7];
        match turns.get(turn) {
            Some(b'T') => Turn::First([append(b'0'), append(digits[turn])]),
            Some(_) => Turn::Second([append(b'0'), append(digits[turn])]),
            None => Turn::End(Outcome::win_if(rest == 0)),
        }
    });
    println!("{}", if game.value([0, 0]).is_win() { "Takahashi" } else { "Aoki" });
}
