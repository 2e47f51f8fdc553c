//! ABC025 C, Twins and Tic-Tac-Toe: the total is fixed, so the second player minimises the points
//! of the first.

use fastio::Input;
use minimax::Turn;

fn main() {
    let (down, across): ([i64; 6], [i64; 6]) = Input::stdin().read();
    let points = |marks: u32| -> i64 {
        let if_equal =
            |a: usize, b: usize, worth| if marks >> a & 1 == marks >> b & 1 { worth } else { 0 };
        let pairs = [0, 1, 3, 4, 6, 7].into_iter().enumerate();
        pairs
            .map(|(i, left)| if_equal(i, i + 3, down[i]) + if_equal(left, left + 1, across[i]))
            .sum()
    };
    let mut game = minimax::alpha_beta(|(noughts, crosses): (u32, u32)| {
        let filled = noughts | crosses;
        let free = (0..9).map(|cell| 1 << cell).filter(|cell| filled & cell == 0);
        match filled.count_ones() {
            9 => Turn::End(points(noughts)),
            n if n % 2 == 0 => {
                Turn::First(Vec::from_iter(free.map(|cell| (noughts | cell, crosses))))
            }
            _ => Turn::Second(Vec::from_iter(free.map(|cell| (noughts, crosses | cell)))),
        }
    });
    let first = game.value((0, 0));
    println!("{first}\n{}", down.iter().chain(&across).sum::<i64>() - first);
}
