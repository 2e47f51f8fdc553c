//! Payoffs that can be bisected.

use game_outcome::Outcome;
use game_rules::Payoff;

/// A [`Payoff`] that can be found by bisection: an [`Outcome`] or an integer.
///
/// ```
/// use minimax::Score;
/// assert_eq!((i8::halfway(-128, 127), 0u8.previous()), (-1, None));
/// ```
pub trait Score: Payoff {
    /// The middle of `low..high`, which is not empty.
    fn halfway(low: Self, high: Self) -> Self;
    /// The greatest value below this one.
    fn previous(self) -> Option<Self>;
}

impl Score for Outcome {
    fn halfway(low: Self, _: Self) -> Self {
        low
    }

    fn previous(self) -> Option<Self> {
        match self {
            Self::Lose => None,
            Self::Draw => Some(Self::Lose),
            Self::Win => Some(Self::Draw),
        }
    }
}

macro_rules! integer_scores {
    ($($int:ty)*) => {$(
        impl Score for $int {
            fn halfway(low: Self, high: Self) -> Self {
                (low & high) + ((low ^ high) >> 1)
            }

            fn previous(self) -> Option<Self> {
                self.checked_sub(1)
            }
        }
    )*};
}
integer_scores!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
