//! A window whose two ends only move forwards: how far it can stretch ([`longest`]), its least
//! value ([`MinQueue`]), and its fold by any associative operation ([`FoldQueue`]). Each takes O(1)
//! amortised time a step. For a fixed width there are [`minima`], [`maxima`] and [`folds`].
//!
//! ```
//! // The cheapest way to the last stone, by jumps over at most one.
//! let mut costs = sliding_window::MinQueue::new();
//! let mut cost = 0;
//! for toll in [3, 1, 4, 1, 5] {
//!     costs.push(cost);
//!     costs.keep_last(2);
//!     cost = costs.min().unwrap() + toll;
//! }
//! assert_eq!(cost, 7);
//! ```

mod fold;
mod minimum;
mod two_pointers;

pub use self::fold::{folds, FoldQueue};
pub use self::minimum::{maxima, minima, MinQueue};
pub use self::two_pointers::{longest, longest_with};

#[track_caller]
fn check_width(width: usize) {
    assert!(width > 0, "sliding-window: the width must be positive");
}
