//! Games in which moves earn points.

use std::ops::{Neg, Sub};

use game_outcome::Outcome;

use super::positions::{Positions, Rule, Values};
use super::sign;

/// A game in which the players alternate until there is no move, each for the largest lead.
/// `moves` lists pairs of the next position and the points that the mover earns, a signed integer.
///
/// ```
/// // Take a number from either end of the row.
/// let row = [10, 80, 90, 30];
/// let mut game = game_dp::scored([5, 5], |[l, r]| {
///     game_dp::moves_if(l < r, || [([l + 1, r], row[l]), ([l, r - 1], row[r - 1])])
/// });
/// assert_eq!(game.lead([0, 4]), 10);
/// ```
#[track_caller]
pub fn scored<S, P, V, M, F>(positions: S, moves: F) -> Scored<S, P, V, F>
where
    S: Positions<P>,
    M: IntoIterator<Item = (P, V)>,
    F: Fn(P) -> M,
{
    Scored { leads: positions.values(), rules: Rules(moves) }
}

/// The solver that [`scored`] returns.
pub struct Scored<S: Positions<P>, P, V, F> {
    leads: S::Values<V>,
    rules: Rules<F>,
}

struct Rules<F>(F);

impl<P, V, M, F> Rule<P, V> for Rules<F>
where
    V: Copy + Ord + Default + Sub<Output = V>,
    M: IntoIterator<Item = (P, V)>,
    F: Fn(P) -> M,
{
    #[inline(always)]
    fn apply(&self, from: P, lead: impl Fn(P) -> V + Copy) -> V {
        let mut best = None;
        for (next, points) in (self.0)(from) {
            let this = points - lead(next);
            best = Some(best.map_or(this, |best| this.max(best)));
        }
        best.unwrap_or_default()
    }
}

impl<S, P, V, M, F> Scored<S, P, V, F>
where
    S: Positions<P>,
    P: Clone,
    // `Neg` rules out unsigned points, in which a lead could wrap around.
    V: Copy + Ord + Default + Sub<Output = V> + Neg,
    M: IntoIterator<Item = (P, V)>,
    F: Fn(P) -> M,
{
    /// The points that the player to move earns from here on, less those of the opponent.
    ///
    /// ```
    /// let mut game = game_dp::scored(4, |n| n.checked_sub(1).map(|next| (next, n as i64)));
    /// assert_eq!(game.lead(3), 3 - 2 + 1);
    /// ```
    pub fn lead(&mut self, position: P) -> V {
        self.leads.get(position, &self.rules)
    }

    /// The [`lead`](Self::lead), under the name that all solvers share.
    ///
    /// ```
    /// assert_eq!(game_dp::scored(4, |n| (0..n).map(|next| (next, 5))).value(3), 5);
    /// ```
    pub fn value(&mut self, position: P) -> V {
        self.lead(position)
    }

    /// The sign of the [`lead`](Self::lead), for the player to move. Earlier points do not count.
    ///
    /// ```
    /// let mut game = game_dp::scored(4, |n| n.checked_sub(1).map(|next| (next, 1)));
    /// assert_eq!(game.outcome(2), game_dp::Outcome::Draw);
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome {
        sign(self.lead(position))
    }

    /// The position after the first listed move that keeps the best lead, or `None` at the end.
    ///
    /// ```
    /// let mut game = game_dp::scored(4, |n| (0..n).map(|next| (next, 1)));
    /// assert_eq!([game.best_move(3), game.best_move(0)], [Some(0), None]);
    /// ```
    pub fn best_move(&mut self, position: P) -> Option<P> {
        let best = self.lead(position.clone());
        let mut moves = (self.rules.0)(position).into_iter();
        moves.find(|(next, points)| *points - self.lead(next.clone()) == best).map(|(next, _)| next)
    }

    /// The [`best_move`](Self::best_move), if the player to move wins.
    ///
    /// ```
    /// let mut game = game_dp::scored(4, |n| n.checked_sub(1).map(|next| (next, 1)));
    /// assert_eq!([game.winning_move(3), game.winning_move(2)], [Some(2), None]);
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P> {
        self.best_move(position.clone()).filter(|_| self.outcome(position).is_win())
    }
}
