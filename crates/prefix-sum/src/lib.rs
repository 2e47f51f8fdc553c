//! Sums of many ranges of fixed values ([`Sums`], [`Sums2d`]), and many additions to ranges whose
//! result is needed only at the end ([`Differences`], [`Differences2d`]). Each takes O(1) time.
//!
//! ```
//! let mut guests = prefix_sum::Differences::new(4);
//! guests.add(0..3, 2);
//! guests.add(2.., 5);
//! let guests = guests.into_values();
//! assert_eq!(guests, [2, 2, 7, 5]);
//! assert_eq!(prefix_sum::Sums::new(&guests).sum(1..3), 9);
//! ```
//!
//! A range may be empty. One that runs backwards or past the end panics.
//!
//! # Overflow
//!
//! The arithmetic is the type's own `+` and `-`, which check for overflow only in a debug build.
//! In a release build, an integer result is exact if it fits the type, and wraps if not. Nothing
//! overflows in a type that holds the total size of the values or amounts (twice that for
//! [`Differences2d`]). Unsigned types work, because nothing ever goes below zero.

mod differences;
mod sums;

use std::ops::{Add, Range, RangeBounds, Sub};

pub use self::differences::{Differences, Differences2d};
pub use self::sums::{Sums, Sums2d};

/// A type with `+` and `-` whose default is zero: an integer, a float or a modular integer.
///
/// ```
/// fn total<T: prefix_sum::Summable>(values: &[T]) -> T {
///     prefix_sum::Sums::new(values).sum(..)
/// }
/// assert_eq!(total(&[0.5, 0.25]), 0.75);
/// ```
pub trait Summable: Copy + Default + Add<Output = Self> + Sub<Output = Self> {}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Summable for T {}

#[inline]
#[track_caller]
fn within(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    checked_range::indices("prefix-sum", range, len)
}

/// How many points the lines of a table meet in.
#[track_caller]
fn corners([height, width]: [usize; 2]) -> usize {
    let count = || height.checked_add(1)?.checked_mul(width.checked_add(1)?);
    let Some(count) = count() else { panic!("prefix-sum: {height} by {width} is too large") };
    count
}
