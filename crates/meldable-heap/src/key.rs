//! Keys to which a number can be added.

/// A key of a [`SkewHeap`](super::SkewHeap): an integer, or a pair or triple that starts with one.
/// A type of your own may be one too, if it is ordered by its number before anything else.
///
/// ```
/// use meldable_heap::Key;
///
/// let mut key = (5, "edge");
/// key.set_number(key.number() + 1);
/// assert_eq!(key, (6, "edge"));
/// ```
pub trait Key: Ord {
    /// The type of the part that additions change.
    type Number: Integer;

    /// The part that additions change.
    fn number(&self) -> Self::Number;

    /// Replaces that part.
    fn set_number(&mut self, number: Self::Number);
}

/// A primitive integer.
///
/// ```
/// fn zero<T: meldable_heap::Integer>() -> T {
///     T::default()
/// }
/// assert_eq!(zero::<i64>(), 0);
/// ```
pub trait Integer: Copy + Ord + Default + sealed::Add {}

pub(super) mod sealed {
    pub trait Add: Sized {
        /// The wrapped sum, and whether it wrapped.
        fn add_wrapping(self, other: Self) -> (Self, bool);
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl sealed::Add for $integer {
            #[inline]
            fn add_wrapping(self, other: Self) -> (Self, bool) {
                self.overflowing_add(other)
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<N: Integer> Key for N {
    type Number = N;

    fn number(&self) -> N {
        *self
    }

    fn set_number(&mut self, number: N) {
        *self = number;
    }
}

impl<N: Integer, A: Ord> Key for (N, A) {
    type Number = N;

    fn number(&self) -> N {
        self.0
    }

    fn set_number(&mut self, number: N) {
        self.0 = number;
    }
}

impl<N: Integer, A: Ord, B: Ord> Key for (N, A, B) {
    type Number = N;

    fn number(&self) -> N {
        self.0
    }

    fn set_number(&mut self, number: N) {
        self.0 = number;
    }
}
