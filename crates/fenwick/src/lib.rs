//! Sums of ranges of values that change, each step in O(log len) time. For values that do not
//! change there is `prefix-sum`, and for operations other than `+` there is `segtree`.
//!
//! ```
//! let mut seen = fenwick::Fenwick::new(4);
//! let mut inversions = 0;
//! for value in [2, 0, 3, 1] {
//!     inversions += seen.sum(value + 1..);
//!     seen.add(value, 1);
//! }
//! assert_eq!(inversions, 3);
//! ```
//!
//! A range may be empty. One that runs backwards or past the end panics, as does such an index.
//! To keep two sums in one tree, such as a count and a total, use [`Pair`].
//!
//! # Overflow
//!
//! The arithmetic is the type's own `+` and `-`, which check for overflow only in a debug build.
//! In a release build, an integer sum is exact if it fits the type, and wraps if not. Nothing
//! overflows in a type that holds the total size of the values. Unsigned types work.

mod pair;

use std::ops::{Add, Range, RangeBounds, Sub};

pub use self::pair::Pair;

/// A sequence of numbers, from zeros or collected in O(len) time.
///
/// ```
/// let squares: fenwick::Fenwick<u64> = (0..10).map(|x| x * x).collect();
/// assert_eq!(squares.sum(2..=3), 13);
/// ```
#[derive(Clone, Debug)]
pub struct Fenwick<T> {
    len: usize,
    /// `blocks[slot(end)]` is the sum of the `width(end)` values before `end`.
    blocks: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick<T> {
    /// `len` zeros.
    ///
    /// ```
    /// assert_eq!(fenwick::Fenwick::<i64>::new(5).sum(..), 0);
    /// ```
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len <= usize::MAX / 2, "fenwick: a length of {len} is too large");
        Self { len, blocks: vec![T::default(); slot(len) + 1] }
    }

    /// The number of values.
    ///
    /// ```
    /// assert_eq!(fenwick::Fenwick::<i64>::new(5).len(), 5);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no values.
    ///
    /// ```
    /// assert!(fenwick::Fenwick::<i64>::new(0).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The value at `index`.
    ///
    /// ```
    /// assert_eq!(fenwick::Fenwick::from_iter([3, -1, 4]).get(1), -1);
    /// ```
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.sum(index..=index)
    }

    /// Replaces the value at `index`.
    ///
    /// ```
    /// let mut values = fenwick::Fenwick::from_iter([3_u32, 1, 4]);
    /// values.set(0, 2);
    /// assert_eq!(values.sum(..), 7);
    /// ```
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let old = self.get(index);
        self.change(index, |sum| sum - old + value);
    }

    /// Adds `amount` to the value at `index`.
    ///
    /// ```
    /// let mut values = fenwick::Fenwick::new(3);
    /// values.add(1, -7);
    /// assert_eq!(values.sum(..2), -7);
    /// ```
    #[inline]
    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        self.change(index, |sum| sum + amount);
    }

    /// Takes `amount` from the value at `index`, as an unsigned type needs.
    ///
    /// ```
    /// let mut counts = fenwick::Fenwick::from_iter([3_usize, 1]);
    /// counts.subtract(0, 1);
    /// assert_eq!(counts.get(0), 2);
    /// ```
    #[inline]
    #[track_caller]
    pub fn subtract(&mut self, index: usize, amount: T) {
        self.change(index, |sum| sum - amount);
    }

    /// The sum of the values in `range`.
    ///
    /// ```
    /// assert_eq!(fenwick::Fenwick::from_iter([3, -1, 4]).sum(1..3), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let Range { mut start, mut end } = checked_range::indices("fenwick", range, self.len);
        let (mut sum, mut excess) = (T::default(), T::default());
        // One loop for both ends has only one exit to mispredict. Block 0 is empty, so the end that
        // reaches 0 first just adds zeros.
        while start | end != 0 {
            (sum, excess) = (sum + self.blocks[slot(end)], excess + self.blocks[slot(start)]);
            (start, end) = (start - width(start), end - width(end));
        }
        sum - excess
    }

    /// The greatest `end` for which `holds(self.sum(..end))`.
    ///
    /// `holds` must be true of zero, or this panics, and once false must stay so as `end` grows.
    /// If the values count the items of each size, `|count| count <= k` finds the size of item `k`
    /// in sorted order, or `len` if there are too few.
    ///
    /// ```
    /// let counts = fenwick::Fenwick::from_iter([2, 0, 1]);
    /// assert_eq!([0, 1, 2, 3].map(|k| counts.max_prefix(|count| count <= k)), [0, 0, 2, 3]);
    /// ```
    #[track_caller]
    pub fn max_prefix(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut end, mut sum) = (0, T::default());
        assert!(holds(sum), "fenwick: the condition must hold for an empty range");
        for level in (0..=(self.len + 1).ilog2()).rev() {
            let further = end + (1 << level);
            match self.blocks.get(slot(further)) {
                Some(&block) if holds(sum + block) => (end, sum) = (further, sum + block),
                _ => {}
            }
        }
        end
    }

    /// Changes the sum of every block that contains `index`.
    #[inline]
    #[track_caller]
    fn change(&mut self, index: usize, change: impl Fn(T) -> T) {
        let mut end = checked_range::index("fenwick", index, self.len) + 1;
        while let Some(block) = self.blocks.get_mut(slot(end)) {
            *block = change(*block);
            end += width(end);
        }
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> FromIterator<T> for Fenwick<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let values = values.into_iter();
        // A misread length should run into the end of the input, not out of memory.
        let mut blocks = Vec::with_capacity(slot(values.size_hint().0.min(1 << 20)) + 1);
        let mut len = 0;
        for value in values {
            len += 1;
            blocks.resize(slot(len), T::default());
            let halves = (0..len.trailing_zeros()).map(|level| blocks[slot(len - (1 << level))]);
            blocks.push(halves.fold(value, |sum, block| sum + block));
        }
        blocks.resize(slot(len) + 1, T::default());
        Self { len, blocks }
    }
}

/// The lowest set bit.
#[inline]
fn width(end: usize) -> usize {
    end & end.wrapping_neg()
}

/// The busiest blocks end at multiples of large powers of two. Without gaps to stagger them, they
/// would evict each other from the same few sets of the cache.
#[inline]
fn slot(end: usize) -> usize {
    end + (end >> 10)
}
