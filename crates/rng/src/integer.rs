//! Ranges of any integer type.

use std::ops::{Bound, RangeBounds};

/// An integer of up to 64 bits.
///
/// ```
/// use rng::Integer;
/// assert_eq!(u8::from_wide(7u8.to_wide()), 7);
/// ```
pub trait Integer: Copy {
    /// The least and the greatest value.
    const LIMITS: (i128, i128);

    /// The same value in a type that holds all of them.
    fn to_wide(self) -> i128;

    /// The inverse of [`to_wide`](Self::to_wide).
    fn from_wide(wide: i128) -> Self;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            const LIMITS: (i128, i128) = (Self::MIN as i128, Self::MAX as i128);

            fn to_wide(self) -> i128 {
                self as i128
            }

            fn from_wide(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// The least integer of `range`, and how far above it the greatest is.
#[track_caller]
pub(super) fn ends<T: Integer>(range: &impl RangeBounds<T>) -> (i128, u64) {
    let end = |bound: Bound<&T>, inward: i128, limit: i128| match bound {
        Bound::Included(value) => value.to_wide(),
        Bound::Excluded(value) => value.to_wide() + inward,
        Bound::Unbounded => limit,
    };
    let least = end(range.start_bound(), 1, T::LIMITS.0);
    let greatest = end(range.end_bound(), -1, T::LIMITS.1);
    assert!(least <= greatest, "rng: the range is empty");
    (least, (greatest - least) as u64)
}
