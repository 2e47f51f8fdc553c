//! Games in which both players have the same moves.

use game_outcome::Outcome;
use memo::{Cache, States};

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
    S: States<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Impartial { wins: Cache::new(positions), moves }
}

/// The solver that [`impartial`] returns.
pub struct Impartial<S: States<P>, P, F> {
    wins: Cache<S, P, bool>,
    moves: F,
}

impl<S, P, M, F> Impartial<S, P, F>
where
    S: States<P>,
    P: Clone + Send,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M + Sync,
{
    /// `Win` or `Lose`, for the player to move.
    ///
    /// ```
    /// let mut game = game_dp::impartial(9, |n| n.checked_sub(1));
    /// assert!(game.outcome(7).is_win() && !game.outcome(8).is_win());
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome {
        let moves = &self.moves;
        Outcome::win_if(self.wins.get(position, &|wins, from| !moves(from).into_iter().all(wins)))
    }

    /// The position after the first listed move that wins, or `None` if `position` is lost.
    ///
    /// ```
    /// let mut game = game_dp::impartial(9, |n| n.saturating_sub(3)..n);
    /// assert_eq!([game.winning_move(7), game.winning_move(8)], [Some(4), None]);
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P> {
        (self.moves)(position).into_iter().find(|next| !self.outcome(next.clone()).is_win())
    }
}
