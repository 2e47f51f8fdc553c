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

use std::ops::RangeBounds;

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
    width: usize,
    /// Node `i` folds `2i` and `2i + 1`, and owes them its update. Node 0 is the identity.
    nodes: Vec<(T, Option<U>)>,
    join: F,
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
        let mut nodes = Vec::from_iter(values.into_iter().map(|it| (it, None)));
        let (len, width) = (nodes.len(), nodes.len().next_power_of_two());
        nodes.resize(2 * width, (identity, None));
        nodes.rotate_right(width);
        let mut tree = Self { len, width, nodes, join: operation, apply, compose };
        (1..width).rev().for_each(|node| tree.pull(node));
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
        self.edit(self.leaves(index..=index), |tree, leaf, _| tree.nodes[leaf].0 = value.clone());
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
        self.edit(self.leaves(range), |tree, node, level| tree.update(node, level, update.clone()));
    }

    /// The values in `range`, joined in order.
    ///
    /// ```
    /// assert_eq!(lazy_segtree::add_max([3, 1, 4]).fold(..2), 3);
    /// ```
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let [start, end] = self.leaves(range);
        // The folds of `start..low` and `high..end`.
        let (mut left, mut right, mut low, mut high) = (self.node(0), self.node(0), start, end);
        for level in 0..=self.width.ilog2() {
            left = self.updated(left, self.pending(start >> level), low - start);
            right = self.updated(right, self.pending((end - 1) >> level), end - high);
            let odd = usize::from(low < high) & low >> level;
            left = (self.join)(left, self.node(odd * (low >> level)));
            low += odd << level;
            let odd = usize::from(low < high) & high >> level;
            high -= odd << level;
            right = (self.join)(self.node(odd * (high >> level)), right);
        }
        (self.join)(left, right)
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

    /// The cut before the first leaf within `ends` with which `holds` fails, going `back` or forwards.
    fn search(&self, ends: [usize; 2], back: bool, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut folded, edge) = (self.node(0), if back { 0 } else { self.len });
        assert!(holds(self.node(0)), "lazy-segtree: the condition must hold for the identity");
        let mut stack = vec![(1, self.width, None)];
        loop {
            let Some((node, len, above)) = stack.pop() else { return edge };
            let inside = ends[0].max(node * len)..ends[1].min(node * len + len);
            if inside.len() == len {
                let (a, b) = (folded.clone(), self.updated(self.node(node), above.clone(), len));
                let longer = if back { (self.join)(b, a) } else { (self.join)(a, b) };
                if holds(longer.clone()) {
                    folded = longer;
                    continue;
                } else if len == 1 {
                    return node + usize::from(back) - self.width;
                }
            }
            if !inside.is_empty() {
                let above = self.pending(node).into_iter().chain(above).reduce(&self.compose);
                let child = |right| (2 * node + usize::from(right), len / 2, above.clone());
                stack.extend([!back, back].map(child));
            }
        }
    }

    /// Calls `change` with the fewest nodes that make up `start..end`, and their levels. Of two
    /// children, mostly just one has an update: pushing to it first makes the branches predictable.
    fn edit(&mut self, [start, end]: [usize; 2], change: impl Fn(&mut Self, usize, u32)) {
        let top = self.width.ilog2();
        let across = |cut: usize| (cut.trailing_zeros()..top).map(move |it| (cut >> it >> 1, it));
        for (node, level) in across(start).rev().chain(across(end).rev()) {
            let Some(update) = self.nodes[node].1.take() else { continue };
            let child = 2 * node + usize::from(self.pending(2 * node).is_none());
            self.update(child, level, update.clone());
            self.update(child ^ 1, level, update);
        }
        let mut next = start;
        while next < end {
            let level = next.trailing_zeros().min((end - next).ilog2());
            change(self, next >> level, level);
            next += 1 << level;
        }
        across(start).chain(across(end)).for_each(|(node, _)| self.pull(node));
    }

    #[inline(always)]
    fn update(&mut self, node: usize, level: u32, update: U) {
        self.nodes[node].0 = (self.apply)(self.node(node), update.clone(), 1 << level);
        if level > 0 {
            let old = &mut self.nodes[node].1;
            *old = old.take().into_iter().chain([update]).reduce(&self.compose);
        }
    }

    fn updated(&self, fold: T, update: Option<U>, len: usize) -> T {
        update.into_iter().filter(|_| len > 0).fold(fold, |it, by| (self.apply)(it, by, len))
    }

    fn pull(&mut self, node: usize) {
        self.nodes[node].0 = (self.join)(self.node(2 * node), self.node(2 * node + 1));
    }

    fn node(&self, node: usize) -> T {
        self.nodes[node].0.clone()
    }

    fn pending(&self, node: usize) -> Option<U> {
        self.nodes.get(node)?.1.clone()
    }

    /// The ends of `range` among the leaves. It also starts to load the lowest nodes above them,
    /// which are seldom in the cache. In a large tree, that saves a fifth of the time.
    #[track_caller]
    fn leaves(&self, range: impl RangeBounds<usize>) -> [usize; 2] {
        let range = checked_range::indices("lazy-segtree", range, self.len);
        let ends = [range.start, range.end].map(|it| self.width + it);
        #[cfg(target_arch = "x86_64")]
        for node in (0..16).map(|it| self.nodes.as_ptr().wrapping_add(ends[it % 2] >> (it / 2))) {
            // SAFETY: any address will do.
            unsafe { std::arch::x86_64::_mm_prefetch::<3>(node.cast()) };
        }
        ends
    }
}
