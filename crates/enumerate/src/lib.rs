//! Exhaustive search: every permutation, combination, tuple or submask, with no allocation per item.
//!
//! ```
//! let mut words = Vec::new();
//! enumerate::permutations(b"aba", |word| words.push(word.to_vec()));
//! assert_eq!(words, [b"aab", b"aba", b"baa"]);
//! assert!(enumerate::submasks(0b101).eq([0b000, 0b001, 0b100, 0b101]));
//! ```
//!
//! To stop early, write the loop yourself, around a function whose name starts with `next_`.

use std::iter::successors;

/// Visits each distinct order of `items` once, lexicographically, in O(len) time each.
///
/// ```
/// let mut count = 0;
/// enumerate::permutations(&[0, 1, 2, 3], |_| count += 1);
/// assert_eq!(count, 24);
/// ```
pub fn permutations<T: Clone + Ord>(items: &[T], mut visit: impl FnMut(&[T])) {
    let mut order = items.to_vec();
    order.sort_unstable();
    visit(&order);
    while next_permutation(&mut order) {
        visit(&order);
    }
}

/// Steps to the next order of `items`, in O(len). After the last it sorts them, and returns `false`.
///
/// ```
/// let mut items = [1, 3, 2];
/// assert!(enumerate::next_permutation(&mut items));
/// assert_eq!(items, [2, 1, 3]);
/// ```
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let (head, tail) = items.split_at_mut(pivot + 1);
    tail.reverse();
    let successor = tail.partition_point(|item| *item <= head[pivot]);
    std::mem::swap(&mut head[pivot], &mut tail[successor]);
    true
}

/// Visits each choice of `k` places of `items`, lexicographically by place, in O(k) time each.
/// There is none if `k` exceeds their number.
///
/// ```
/// let mut sums = Vec::new();
/// enumerate::combinations(&[1, 10, 100], 2, |pair| sums.push(pair[0] + pair[1]));
/// assert_eq!(sums, [11, 101, 110]);
/// ```
pub fn combinations<T: Clone>(items: &[T], k: usize, mut visit: impl FnMut(&[T])) {
    let Some(first) = items.get(..k) else { return };
    let (mut chosen, mut indices) = (first.to_vec(), Vec::from_iter(0..k));
    visit(&chosen);
    while next_combination(&mut indices, items.len()) {
        chosen.iter_mut().zip(&indices).for_each(|(item, &index)| item.clone_from(&items[index]));
        visit(&chosen);
    }
}

/// Steps to the next choice of as many `indices` from `0..n`, which must increase, in O(len). After
/// the last it goes back to the first, and returns `false`. Panics on an index outside `0..n`.
///
/// ```
/// let mut indices = [0, 3];
/// assert!(enumerate::next_combination(&mut indices, 4));
/// assert_eq!(indices, [1, 2]);
/// ```
#[track_caller]
pub fn next_combination(indices: &mut [usize], n: usize) -> bool {
    let k = indices.len();
    assert!(k <= n && indices.last() < Some(&n), "enumerate: an index is outside 0..{n}");
    let pivot = (0..k).rfind(|&place| indices[place] < n - k + place);
    let (place, first) = pivot.map_or((0, 0), |place| (place, indices[place] + 1));
    indices[place..].iter_mut().zip(first..).for_each(|(index, next)| *index = next);
    pivot.is_some()
}

/// Visits each tuple whose entry `i` is in `0..shape[i]`, lexicographically, in O(len) time each.
///
/// ```
/// let mut tuples = Vec::new();
/// enumerate::tuples(&[2, 1, 2], |tuple| tuples.push(tuple.to_vec()));
/// assert_eq!(tuples, [[0, 0, 0], [0, 0, 1], [1, 0, 0], [1, 0, 1]]);
/// ```
pub fn tuples(shape: &[usize], mut visit: impl FnMut(&[usize])) {
    if shape.contains(&0) {
        return;
    }
    let mut tuple = vec![0; shape.len()];
    visit(&tuple);
    while next_tuple(&mut tuple, shape) {
        visit(&tuple);
    }
}

/// Steps to the next of the [`tuples`], in O(len). After the last it goes back to zeros, and
/// returns `false`. Panics if the lengths differ.
///
/// ```
/// let mut time = [7, 59];
/// assert!(enumerate::next_tuple(&mut time, &[24, 60]));
/// assert_eq!(time, [8, 0]);
/// ```
#[track_caller]
pub fn next_tuple(tuple: &mut [usize], shape: &[usize]) -> bool {
    assert!(tuple.len() == shape.len(), "enumerate: the tuple and its shape differ in length");
    tuple.iter_mut().zip(shape).rev().any(|(entry, &size)| {
        *entry = if *entry + 1 < size { *entry + 1 } else { 0 };
        *entry != 0
    })
}

/// The subsets of the bits of `mask`, in increasing order from 0 to `mask`, in O(1) time each.
/// The submasks of all masks of n bits number 3ⁿ.
///
/// ```
/// assert!(enumerate::submasks(0b110).eq([0b000, 0b010, 0b100, 0b110]));
/// ```
#[inline]
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> + Clone {
    successors(Some(0), move |&sub: &usize| (sub != mask).then_some(sub.wrapping_sub(mask) & mask))
}

/// The masks of `n` bits with `k` ones, in increasing order, in O(1) time each. Panics if a `usize`
/// has fewer than `n` bits.
///
/// ```
/// assert!(enumerate::masks(3, 2).eq([0b011, 0b101, 0b110]));
/// ```
#[inline]
#[track_caller]
pub fn masks(n: usize, k: usize) -> impl Iterator<Item = usize> + Clone {
    assert!(n <= usize::BITS as usize, "enumerate: a mask has no room for {n} bits");
    let ones = |count: usize| ((1_u128 << count) - 1) as usize;
    successors((k <= n).then(|| ones(k)), move |&mask| {
        // The lowest run of ones sends its top bit up, and the others to the bottom.
        let raised = mask.checked_add(mask & mask.wrapping_neg())?;
        let next = raised | (mask ^ raised).checked_shr(mask.trailing_zeros())? >> 2;
        (next <= ones(n)).then_some(next)
    })
}
