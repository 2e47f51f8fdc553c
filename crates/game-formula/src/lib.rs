//! When the positions are too large to search: [`find`] guesses a formula from the small ones.
//!
//! It tries short formulas first, splits into cases where one formula does not fit, and tests the
//! result on larger positions that it was not fitted to. The guess prints as a Rust function.
//!
//! ```
//! // Take at least one stone, and at most half of the heap.
//! let mut game = grundy::numbers(1000, |n: usize| n - n / 2..n);
//!
//! let formula = game_formula::find(0..100, |n| game.get(n)).unwrap().unproved();
//! println!("{formula}");
//! assert!(formula.open().is_empty());
//! assert!((0..1000).all(|n| formula.get(n) == Some(game.get(n))));
//! ```

mod bits;
mod cases;
mod examples;
mod expr;
mod find;
mod formula;
mod op;
mod pool;
mod position;
mod print;
mod summary;
mod trial;

pub use game_lab::{Guess, Outcome, Value};

pub use self::find::find;
pub use self::formula::Formula;
pub use self::position::Position;
