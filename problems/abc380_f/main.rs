//! ABC380 F, Exchange Game: a position is the two hands, the mover's first, and there are only 3^12.
//! Every move lowers the total of the hands, so play ends.

use fastio::Input;
use game_dp::moves;

fn main() {
    let mut input = Input::stdin();
    let (n, m, l): (usize, usize, usize) = input.read();
    let cards: Vec<u32> = input.vec(n + m + l);
    let members = |set: usize| (0..cards.len()).filter(move |i| set >> i & 1 == 1);
    let mut game = game_dp::impartial([1 << cards.len(); 2], |[mine, theirs]| {
        moves(|go| {
            for laid in members(mine) {
                let kept = mine ^ 1 << laid;
                go([theirs, kept]);
                for taken in members(!(mine | theirs)).filter(|&i| cards[i] < cards[laid]) {
                    go([theirs, kept | 1 << taken]);
                }
            }
        })
    });
    let hands = [(1 << n) - 1, ((1 << m) - 1) << n];
    println!("{}", if game.outcome(hands).is_win() { "Takahashi" } else { "Aoki" });
}
