//! Compares two sequences: their edit distance, and their longest common subsequence (LCS).
//!
//! Items are of any `Eq + Hash` type, and the size of the alphabet does not matter. For lengths n
//! and m, a number takes O(nm / 64 + n + m) time. Rebuilding the script or the subsequence takes
//! about twice that, and O((n + m) log m) more. Everything takes O(n + m) memory.
//!
//! ```
//! assert_eq!(alignment::edit_distance(b"sente", b"gote"), 3);
//! assert_eq!(alignment::lcs(&[10, 20, 30, 40], &[20, 50, 40, 10]), [20, 40]);
//! ```

mod rebuild;
mod strip;
mod table;

use std::hash::Hash;

use self::rebuild::kept_pairs;
use self::strip::{Indel, Levenshtein};
use self::table::distance;

/// A step in turning `a` into `b`. An `i` is an index of `a`, and a `j` one of `b`.
///
/// ```
/// use alignment::Edit;
///
/// let (a, b) = (b"stone", b"atoned");
/// let signs = alignment::edit_script(a, b).into_iter().map(|edit| match edit {
///     Edit::Keep(i, _) => char::from(a[i]),
///     Edit::Replace(..) => '*',
///     Edit::Delete(_) => '-',
///     Edit::Insert(_) => '+',
/// });
/// assert_eq!(String::from_iter(signs), "*tone+");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edit {
    /// `Keep(i, j)`: `a[i]` equals `b[j]`, and stays at no cost.
    Keep(usize, usize),
    /// `Replace(i, j)`: `a[i]` gives way to `b[j]`, which differs from it.
    Replace(usize, usize),
    /// `Delete(i)`: `a[i]` goes.
    Delete(usize),
    /// `Insert(j)`: `b[j]` comes in.
    Insert(usize),
}

/// The fewest insertions, deletions and replacements of one item that turn `a` into `b`.
///
/// ```
/// assert_eq!(alignment::edit_distance(&["to", "be", "or"], &["be", "not"]), 2);
/// ```
pub fn edit_distance<T: Eq + Hash>(a: &[T], b: &[T]) -> usize {
    distance::<Levenshtein, T>(a, b)
}

/// A cheapest way to turn `a` into `b`. It names every index of each once, in increasing order,
/// and [`edit_distance`] of its steps are not [`Edit::Keep`].
///
/// ```
/// use alignment::Edit::{Delete, Insert, Keep};
/// let script = alignment::edit_script(b"xab", b"aby");
/// assert_eq!(script, [Delete(0), Keep(1, 0), Keep(2, 1), Insert(2)]);
/// ```
pub fn edit_script<T: Eq + Hash>(a: &[T], b: &[T]) -> Vec<Edit> {
    let kept = kept_pairs::<Levenshtein, T>(a, b);
    let mut script = Vec::with_capacity(a.len().max(b.len()));
    let (mut i, mut j) = (0, 0);
    for (next_i, next_j) in kept.into_iter().chain([(a.len(), b.len())]) {
        // Between two kept pairs, one replacement is cheaper than a deletion and an insertion.
        let replaced = (next_i - i).min(next_j - j);
        script.extend((0..replaced).map(|k| Edit::Replace(i + k, j + k)));
        script.extend((i + replaced..next_i).map(Edit::Delete));
        script.extend((j + replaced..next_j).map(Edit::Insert));
        script.extend((next_i < a.len()).then_some(Edit::Keep(next_i, next_j)));
        (i, j) = (next_i + 1, next_j + 1);
    }
    script
}

/// The length of a longest common subsequence.
///
/// ```
/// assert_eq!(alignment::lcs_len(b"sente", b"tenth"), 3);
/// ```
pub fn lcs_len<T: Eq + Hash>(a: &[T], b: &[T]) -> usize {
    (a.len() + b.len() - distance::<Indel, T>(a, b)) / 2
}

/// A longest common subsequence.
///
/// ```
/// assert_eq!(alignment::lcs(b"sente", b"tenth"), b"ent");
/// ```
pub fn lcs<T: Eq + Hash + Clone>(a: &[T], b: &[T]) -> Vec<T> {
    lcs_indices(a, b).into_iter().map(|(i, _)| a[i].clone()).collect()
}

/// Where a longest common subsequence lies: pairs `(i, j)` with `a[i] == b[j]`, increasing in both.
///
/// ```
/// assert_eq!(alignment::lcs_indices(b"cab", b"axxb"), [(1, 0), (2, 3)]);
/// ```
pub fn lcs_indices<T: Eq + Hash>(a: &[T], b: &[T]) -> Vec<(usize, usize)> {
    kept_pairs::<Indel, T>(a, b)
}
