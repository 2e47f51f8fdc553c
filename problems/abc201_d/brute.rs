//! Plays out every game, keeping both totals.

use fastio::{Bytes, Input};

/// 1 if Takahashi wins, 0 for a draw and -1 if Aoki wins.
fn result(board: &[Bytes], i: usize, j: usize, totals: [i32; 2]) -> i32 {
    let mover = (i + j) % 2;
    let results = [(i + 1, j), (i, j + 1)].into_iter().filter_map(|(i, j)| {
        let mut totals = totals;
        totals[mover] += if *board.get(i)?.get(j)? == b'+' { 1 } else { -1 };
        Some(result(board, i, j, totals))
    });
    let best = if mover == 0 { results.max() } else { results.min() };
    best.unwrap_or((totals[0] - totals[1]).signum())
}

fn main() {
    let mut input = Input::stdin();
    let (h, _): (usize, usize) = input.read();
    let result = result(&input.vec(h), 0, 0, [0, 0]);
    println!("{}", ["Aoki", "Draw", "Takahashi"][(result + 1) as usize]);
}
