//! Misère play, in which who moves last loses.

use std::hash::Hash;

use game_dp::{Positions, Rule, Values};
use game_outcome::Outcome;
use memo::{Cache, Hashed};

use super::mex;

/// The misère Grundy numbers of one game: 1 where there is no move, and otherwise the mex of the
/// next positions' numbers. The player to move loses exactly at 0.
///
/// **The XOR of these numbers says nothing about a sum**, which needs [`misere_sums`].
///
/// ```
/// let mut heap = grundy::misere(4, |n| 0..n);
/// assert_eq!([0, 1, 2, 3].map(|n| heap.get(n)), [1, 0, 2, 3]);
/// ```
#[track_caller]
pub fn misere<S, P, M, F>(positions: S, moves: F) -> Misere<S, P, F>
where
    S: Positions<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Misere { numbers: positions.values(), rules: Rules(moves) }
}

/// The solver that [`misere`] returns.
pub struct Misere<S: Positions<P>, P, F> {
    numbers: S::Values<usize>,
    rules: Rules<F>,
}

struct Rules<F>(F);

impl<P, M: IntoIterator<Item = P>, F: Fn(P) -> M> Rule<P, usize> for Rules<F> {
    #[inline(always)]
    fn apply(&self, from: P, number: impl Fn(P) -> usize + Copy) -> usize {
        misere_mex((self.0)(from).into_iter().map(number))
    }
}

#[inline(always)]
fn misere_mex(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers = numbers.peekable();
    if numbers.peek().is_some() {
        mex(numbers)
    } else {
        1
    }
}

impl<S, P, M, F> Misere<S, P, F>
where
    S: Positions<P>,
    P: Clone,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    /// The misère Grundy number of `position`.
    ///
    /// ```
    /// assert_eq!(grundy::misere(9, |n| n.saturating_sub(3)..n).get(8), 1);
    /// ```
    pub fn get(&mut self, position: P) -> usize {
        self.numbers.get(position, &self.rules)
    }

    /// `Win` or `Lose`, for the player to move.
    ///
    /// ```
    /// assert!(!grundy::misere(9, |n| 0..n).outcome(1).is_win());
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome {
        Outcome::win_if(self.get(position) != 0)
    }

    /// The position after the first listed move that wins, or `None` if `position` is lost or has
    /// no move.
    ///
    /// ```
    /// assert_eq!(grundy::misere(9, |n| 0..n).winning_move(8), Some(1));
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P> {
        (self.rules.0)(position).into_iter().find(|next| self.get(next.clone()) == 0)
    }
}

/// Misère play of sums, with `moves` as in [`splitting`](super::splitting).
///
/// No theorem adds misère games up, so this searches every multiset of games that play reaches.
/// For heaps, that is up to the number of partitions of their total: about 200,000 for 50.
///
/// ```
/// let mut nim = grundy::misere_sums(|n: u32| (0..n).map(|rest| [rest]));
/// assert_eq!(nim.winning_move([1, 1, 5]), Some((2, [1])));
/// ```
pub fn misere_sums<P, N, M, F>(moves: F) -> MisereSums<P, F>
where
    P: Ord + Hash + Clone,
    N: IntoIterator<Item = P>,
    M: IntoIterator<Item = N>,
    F: Fn(P) -> M,
{
    MisereSums { numbers: Cache::new(Hashed), moves }
}

/// The solver that [`misere_sums`] returns.
pub struct MisereSums<P: Eq + Hash + Clone, F> {
    /// A sum is sorted, and leaves out the games that have no move.
    numbers: Cache<Hashed, Vec<P>, usize>,
    moves: F,
}

impl<P, N, M, F> MisereSums<P, F>
where
    P: Ord + Hash + Clone,
    N: IntoIterator<Item = P>,
    M: IntoIterator<Item = N>,
    F: Fn(P) -> M,
{
    /// The misère Grundy number of the sum of `games`.
    ///
    /// ```
    /// assert_eq!(grundy::misere_sums(|n: u32| (0..n).map(|rest| [rest])).sum([1, 1]), 1);
    /// ```
    pub fn sum(&mut self, games: impl IntoIterator<Item = P>) -> usize {
        let moves = &self.moves;
        self.numbers.get(Self::joined(moves, Vec::new(), games), &|number, sum: Vec<P>| {
            let distinct = (0..sum.len()).filter(|&i| i == 0 || sum[i - 1] != sum[i]);
            let options = distinct.flat_map(|i| {
                let others = [&sum[..i], &sum[i + 1..]].concat();
                let after = move |parts| Self::joined(moves, others.clone(), parts);
                moves(sum[i].clone()).into_iter().map(after)
            });
            misere_mex(options.map(number))
        })
    }

    /// `Win` or `Lose`, for the player to move in the sum of `games`.
    ///
    /// ```
    /// assert!(!grundy::misere_sums(|n: u32| (0..n).map(|rest| [rest])).outcome([2, 2]).is_win());
    /// ```
    pub fn outcome(&mut self, games: impl IntoIterator<Item = P>) -> Outcome {
        Outcome::win_if(self.sum(games) != 0)
    }

    /// A winning move: the index of a game, and what the move leaves of it. `None` if the sum is
    /// lost or has no move.
    ///
    /// ```
    /// let mut nim = grundy::misere_sums(|n: u32| (0..n).map(|rest| [rest]));
    /// assert_eq!(nim.winning_move([1, 5]), Some((1, [0])));
    /// ```
    pub fn winning_move(&mut self, games: impl IntoIterator<Item = P>) -> Option<(usize, N)>
    where
        N: Clone,
    {
        let games = Vec::from_iter(games);
        (0..games.len()).find_map(|i| {
            let others = games[..i].iter().chain(&games[i + 1..]).cloned();
            let mut moves = (self.moves)(games[i].clone()).into_iter();
            let found = moves.find(|parts| self.sum(others.clone().chain(parts.clone())) == 0);
            found.map(|parts| (i, parts))
        })
    }

    fn joined(moves: &F, mut sum: Vec<P>, games: impl IntoIterator<Item = P>) -> Vec<P> {
        sum.extend(games.into_iter().filter(|game| moves(game.clone()).into_iter().any(|_| true)));
        sum.sort_unstable();
        sum
    }
}
