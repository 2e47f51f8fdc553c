//! Values and their arithmetic.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use game_outcome::Outcome;

use super::forms::{Forms, Handle, LEFT, RIGHT};
use super::{Dyadic, Player};

/// The value of a game: its canonical form. Values add, subtract and compare, greater being better
/// for Left. The order is partial: a game that the first player wins is confused with zero.
///
/// It prints as `-3/4`, `*`, `1*2`, `^` and `v` (up and down), `^2*` (two ups and a star), and
/// otherwise as `{1|-1}`, with the options of each side in the order of their text.
///
/// A number plus a nimber takes O(1) time to add or compare. Other forms take time for each pair of
/// their positions, and can grow exponentially in a sum; they stay in memory until the program
/// ends. Every operation panics if it needs a number that [`Dyadic`] cannot hold.
///
/// ```
/// use partisan::Game;
/// let star = Game::nimber(1);
/// let up = Game::new([Game::ZERO], [star]);
/// assert!(up > Game::ZERO && up.partial_cmp(&star).is_none());
/// assert_eq!((up + star + Game::integer(2)).to_string(), "2^*");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game(pub(super) Handle);

impl Game {
    /// The value of every game that the player to move loses.
    ///
    /// ```
    /// assert_eq!(partisan::Game::new([], []), partisan::Game::ZERO);
    /// ```
    pub const ZERO: Self = Self(Handle::Starred(Dyadic::ZERO, 0));

    /// The game in which Left can move to any of `left`, and Right to any of `right`.
    ///
    /// ```
    /// use partisan::Game;
    /// let (zero, one) = (Game::ZERO, Game::integer(1));
    /// assert_eq!(Game::new([zero], [one]).to_string(), "1/2");
    /// assert_eq!(Game::new([one], [-one]).to_string(), "{1|-1}");
    /// ```
    pub fn new(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        // The iterators may compute with games, so they must finish before the store is locked.
        let left = left.into_iter().map(|game| game.0).collect();
        let right = right.into_iter().map(|game| game.0).collect();
        Self(Forms::with(|forms| forms.simplify([left, right])))
    }

    /// `moves` free moves for Left, or for Right if negative. For a fraction, convert a [`Dyadic`].
    ///
    /// ```
    /// use partisan::Game;
    /// assert_eq!(Game::new([Game::integer(4)], []), Game::integer(5));
    /// ```
    pub fn integer(moves: i64) -> Self {
        Dyadic::new(moves.into(), 1).into()
    }

    /// An impartial game with the Grundy number `heap`.
    ///
    /// ```
    /// use partisan::Game;
    /// assert_eq!((Game::nimber(3) + Game::nimber(1)).to_string(), "*2");
    /// ```
    pub fn nimber(heap: usize) -> Self {
        Self(Handle::Starred(Dyadic::ZERO, heap))
    }

    /// The number that this game equals, if there is one.
    ///
    /// ```
    /// use partisan::{Dyadic, Game};
    /// assert_eq!(Game::integer(2).to_number(), Some(Dyadic::new(2, 1)));
    /// assert_eq!(Game::new([Game::ZERO], [Game::ZERO]).to_number(), None);
    /// ```
    pub fn to_number(self) -> Option<Dyadic> {
        match self.0 {
            Handle::Starred(number, 0) => Some(number),
            _ => None,
        }
    }

    /// `Win` or `Lose` for `mover`, who moves first.
    ///
    /// ```
    /// use partisan::{Game, Player};
    /// assert!(Game::integer(-1).outcome(Player::Right).is_win());
    /// assert!(!Game::ZERO.outcome(Player::Right).is_win());
    /// ```
    pub fn outcome(self, mover: Player) -> Outcome {
        let (g, h) = if mover == Player::Left { (self, Self::ZERO) } else { (Self::ZERO, self) };
        Outcome::win_if(!Forms::with(|forms| forms.is_at_most(g.0, h.0)))
    }

    /// What `player` can move to in the canonical form, in no particular order.
    ///
    /// ```
    /// use partisan::{Dyadic, Game, Player};
    /// assert_eq!(Game::from(Dyadic::new(3, 4)).options(Player::Right), [Game::integer(1)]);
    /// ```
    pub fn options(self, player: Player) -> Vec<Self> {
        let (side, sign) = if player == Player::Left { (LEFT, 1) } else { (RIGHT, -1) };
        let Some(number) = self.to_number() else {
            return Forms::with(|forms| forms.options(self.0, side))
                .into_iter()
                .map(Self)
                .collect();
        };
        let (numerator, denominator) = number.fraction();
        let can_move = denominator > 1 || numerator.signum() == sign;
        Vec::from_iter(can_move.then(|| Dyadic::new(numerator - sign, denominator).into()))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Self {
        Self(Handle::Starred(number, 0))
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let at_most = |g: &Self, h: &Self| Forms::with(|forms| forms.is_at_most(g.0, h.0));
        if self == other {
            Some(Ordering::Equal)
        } else if at_most(self, other) {
            Some(Ordering::Less)
        } else {
            at_most(other, self).then_some(Ordering::Greater)
        }
    }
}

impl Add for Game {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(Forms::with(|forms| forms.sum(self.0, other.0)))
    }
}

impl Neg for Game {
    type Output = Self;

    fn neg(self) -> Self {
        Self(Forms::with(|forms| forms.negative(self.0)))
    }
}

impl Sub for Game {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl AddAssign for Game {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Game {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Game {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::ZERO, Add::add)
    }
}
