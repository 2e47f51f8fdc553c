//! Mo's algorithm. Reach for it when all the ranges are known in advance, and the answer for a range
//! is easy to mend as one end moves by a step.
//!
//! ```
//! let colours = [0, 1, 0, 2];
//! let distinct = mo::ranges(
//!     &[0..3, 1..4],
//!     [0; 3],
//!     |counts, index, _| counts[colours[index]] += 1,
//!     |counts, index, _| counts[colours[index]] -= 1,
//!     |counts, _| counts.iter().filter(|&&count| count > 0).count(),
//! );
//! assert_eq!(distinct, [2, 3]);
//! ```

use std::ops::Range;

/// The end of the range at which an index comes or goes.
///
/// ```
/// assert_ne!(mo::End::Left, mo::End::Right);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The lowest index.
    Left,
    /// The highest index.
    Right,
}

/// The answer for each of the `queries`, in their order. `state` describes an empty range at first.
///
/// - `add(state, index, end)` and `remove(state, index, end)` move one end by a step. For q ranges
///   within `0..n`, they are called O(n √q) times in all.
/// - `answer(state, query)` is called once for each query, with its index, when the state has just
///   that range.
///
/// Panics if a range runs backwards.
///
/// ```
/// let add = |sum: &mut usize, index, _| *sum += index;
/// let remove = |sum: &mut usize, index, _| *sum -= index;
/// assert_eq!(mo::ranges(&[2..5, 3..3], 0, add, remove, |sum, _| *sum), [9, 0]);
/// ```
#[track_caller]
pub fn ranges<S, A>(
    queries: &[Range<usize>],
    mut state: S,
    mut add: impl FnMut(&mut S, usize, End),
    mut remove: impl FnMut(&mut S, usize, End),
    mut answer: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    let order = order(queries);
    let mut answers = Vec::from_iter(queries.iter().map(|_| None));
    let mut held = order.first().map_or(0..0, |&it| queries[it].start..queries[it].start);
    for query in order {
        let Range { start, end } = queries[query];
        assert!(start <= end, "mo: the range {start}..{end} runs backwards");
        // Growing comes first, so that nothing is removed before it has been added.
        (start..held.start).rev().for_each(|index| add(&mut state, index, End::Left));
        (held.end..end).for_each(|index| add(&mut state, index, End::Right));
        (held.start..start).for_each(|index| remove(&mut state, index, End::Left));
        (end..held.end).rev().for_each(|index| remove(&mut state, index, End::Right));
        answers[query] = Some(answer(&mut state, query));
        held = start..end;
    }
    answers.into_iter().flatten().collect()
}

/// By blocks of starts, and within each block by end, up and down in turn.
fn order(queries: &[Range<usize>]) -> Vec<usize> {
    let n = queries.iter().map(|range| range.end).max().unwrap_or(0);
    // This width balances the steps of the two ends, for random ranges.
    let width = ((n as f64 * (1.5 / queries.len() as f64).sqrt()) as usize).max(1);
    let mut order = Vec::from_iter(0..queries.len());
    order.sort_by_cached_key(|&query| {
        let (block, end) = (queries[query].start / width, queries[query].end);
        (block, if block % 2 == 0 { end } else { n - end })
    });
    order
}
