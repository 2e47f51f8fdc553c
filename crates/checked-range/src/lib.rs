//! The half-open ends of any kind of range, for a structure that takes `impl RangeBounds`.
//!
//! ```
//! assert_eq!(checked_range::indices("my-tree", 2..=4, 10), 2..5);
//! ```
//!
//! A range may be empty. One that runs backwards or out of the whole panics, with a message that
//! starts with the name of its `owner`.

use std::ops::{Bound, Range, RangeBounds};

/// `index`, which must be in `0..len`.
///
/// ```
/// assert_eq!(checked_range::index("my-tree", 9, 10), 9);
/// ```
#[inline]
#[track_caller]
pub fn index(owner: &str, index: usize, len: usize) -> usize {
    assert!(index < len, "{owner}: {index} is not an index in 0..{len}");
    index
}

/// `range` as a part of `0..len`.
///
/// ```
/// assert_eq!(checked_range::indices("my-tree", 7.., 10), 7..10);
/// ```
#[inline]
#[track_caller]
pub fn indices(owner: &str, range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let wide = ends(owner, range, 0..len as i128, |it| it as i128);
    wide.start as usize..wide.end as usize
}

/// `range` as a part of `whole`, in a type where even `..=i64::MAX` has an end.
///
/// ```
/// assert_eq!(checked_range::integers("my-tree", ..=-1, -5..5), -5..0);
/// ```
#[inline]
#[track_caller]
pub fn integers(owner: &str, range: impl RangeBounds<i64>, whole: Range<i128>) -> Range<i128> {
    ends(owner, range, whole, i128::from)
}

#[inline]
#[track_caller]
fn ends<T: Copy>(
    owner: &str,
    range: impl RangeBounds<T>,
    whole: Range<i128>,
    widen: impl Fn(T) -> i128,
) -> Range<i128> {
    let cut = |bound: Bound<&T>, past: i128, limit| match bound {
        Bound::Included(&it) => widen(it) + past,
        Bound::Excluded(&it) => widen(it) + 1 - past,
        Bound::Unbounded => limit,
    };
    let start = cut(range.start_bound(), 0, whole.start);
    let end = cut(range.end_bound(), 1, whole.end);
    let fits = whole.start <= start && start <= end && end <= whole.end;
    assert!(fits, "{owner}: {start}..{end} is not a range in {whole:?}");
    start..end
}
