//! Numbers as their places in sorted order, so that one search serves integers and reals.

/// An integer type, or `f64`.
///
/// ```
/// use bisect::Number;
///
/// assert_eq!(f64::from_rank(1.0.rank() + 1), 1.0 + f64::EPSILON);
/// ```
pub trait Number: Copy {
    /// The least and the greatest finite value.
    const LIMITS: [Self; 2];

    /// A number that grows by 1 from each value to the next.
    #[track_caller]
    fn rank(self) -> u128;

    /// The inverse of [`rank`](Self::rank).
    fn from_rank(rank: u128) -> Self;

    /// The points at a third and two thirds of the way from `low` up to `high`, unless those two are
    /// as good as equal. Closer points could have values that rounding makes equal.
    fn thirds(low: Self, high: Self) -> Option<[Self; 2]> {
        let (low, high) = (low.rank(), high.rank());
        (low < high).then(|| [low + (high - low) / 3, high - (high - low) / 3].map(Self::from_rank))
    }
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Number for $int {
            const LIMITS: [Self; 2] = [Self::MIN, Self::MAX];

            fn rank(self) -> u128 {
                self.abs_diff(Self::MIN) as u128
            }

            fn from_rank(rank: u128) -> Self {
                Self::MIN.wrapping_add(rank as Self)
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// The bits of a float's magnitude sort as the magnitude does.
impl Number for f64 {
    const LIMITS: [Self; 2] = [Self::MIN, Self::MAX];

    fn rank(self) -> u128 {
        assert!(!self.is_nan(), "bisect: the range ends in NaN");
        let magnitude = self.abs().to_bits() as i64;
        (if self < 0.0 { -magnitude } else { magnitude }).rank()
    }

    fn from_rank(rank: u128) -> Self {
        let signed = i64::from_rank(rank);
        Self::from_bits(signed.unsigned_abs()).copysign(signed as Self)
    }

    fn thirds(low: Self, high: Self) -> Option<[Self; 2]> {
        let third = high / 3.0 - low / 3.0;
        (third > 1e-20).then_some([low + third, high - third])
    }
}
