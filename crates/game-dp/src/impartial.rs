//! Games in which both players have the same moves.

use game_outcome::Outcome;

use super::positions::{Positions, Rule, Values};

/// A game in which the players alternate, and who cannot move loses.
/// `moves` lists the positions that one move leads to.
///
/// ```
/// // Take the lowest or the highest of the bits that are left.
/// let mut game = game_dp::impartial(game_dp::Hashed, |bits: u64| {
///     game_dp::moves_if(bits > 0, || [bits & (bits - 1), bits ^ 1 << bits.ilog2()])
/// });
/// assert!(game.outcome(0b10101).is_win());
/// ```
#[track_caller]
pub fn impartial<S, P, M, F>(positions: S, moves: F) -> Impartial<S, P, F>
where
    S: Positions<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Impartial { wins: positions.values(), rules: Rules { moves, misere: false } }
}

/// Like [`impartial`], but who makes the last move loses: a position with no move is won.
///
/// ```
/// let mut game = game_dp::misere(9, |n| n.saturating_sub(3)..n);
/// assert!(game.outcome(0).is_win());
/// assert_eq!(game.winning_move(8), Some(5));
/// ```
#[track_caller]
pub fn misere<S, P, M, F>(positions: S, moves: F) -> Impartial<S, P, F>
where
    S: Positions<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Impartial { wins: positions.values(), rules: Rules { moves, misere: true } }
}

/// The solver that [`impartial`] and [`misere`] return.
pub struct Impartial<S: Positions<P>, P, F> {
    wins: S::Values<bool>,
    rules: Rules<F>,
}

struct Rules<F> {
    moves: F,
    misere: bool,
}

impl<P, M: IntoIterator<Item = P>, F: Fn(P) -> M> Rule<P, bool> for Rules<F> {
    #[inline(always)]
    fn apply(&self, from: P, wins: impl Fn(P) -> bool + Copy) -> bool {
        let mut won = self.misere;
        for next in (self.moves)(from) {
            if !wins(next) {
                return true;
            }
            won = false;
        }
        won
    }
}

impl<S, P, M, F> Impartial<S, P, F>
where
    S: Positions<P>,
    P: Clone,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    /// `Win` or `Lose`, for the player to move.
    ///
    /// ```
    /// let mut game = game_dp::impartial(9, |n| n.checked_sub(1));
    /// assert!(game.outcome(7).is_win() && !game.outcome(8).is_win());
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome {
        Outcome::win_if(self.wins.get(position, &self.rules))
    }

    /// The position after the first listed move that wins, or `None` if `position` is lost or
    /// has no move.
    ///
    /// ```
    /// let mut game = game_dp::impartial(9, |n| n.saturating_sub(3)..n);
    /// assert_eq!([game.winning_move(7), game.winning_move(8)], [Some(4), None]);
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P> {
        (self.rules.moves)(position).into_iter().find(|next| !self.outcome(next.clone()).is_win())
    }
}
