//! A queue made of two stacks needs no inverse to forget a value.

use super::check_width;

/// A queue that knows the fold of its values. The operation must be associative but need not
/// commute. Joining any value with the identity, on either side, must leave it as it is.
///
/// ```
/// let mut bits = sliding_window::FoldQueue::new(0, |a, b| a | b);
/// [1, 3, 4].into_iter().for_each(|value| bits.push(value));
/// bits.pop();
/// assert_eq!(bits.fold(), 7);
/// ```
#[derive(Clone)]
pub struct FoldQueue<T, F> {
    /// For each older value, the fold from it to the last older one. The oldest is on top.
    older: Vec<T>,
    newer: Vec<T>,
    newer_fold: T,
    identity: T,
    operation: F,
}

impl<T: Clone, F: Fn(T, T) -> T> FoldQueue<T, F> {
    /// An empty queue.
    ///
    /// ```
    /// assert_eq!(sliding_window::FoldQueue::new(1, |a, b| a * b).fold(), 1);
    /// ```
    pub fn new(identity: T, operation: F) -> Self {
        let newer_fold = identity.clone();
        Self { older: Vec::new(), newer: Vec::new(), newer_fold, identity, operation }
    }

    /// The number of values.
    ///
    /// ```
    /// assert_eq!(sliding_window::FoldQueue::new(0, u64::max).len(), 0);
    /// ```
    pub fn len(&self) -> usize {
        self.older.len() + self.newer.len()
    }

    /// Whether there are no values.
    ///
    /// ```
    /// assert!(sliding_window::FoldQueue::new(0, u64::max).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Appends a value.
    ///
    /// ```
    /// sliding_window::FoldQueue::new(0, u64::max).push(7);
    /// ```
    #[inline]
    pub fn push(&mut self, value: T) {
        self.newer_fold = (self.operation)(self.newer_fold.clone(), value.clone());
        self.newer.push(value);
    }

    /// Drops the oldest value, and panics if there is none.
    ///
    /// ```
    /// let mut queue = sliding_window::FoldQueue::new(0, u64::max);
    /// queue.push(7);
    /// queue.pop();
    /// assert_eq!(queue.fold(), 0);
    /// ```
    #[inline]
    #[track_caller]
    pub fn pop(&mut self) {
        assert!(!self.is_empty(), "sliding-window: the queue is empty");
        if self.older.is_empty() {
            while let Some(value) = self.newer.pop() {
                self.older.push((self.operation)(value, self.older_fold()));
            }
            self.newer_fold = self.identity.clone();
        }
        self.older.pop();
    }

    /// Drops the oldest values until at most `len` are left.
    ///
    /// ```
    /// let mut queue = sliding_window::FoldQueue::new(1, |a, b| a * b);
    /// (0..6).for_each(|value| queue.push(value));
    /// queue.keep_last(2);
    /// assert_eq!(queue.fold(), 20);
    /// ```
    pub fn keep_last(&mut self, len: usize) {
        (len..self.len()).for_each(|_| self.pop());
    }

    /// The values, joined from the oldest to the newest; the identity if there are none.
    ///
    /// ```
    /// let mut text = sliding_window::FoldQueue::new(String::new(), |a, b| a + &b);
    /// text.push("sen".into());
    /// text.push("te".into());
    /// assert_eq!(text.fold(), "sente");
    /// ```
    #[inline]
    pub fn fold(&self) -> T {
        (self.operation)(self.older_fold(), self.newer_fold.clone())
    }

    fn older_fold(&self) -> T {
        self.older.last().unwrap_or(&self.identity).clone()
    }
}

/// The fold of each of `values.windows(width)`, as by [`FoldQueue`]. Panics if `width` is 0.
///
/// ```
/// assert_eq!(sliding_window::folds(&[2, 0, 3, 4], 2, 1, |a, b| a * b), [0, 0, 12]);
/// ```
#[track_caller]
pub fn folds<T: Clone>(
    values: &[T],
    width: usize,
    identity: T,
    operation: impl Fn(T, T) -> T,
) -> Vec<T> {
    check_width(width);
    let (mut queue, mut folds) = (FoldQueue::new(identity, operation), Vec::new());
    for value in values {
        queue.push(value.clone());
        if queue.len() == width {
            folds.push(queue.fold());
            queue.pop();
        }
    }
    folds
}
