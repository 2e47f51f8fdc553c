//! Solves a game in which positions can repeat, so that play may never end, backwards from its ends.
//!
//! | The game | On a graph | From rules |
//! |---|---|---|
//! | Both players have the same moves; who cannot move loses | [`outcomes`] | [`impartial`] |
//! | The position tells whose turn it is, or how the game ended | | [`by_turns`] |
//! | Moves add to one score, which one player raises and one lowers | [`scores`] | [`weighted`] |
//! | The first kind, with too many moves to store | | [`backwards()`] |
//!
//! ```
//! use retrograde::Outcome::{Draw, Lose, Win};
//! // From 1, the way out of the cycle would hand the opponent a win.
//! let game = retrograde::outcomes(4, &[(0, 1), (1, 0), (1, 2), (2, 3)]);
//! assert_eq!([0, 1, 2, 3].map(|v| game.outcome(v)), [Draw, Draw, Win, Lose]);
//! assert_eq!((game.best_move(1), game.length(2)), (Some(0), Some(1)));
//! ```
//!
//! As in `game_dp`, the positions are `n`, a shape such as `[h, w]`, or [`Hashed`]. Every position
//! that play can reach from a start is solved at once; [`backwards()`] needs a shape, and solves all
//! of it. Nothing recurses. Solvers panic on 2^31 - 1 or more positions.

mod backwards;
mod outcomes;
mod rules;
mod scores;

pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in, Turn};
pub use memo::{Hashed, States};

pub use self::backwards::{backwards, Backwards, Shape};
pub use self::outcomes::{outcomes, Outcomes};
pub use self::rules::{by_turns, impartial, weighted, Explored};
pub use self::scores::{scores, Player, Scores};

/// Stands for the move of a position that has none.
const NO_MOVE: u32 = u32::MAX;

#[inline]
fn as_move(next: u32) -> Option<usize> {
    (next != NO_MOVE).then_some(next as usize)
}

#[inline]
#[track_caller]
fn check_count(count: usize) {
    assert!(count < i32::MAX as usize, "retrograde: {count} positions are too many");
}

#[inline]
#[track_caller]
fn check_vertex(n: usize, v: usize) {
    if v >= n {
        bad_vertex(n, v);
    }
}

#[inline]
fn check_edge(n: usize, u: usize, v: usize) {
    if u >= n || v >= n {
        bad_edge(n, u, v);
    }
}

// Not inlined, or a loop that checks vertices would keep them in memory for the panic's message.
#[cold]
#[inline(never)]
#[track_caller]
fn bad_vertex(n: usize, v: usize) -> ! {
    panic!("retrograde: the vertex {v} is outside 0..{n}")
}

#[cold]
#[inline(never)]
fn bad_edge(n: usize, u: usize, v: usize) -> ! {
    panic!("retrograde: the edge ({u}, {v}) has a vertex outside 0..{n}")
}
