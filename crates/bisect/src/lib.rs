//! Binary search on the answer, and the extreme of a unimodal function. Reach for it when a guess
//! is easy to check, and the check flips only once as the guess grows.
//!
//! ```
//! assert_eq!(bisect::last(0..1000, |x| x * x <= 50), Some(7));
//! assert_eq!(bisect::first(0.0..=9.0, |x| x * x >= 6.25), Some(2.5));
//! assert_eq!(bisect::minimum(-99..99, |x| (x - 4) * (x - 4) + 1), Some((4, 1)));
//! ```
//!
//! Any range of any integer type or of `f64` will do, and the search itself never overflows. A
//! range that runs backwards is empty, and one that ends in NaN panics.

mod number;

use std::ops::{Bound, RangeBounds};

pub use self::number::Number;

/// The least number of `range` for which `holds`, which must be false and then true. `None` if
/// there is none. It takes one call for each bit of the range's length, so at most 64 for `f64`.
///
/// ```
/// assert_eq!(bisect::first(1..10, |x| x > 3), Some(4));
/// assert_eq!(bisect::first(1..10, |x| x > 9), None);
/// ```
#[track_caller]
pub fn first<T: Number>(range: impl RangeBounds<T>, holds: impl FnMut(T) -> bool) -> Option<T> {
    boundary(range, holds)[1]
}

/// The greatest number of `range` for which `holds`, which must be true and then false. `None` if
/// there is none. It takes as many calls as [`first`].
///
/// ```
/// assert_eq!(bisect::last(.., |x: u8| x < 200), Some(199));
/// ```
#[track_caller]
pub fn last<T: Number>(range: impl RangeBounds<T>, mut holds: impl FnMut(T) -> bool) -> Option<T> {
    boundary(range, |x| !holds(x))[0]
}

/// The first `x` of `range` at which `f` is least, and `f(x)`. `None` if the range is empty.
///
/// `f` must fall strictly and then never fall, as a convex function does. It is called about 3.4
/// times for each bit of the range's length over the precision, which for `f64` is at best 10⁻¹⁹.
/// Around a smooth minimum `f` is flat within rounding, so `x` has only half the digits of `f(x)`.
///
/// ```
/// let (x, least) = bisect::minimum(0.5..9.0, |x: f64| x + 4.0 / x).unwrap();
/// assert!((x - 2.0).abs() < 1e-6 && (least - 4.0).abs() < 1e-12);
/// ```
#[track_caller]
pub fn minimum<T: Number, V: PartialOrd>(
    range: impl RangeBounds<T>,
    f: impl FnMut(T) -> V,
) -> Option<(T, V)> {
    extreme(range, f, V::lt)
}

/// Like [`minimum`], for an `f` that rises strictly and then never rises.
///
/// ```
/// assert_eq!(bisect::maximum(0..=7, |x| x * (7 - x)), Some((3, 12)));
/// ```
#[track_caller]
pub fn maximum<T: Number, V: PartialOrd>(
    range: impl RangeBounds<T>,
    f: impl FnMut(T) -> V,
) -> Option<(T, V)> {
    extreme(range, f, V::gt)
}

/// The last number that is not past the boundary, and the first that is.
#[track_caller]
fn boundary<T: Number>(
    range: impl RangeBounds<T>,
    mut is_past: impl FnMut(T) -> bool,
) -> [Option<T>; 2] {
    let mut found = [None; 2];
    let Some((mut low, mut high)) = ranks(range) else { return found };
    loop {
        let middle = low + (high - low) / 2;
        let past = is_past(T::from_rank(middle));
        found[usize::from(past)] = Some(T::from_rank(middle));
        match past {
            true if low < middle => high = middle - 1,
            false if middle < high => low = middle + 1,
            _ => return found,
        }
    }
}

#[track_caller]
fn extreme<T: Number, V>(
    range: impl RangeBounds<T>,
    mut f: impl FnMut(T) -> V,
    is_better: impl Fn(&V, &V) -> bool,
) -> Option<(T, V)> {
    let (mut low, mut high) = ranks(range)?;
    // An infinite end has no thirds.
    (low, high) = (low.max(T::LIMITS[0].rank()), high.min(T::LIMITS[1].rank()));
    while let Some([left, right]) = T::thirds(T::from_rank(low), T::from_rank(high)) {
        if is_better(&f(right), &f(left)) {
            low = (left.rank() + 1).min(high);
        } else {
            high = (right.rank() - 1).max(low);
        }
    }
    Some((T::from_rank(low), f(T::from_rank(low))))
}

/// The ranks of the least and the greatest number in `range`, unless it is empty.
#[track_caller]
fn ranks<T: Number>(range: impl RangeBounds<T>) -> Option<(u128, u128)> {
    let low = match range.start_bound() {
        Bound::Included(first) => first.rank(),
        Bound::Excluded(before) => before.rank().checked_add(1)?,
        Bound::Unbounded => T::LIMITS[0].rank(),
    };
    let high = match range.end_bound() {
        Bound::Included(last) => last.rank(),
        Bound::Excluded(end) => end.rank().checked_sub(1)?,
        Bound::Unbounded => T::LIMITS[1].rank(),
    };
    (low <= high).then_some((low, high))
}
