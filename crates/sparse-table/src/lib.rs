//! Folds of ranges of values that never change, such as minima or gcds, in O(1) operations.
//!
//! ```
//! let lowest = sparse_table::SparseTable::with_values([3, 1, 4, 1, 5], u32::MAX, u32::min);
//! assert_eq!((lowest.fold(..), lowest.fold(2..3)), (1, 4));
//! ```
//!
//! This is a disjoint sparse table over blocks of values, so no value is counted twice, and sums
//! and products work too.

use std::ops::{Range, RangeBounds};

const BLOCK: usize = 16;

/// A fixed sequence with an operation, which must be associative but need not commute.
///
/// ```
/// let digits = (1..=9).map(|digit| digit.to_string());
/// let table = sparse_table::SparseTable::with_values(digits, String::new(), |a, b| a + &b);
/// assert_eq!(table.fold(2..5), "345");
/// ```
#[derive(Clone)]
pub struct SparseTable<T, F> {
    values: Vec<T>,
    /// For each value, the fold to the end of its block, and that from the start.
    inner: [Vec<T>; 2],
    /// Row `k` cuts the blocks into spans of 2^(k + 1). For each block it has the fold of the
    /// blocks between that one and the middle of its span.
    rows: Vec<Vec<T>>,
    identity: T,
    operation: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// Takes 2n + (n log n) / 16 operations, and keeps as many values beside the n given.
    ///
    /// ```
    /// assert_eq!(sparse_table::SparseTable::with_values(1..=4, 1, |a, b| a * b).fold(..), 24);
    /// ```
    pub fn with_values(values: impl IntoIterator<Item = T>, identity: T, operation: F) -> Self {
        let values = Vec::from_iter(values);
        let (mut suffixes, mut prefixes) = (values.clone(), values.clone());
        for (suffixes, prefixes) in suffixes.chunks_mut(BLOCK).zip(prefixes.chunks_mut(BLOCK)) {
            for (i, j) in (1..prefixes.len()).zip((1..suffixes.len()).rev()) {
                prefixes[i] = operation(prefixes[i - 1].clone(), prefixes[i].clone());
                suffixes[j - 1] = operation(suffixes[j - 1].clone(), suffixes[j].clone());
            }
        }
        let blocks = Vec::from_iter(suffixes.iter().step_by(BLOCK).cloned());
        let row = |level: u32| {
            let (half, mut row) = (1 << level, vec![identity.clone(); blocks.len()]);
            for middle in (half..blocks.len()).step_by(2 * half) {
                for i in (middle - half + 1..middle).rev() {
                    row[i - 1] = operation(blocks[i].clone(), row[i].clone());
                }
                for i in middle + 1..blocks.len().min(middle + half) {
                    row[i] = operation(row[i - 1].clone(), blocks[i - 1].clone());
                }
            }
            row
        };
        let rows = (0..blocks.len().next_power_of_two().ilog2()).map(row).collect();
        Self { values, inner: [suffixes, prefixes], rows, identity, operation }
    }

    /// All the values.
    ///
    /// ```
    /// assert_eq!(sparse_table::SparseTable::with_values(1..4, 0, u64::max).values(), [1, 2, 3]);
    /// ```
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values in `range`, joined from left to right; the identity if there are none. It takes
    /// 3 operations, or up to 16 for a short range. Panics if the range is not within `0..len`.
    ///
    /// ```
    /// assert_eq!(sparse_table::SparseTable::with_values([3, 1, 4], 0, u64::max).fold(..2), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let Range { start, end } = checked_range::indices("sparse-table", range, self.values.len());
        let join = &self.operation;
        let (first, last) = (start / BLOCK, end.saturating_sub(1) / BLOCK);
        if first >= last {
            return self.values[start..end].iter().cloned().fold(self.identity.clone(), join);
        }
        let ([suffixes, prefixes], row) =
            (&self.inner, &self.rows[(first ^ last).ilog2() as usize]);
        let left = join(suffixes[start].clone(), row[first].clone());
        join(left, join(row[last].clone(), prefixes[end - 1].clone()))
    }
}
