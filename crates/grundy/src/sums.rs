//! Grundy numbers from the rules, and play in a sum of games.

use game_dp::{Positions, Rule, Values};
use game_outcome::Outcome;

use super::mex::{mex, mex_in_recursion};

/// The Grundy numbers of a game in which `moves` lists the positions that one move leads to.
///
/// ```
/// let mut halving = grundy::numbers(grundy::Hashed, |n: u64| (n > 0).then_some(n / 2));
/// assert_eq!(halving.get(1 << 60), 1);
/// ```
#[track_caller]
pub fn numbers<S, P, M, F>(positions: S, moves: F) -> Grundy<S, P, F, impl Fn(P) -> [P; 1]>
where
    S: Positions<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Grundy { numbers: positions.values(), rules: Rules { moves, parts: |next| [next] } }
}

/// The Grundy numbers of a game in which a move leaves any number of independent games.
/// `moves` lists, for each move, the positions that it leaves.
///
/// ```
/// // Kayles: knock down one pin, or two neighbours, from a row.
/// let mut kayles = grundy::splitting(12, |n| {
///     (1..=n.min(2)).flat_map(move |pins| (0..=n - pins).map(move |left| [left, n - pins - left]))
/// });
/// assert_eq!(kayles.get(11), 6);
/// assert_eq!(kayles.winning_move([5]), Some((0, [2, 2])));
/// ```
#[track_caller]
pub fn splitting<S, P, N, M, F>(positions: S, moves: F) -> Grundy<S, P, F, impl Fn(N) -> N>
where
    S: Positions<P>,
    N: IntoIterator<Item = P>,
    M: IntoIterator<Item = N>,
    F: Fn(P) -> M,
{
    Grundy { numbers: positions.values(), rules: Rules { moves, parts: |parts| parts } }
}

/// The solver that [`numbers`], [`splitting`] and [`over_range`](super::over_range) return.
pub struct Grundy<S: Positions<P>, P, F, G> {
    pub(super) numbers: S::Values<u32>,
    rules: Rules<F, G>,
}

struct Rules<F, G> {
    moves: F,
    /// The games that a move leaves.
    parts: G,
}

impl<P, M, N, F, G> Rule<P, u32> for Rules<F, G>
where
    M: IntoIterator,
    N: IntoIterator<Item = P>,
    F: Fn(P) -> M,
    G: Fn(M::Item) -> N,
{
    #[inline(always)]
    fn apply(&self, from: P, number: impl Fn(P) -> u32 + Copy) -> u32 {
        let sum = move |next| (self.parts)(next).into_iter().fold(0, |x, part| x ^ number(part));
        narrow(mex((self.moves)(from).into_iter().map(move |next| sum(next) as usize)))
    }

    #[inline(always)]
    fn apply_on_demand(&self, from: P, number: &dyn Fn(P) -> u32) -> u32 {
        narrow(mex_in_recursion(
            (self.moves)(from),
            #[inline(always)]
            |next| {
                let mut sum = 0;
                for part in (self.parts)(next) {
                    sum ^= number(part);
                }
                sum as usize
            },
        ))
    }
}

/// Numbers are kept in 32 bits, since look-ups are bound by the cache.
#[inline]
pub(super) fn narrow(number: usize) -> u32 {
    u32::try_from(number).expect("grundy: a position has 2^32 moves or more")
}

impl<S, P, M, N, F, G> Grundy<S, P, F, G>
where
    S: Positions<P>,
    M: IntoIterator,
    N: IntoIterator<Item = P>,
    F: Fn(P) -> M,
    G: Fn(M::Item) -> N,
{
    /// The Grundy number of one game: the [`mex`](fn@mex) of the numbers of what its moves leave.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| 0..n).get(8), 8);
    /// ```
    pub fn get(&mut self, position: P) -> usize {
        self.numbers.get(position, &self.rules) as usize
    }

    /// The Grundy number of a sum of games: the XOR of theirs.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| 0..n).sum([3, 5]), 6);
    /// ```
    pub fn sum(&mut self, games: impl IntoIterator<Item = P>) -> usize {
        games.into_iter().fold(0, |sum, game| sum ^ self.get(game))
    }

    /// `Win` or `Lose`, for the player to move in a sum of games.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| 0..n).outcome([3, 5, 6]), grundy::Outcome::Lose);
    /// ```
    pub fn outcome(&mut self, games: impl IntoIterator<Item = P>) -> Outcome {
        Outcome::win_if(self.sum(games) != 0)
    }

    /// The first listed move from `position` that leaves the Grundy number `target`. There is one
    /// for every target below the position's own number. It serves sums of games with different
    /// rules.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| n.saturating_sub(3)..n).move_to(7, 1), Some(5));
    /// ```
    pub fn move_to(&mut self, position: P, target: usize) -> Option<M::Item>
    where
        M::Item: Clone,
    {
        let mut moves = (self.rules.moves)(position).into_iter();
        moves.find(|next| self.sum((self.rules.parts)(next.clone())) == target)
    }

    /// A winning move in a sum of games: the index of a game, and what the move leaves of it.
    /// `None` if the sum is lost.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| 0..n).winning_move([3, 5]), Some((1, 3)));
    /// ```
    pub fn winning_move(&mut self, games: impl IntoIterator<Item = P>) -> Option<(usize, M::Item)>
    where
        P: Clone,
        M::Item: Clone,
    {
        let games: Vec<_> = games.into_iter().map(|game| (self.get(game.clone()), game)).collect();
        let sum = games.iter().fold(0, |sum, (number, _)| sum ^ number);
        let (index, (number, game)) =
            games.into_iter().enumerate().find(|(_, (number, _))| number ^ sum < *number)?;
        Some((index, self.move_to(game, number ^ sum)?))
    }
}
