//! A value can be forgotten once a smaller one is behind it.

use super::check_width;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

/// A queue that knows its least value, or with [`Reverse`] its greatest. Any two values must be
/// comparable; floats will do.
///
/// ```
/// let mut queue = sliding_window::MinQueue::new();
/// queue.push(0.5);
/// queue.push(1.5);
/// queue.pop();
/// assert_eq!(queue.min(), Some(&1.5));
/// ```
#[derive(Clone, Debug)]
pub struct MinQueue<T> {
    /// The indices of the values in the queue, which count all that were ever pushed.
    window: Range<usize>,
    /// The values with no smaller one behind them, and their indices.
    candidates: VecDeque<(usize, T)>,
}

impl<T: PartialOrd> MinQueue<T> {
    /// An empty queue.
    ///
    /// ```
    /// assert_eq!(sliding_window::MinQueue::<i64>::new().min(), None);
    /// ```
    pub fn new() -> Self {
        Self { window: 0..0, candidates: VecDeque::new() }
    }

    /// The number of values.
    ///
    /// ```
    /// assert_eq!(sliding_window::MinQueue::from_iter([3, 1, 4]).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.window.len()
    }

    /// Whether there are no values.
    ///
    /// ```
    /// assert!(sliding_window::MinQueue::<i64>::new().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.window.is_empty()
    }

    /// Appends a value, and panics if it is NaN.
    ///
    /// ```
    /// sliding_window::MinQueue::new().push("word");
    /// ```
    #[inline]
    #[track_caller]
    pub fn push(&mut self, value: T) {
        assert!(value.partial_cmp(&value).is_some(), "sliding-window: NaN has no order");
        while self.candidates.back().is_some_and(|(_, last)| *last > value) {
            self.candidates.pop_back();
        }
        self.candidates.push_back((self.window.end, value));
        self.window.end += 1;
    }

    /// Drops the oldest value, and panics if there is none.
    ///
    /// ```
    /// let mut queue = sliding_window::MinQueue::from_iter([1, 4]);
    /// queue.pop();
    /// assert_eq!(queue.min(), Some(&4));
    /// ```
    #[inline]
    #[track_caller]
    pub fn pop(&mut self) {
        assert!(!self.is_empty(), "sliding-window: the queue is empty");
        if self.min_index() == Some(self.window.start) {
            self.candidates.pop_front();
        }
        self.window.start += 1;
    }

    /// Drops the oldest values until at most `len` are left.
    ///
    /// ```
    /// let mut queue = sliding_window::MinQueue::from_iter(0..10);
    /// queue.keep_last(3);
    /// assert_eq!(queue.min(), Some(&7));
    /// ```
    pub fn keep_last(&mut self, len: usize) {
        (len..self.len()).for_each(|_| self.pop());
    }

    /// The least value.
    ///
    /// ```
    /// assert_eq!(sliding_window::MinQueue::from_iter([3, 1, 4]).min(), Some(&1));
    /// ```
    pub fn min(&self) -> Option<&T> {
        self.candidates.front().map(|(_, value)| value)
    }

    /// The index of the oldest least value, among all that were ever pushed.
    ///
    /// ```
    /// let mut queue = sliding_window::MinQueue::from_iter([0, 4, 1, 1]);
    /// queue.pop();
    /// assert_eq!(queue.min_index(), Some(2));
    /// ```
    pub fn min_index(&self) -> Option<usize> {
        self.candidates.front().map(|&(index, _)| index)
    }
}

impl<T: PartialOrd> Default for MinQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: PartialOrd> FromIterator<T> for MinQueue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut queue = Self::new();
        values.into_iter().for_each(|value| queue.push(value));
        queue
    }
}

/// The least value of each of `values.windows(width)`. Panics if `width` is 0.
///
/// ```
/// assert_eq!(sliding_window::minima(&[3, 1, 4, 2, 5], 2), [1, 1, 2, 2]);
/// ```
#[track_caller]
pub fn minima<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    least_by_key(values, width, |index| &values[index])
}

/// The greatest value of each of `values.windows(width)`. Panics if `width` is 0.
///
/// ```
/// assert_eq!(sliding_window::maxima(&[3, 1, 4, 2, 5], 2), [3, 4, 4, 5]);
/// ```
#[track_caller]
pub fn maxima<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    least_by_key(values, width, |index| Reverse(&values[index]))
}

#[track_caller]
fn least_by_key<T: Clone, K: PartialOrd>(
    values: &[T],
    width: usize,
    key: impl Fn(usize) -> K,
) -> Vec<T> {
    check_width(width);
    let (mut queue, mut least) = (MinQueue::new(), Vec::new());
    for index in 0..values.len() {
        queue.push(key(index));
        if queue.len() == width {
            least.extend(queue.min_index().map(|best| values[best].clone()));
            queue.pop();
        }
    }
    least
}
