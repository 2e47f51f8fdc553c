//! For the minutes before the idea comes: look at a game's small cases, guess, and test the guess.
//!
//! | Step | With |
//! |---|---|
//! | Look | [`table`] and [`grid`], which print as pictures |
//! | Guess | [`Table::guesses`]; [`parity`] for several heaps; the crate `game_formula` |
//! | Test a rule | [`check_rule`], over a range, [`tuples`] or [`heaps`] |
//! | Test a strategy | [`check_strategy`], [`check_splitting_strategy`] |
//!
//! Values come from any solver, and rules have the form that `game_dp` and `grundy` take. Nothing
//! here proves anything about a position that it has not seen; `octal` proves periods.
//!
//! ```
//! use game_lab::Plays;
//!
//! // Take 1 to 3 stones.
//! let moves = |n: usize| n.saturating_sub(3)..n;
//! let mut game = grundy::numbers(1000, moves);
//!
//! let table = game_lab::table(0..40, |n| game.get(n));
//! println!("{table}\n{}", table.guesses());
//! assert_eq!(table.period().unwrap().unproved().period, 4);
//!
//! game_lab::check_rule(0..1000, |n| game.get(n), |n| n % 4).unwrap();
//! game_lab::check_strategy(40, Plays::Second, moves, |before, _| Some(before - 4)).unwrap();
//! ```

mod grid;
mod guess;
mod parity;
mod picture;
mod positions;
mod rule;
mod search;
mod strategy;
mod table;
mod value;

pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in};

pub use self::grid::{grid, Grid};
pub use self::guess::{ArithmeticPeriod, Guess, LastLoss, Period};
pub use self::parity::{parity, Parity, Term};
pub use self::positions::{heaps, tuples};
pub use self::rule::{check_rule, Counterexample};
pub use self::search::{Fault, LosingLine, Plays};
pub use self::strategy::{check_splitting_strategy, check_strategy};
pub use self::table::{table, Table};
pub use self::value::Value;
