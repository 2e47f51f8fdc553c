//! Sums of games in which the players, Left and Right, have different moves, and who cannot move
//! loses. Each part has a value, a [`Game`]; values add, and the sign of the sum tells who wins.
//!
//! ```
//! use partisan::{Hashed, Player};
//! // Hackenbush stalks: cut an edge of your own, and all above it falls.
//! let mut stalks = partisan::values(Hashed, |stalk: &str, player| {
//!     let own = if player == Player::Left { 'L' } else { 'R' };
//!     stalk.match_indices(own).map(move |(height, _)| &stalk[..height])
//! });
//! assert_eq!(stalks.get("LRL").to_string(), "3/4");
//! assert!(stalks.outcome(["LRL", "RL"], Player::Left).is_win());
//! assert_eq!(stalks.winning_move(["LRL", "RL"], Player::Left), Some((0, "LR")));
//! ```
//!
//! If a move can split a position, call [`Game::new`] on sums of values, from a `memo` closure.

mod dyadic;
mod forms;
mod game;
mod notation;
mod values;

pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in};
pub use memo::{Hashed, States};

pub use self::dyadic::Dyadic;
pub use self::game::Game;
pub use self::values::{values, Values};

/// One of the two players. `!player` is the other.
///
/// ```
/// use partisan::Player;
/// assert_eq!(!Player::Left, Player::Right);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wins the positive games.
    Left,
    /// Wins the negative games.
    Right,
}

impl std::ops::Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
