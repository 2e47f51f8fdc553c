//! Two sums in one tree.

use std::ops::{Add, Sub};

/// Two numbers that are added and subtracted part by part, as a tuple cannot be. Nest it for more.
///
/// ```
/// use fenwick::{Fenwick, Pair};
///
/// let mut prices = Fenwick::new(10);
/// for price in [3, 7, 4] {
///     prices.add(price, Pair(1, price));
/// }
/// let Pair(count, total) = prices.sum(..5);
/// assert_eq!((count, total), (2, 7));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair<A, B>(pub A, pub B);

impl<A: Add<Output = A>, B: Add<Output = B>> Add for Pair<A, B> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<A: Sub<Output = A>, B: Sub<Output = B>> Sub for Pair<A, B> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}
