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
pub use memo::{Hashed, States};

pub use self::impartial::{impartial, misere, Impartial};
pub use self::positions::Positions;
pub use self::ranges::{over_range, over_ranges, OverRanges};
pub use self::scored::{scored, Scored};
pub use self::table::{bottom_up, BottomUp};
pub use self::turns::{by_turns, ByTurns, Payoff, Turn};
// For the solvers of `grundy`.
#[doc(hidden)]
pub use self::positions::{Rule, Values};

/// The `moves` if `condition` holds, and none otherwise: an `if` whose branches have one type.
///
/// ```
/// let moves = |n: u32| game_dp::moves_if(n > 0, || [n - 1, n / 2]);
/// assert!(moves(6).eq([5, 3]) && moves(0).eq([]));
/// ```
pub fn moves_if<M: IntoIterator>(
    condition: bool,
    moves: impl FnOnce() -> M,
) -> MovesIf<M::IntoIter> {
    MovesIf(condition.then(|| moves().into_iter()))
}

/// The iterator that [`moves_if`] returns. It is smaller than a `Flatten`, and so is each call.
#[derive(Clone, Debug)]
pub struct MovesIf<I>(Option<I>);

impl<I: Iterator> Iterator for MovesIf<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.0.as_mut()?.next()
    }
}
