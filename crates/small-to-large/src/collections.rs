//! Merges of two collections that have no values to combine.

use std::collections::{BTreeSet, BinaryHeap, HashSet, VecDeque};
use std::hash::{BuildHasher, Hash};
use std::mem::swap;

/// Leaves the heavier of the two in `target`, which wins a tie, and calls `absorb(target, lighter)`.
///
/// The weight should bound the work of absorbing a value. If that work is a step for each vertex,
/// weigh the vertices and not the keys.
///
/// ```
/// let mut group = (2, vec!['a', 'b']); // the number of vertices, and their distinct keys
/// small_to_large::merge_by(&mut group, (5, vec!['c']), |group| group.0, |large, small| {
///     large.0 += small.0;
///     large.1.extend(small.1);
/// });
/// assert_eq!(group, (7, vec!['c', 'a', 'b']));
/// ```
#[inline]
pub fn merge_by<T, W: Ord>(
    target: &mut T,
    mut other: T,
    mut weight: impl FnMut(&T) -> W,
    absorb: impl FnOnce(&mut T, T),
) {
    if weight(target) < weight(&other) {
        swap(target, &mut other);
    }
    absorb(target, other);
}

/// Leaves the items of both in `target`, by one insertion for each item of the smaller.
///
/// In a `Vec` the longer comes first. To keep the order, see [`concat()`].
///
/// ```
/// use std::collections::BinaryHeap;
///
/// let mut heap = BinaryHeap::from([2]);
/// small_to_large::merge(&mut heap, BinaryHeap::from([3, 1]));
/// assert_eq!(heap.into_sorted_vec(), [1, 2, 3]);
/// ```
#[inline]
pub fn merge<C: Collection>(target: &mut C, other: C) {
    merge_by(target, other, C::size, C::extend);
}

/// Puts `back` behind `front`, in amortised time linear in the shorter.
///
/// ```
/// let mut queue = [1].into();
/// small_to_large::concat(&mut queue, [2, 3].into());
/// assert_eq!(queue, [1, 2, 3]);
/// ```
pub fn concat<T>(front: &mut VecDeque<T>, mut back: VecDeque<T>) {
    if front.len() >= back.len() {
        front.append(&mut back);
    } else {
        front.drain(..).rev().for_each(|item| back.push_front(item));
        *front = back;
    }
}

/// What [`merge`] takes: a `HashSet` with any hasher, a `BTreeSet`, a `BinaryHeap` or a `Vec`.
///
/// ```
/// assert_eq!(small_to_large::Collection::size(&vec![7, 7]), 2);
/// ```
pub trait Collection: IntoIterator + Extend<<Self as IntoIterator>::Item> {
    /// The number of items, in O(1).
    fn size(&self) -> usize;
}

impl<T: Eq + Hash, S: BuildHasher> Collection for HashSet<T, S> {
    fn size(&self) -> usize {
        self.len()
    }
}

impl<T: Ord> Collection for BTreeSet<T> {
    fn size(&self) -> usize {
        self.len()
    }
}

impl<T: Ord> Collection for BinaryHeap<T> {
    fn size(&self) -> usize {
        self.len()
    }
}

impl<T> Collection for Vec<T> {
    fn size(&self) -> usize {
        self.len()
    }
}
