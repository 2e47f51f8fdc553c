//! The result of a game under best play. Every game crate returns this type and exports it too.
//!
//! ```
//! use game_outcome::Outcome::{Draw, Lose, Win};
//! // The player to move picks the position that is worst for the opponent.
//! assert_eq!([Win, Draw].map(|theirs| -theirs).into_iter().max(), Some(Draw));
//! assert!(Lose < Draw && Draw < Win);
//! ```

/// How a game ends for one player: the one to move, unless a function says otherwise.
///
/// Better outcomes are greater, and `-outcome` is the opponent's. The default is `Draw`.
///
/// ```
/// use game_outcome::Outcome;
/// assert_eq!(-Outcome::Win, Outcome::Lose);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Lose,
    /// Neither player can force a win.
    #[default]
    Draw,
    /// The player can force a win.
    Win,
}

impl Outcome {
    /// `Win` if `wins`, and otherwise `Lose`.
    ///
    /// ```
    /// use game_outcome::Outcome;
    /// assert_eq!([true, false].map(Outcome::win_if), [Outcome::Win, Outcome::Lose]);
    /// ```
    #[inline]
    pub const fn win_if(wins: bool) -> Self {
        if wins {
            Self::Win
        } else {
            Self::Lose
        }
    }

    /// Whether this is `Win`.
    ///
    /// ```
    /// use game_outcome::Outcome;
    /// assert!(Outcome::Win.is_win() && !Outcome::Draw.is_win());
    /// ```
    #[inline]
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Win)
    }
}

impl std::ops::Neg for Outcome {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Lose => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Lose,
        }
    }
}
