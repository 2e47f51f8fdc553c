//! The greatest value that fits a capacity, and the items that give it. An item may be available
//! once, a bounded number of times or without limit, and the kinds may be mixed.
//!
//! | What is small | The chosen items | Only values, an item at a time |
//! |---|---|---|
//! | The capacity | [`by_weight`] | [`ByWeight`] |
//! | The best value | [`by_value`] | [`ByValue`] |
//!
//! ```
//! let packing = knapsack::by_weight(10, &[(6, 50), (5, 30), (4, 25)]); // (weight, value)
//! assert_eq!((packing.value, packing.counts), (75, vec![1, 0, 1]));
//!
//! let packing = knapsack::by_value(1 << 40, &[(1 << 38, 3, 2), (1 << 37, 1, 9)]); // with copies
//! assert_eq!((packing.value, packing.counts), (10, vec![2, 4]));
//! ```
//!
//! A table is one array that every item reuses. Weights and copies may be any `u64`, since no sum
//! of weights is formed unless it fits the capacity.
//!
//! # Panics
//!
//! If the best value exceeds `u64::MAX`, or a table is too long to address.

mod item;
mod packing;
mod values;
mod weights;

pub use self::item::Item;
pub use self::packing::{by_value, by_weight, Packing};
pub use self::values::ByValue;
pub use self::weights::ByWeight;

/// `base` plus `copies` of `value`. Only for choices that fit, so that an overflow here is one of
/// the answer too.
#[inline]
fn worth(base: u64, copies: u64, value: u64) -> u64 {
    let sum = copies.checked_mul(value).and_then(|more| more.checked_add(base));
    sum.expect("knapsack: the best value exceeds u64::MAX")
}

/// The length of a table with the indices `0..=last`.
fn table_len(last: u64) -> usize {
    assert!(last < isize::MAX as u64 / 8, "knapsack: a table up to {last} is too long");
    last as usize + 1
}
