//! Solvers, and the comparison of a guess with them.

use std::hash::Hash;

use game_formula::{find, Formula, Position, Value};

/// Whether the player to move wins, when who cannot move loses.
pub fn wins<P: Clone + Eq + Hash + Send + Sync + 'static>(
    moves: impl Fn(P) -> Vec<P> + Send + Sync + 'static,
) -> impl FnMut(P) -> bool {
    let mut game = game_dp::impartial(game_dp::Hashed, moves);
    move |position| game.outcome(position).is_win()
}

/// Grundy numbers.
pub fn numbers<P: Clone + Eq + Hash + Send + Sync + 'static>(
    moves: impl Fn(P) -> Vec<P> + Send + Sync + 'static,
) -> impl FnMut(P) -> usize {
    let mut game = grundy::numbers(grundy::Hashed, moves);
    move |position| game.get(position)
}

/// The lists that come from making one heap smaller.
pub fn nim_moves(heaps: &[usize]) -> Vec<Vec<usize>> {
    let lower =
        |i: usize| (0..heaps[i]).map(move |to| [&heaps[..i], &[to], &heaps[i + 1..]].concat());
    (0..heaps.len()).flat_map(lower).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Whole,
    Part,
    Nothing,
    /// The guess fails on a larger position.
    Wrong,
}

/// Guesses from the `small` positions, and checks the guess on the `large` ones.
pub fn attempt<P: Position, V: Value>(
    small: impl IntoIterator<Item = P>,
    large: impl IntoIterator<Item = P>,
    mut value: impl FnMut(P) -> V,
) -> Found {
    let Some(guess) = find(small, &mut value) else { return Found::Nothing };
    let formula = guess.unproved();
    println!("{formula}");
    match large.into_iter().find(|it| !agrees(&formula, it.clone(), &value(it.clone()))) {
        Some(position) => {
            println!("wrong at {position:?}");
            Found::Wrong
        }
        None if formula.open().is_empty() => Found::Whole,
        None => Found::Part,
    }
}

fn agrees<P: Position>(formula: &Formula<P>, position: P, value: &impl Value) -> bool {
    match (formula.get(position.clone()), value.number()) {
        (None, _) => !formula.open().is_empty(),
        (Some(claim), Some(number)) => claim as i128 == number,
        (Some(_), None) => formula.outcome(position) == value.outcome(),
    }
}
