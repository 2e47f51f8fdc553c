//! ABC229 H, Advance or Eat: the columns are independent partisan games, so add their values.

use fastio::{Bytes, Input};
use partisan::{Hashed, Player};

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board: Vec<Bytes> = input.vec(n);
    let mut columns = partisan::values(Hashed, |column: Vec<u8>, player| {
        let own = if player == Player::Left { b'W' } else { b'B' };
        (0..n).filter_map(move |row| {
            let mut next = column.clone();
            match column[row] {
                b'.' => return None,
                piece if piece != own => next[row] = b'.',
                _ if row > 0 && column[row - 1] == b'.' => next.swap(row - 1, row),
                _ => return None,
            }
            Some(next)
        })
    });
    let total = columns.sum((0..n).map(|j| board.iter().map(|row| row[j]).collect()));
    println!("{}", if total.outcome(Player::Left).is_win() { "Takahashi" } else { "Snuke" });
}
