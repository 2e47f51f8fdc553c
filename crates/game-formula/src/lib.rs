//! When the positions are too large to search: [`find`] guesses a formula from the small ones.
//! It tests the guess on larger positions, and prints it as Rust.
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

pub use self::{find::find, formula::Formula, position::Position};
