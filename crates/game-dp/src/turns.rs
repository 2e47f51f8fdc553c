//! Games in which the position tells whose turn it is.

use game_outcome::Outcome;
use game_rules::{Payoff, Turn};

use super::positions::{Positions, Rule, Values};
use super::sign;

/// A game whose players need not alternate, nor have the same moves or the same goal.
///
/// ```
/// use game_dp::Turn;
/// // Three digits are written, each 1 or 2. The second player writes only the middle one.
/// let mut game = game_dp::by_turns(game_dp::Hashed, |number: u32| match number {
///     100.. => Turn::End(number),
///     1..=9 => Turn::Second([10 * number + 1, 10 * number + 2]),
///     _ => Turn::First([10 * number + 1, 10 * number + 2]),
/// });
/// assert_eq!(game.value(0), 212);
/// ```
#[track_caller]
pub fn by_turns<S, P, V, M, F>(positions: S, rules: F) -> ByTurns<S, P, V, F>
where
    S: Positions<P>,
    V: Payoff,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> Turn<M, V>,
{
    ByTurns { values: positions.values(), rules: Rules(rules) }
}

/// The solver that [`by_turns`] returns.
pub struct ByTurns<S: Positions<P>, P, V: Payoff, F> {
    values: S::Values<V>,
    rules: Rules<F>,
}

struct Rules<F>(F);

impl<P, V, M, F> Rule<P, V> for Rules<F>
where
    V: Payoff,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> Turn<M, V>,
{
    #[inline(always)]
    fn apply(&self, from: P, value: impl Fn(P) -> V + Copy) -> V {
        match (self.0)(from) {
            Turn::First(moves) => choose(moves, value, V::max, V::WORST, V::BEST),
            Turn::Second(moves) => choose(moves, value, V::min, V::BEST, V::WORST),
            Turn::End(payoff) => payoff,
        }
    }
}

impl<S, P, V, M, F> ByTurns<S, P, V, F>
where
    S: Positions<P>,
    P: Clone,
    V: Payoff,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> Turn<M, V>,
{
    /// The payoff under best play, for the first player, whoever is to move.
    ///
    /// ```
    /// use game_dp::{Outcome, Turn};
    /// let rules = |n| if n == 0 { Turn::End(Outcome::Draw) } else { Turn::Second([0]) };
    /// assert_eq!(game_dp::by_turns(2, rules).value(1), Outcome::Draw);
    /// ```
    pub fn value(&mut self, position: P) -> V {
        self.values.get(position, &self.rules)
    }

    /// The sign of the [`value`](Self::value): the outcome for the first player, whoever is to
    /// move. A score of 0 is a draw.
    ///
    /// ```
    /// use game_dp::{Outcome, Turn};
    /// let rules = |n| if n == 0 { Turn::Second(1..4) } else { Turn::End(n as i32 - 2) };
    /// assert_eq!(game_dp::by_turns(4, rules).outcome(0), Outcome::Lose);
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome
    where
        V: Default,
    {
        sign(self.value(position))
    }

    /// The position after the first listed move that is best for its player, who may still lose.
    /// `None` if there is no move.
    ///
    /// ```
    /// use game_dp::Turn;
    /// let rules = |n| if n == 0 { Turn::First(1..4) } else { Turn::End(n % 3) };
    /// let mut game = game_dp::by_turns(4, rules);
    /// assert_eq!([game.best_move(0), game.best_move(1)], [Some(2), None]);
    /// ```
    pub fn best_move(&mut self, position: P) -> Option<P> {
        let best = self.value(position.clone());
        let (Turn::First(moves) | Turn::Second(moves)) = (self.rules.0)(position) else {
            return None;
        };
        moves.into_iter().find(|next| self.value(next.clone()) == best)
    }

    /// The [`best_move`](Self::best_move), if the player to move wins, whichever that is.
    ///
    /// ```
    /// use game_dp::Turn;
    /// let rules = |n| if n == 0 { Turn::Second(1..4) } else { Turn::End(n as i32 - 2) };
    /// assert_eq!(game_dp::by_turns(4, rules).winning_move(0), Some(1));
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P>
    where
        V: Default,
    {
        let wanted = Outcome::win_if(matches!((self.rules.0)(position.clone()), Turn::First(_)));
        (self.outcome(position.clone()) == wanted).then(|| self.best_move(position))?
    }
}

/// The `better` of the values of `moves`, starting from `worst` and stopping at `ideal`.
#[inline(always)]
fn choose<P, V: Payoff>(
    moves: impl IntoIterator<Item = P>,
    value: impl Fn(P) -> V,
    better: impl Fn(V, V) -> V,
    worst: V,
    ideal: V,
) -> V {
    let mut best = worst;
    for next in moves {
        best = better(best, value(next));
        if best == ideal {
            break;
        }
    }
    best
}
