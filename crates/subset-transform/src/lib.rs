//! Transforms of a table that has an entry for each set of n bits, each in O(n 2ⁿ) operations.
//!
//! ```
//! let mut counts = [1, 10, 100, 1000];
//! subset_transform::sum_subsets(&mut counts);
//! assert_eq!(counts, [1, 11, 101, 1111]);
//! assert_eq!(subset_transform::xor_convolve(&[1, 2], &[3, 4]), [11, 10]);
//! ```
//!
//! Every function panics unless the length is a power of two.
//!
//! # Overflow
//!
//! The arithmetic is the type's own, which for integers checks for overflow only in a debug build.
//! Nothing overflows in a type that holds the total size of the values. For a convolution that is the
//! product of the two totals, and for XOR twice that.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A number, such as an integer, a float or a `ModInt`.
///
/// ```
/// fn square<T: subset_transform::Ring>(table: &[T]) -> Vec<T> {
///     subset_transform::or_convolve(table, table)
/// }
/// assert_eq!(square(&[1, 1]), [1, 3]);
/// ```
pub trait Ring: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Ring for T {}

/// Replaces each entry by the join of those of all its subsets. The operation must be associative
/// and commutative.
///
/// ```
/// let mut best = [0, 7, 3, 5];
/// subset_transform::fold_subsets(&mut best, u32::max);
/// assert_eq!(best, [0, 7, 3, 7]);
/// ```
#[track_caller]
pub fn fold_subsets<T: Copy>(table: &mut [T], operation: impl Fn(T, T) -> T) {
    for_each_bit(table, |without, with| (without, operation(with, without)));
}

/// Like [`fold_subsets`], over supersets.
///
/// ```
/// let mut best = [0, 7, 3, 5];
/// subset_transform::fold_supersets(&mut best, u32::max);
/// assert_eq!(best, [7, 7, 5, 5]);
/// ```
#[track_caller]
pub fn fold_supersets<T: Copy>(table: &mut [T], operation: impl Fn(T, T) -> T) {
    for_each_bit(table, |without, with| (operation(without, with), with));
}

/// The zeta transform: replaces each entry by the sum over its subsets.
///
/// ```
/// let mut table = [1; 4];
/// subset_transform::sum_subsets(&mut table);
/// assert_eq!(table, [1, 2, 2, 4]);
/// ```
#[track_caller]
pub fn sum_subsets<T: Ring>(table: &mut [T]) {
    fold_subsets(table, T::add);
}

/// The Möbius transform: undoes [`sum_subsets`], by inclusion and exclusion.
///
/// ```
/// let mut table = [1, 2, 2, 4];
/// subset_transform::undo_sum_subsets(&mut table);
/// assert_eq!(table, [1; 4]);
/// ```
#[track_caller]
pub fn undo_sum_subsets<T: Ring>(table: &mut [T]) {
    fold_subsets(table, T::sub);
}

/// Replaces each entry by the sum over its supersets.
///
/// ```
/// let mut table = [1; 4];
/// subset_transform::sum_supersets(&mut table);
/// assert_eq!(table, [4, 2, 2, 1]);
/// ```
#[track_caller]
pub fn sum_supersets<T: Ring>(table: &mut [T]) {
    fold_supersets(table, T::add);
}

/// Undoes [`sum_supersets`].
///
/// ```
/// let mut table = [4, 2, 2, 1];
/// subset_transform::undo_sum_supersets(&mut table);
/// assert_eq!(table, [1; 4]);
/// ```
#[track_caller]
pub fn undo_sum_supersets<T: Ring>(table: &mut [T]) {
    fold_supersets(table, T::sub);
}

/// The Walsh-Hadamard transform, under which XOR convolution is the product of equal places. Entry
/// `s` becomes the sum of all entries `t`, negated where `s & t` has an odd number of ones.
///
/// ```
/// let mut table = [5, 3];
/// subset_transform::hadamard(&mut table);
/// assert_eq!(table, [8, 2]);
/// ```
#[track_caller]
pub fn hadamard<T: Ring + Neg>(table: &mut [T]) {
    for_each_bit(table, |without, with| (without + with, without - with));
}

/// Undoes [`hadamard`]. It divides by the length, so a modulus must be odd.
///
/// ```
/// let mut table = [8, 2];
/// subset_transform::undo_hadamard(&mut table);
/// assert_eq!(table, [5, 3]);
/// ```
#[track_caller]
pub fn undo_hadamard<T: Ring + Neg + Div<Output = T> + PartialEq + From<u8>>(table: &mut [T]) {
    let (one, two) = (T::from(1), T::from(2));
    // A modular division is slow, so it is done once. Integers have no half, and are divided at each
    // step, which also keeps them small.
    let half = one / two;
    if half * two == one {
        for_each_bit(table, |sum, gap| ((sum + gap) * half, (sum - gap) * half));
    } else {
        for_each_bit(table, |sum, gap| ((sum + gap) / two, (sum - gap) / two));
    }
}

/// For each `k`, the sum of `a[i] * b[j]` over `i | j == k`. Panics if the lengths differ.
///
/// ```
/// assert_eq!(subset_transform::or_convolve(&[1, 2], &[3, 4]), [3, 18]);
/// ```
#[track_caller]
pub fn or_convolve<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    convolve(a, b, sum_subsets, undo_sum_subsets)
}

/// Like [`or_convolve`], over `i & j == k`.
///
/// ```
/// assert_eq!(subset_transform::and_convolve(&[1, 2], &[3, 4]), [13, 8]);
/// ```
#[track_caller]
pub fn and_convolve<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    convolve(a, b, sum_supersets, undo_sum_supersets)
}

/// Like [`or_convolve`], over `i ^ j == k`. A modulus must be odd. An integer type must be signed, and
/// hold twice the product of the tables' total sizes.
///
/// ```
/// assert_eq!(subset_transform::xor_convolve(&[0, 1, 0, 0], &[5, 6, 7, 8]), [6, 5, 8, 7]);
/// ```
#[track_caller]
pub fn xor_convolve<T: Ring + Neg + Div<Output = T> + PartialEq + From<u8>>(
    a: &[T],
    b: &[T],
) -> Vec<T> {
    convolve(a, b, hadamard, undo_hadamard)
}

#[track_caller]
fn convolve<T: Ring>(a: &[T], b: &[T], transform: fn(&mut [T]), undo: fn(&mut [T])) -> Vec<T> {
    assert!(a.len() == b.len(), "subset-transform: the lengths {} and {} differ", a.len(), b.len());
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    transform(&mut a);
    transform(&mut b);
    a.iter_mut().zip(b).for_each(|(a, b)| *a = *a * b);
    undo(&mut a);
    a
}

/// For each bit in turn, replaces the entries of each set without it and with it.
#[track_caller]
fn for_each_bit<T: Copy>(table: &mut [T], change: impl Fn(T, T) -> (T, T)) {
    let len = table.len();
    assert!(len.is_power_of_two(), "subset-transform: the length {len} is not a power of two");
    for half in (0..len.ilog2()).map(|bit| 1 << bit) {
        for (without, with) in table.chunks_mut(2 * half).map(|block| block.split_at_mut(half)) {
            without.iter_mut().zip(with).for_each(|(a, b)| (*a, *b) = change(*a, *b));
        }
    }
}
