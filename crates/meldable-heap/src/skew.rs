//! The skew heap.

use std::collections::VecDeque;
use std::fmt;

use super::key::sealed::Add;
use super::key::Key;
use super::node::Link;

/// A heap that pushes, pops and melds in amortised O(log n), and adds to all its keys in O(1).
/// Collecting and cloning take O(n).
///
/// ```
/// let mut heap = meldable_heap::SkewHeap::from_iter([5, 3]);
/// heap.add_to_all(-3);
/// assert_eq!([heap.pop_min(), heap.pop_min()], [Some(0), Some(2)]);
/// ```
pub struct SkewHeap<K: Key> {
    root: Link<K>,
    len: usize,
    /// The greatest number in a key, kept to detect overflow. Only the last pop can remove it.
    greatest: Option<K::Number>,
}

impl<K: Key> SkewHeap<K> {
    /// An empty heap.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SkewHeap::<i64>::new().pop_min(), None);
    /// ```
    pub fn new() -> Self {
        Self { root: Link::empty(), len: 0, greatest: None }
    }

    /// The number of keys.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SkewHeap::from_iter([4, 4]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no keys.
    ///
    /// ```
    /// assert!(meldable_heap::SkewHeap::<i64>::new().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The least key, in O(1).
    ///
    /// ```
    /// assert_eq!(meldable_heap::SkewHeap::from_iter([4, 2]).peek_min(), Some(&2));
    /// ```
    pub fn peek_min(&self) -> Option<&K> {
        self.root.top()
    }

    /// Adds a key.
    ///
    /// ```
    /// let mut heap = meldable_heap::SkewHeap::new();
    /// heap.push(7);
    /// assert_eq!(heap.peek_min(), Some(&7));
    /// ```
    pub fn push(&mut self, key: K) {
        self.meld(Self::single(key));
    }

    /// Removes the least key.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SkewHeap::from_iter([4, 2]).pop_min(), Some(2));
    /// ```
    pub fn pop_min(&mut self) -> Option<K> {
        let key = self.root.pop()?;
        self.len -= 1;
        if self.is_empty() {
            self.greatest = None;
        }
        Some(key)
    }

    /// Takes in all the keys of `other`.
    ///
    /// ```
    /// let mut heap = meldable_heap::SkewHeap::from_iter([4]);
    /// heap.meld(meldable_heap::SkewHeap::from_iter([2, 6]));
    /// assert_eq!((heap.len(), heap.pop_min()), (3, Some(2)));
    /// ```
    pub fn meld(&mut self, other: Self) {
        self.root.meld(other.root);
        self.len += other.len;
        self.greatest = self.greatest.max(other.greatest);
    }

    /// Adds `amount` to every key now in the heap; in a tuple, to the first field.
    ///
    /// # Panics
    ///
    /// If any key would overflow.
    ///
    /// ```
    /// let mut heap = meldable_heap::SkewHeap::from_iter([1]);
    /// heap.add_to_all(10);
    /// heap.push(5);
    /// assert_eq!([heap.pop_min(), heap.pop_min()], [Some(5), Some(11)]);
    /// ```
    #[track_caller]
    pub fn add_to_all(&mut self, amount: K::Number) {
        let (Some(least), Some(greatest)) = (self.peek_min(), self.greatest) else { return };
        let (_, too_low) = least.number().add_wrapping(amount);
        let (greatest, too_high) = greatest.add_wrapping(amount);
        assert!(!too_low && !too_high, "meldable-heap: the addition overflows a key");
        self.greatest = Some(greatest);
        self.root.add(amount);
    }

    /// The keys in no particular order. They are copies, as the stored ones may await additions.
    ///
    /// ```
    /// assert_eq!(meldable_heap::SkewHeap::from_iter([4, 2]).iter().sum::<i32>(), 6);
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = K> + '_
    where
        K: Clone,
    {
        self.root.keys()
    }

    fn single(key: K) -> Self {
        Self { greatest: Some(key.number()), len: 1, root: Link::leaf(key) }
    }
}

impl<K: Key> Default for SkewHeap<K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Key> FromIterator<K> for SkewHeap<K> {
    /// Melding heaps of like size, in rounds, takes O(n) in all.
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let mut queue = VecDeque::from_iter(keys.into_iter().map(Self::single));
        loop {
            let mut first = queue.pop_front().unwrap_or_default();
            let Some(second) = queue.pop_front() else { return first };
            first.meld(second);
            queue.push_back(first);
        }
    }
}

impl<K: Key> Extend<K> for SkewHeap<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        self.meld(Self::from_iter(keys));
    }
}

impl<K: Key + Clone> Clone for SkewHeap<K> {
    fn clone(&self) -> Self {
        self.iter().collect()
    }
}

impl<K: Key + Clone + fmt::Debug> fmt::Debug for SkewHeap<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
