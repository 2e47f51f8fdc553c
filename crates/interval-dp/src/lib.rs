//! DP whose states are the intervals `l..r` of a row, each solved from shorter ones.
//!
//! | The problem | Function | Time |
//! |---|---|---|
//! | Merge neighbours into one, or cut into single pieces | [`minimise`], [`maximise`] | O(n³) |
//! | The same, with a cost that obeys the quadrangle inequality | [`knuth`] | O(n²) |
//! | Any other rule | [`table`] | O(n²) calls |
//! | Your own loop and arrays | [`intervals`] | O(n²) |
//!
//! ```
//! // Matrix i has sides[i] rows and sides[i + 1] columns.
//! let sides = [10, 30, 5, 60];
//! let product = interval_dp::minimise(3, |l, m, r| sides[l] * sides[m] * sides[r]);
//! assert_eq!(product.cost(0..3), 4500);
//! assert_eq!(product.merges(0..3), [(0, 1, 2), (0, 2, 3)]);
//! ```

mod merging;
mod triangle;

pub use self::merging::{knuth, maximise, minimise, Merging};
pub use self::triangle::{intervals, table, Table};
