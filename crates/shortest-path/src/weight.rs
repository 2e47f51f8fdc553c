//! The lengths of arcs.

/// An integer of 32 or 64 bits, an `f64`, or a reference to one.
///
/// ```
/// use shortest_path::Weight;
///
/// assert_eq!((&2_u32).add_to(3), 5);
/// ```
pub trait Weight: Copy {
    /// The type of distances.
    type Sum: Weight<Sum = Self::Sum> + Default + PartialOrd;

    /// The sum. Panics on overflow or NaN.
    fn add_to(self, sum: Self::Sum) -> Self::Sum;

    /// An integer that sorts as sums do, if they are not negative.
    fn key(sum: Self::Sum) -> u64;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Weight for $int {
            type Sum = Self;

            fn add_to(self, sum: Self) -> Self {
                sum.checked_add(self).expect("shortest-path: a distance overflows its type")
            }

            fn key(sum: Self) -> u64 {
                sum as u64
            }
        }
    )*};
}
integers!(i32 i64 isize u32 u64 usize);

impl Weight for f64 {
    type Sum = Self;

    fn add_to(self, sum: Self) -> Self {
        assert!(!(sum + self).is_nan(), "shortest-path: a distance is NaN");
        sum + self
    }

    fn key(sum: Self) -> u64 {
        sum.to_bits()
    }
}

impl<W: Weight> Weight for &W {
    type Sum = W::Sum;

    fn add_to(self, sum: W::Sum) -> W::Sum {
        (*self).add_to(sum)
    }

    fn key(sum: W::Sum) -> u64 {
        W::key(sum)
    }
}
