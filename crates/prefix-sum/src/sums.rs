//! A range's sum is a difference of sums from the start.

use super::{corners, within, Summable};
use std::ops::RangeBounds;

/// The sums of all ranges of a sequence, which may grow at its end.
///
/// ```
/// let squares: prefix_sum::Sums<u64> = (0..10).map(|x| x * x).collect();
/// assert_eq!(squares.sum(2..=3), 13);
/// ```
#[derive(Clone, Debug)]
pub struct Sums<T> {
    /// `before[i]` is the sum of the first `i` values.
    before: Vec<T>,
}

impl<T: Summable> Sums<T> {
    /// Takes O(n) time.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Sums::new(&[3, -1, 4]).sum(..), 6);
    /// ```
    pub fn new(values: &[T]) -> Self {
        values.iter().copied().collect()
    }

    /// Appends a value, as a recurrence over its own earlier terms needs.
    ///
    /// ```
    /// let mut ways = prefix_sum::Sums::new(&[1]);
    /// for stair in 1..=5_usize {
    ///     ways.push(ways.sum(stair.saturating_sub(3)..));
    /// }
    /// assert_eq!(ways.sum(5..), 13);
    /// ```
    #[inline]
    pub fn push(&mut self, value: T) {
        self.before.push(self.before[self.before.len() - 1] + value);
    }

    /// The sum of the values in `range`.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Sums::new(&[3, -1, 4]).sum(1..3), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let range = within(range, self.before.len() - 1);
        self.before[range.end] - self.before[range.start]
    }
}

impl<T: Summable> FromIterator<T> for Sums<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut total = T::default();
        let totals = values.into_iter().map(|value| {
            total = total + value;
            total
        });
        Self { before: std::iter::once(T::default()).chain(totals).collect() }
    }
}

/// The sums of all rectangles of a table, which takes O(height × width) time to prepare.
///
/// ```
/// assert_eq!(prefix_sum::Sums2d::new(&[[1, 2], [3, 4]]).sum(.., 1..), 6);
/// ```
#[derive(Clone, Debug)]
pub struct Sums2d<T> {
    shape: [usize; 2],
    /// The sum above and to the left of each corner, row after row.
    before: Vec<T>,
}

impl<T: Summable> Sums2d<T> {
    /// From rows, and panics if their lengths differ.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Sums2d::new(&[vec![1, 2], vec![3, 4]]).sum(.., ..), 10);
    /// ```
    #[track_caller]
    pub fn new(rows: &[impl AsRef<[T]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let is_even = rows.iter().all(|row| row.as_ref().len() == width);
        assert!(is_even, "prefix-sum: the rows differ in length");
        Self::from_fn([rows.len(), width], |[row, column]| rows[row].as_ref()[column])
    }

    /// From the shape `[height, width]` and the value at each `[row, column]`.
    ///
    /// ```
    /// let map = [b"#.#", b"##."];
    /// let walls = prefix_sum::Sums2d::from_fn([2, 3], |[r, c]| u32::from(map[r][c] == b'#'));
    /// assert_eq!(walls.sum(.., ..2), 3);
    /// ```
    #[track_caller]
    pub fn from_fn(shape: [usize; 2], mut value: impl FnMut([usize; 2]) -> T) -> Self {
        let [height, width] = shape;
        let mut before = vec![T::default(); corners(shape)];
        for row in 0..height {
            let (above, below) = before[row * (width + 1)..].split_at_mut(width + 1);
            let mut in_row = T::default();
            for column in 0..width {
                in_row = in_row + value([row, column]);
                below[column + 1] = above[column + 1] + in_row;
            }
        }
        Self { shape, before }
    }

    /// The sum of the rectangle where `rows` and `columns` cross.
    ///
    /// ```
    /// assert_eq!(prefix_sum::Sums2d::new(&[[1, 2], [3, 4]]).sum(1..2, 0..2), 7);
    /// ```
    #[inline]
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> T {
        let [height, width] = self.shape;
        let (rows, columns) = (within(rows, height), within(columns, width));
        let above = |row: usize| {
            let line = row * (width + 1);
            self.before[line + columns.end] - self.before[line + columns.start]
        };
        above(rows.end) - above(rows.start)
    }
}
