//! A vector over any range of `i64`, for a DP whose state is a balance, a difference or a
//! coordinate. Nest it for more dimensions. Indexing outside the range panics.
//!
//! ```
//! use offset_vec::OffsetVec;
//!
//! // The ways to put signs before 1, 2 and 3, by their sum.
//! let mut ways = OffsetVec::new(0..=0, 1);
//! for term in [1, 2, 3] {
//!     let mut next = OffsetVec::new(-6..=6, 0);
//!     for (sum, &count) in ways.iter().filter(|&(_, &count)| count > 0) {
//!         next[sum - term] += count;
//!         next[sum + term] += count;
//!     }
//!     ways = next;
//! }
//! assert_eq!([ways[-6], ways[-1], ways[0]], [1, 0, 2]);
//! ```

use std::fmt;
use std::iter::Zip;
use std::ops::{Bound, Index, IndexMut, Range, RangeBounds};
use std::slice;

/// A value for each index of a range.
///
/// ```
/// let mut seen = offset_vec::OffsetVec::new(-1..1, false);
/// seen[-1] = true;
/// assert_eq!(format!("{seen:?}"), "{-1: true, 0: false}");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OffsetVec<T> {
    /// `start + values.len()` fits in `i64`.
    start: i64,
    values: Vec<T>,
}

impl<T> OffsetVec<T> {
    /// `value` at each index. Panics if `indices` lacks an end, is reversed or holds `i64::MAX`.
    ///
    /// ```
    /// let mut grid = offset_vec::OffsetVec::new(-2..=2, offset_vec::OffsetVec::new(-2..=2, 0));
    /// grid[-2][1] += 5;
    /// assert_eq!(grid[-2].values(), [0, 0, 0, 5, 0]);
    /// ```
    #[track_caller]
    pub fn new(indices: impl RangeBounds<i64>, value: T) -> Self
    where
        T: Clone,
    {
        let (start, len) = start_and_len(indices);
        Self { start, values: vec![value; len] }
    }

    /// `value(index)` at each index, asked in increasing order. Panics as [`Self::new`] does.
    ///
    /// ```
    /// assert_eq!(offset_vec::OffsetVec::from_fn(-3..3, |x| x * x)[-3], 9);
    /// ```
    #[track_caller]
    pub fn from_fn(indices: impl RangeBounds<i64>, value: impl FnMut(i64) -> T) -> Self {
        let (start, len) = start_and_len(indices);
        Self { start, values: (start..start + len as i64).map(value).collect() }
    }

    /// The indices that have a value.
    ///
    /// ```
    /// assert_eq!(offset_vec::OffsetVec::new(-2..=2, 0).indices(), -2..3);
    /// ```
    pub fn indices(&self) -> Range<i64> {
        self.start..self.start + self.values.len() as i64
    }

    /// The value at `index`, if that is in the range.
    ///
    /// ```
    /// let sevens = offset_vec::OffsetVec::new(-2..2, 7);
    /// assert_eq!([sevens.get(-2), sevens.get(2)], [Some(&7), None]);
    /// ```
    pub fn get(&self, index: i64) -> Option<&T> {
        self.place(index).map(|place| &self.values[place])
    }

    /// Like [`Self::get`], to change the value.
    ///
    /// ```
    /// let mut sevens = offset_vec::OffsetVec::new(-2..2, 7);
    /// assert_eq!(sevens.get_mut(-1), Some(&mut 7));
    /// ```
    pub fn get_mut(&mut self, index: i64) -> Option<&mut T> {
        self.place(index).map(|place| &mut self.values[place])
    }

    /// Each index with its value, in increasing order.
    ///
    /// ```
    /// assert!(offset_vec::OffsetVec::new(-1..1, 7).iter().eq([(-1, &7), (0, &7)]));
    /// ```
    pub fn iter(&self) -> Zip<Range<i64>, slice::Iter<'_, T>> {
        self.indices().zip(&self.values)
    }

    /// The values, from the least index on.
    ///
    /// ```
    /// assert_eq!(offset_vec::OffsetVec::from_fn(-1..=1, i64::abs).values(), [1, 0, 1]);
    /// ```
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Like [`Self::values`], to change them.
    ///
    /// ```
    /// let mut row = offset_vec::OffsetVec::new(-1..=1, 7);
    /// row.values_mut().fill(0);
    /// assert_eq!(row[-1], 0);
    /// ```
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Adds `distance` to every index, in O(1). Panics if an end of the range overflows.
    ///
    /// ```
    /// let mut row = offset_vec::OffsetVec::from_fn(0..3, |x| x);
    /// row.shift(-5);
    /// assert_eq!((row.indices(), row[-3]), (-5..-2, 2));
    /// ```
    #[track_caller]
    pub fn shift(&mut self, distance: i64) {
        let Range { start, end } = self.indices();
        let fits = start.checked_add(distance).and(end.checked_add(distance)).is_some();
        assert!(fits, "offset-vec: {start}..{end} shifted by {distance} overflows i64");
        self.start += distance;
    }

    fn place(&self, index: i64) -> Option<usize> {
        // An index below the start wraps round to beyond the end, so one comparison does for both.
        let place = index.wrapping_sub(self.start) as u64;
        (place < self.values.len() as u64).then_some(place as usize)
    }
}

impl<T> Index<i64> for OffsetVec<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: i64) -> &T {
        let Some(place) = self.place(index) else { outside(index, self.indices()) };
        &self.values[place]
    }
}

impl<T> IndexMut<i64> for OffsetVec<T> {
    #[track_caller]
    fn index_mut(&mut self, index: i64) -> &mut T {
        let Some(place) = self.place(index) else { outside(index, self.indices()) };
        &mut self.values[place]
    }
}

impl<'a, T> IntoIterator for &'a OffsetVec<T> {
    type Item = (i64, &'a T);
    type IntoIter = Zip<Range<i64>, slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: fmt::Debug> fmt::Debug for OffsetVec<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self).finish()
    }
}

#[track_caller]
fn start_and_len(indices: impl RangeBounds<i64>) -> (i64, usize) {
    let start = match indices.start_bound() {
        Bound::Included(&start) => Some(start),
        Bound::Excluded(before) => before.checked_add(1),
        Bound::Unbounded => None,
    };
    let end = match indices.end_bound() {
        Bound::Included(last) => last.checked_add(1),
        Bound::Excluded(&end) => Some(end),
        Bound::Unbounded => None,
    };
    let (Some(start), Some(end)) = (start, end) else {
        panic!("offset-vec: the range needs two ends, and must not hold i64::MAX")
    };
    assert!(start <= end, "offset-vec: the range {start}..{end} is reversed");
    let Ok(len) = isize::try_from(end.abs_diff(start)) else {
        panic!("offset-vec: the range {start}..{end} is too long")
    };
    (start, len.unsigned_abs())
}

#[cold]
#[track_caller]
fn outside(index: i64, indices: Range<i64>) -> ! {
    panic!("offset-vec: index {index} is outside {indices:?}")
}
