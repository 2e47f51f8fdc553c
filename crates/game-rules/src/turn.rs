//! Whose turn it is, and what the game is played for.

use game_outcome::Outcome;

/// What happens in a position. `M` lists the next positions, and `V` is a [`Payoff`].
///
/// A player who has the turn and no move gets the worst payoff there is.
///
/// ```
/// use game_rules::Turn;
/// let rules = |n: u32| if n == 0 { Turn::End(7) } else { Turn::Second([n - 1, n / 2]) };
/// assert_eq!([rules(0), rules(6)], [Turn::End(7), Turn::Second([5, 3])]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<M, V> {
    /// The first player moves, and wants the greatest payoff.
    First(M),
    /// The second player moves, and wants the least payoff.
    Second(M),
    /// The game is over, with this payoff for the first player.
    End(V),
}

/// What a game is played for: an [`Outcome`] or an integer score.
///
/// A solver's `outcome` is the sign of the payoff: a win above the type's default, which is `Draw`
/// or 0, and a loss below it. A payoff of your own needs `Default` only for that.
///
/// ```
/// use game_outcome::Outcome;
/// use game_rules::Payoff;
/// assert_eq!((Outcome::BEST, i8::WORST), (Outcome::Win, -128));
/// ```
pub trait Payoff: Copy + Ord + Send {
    /// The least value.
    const WORST: Self;
    /// The greatest value.
    const BEST: Self;
}

impl Payoff for Outcome {
    const WORST: Self = Self::Lose;
    const BEST: Self = Self::Win;
}

macro_rules! integer_payoffs {
    ($($int:ty)*) => {$(
        impl Payoff for $int {
            const WORST: Self = Self::MIN;
            const BEST: Self = Self::MAX;
        }
    )*};
}
integer_payoffs!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
