//! Updates of whole ranges, and folds of ranges. Building takes O(len) operations, and each later
//! step O(log len). If single values change, `segtree` is quicker.
//!
//! ```
//! let mut stock = lazy_segtree::add_min([5, 3, 8, 6]);
//! stock.apply(1..3, -2);
//! assert_eq!((stock.fold(..), stock.fold(2..)), (1, 6));
//! ```
//!
//! Any other kind takes three closures:
//!
//! | Closure | Gives | It must hold that |
//! |---|---|---|
//! | `operation(left, right)` | The fold of two neighbouring ranges | It is associative, and `identity` changes nothing. |
//! | `apply(fold, update, len)` | The fold of `len` values, after each is updated | Updating and then folding gives the same. |
//! | `compose(first, second)` | One update that does both, in that order | |
//!
//! An update is never applied to an empty range, and there needs to be none that does nothing.
//! The condition of a binary search must hold for the identity, or the search panics.
//! A range may be empty. One that runs backwards or past the end panics, as does such an index.

#[allow(clippy::type_complexity)] // An alias cannot name closures, and function pointers are slow.
mod ready_made;

use std::ops::{Range, RangeBounds};

pub use self::ready_made::{
    add_max, add_min, add_sum, assign_max, assign_min, assign_sum, Integer,
};

/// Values `T` and updates `U`. A step takes O(log len), and panics outside `0..len`.
///
/// ```
/// let flip = |ones, flips: bool, len| if flips { len - ones } else { ones };
/// let mut lamps =
///     lazy_segtree::LazySegtree::with_values([1, 0, 0], 0, |a, b| a + b, flip, |a, b| a ^ b);
/// lamps.apply(.., true);
/// assert_eq!(lamps.fold(..), 2);
/// ```
#[derive(Clone)]
pub struct LazySegtree<T, U, F, A, C> {
    len: usize,
    /// Node `i` folds `2i` and `2i + 1`. Node 0 is the identity.
    nodes: Vec<T>,
    /// What a node's children have yet to get.
    pending: Vec<Option<U>>,
    operation: F,
    apply: A,
    compose: C,
}

