//! Grundy numbers, for a game that is a sum of independent games.
//!
//! The players alternate, have the same moves, and move in one game of the sum; who cannot move
//! loses. The player to move wins exactly when the XOR of the games' Grundy numbers is not 0.
//!
//! | The game | Solver |
//! |---|---|
//! | A move leads to one position, or splits the game | [`numbers`], [`splitting`] |
//! | The moves lead to a long range of positions | [`over_range`] |
//! | Who moves last loses | [`misere()`], [`misere_sums`] |
//! | Cut an edge, and what is cut off falls | [`hackenbush_tree`], [`hackenbush()`] |
//! | Take a vertex with its ancestors and descendants | [`binary_tree()`] |
//!
//! The first argument names the positions: `n` for `0..n`, a shape such as `[h, w]`, or [`Hashed`].
//! A position is solved once, when it is first needed, in time linear in its moves. Solvers panic
//! if play can return to a position, or reaches one outside the shape. Wrap a shape in
//! [`bottom_up`] to fill a table in order instead, which is faster if most positions are reached.
//!
//! ```
//! // Take 1 to 3 stones from one of the heaps.
//! let mut game = grundy::numbers(101, |n| n.saturating_sub(3)..n);
//! assert_eq!(game.get(99), 3);
//! assert_eq!(game.winning_move([100, 6]), Some((1, 4)));
//! ```

mod binary_tree;
mod hackenbush;
mod mex;
mod mex_set;
mod misere;
mod range;
mod stalks;
mod sums;

pub use game_dp::{bottom_up, BottomUp, Positions};
pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in};
pub use memo::{Hashed, States};

pub use self::binary_tree::{binary_tree, binary_tree_move};
pub use self::hackenbush::{hackenbush, hackenbush_tree, Hackenbush};
pub use self::mex::mex;
pub use self::mex_set::MexSet;
pub use self::misere::{misere, misere_sums, Misere, MisereSums};
pub use self::range::over_range;
pub use self::sums::{numbers, splitting, Grundy};
