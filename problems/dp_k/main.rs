//! EDPC K, Stones: a heap is won if some move leaves a lost one.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let takes: Vec<usize> = input.vec(n);
    let moves = |stones: usize| takes.iter().filter_map(move |&take| stones.checked_sub(take));
    let mut game = game_dp::impartial(game_dp::bottom_up(k + 1), moves);
    println!("{}", if game.outcome(k).is_win() { "First" } else { "Second" });
}
