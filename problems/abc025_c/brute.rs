//! Plays out every game, each player for their own total.

type Points = ([[i64; 3]; 2], [[i64; 2]; 3]);

fn totals(board: [[Option<usize>; 3]; 3], points: &Points, turn: usize) -> [i64; 2] {
    let cells = (0..9).map(|cell| (cell / 3, cell % 3));
    if turn == 9 {
        let mut totals = [0; 2];
        for (i, j) in cells {
            if i < 2 {
                totals[usize::from(board[i][j] != board[i + 1][j])] += points.0[i][j];
            }
            if j < 2 {
                totals[usize::from(board[i][j] != board[i][j + 1])] += points.1[i][j];
            }
        }
        return totals;
    }
    let results = cells.filter(|&(i, j)| board[i][j].is_none()).map(|(i, j)| {
        let mut next = board;
        next[i][j] = Some(turn % 2);
        totals(next, points, turn + 1)
    });
    results.max_by_key(|totals| totals[turn % 2]).unwrap()
}

fn main() {
    let [first, second] = totals([[None; 3]; 3], &fastio::Input::stdin().read(), 0);
    println!("{first}\n{second}");
}
