//! ABC201 D, Game in Momotetsu World: from each cell, only the lead of the player to move matters.

use std::cmp::Ordering;

use fastio::{Bytes, Input};

fn main() {
    let mut input = Input::stdin();
    let (h, w) = input.read();
    let board: Vec<Bytes> = input.vec(h);
    let cells = game_dp::bottom_up([h, w]).descending(0).descending(1);
    let mut game = game_dp::scored(cells, |[i, j]| {
        let steps = [[i + 1, j], [i, j + 1]].into_iter().filter(|&[i, j]| i < h && j < w);
        steps.map(|[i, j]| ([i, j], if board[i][j] == b'+' { 1 } else { -1 }))
    });
    let winner = match game.lead([0, 0]).cmp(&0) {
        Ordering::Greater => "Takahashi",
        Ordering::Equal => "Draw",
        Ordering::Less => "Aoki",
    };
    println!("{winner}");
}
