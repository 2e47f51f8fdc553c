//! The values of positions, from the rules.

use memo::{Cache, States};

use super::{Game, Outcome, Player};

/// A game in which `moves` lists the positions that a player can reach in one move.
///
/// The first argument names the positions: `n` for `0..n`, a shape such as `[h, w]`, or
/// [`Hashed`](super::Hashed). Each is solved once, when it is first needed. The solver panics if
/// play can return to a position, or reaches one outside the shape.
///
/// ```
/// // Left takes one stone, and Right takes two.
/// let take = |player| if player == partisan::Player::Left { 1 } else { 2 };
/// let mut heaps = partisan::values(9, |n, player| n.checked_sub(take(player)));
/// assert_eq!(heaps.get(2).to_string(), "{1|0}");
/// ```
#[track_caller]
pub fn values<S, P, M, F>(positions: S, moves: F) -> Values<S, P, F>
where
    S: States<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P, Player) -> M,
{
    Values { values: Cache::new(positions), moves }
}

/// The solver that [`values`] returns.
pub struct Values<S: States<P>, P, F> {
    values: Cache<S, P, Game>,
    moves: F,
}

impl<S, P, M, F> Values<S, P, F>
where
    S: States<P>,
    P: Clone,
    M: IntoIterator<Item = P>,
    F: Fn(P, Player) -> M,
{
    /// The value of `position`.
    ///
    /// ```
    /// assert_eq!(partisan::values(9, |n, _| 0..n).get(5), partisan::Game::nimber(5));
    /// ```
    pub fn get(&mut self, position: P) -> Game {
        let moves = &self.moves;
        self.values.get(position, &|value, from| {
            let options = |player| moves(from.clone(), player).into_iter().map(value);
            Game::new(options(Player::Left), options(Player::Right))
        })
    }

    /// The value of `parts` side by side, where a move is made in any one of them.
    ///
    /// ```
    /// assert_eq!(partisan::values(9, |n, _| 0..n).sum([1, 2, 3]), partisan::Game::ZERO);
    /// ```
    pub fn sum(&mut self, parts: impl IntoIterator<Item = P>) -> Game {
        parts.into_iter().map(|part| self.get(part)).sum()
    }

    /// `Win` or `Lose`, for `mover`, who moves first in the sum of `parts`.
    ///
    /// ```
    /// let mut nim = partisan::values(9, |n, _| 0..n);
    /// assert!(nim.outcome([1, 2, 7], partisan::Player::Right).is_win());
    /// ```
    pub fn outcome(&mut self, parts: impl IntoIterator<Item = P>, mover: Player) -> Outcome {
        self.sum(parts).outcome(mover)
    }

    /// The first move that wins the sum of `parts` for `mover`: the index of a part, and what it
    /// becomes. `None` if `mover` loses.
    ///
    /// ```
    /// let mut nim = partisan::values(9, |n, _| 0..n);
    /// assert_eq!(nim.winning_move([1, 2, 7], partisan::Player::Right), Some((2, 3)));
    /// ```
    pub fn winning_move(
        &mut self,
        parts: impl IntoIterator<Item = P>,
        mover: Player,
    ) -> Option<(usize, P)> {
        let parts: Vec<_> = parts.into_iter().collect();
        let total = self.sum(parts.iter().cloned());
        if !total.outcome(mover).is_win() {
            return None;
        }
        parts.iter().enumerate().find_map(|(index, part)| {
            // Comparing with the negative of the rest is cheaper than adding the rest to each move.
            let par = self.get(part.clone()) - total;
            let mut moves = (self.moves)(part.clone(), mover).into_iter();
            let wins = |next: &P| match mover {
                Player::Left => self.get(next.clone()) >= par,
                Player::Right => self.get(next.clone()) <= par,
            };
            moves.find(wins).map(|next| (index, next))
        })
    }
}
