//! At each square in turn, lays a domino to the right or downwards, or none.

use fastio::{Bytes, Input, Output};

fn best(board: Vec<Bytes>, square: usize) -> (usize, Vec<Bytes>) {
    let (row, column) = (square / board[0].len(), square % board[0].len());
    if row == board.len() {
        return (0, board);
    }
    let is_free = |row: usize, column| board.get(row).and_then(|it| it.get(column)) == Some(&b'.');
    let mut found = best(board.clone(), square + 1);
    for (down, right, marks) in [(row, column + 1, *b"><"), (row + 1, column, *b"v^")] {
        if is_free(row, column) && is_free(down, right) {
            let mut next = board.clone();
            [next[row][column], next[down][right]] = marks;
            let (count, full) = best(next, square + 1);
            found = found.max((count + 1, full));
        }
    }
    found
}

fn main() {
    let mut input = Input::stdin();
    let (height, _): (usize, usize) = input.read();
    let ((count, board), mut out) = (best(input.vec(height), 0), Output::stdout());
    out.line(count);
    out.lines(board);
}
