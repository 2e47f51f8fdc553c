//! An addition marks only the ends of its range, and one pass sums the marks.

use super::{corners, within, Summable};
use std::ops::RangeBounds;

/// A difference in two parts, so that an unsigned one is never negative.
#[derive(Clone, Copy, Debug, Default)]
struct Change<T> {
    rise: T,
    fall: T,
}

/// A sequence that takes additions to ranges, and is read once they are over.
///
/// ```
/// let mut cover = prefix_sum::Differences::new(3);
/// cover.add(..2, 1_usize);
/// cover.add(1.., 1);
/// assert_eq!(cover.into_values(), [1, 2, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct Differences<T> {
    changes: Vec<Change<T>>,
}

impl<T: Summable> Differences<T> {
    /// `len` zeros.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Differences::<i64>::new(2).into_values(), [0, 0]);
    /// ```
    #[track_caller]
    pub fn new(len: usize) -> Self {
        Self { changes: vec![Change::default(); corners([0, len])] }
    }

    /// Adds `amount` to every value in `range`.
    ///
    /// ```
    /// prefix_sum::Differences::new(10).add(2..5, -1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: T) {
        let range = within(range, self.changes.len() - 1);
        mark(&mut self.changes, range.start, range.end, amount);
    }

    /// The values, in O(len) time.
    ///
    /// ```
    /// let mut values = prefix_sum::Differences::new(3);
    /// values.add(1..=1, 7);
    /// assert_eq!(values.into_values(), [0, 7, 0]);
    /// ```
    pub fn into_values(self) -> Vec<T> {
        let mut value = T::default();
        let next = |change: &Change<T>| {
            value = value + change.rise - change.fall;
            value
        };
        self.changes[..self.changes.len() - 1].iter().map(next).collect()
    }
}

/// A table that takes additions to rectangles, and is read once they are over.
///
/// ```
/// let mut sheets = prefix_sum::Differences2d::new([2, 3]);
/// sheets.add(.., ..2, 1);
/// sheets.add(1.., 1.., 1);
/// assert_eq!(sheets.into_values(), [[1, 1, 0], [1, 2, 1]]);
/// ```
#[derive(Clone, Debug)]
pub struct Differences2d<T> {
    shape: [usize; 2],
    /// One for each corner, row after row.
    changes: Vec<Change<T>>,
}

impl<T: Summable> Differences2d<T> {
    /// Zeros in the shape `[height, width]`.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Differences2d::<i64>::new([1, 2]).into_values(), [[0, 0]]);
    /// ```
    #[track_caller]
    pub fn new(shape: [usize; 2]) -> Self {
        Self { shape, changes: vec![Change::default(); corners(shape)] }
    }

    /// Adds `amount` to every value in the rectangle where `rows` and `columns` cross.
    ///
    /// ```
    /// prefix_sum::Differences2d::new([10, 10]).add(2..5, 0..=3, -1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn add(
        &mut self,
        rows: impl RangeBounds<usize>,
        columns: impl RangeBounds<usize>,
        amount: T,
    ) {
        let [height, width] = self.shape;
        let (rows, columns) = (within(rows, height), within(columns, width));
        if !rows.is_empty() && !columns.is_empty() {
            let (top, bottom) = (rows.start * (width + 1), rows.end * (width + 1));
            mark(&mut self.changes, top + columns.start, top + columns.end, amount);
            mark(&mut self.changes, bottom + columns.end, bottom + columns.start, amount);
        }
    }

    /// The rows of values, in O(height × width) time.
    ///
    /// ```
    /// let mut table = prefix_sum::Differences2d::new([2, 2]);
    /// table.add(1.., .., 7);
    /// assert_eq!(table.into_values(), [[0, 0], [7, 7]]);
    /// ```
    pub fn into_values(self) -> Vec<Vec<T>> {
        let [height, width] = self.shape;
        let mut row = vec![T::default(); width];
        let next_row = |changes: &[Change<T>]| {
            let (mut rise, mut fall) = (T::default(), T::default());
            for (value, change) in row.iter_mut().zip(changes) {
                (rise, fall) = (rise + change.rise, fall + change.fall);
                *value = *value + rise - fall;
            }
            row.clone()
        };
        self.changes.chunks(width + 1).take(height).map(next_row).collect()
    }
}

#[inline]
fn mark<T: Summable>(changes: &mut [Change<T>], rise: usize, fall: usize, amount: T) {
    changes[rise].rise = changes[rise].rise + amount;
    changes[fall].fall = changes[fall].fall + amount;
}
