//! The binary heap that melds by moving the smaller side.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A heap of any ordered keys. With n pushes in all, its melds total O(n log² n) at worst. It lies
/// in one array, so it is the one to try first unless keys must be added to.
///
/// ```
/// let mut heap = meldable_heap::SmallToLargeHeap::from_iter(["pear", "fig"]);
/// assert_eq!(heap.pop_min(), Some("fig"));
/// ```
#[derive(Clone, Debug)]
pub struct SmallToLargeHeap<K>(BinaryHeap<Reverse<K>>);

impl<K: Ord> SmallToLargeHeap<K> {
    /// An empty heap.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SmallToLargeHeap::<i64>::new().pop_min(), None);
    /// ```
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    /// The number of keys.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SmallToLargeHeap::from_iter([4, 4]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no keys.
    ///
    /// ```
    /// assert!(meldable_heap::SmallToLargeHeap::<i64>::new().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The least key, in O(1).
    ///
    /// ```
    /// assert_eq!(meldable_heap::SmallToLargeHeap::from_iter([4, 2]).peek_min(), Some(&2));
    /// ```
    pub fn peek_min(&self) -> Option<&K> {
        self.0.peek().map(|Reverse(key)| key)
    }

    /// Adds a key.
    ///
    /// ```
    /// let mut heap = meldable_heap::SmallToLargeHeap::new();
    /// heap.push(7);
    /// assert_eq!(heap.peek_min(), Some(&7));
    /// ```
    pub fn push(&mut self, key: K) {
        self.0.push(Reverse(key));
    }

    /// Removes the least key.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SmallToLargeHeap::from_iter([4, 2]).pop_min(), Some(2));
    /// ```
    pub fn pop_min(&mut self) -> Option<K> {
        self.0.pop().map(|Reverse(key)| key)
    }

    /// Takes in all the keys of `other`.
    ///
    /// ```
    /// let mut heap = meldable_heap::SmallToLargeHeap::from_iter([4]);
    /// heap.meld(meldable_heap::SmallToLargeHeap::from_iter([2, 6]));
    /// assert_eq!((heap.len(), heap.pop_min()), (3, Some(2)));
    /// ```
    pub fn meld(&mut self, mut other: Self) {
        // `append` keeps the larger of the two in place.
        self.0.append(&mut other.0);
    }

    /// The keys in no particular order.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SmallToLargeHeap::from_iter([4, 2]).iter().sum::<i32>(), 6);
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = &K> + '_ {
        self.0.iter().map(|Reverse(key)| key)
    }
}

impl<K: Ord> Default for SmallToLargeHeap<K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord> FromIterator<K> for SmallToLargeHeap<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        Self(keys.into_iter().map(Reverse).collect())
    }
}

impl<K: Ord> Extend<K> for SmallToLargeHeap<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        self.0.extend(keys.into_iter().map(Reverse));
    }
}
