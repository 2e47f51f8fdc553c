//! Folds of ranges of values that change, by any associative operation, and binary search on
//! them. Building takes O(len) operations, and each later step O(log len).
//!
//! ```
//! let mut longest_ending_in = segtree::Segtree::new(10, 0, u32::max);
//! for digit in [3, 1, 4, 1, 5, 9, 2, 6] {
//!     longest_ending_in.set(digit, longest_ending_in.fold(..digit) + 1);
//! }
//! assert_eq!(longest_ending_in.fold(..), 4);
//! ```
//!
//! A range may be empty. One that runs backwards or past the end panics, as does such an index.

use std::ops::{Range, RangeBounds};
use std::{fmt, iter};

/// A sequence with an operation, which must be associative but need not commute. Joining any
/// value with the identity, on either side, must leave it as it is.
///
/// ```
/// let words = ["seg", "ment", "ed"].map(String::from);
/// let text = segtree::Segtree::with_values(words, String::new(), |a, b| a + &b);
/// assert_eq!(text.fold(..2), "segment");
/// ```
#[derive(Clone)]
pub struct Segtree<T, F> {
    len: usize,
    /// Node `i` joins nodes `2 * i` and `2 * i + 1`, and the second half holds the values. Node 0
    /// and the leaves that fill up a power of two hold the identity.
    nodes: Vec<T>,
    operation: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Segtree<T, F> {
    /// `len` copies of `identity`.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::new(3, 1, |a, b| a * b).values(), [1, 1, 1]);
    /// ```
    #[track_caller]
    pub fn new(len: usize, identity: T, operation: F) -> Self {
        assert!(len <= usize::MAX / 4, "segtree: a length of {len} is too large");
        Self { len, nodes: vec![identity; 2 * len.next_power_of_two()], operation }
    }

    /// A tree that starts with `values`.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::with_values([3, 1, 4], i64::MAX, i64::min).fold(..), 1);
    /// ```
    pub fn with_values(values: impl IntoIterator<Item = T>, identity: T, operation: F) -> Self {
        let mut nodes = Vec::from_iter(values);
        let (len, leaves) = (nodes.len(), nodes.len().next_power_of_two());
        nodes.resize(2 * leaves, identity);
        let (first_half, second_half) = nodes.split_at_mut(leaves);
        first_half.swap_with_slice(second_half);
        let mut tree = Self { len, nodes, operation };
        for node in (1..leaves).rev() {
            tree.nodes[node] = tree.append(tree.nodes[2 * node].clone(), 2 * node + 1);
        }
        tree
    }

    /// The number of values.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::new(3, 0, u64::max).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no values.
    ///
    /// ```
    /// assert!(segtree::Segtree::new(0, 0, u64::max).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// All the values, in O(1) time.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::with_values(1..4, 0, u64::max).values(), [1, 2, 3]);
    /// ```
    pub fn values(&self) -> &[T] {
        &self.nodes[self.leaves()..][..self.len]
    }

    /// The value at `index`, in O(1) time.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::with_values([3, 1, 4], 0, u64::max).get(2), 4);
    /// ```
    #[inline]
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.nodes[self.leaf(index)].clone()
    }

