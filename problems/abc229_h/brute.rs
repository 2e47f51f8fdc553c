//! Searches the game on the whole board.

use std::collections::HashMap;

use fastio::{Bytes, Input};

fn wins(n: usize, own: u64, other: u64, known: &mut HashMap<(u64, u64), bool>) -> bool {
    if let Some(&result) = known.get(&(own, other)) {
        return result;
    }
    let result = (0..n * n).any(|cell| {
        let piece = 1 << cell;
        let above = piece >> n;
        let can_advance = own & piece != 0 && above != 0 && (own | other) & above == 0;
        (other & piece != 0 && !wins(n, other ^ piece, own, known))
            || (can_advance && !wins(n, other, own ^ piece ^ above, known))
    });
    known.insert((own, other), result);
    result
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board: Vec<Bytes> = input.vec(n);
    let pieces = |colour| (0..n * n).map(|c| u64::from(board[c / n][c % n] == colour) << c).sum();
    let takahashi_wins = wins(n, pieces(b'W'), pieces(b'B'), &mut HashMap::new());
    println!("{}", if takahashi_wins { "Takahashi" } else { "Snuke" });
}
