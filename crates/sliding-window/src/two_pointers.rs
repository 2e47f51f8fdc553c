//! If every part of an allowed window is allowed, its start never needs to move back.

use std::ops::Range;

/// For each `i` in `0..len`, the longest window `start..i + 1` for which `holds`; it may be empty.
///
/// `holds` must be true of every part of a window that it is true of. It is asked at most
/// `2 * len` times, and never about an empty window.
///
/// ```
/// let times = [1, 2, 6, 7, 8];
/// let close = sliding_window::longest(5, |w| times[w.end - 1] - times[w.start] <= 4);
/// assert_eq!(close, [0..1, 0..2, 1..3, 2..4, 2..5]);
/// ```
pub fn longest(len: usize, mut holds: impl FnMut(Range<usize>) -> bool) -> Vec<Range<usize>> {
    longest_with(len, 0..0, |w, _| w.end += 1, |w, _| w.start += 1, |w| holds(w.clone()))
}

/// Like [`longest`], for a condition on a `state` that starts as that of the empty window. Each
/// index is given to `add` as it enters, and to `remove` as it leaves, both in ascending order.
///
/// ```
/// let prices = [2, 3, 9, 1];
/// let affordable = sliding_window::longest_with(
///     prices.len(),
///     0,
///     |total, i| *total += prices[i],
///     |total, i| *total -= prices[i],
///     |&total| total <= 5,
/// );
/// assert_eq!(affordable, [0..1, 0..2, 3..3, 3..4]);
/// ```
pub fn longest_with<S>(
    len: usize,
    mut state: S,
    mut add: impl FnMut(&mut S, usize),
    mut remove: impl FnMut(&mut S, usize),
    mut holds: impl FnMut(&S) -> bool,
) -> Vec<Range<usize>> {
    let mut start = 0;
    let ending_with = |last| {
        add(&mut state, last);
        while start <= last && !holds(&state) {
            remove(&mut state, start);
            start += 1;
        }
        start..last + 1
    };
    (0..len).map(ending_with).collect()
}
