//! What the rules of a game are written with. The solvers export these too, so the same rules serve
//! `game_dp`, `grundy`, `minimax`, `retrograde`, `partisan` and `game_lab`.
//!
//! | The moves are | Write |
//! |---|---|
//! | Found by loops | [`moves(\|go\| ...)`](moves()) |
//! | In a list that you have | [`moves_in(&lists[position])`](moves_in) |
//! | There only on a condition | [`moves_if`] |
//! | A range, an `Option`, an array or any iterator | just that |
//!
//! ```
//! let takes = vec![1, 3];
//! let rules = |n: u32| {
//!     game_rules::moves(|go| {
//!         for &take in takes.iter().filter(|&&take| take <= n) {
//!             go(n - take);
//!         }
//!     })
//! };
//! assert_eq!([rules(2), rules(3)], [vec![1], vec![2, 0]]);
//! ```

mod lists;
mod turn;

pub use self::lists::{moves, moves_if, moves_in, MovesIf};
pub use self::turn::{Payoff, Turn};