impl<T: Clone, U: Clone, F, A, C> LazySegtree<T, U, F, A, C>
where
    F: Fn(T, T) -> T,
    A: Fn(T, U, usize) -> T,
    C: Fn(U, U) -> U,
{
    /// Takes `operation(left, right)`, `apply(fold, update, len)`, `compose(first, second)`.
    ///
    /// ```
    /// let raise = |highest, floor, _| u32::max(highest, floor);
    /// let mut tree = lazy_segtree::LazySegtree::with_values([3, 9], 0, u32::max, raise, u32::max);
    /// tree.apply(.., 5);
    /// assert_eq!((tree.get(0), tree.get(1)), (5, 9));
    /// ```
    pub fn with_values(
        values: impl IntoIterator<Item = T>,
        identity: T,
        operation: F,
        apply: A,
        compose: C,
    ) -> Self {
        let mut nodes = Vec::from_iter(values);
        let (len, leaves) = (nodes.len(), nodes.len().next_power_of_two());
        nodes.resize(2 * leaves, identity);
        nodes.rotate_right(leaves);
        let mut tree = Self { len, nodes, pending: vec![None; leaves], operation, apply, compose };
        (1..leaves).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// The value at `index`.
    ///
    /// ```
    /// assert_eq!(lazy_segtree::add_sum([3, 1, 4]).get(2), 4);
    /// ```
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(index..=index)
    }

    /// Replaces the value at `index`.
    ///
    /// ```
    /// let mut tree = lazy_segtree::add_sum([3, 1, 4]);
    /// tree.set(0, 5);
    /// assert_eq!(tree.fold(..), 10);
    /// ```
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        self.edit(index..=index, |tree, leaf, _| tree.nodes[leaf] = value.clone());
    }

    /// Updates each value in `range`.
    ///
    /// ```
    /// let mut tree = lazy_segtree::assign_sum([3, 1, 4]);
    /// tree.apply(1.., 10);
    /// assert_eq!(tree.fold(..), 23);
    /// ```
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: U) {
        self.edit(range, |tree, node, level| tree.update(node, level, update.clone()));
    }

    /// The values in `range`, joined in order.
    ///
    /// ```
    /// assert_eq!(lazy_segtree::add_max([3, 1, 4]).fold(..2), 3);
    /// ```
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let Range { start, end } = self.leaves(range);
        // The folds of `start..low` and `high..end`.
        let (mut left, mut right, mut low, mut high) = (self.node(0), self.node(0), start, end);
        for level in 0..=self.pending.len().ilog2() {
            left = self.updated(left, self.pending(start >> level), low - start);
            right = self.updated(right, self.pending((end - 1) >> level), end - high);
            if low < high && (low >> level) % 2 == 1 {
                left = self.join(left, self.node(low >> level));
                low += 1 << level;
            }
            if low < high && (high >> level) % 2 == 1 {
                high -= 1 << level;
                right = self.join(self.node(high >> level), right);
            }
        }
        self.join(left, right)
    }

    /// The greatest `end` for which `holds(fold(start..end))`. Once false, that must stay so.
    ///
    /// ```
    /// assert_eq!(lazy_segtree::add_sum([9, 1, 4, 7]).max_right(1, |sum| sum <= 5), 3);
    /// ```
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.search(self.leaves(start..), false, holds)
    }

    /// The least `start` for which `holds(fold(start..end))`, likewise.
    ///
    /// ```
    /// assert_eq!(lazy_segtree::add_sum([9, 1, 4, 7]).min_left(3, |sum| sum <= 5), 1);
    /// ```
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.search(self.leaves(..end), true, holds)
    }

    /// The cut before the first leaf of `span` with which `holds` fails, going `back` or forwards.
    #[track_caller]
    fn search(&self, span: Range<usize>, back: bool, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut folded, edge) = (self.node(0), if back { 0 } else { self.len });
        assert!(holds(self.node(0)), "lazy-segtree: the condition must hold for the identity");
        let mut stack = vec![(1, self.pending.len(), None)];
        loop {
            let Some((node, len, above)) = stack.pop() else { return edge };
            let inside = span.start.max(node * len)..span.end.min(node * len + len);
            if inside.len() == len {
                let (a, b) = (folded.clone(), self.updated(self.node(node), above.clone(), len));
                let longer = if back { self.join(b, a) } else { self.join(a, b) };
                if holds(longer.clone()) {
                    folded = longer;
                    continue;
                } else if len == 1 {
                    return node + usize::from(back) - self.pending.len();
                }
            }
            if !inside.is_empty() {
                let above = self.pending(node).into_iter().chain(above).reduce(&self.compose);
                for right in [!back, back] {
                    stack.push((2 * node + usize::from(right), len / 2, above.clone()));
                }
            }
        }
    }

    /// Calls `change` with the fewest nodes that make up `range`, and their levels.
    #[track_caller]
    fn edit(&mut self, range: impl RangeBounds<usize>, change: impl Fn(&mut Self, usize, u32)) {
        let (Range { start, end }, top) = (self.leaves(range), self.pending.len().ilog2());
        let across = |cut: usize| (cut.trailing_zeros()..top).map(move |it| (cut >> it >> 1, it));
        for (node, level) in across(start).rev().chain(across(end).rev()) {
            if let Some(update) = self.pending[node].take() {
                self.update(2 * node, level, update.clone());
                self.update(2 * node + 1, level, update);
            }
        }
        let mut next = start;
        while next < end {
            let level = next.trailing_zeros().min((end - next).ilog2());
            change(self, next >> level, level);
            next += 1 << level;
        }
        across(start).chain(across(end)).for_each(|(node, _)| self.pull(node));
    }

    fn update(&mut self, node: usize, level: u32, update: U) {
        self.nodes[node] = (self.apply)(self.node(node), update.clone(), 1 << level);
        if let Some(it) = self.pending.get_mut(node) {
            *it = it.take().into_iter().chain([update]).reduce(&self.compose);
        }
    }

    fn updated(&self, fold: T, update: Option<U>, len: usize) -> T {
        let Some(update) = update.filter(|_| len > 0) else { return fold };
        (self.apply)(fold, update, len)
    }

    fn pull(&mut self, node: usize) {
        self.nodes[node] = self.join(self.node(2 * node), self.node(2 * node + 1));
    }

    fn join(&self, left: T, right: T) -> T {
        (self.operation)(left, right)
    }

    fn node(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    fn pending(&self, node: usize) -> Option<U> {
        self.pending.get(node)?.clone()
    }

    #[track_caller]
    fn leaves(&self, range: impl RangeBounds<usize>) -> Range<usize> {
        let range = checked_range::indices("lazy-segtree", range, self.len);
        self.pending.len() + range.start..self.pending.len() + range.end
    }
}
