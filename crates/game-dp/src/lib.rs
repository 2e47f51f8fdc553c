//! Solves a two-player game from its rules: who wins, by how much, and with which move.
//!
//! | The game | Solver | The rules map a position to |
//! |---|---|---|
//! | Both players have the same moves; who cannot move loses | [`impartial`] | the next positions |
//! | The same, but who moves last loses | [`misere`] | the next positions |
//! | The next positions form long ranges | [`over_range`], [`over_ranges`] | those ranges |
//! | Moves earn points; each plays for the largest lead | [`scored`] | pairs `(next, points)` |
//! | The position tells whose turn it is, or how the game ended | [`by_turns`] | a [`Turn`] |
//!
//! The first argument names the positions: `n` for `0..n`, a shape such as `[h, w]`, or [`Hashed`].
//! A position is solved once, when it is first needed, so the time is that of listing the moves of
//! the positions reached. A game may last any number of moves. Wrap a shape in [`bottom_up`] to
//! fill a table in order instead, from the same rules.
//!
//! Every solver has `outcome` and `winning_move`, and those with a score also `value` and
//! `best_move`. Outcomes and values are for the player to move, but in [`by_turns`] for the first.
//!
//! Solvers panic if play can return to a position, or reaches one outside the shape.
//!
//! ```
//! let takes = vec![2, 3];
//! let moves = |stones: usize| takes.iter().filter_map(move |&take| stones.checked_sub(take));
//! let mut game = game_dp::impartial(101, moves);
//! assert_eq!(game.outcome(100), game_dp::Outcome::Lose);
//! assert_eq!(game.winning_move(99), Some(96));
//! ```

mod impartial;
mod positions;
mod ranges;
mod scored;
mod table;
mod turns;

pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in, MovesIf, Payoff, Turn};
pub use memo::{Hashed, States};

pub use self::impartial::{impartial, misere, Impartial};
pub use self::positions::Positions;
pub use self::ranges::{over_range, over_ranges, OverRanges};
pub use self::scored::{scored, Scored};
pub use self::table::{bottom_up, BottomUp};
pub use self::turns::{by_turns, ByTurns};
// For the solvers of `grundy`.
#[doc(hidden)]
pub use self::positions::{Rule, Values};

/// The sign of a lead or a payoff.
fn sign<V: Ord + Default>(value: V) -> Outcome {
    match value.cmp(&V::default()) {
        std::cmp::Ordering::Less => Outcome::Lose,
        std::cmp::Ordering::Equal => Outcome::Draw,
        std::cmp::Ordering::Greater => Outcome::Win,
    }
}
