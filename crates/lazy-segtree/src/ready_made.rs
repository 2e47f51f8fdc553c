//! The common trees of integers, each named for its update and its fold.

use super::LazySegtree;

/// An integer type of 32 bits or more, whose arithmetic here panics on overflow.
///
/// ```
/// use lazy_segtree::Integer;
///
/// assert_eq!(7.plus(1).times(3), 24);
/// ```
pub trait Integer: Copy + Default + Ord {
    /// The least and the greatest value.
    const LIMITS: [Self; 2];

    /// The sum.
    fn plus(self, other: Self) -> Self;

    /// The sum of `count` copies.
    fn times(self, count: usize) -> Self;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            const LIMITS: [Self; 2] = [Self::MIN, Self::MAX];

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.checked_add(other).expect(OVERFLOW)
            }

            #[inline]
            fn times(self, count: usize) -> Self {
                Self::try_from(count).ok().and_then(|it| self.checked_mul(it)).expect(OVERFLOW)
            }
        }
    )*};
}
integers!(i32 i64 i128 isize u32 u64 u128 usize);

const OVERFLOW: &str = "lazy-segtree: a sum overflows the integer type";

/// Adds to ranges, and finds their minima. That of an empty range is the type's `MAX`.
/// Panics if a value, or a total of amounts added, overflows.
///
/// ```
/// let mut tree = lazy_segtree::add_min([3, 1, 4]);
/// tree.apply(1..2, 9);
/// assert_eq!(tree.fold(..), 3);
/// ```
pub fn add_min<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    LazySegtree::with_values(values, T::LIMITS[1], T::min, |it: T, by, _| it.plus(by), T::plus)
}

/// Adds to ranges, and finds their maxima. That of an empty range is the type's `MIN`.
/// Panics if a value, or a total of amounts added, overflows.
///
/// ```
/// let mut tree = lazy_segtree::add_max([3, 1, 4]);
/// tree.apply(..2, 2);
/// assert_eq!(tree.fold(..), 5);
/// ```
pub fn add_max<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    LazySegtree::with_values(values, T::LIMITS[0], T::max, |it: T, by, _| it.plus(by), T::plus)
}

/// Adds to ranges, and finds their sums. Panics if a sum, or a total of amounts added, overflows.
///
/// ```
/// let mut tree = lazy_segtree::add_sum([3, 1, 4]);
/// tree.apply(.., 10);
/// assert_eq!(tree.fold(1..), 25);
/// ```
pub fn add_sum<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    let apply = |sum: T, by: T, len| sum.plus(by.times(len));
    LazySegtree::with_values(values, T::default(), T::plus, apply, T::plus)
}

/// Fills ranges with a value, and finds their minima. That of an empty range is the type's `MAX`.
///
/// ```
/// let mut tree = lazy_segtree::assign_min([3, 1, 4]);
/// tree.apply(..2, 9);
/// assert_eq!(tree.fold(..), 4);
/// ```
pub fn assign_min<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    LazySegtree::with_values(values, T::LIMITS[1], T::min, |_, new, _| new, |_, new| new)
}

/// Fills ranges with a value, and finds their maxima. That of an empty range is the type's `MIN`.
///
/// ```
/// let mut tree = lazy_segtree::assign_max([3, 1, 4]);
/// tree.apply(1.., 0);
/// assert_eq!(tree.fold(..), 3);
/// ```
pub fn assign_max<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    LazySegtree::with_values(values, T::LIMITS[0], T::max, |_, new, _| new, |_, new| new)
}

/// Fills ranges with a value, and finds their sums. Panics if a sum overflows.
///
/// ```
/// let mut tree = lazy_segtree::assign_sum([3, 1, 4]);
/// tree.apply(..2, 5);
/// assert_eq!(tree.fold(..), 14);
/// ```
pub fn assign_sum<T: Integer>(
    values: impl IntoIterator<Item = T>,
) -> LazySegtree<
    T,
    T,
    impl Fn(T, T) -> T + Clone,
    impl Fn(T, T, usize) -> T + Clone,
    impl Fn(T, T) -> T + Clone,
> {
    let apply = |_, new: T, len| new.times(len);
    LazySegtree::with_values(values, T::default(), T::plus, apply, |_, new| new)
}
