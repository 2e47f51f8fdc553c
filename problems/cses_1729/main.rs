//! CSES 1729, Stick Game: a heap is won if some move leaves a lost one.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let takes: Vec<usize> = input.vec(k);
    let moves = |sticks: usize| takes.iter().filter_map(move |&take| sticks.checked_sub(take));
    let mut game = game_dp::impartial(game_dp::bottom_up(n + 1), moves);
    let letters = (1..=n).map(|sticks| if game.outcome(sticks).is_win() { 'W' } else { 'L' });
    Output::stdout().line(String::from_iter(letters));
}
