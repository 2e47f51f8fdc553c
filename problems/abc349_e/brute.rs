//! Plays out every game. A cell holds 1 for Takahashi and -1 for Aoki.

fn mover_wins(board: &mut [i64; 9], weights: &[i64; 9], mover: i64) -> bool {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    if lines.iter().any(|&(start, step)| (0..3).all(|k| board[start + k * step] == -mover)) {
        return false;
    }
    if !board.contains(&0) {
        return mover * (0..9).map(|cell| board[cell] * weights[cell]).sum::<i64>() > 0;
    }
    let mut wins = false;
    for cell in 0..9 {
        if board[cell] == 0 {
            board[cell] = mover;
            wins |= !mover_wins(board, weights, -mover);
            board[cell] = 0;
        }
    }
    wins
}

fn main() {
    let weights = fastio::Input::stdin().read();
    println!("{}", if mover_wins(&mut [0; 9], &weights, 1) { "Takahashi" } else { "Aoki" });
}