    /// Replaces the value at `index`.
    ///
    /// ```
    /// let mut tree = segtree::Segtree::with_values([3, 1, 4], 0, u64::max);
    /// tree.set(2, 0);
    /// assert_eq!(tree.fold(..), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn set(&mut self, index: usize, mut value: T) {
        let mut node = self.leaf(index);
        let nodes = self.nodes.as_mut_slice();
        // The value is passed up in a variable, so no level waits to load what the last one stored.
        while node > 1 {
            nodes[node] = value.clone();
            let sibling = nodes[node ^ 1].clone();
            let (left, right) = if node % 2 == 0 { (value, sibling) } else { (sibling, value) };
            (node, value) = (node / 2, (self.operation)(left, right));
        }
        nodes[1] = value;
    }

    /// Replaces the value at `index` by what `change` makes of it.
    ///
    /// ```
    /// let mut best = segtree::Segtree::with_values([3, 1, 4], 0, u64::max);
    /// best.update(1, |old| old.max(2));
    /// assert_eq!(best.values(), [3, 2, 4]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn update(&mut self, index: usize, change: impl FnOnce(T) -> T) {
        self.set(index, change(self.get(index)));
    }

    /// The values in `range`, joined from left to right; the identity if there are none.
    ///
    /// ```
    /// assert_eq!(segtree::Segtree::with_values([3, 1, 4], 0, |a, b| a + b).fold(1..), 5);
    /// ```
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let Range { start, end } = checked_range::indices("segtree", range, self.len);
        if end - start == self.len {
            return self.nodes[1].clone();
        }
        // The nodes that make up the range lie between the paths to the root from the two leaves
        // just outside it. The bits of those leaves' indices tell at which levels there is such a
        // node, so no level needs a branch of its own.
        let (before, after) = (self.leaves() + start - 1, self.leaves() + end);
        let apart = (1 << (before ^ after).ilog2()) - 1;
        let left = set_bits(!before & apart)
            .fold(self.identity(), |left, level| self.append(left, (before >> level) + 1));
        let right = set_bits(after & apart)
            .fold(self.identity(), |right, level| self.prepend((after >> level) - 1, right));
        (self.operation)(left, right)
    }

    /// The greatest `end` for which `holds(self.fold(start..end))`.
    ///
    /// `holds` must be true of the identity, or this panics, and once false must stay so as the
    /// range grows.
    ///
    /// ```
    /// let heights = segtree::Segtree::with_values([9, 1, 4, 7, 2], 0, u64::max);
    /// assert_eq!(heights.max_right(1, |highest| highest < 5), 3);
    /// ```
    #[track_caller]
    pub fn max_right(&self, start: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        checked_range::indices("segtree", start.., self.len);
        let mut folded = self.start_search(&mut holds);
        let mut take = |node| accept(self.append(folded.clone(), node), &mut folded, &mut holds);
        if start == self.len {
            return start;
        }
        // Take ever wider nodes until one is refused, and then look inside that one.
        let mut next = widest(self.leaves() + start);
        while take(next) {
            next = widest(next + 1);
            if next == 1 {
                return self.len;
            }
        }
        while next < self.leaves() {
            next = 2 * next + usize::from(take(2 * next));
        }
        next - self.leaves()
    }

    /// The least `start` for which `holds(self.fold(start..end))`, with `holds` as for
    /// [`max_right`](Self::max_right).
    ///
    /// ```
    /// let heights = segtree::Segtree::with_values([9, 1, 4, 7, 2], 0, u64::max);
    /// assert_eq!(heights.min_left(4, |highest| highest < 8), 1);
    /// ```
    #[track_caller]
    pub fn min_left(&self, end: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        checked_range::indices("segtree", ..end, self.len);
        let mut folded = self.start_search(&mut holds);
        let mut take = |node| accept(self.prepend(node, folded.clone()), &mut folded, &mut holds);
        if end == 0 {
            return end;
        }
        let mut next = (widest(self.leaves() + end) - 1).max(1);
        while take(next) {
            if next.is_power_of_two() {
                return 0;
            }
            next = widest(next) - 1;
        }
        while next < self.leaves() {
            next = 2 * next + usize::from(!take(2 * next + 1));
        }
        next + 1 - self.leaves()
    }

    #[track_caller]
    fn start_search(&self, holds: impl FnOnce(T) -> bool) -> T {
        assert!(holds(self.identity()), "segtree: the condition must hold for the identity");
        self.identity()
    }

    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        self.leaves() + checked_range::index("segtree", index, self.len)
    }

    fn identity(&self) -> T {
        self.nodes[0].clone()
    }

    fn append(&self, folded: T, node: usize) -> T {
        (self.operation)(folded, self.nodes[node].clone())
    }

    fn prepend(&self, node: usize, folded: T) -> T {
        (self.operation)(self.nodes[node].clone(), folded)
    }
}

/// The places of the ones in `bits`, from the lowest.
#[inline]
fn set_bits(mut bits: usize) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The highest node that starts where `node` does.
#[inline]
fn widest(node: usize) -> usize {
    node >> node.trailing_zeros()
}

/// Replaces `folded` by `longer` if that `holds`, and tells whether it did.
#[inline]
fn accept<T: Clone>(longer: T, folded: &mut T, holds: impl FnOnce(T) -> bool) -> bool {
    let accepted = holds(longer.clone());
    if accepted {
        *folded = longer;
    }
    accepted
}

impl<T: Clone + fmt::Debug, F: Fn(T, T) -> T> fmt::Debug for Segtree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.values()).finish()
    }
}
