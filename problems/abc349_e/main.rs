//! ABC349 E, Weighted Tic-Tac-Toe: there are at most 3^9 boards, so search the game.

use fastio::Input;
use minimax::{Outcome, Turn};

const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];

fn main() {
    let weights: [i64; 9] = Input::stdin().read();
    let cells = |set: u32| (0..9).filter(move |cell| set >> cell & 1 == 1);
    let score = |set| cells(set).map(|cell| weights[cell]).sum::<i64>();
    let has_line = |set: u32| LINES.iter().any(|line| line & !set == 0);
    let mut game = minimax::alpha_beta(|(red, blue): (u32, u32)| {
        let free = 0o777 ^ red ^ blue;
        if has_line(red) || has_line(blue) {
            Turn::End(Outcome::win_if(has_line(red)))
        } else if free == 0 {
            Turn::End(Outcome::win_if(score(red) > score(blue)))
        } else if red.count_ones() == blue.count_ones() {
            Turn::First(Vec::from_iter(cells(free).map(|cell| (red | 1 << cell, blue))))
        } else {
            Turn::Second(Vec::from_iter(cells(free).map(|cell| (red, blue | 1 << cell))))
        }
    });
    println!("{}", if game.value((0, 0)).is_win() { "Takahashi" } else { "Aoki" });
}
