//! Grundy numbers, for a game that is a sum of independent games.
//!
//! The players alternate, have the same moves, and move in one game of the sum; who cannot move
//! loses. The player to move wins exactly when the XOR of the games' Grundy numbers is not 0.
//!
//! The first argument names the positions: `n` for `0..n`, a shape such as `[h, w]`, or [`Hashed`].
//! A position is solved once, when it is first needed, in time linear in its moves. Solvers panic
//! if play can return to a position, or reaches one outside the shape.
//!
//! ```
//! // Take 1 to 3 stones from one of the heaps.
//! let mut game = grundy::numbers(101, |n| n.saturating_sub(3)..n);
//! assert_eq!(game.get(99), 3);
//! assert_eq!(game.winning_move([100, 6]), Some((1, 4)));
//! ```

use memo::Cache;

pub use game_outcome::Outcome;
pub use memo::{Hashed, States};

/// The least non-negative integer that is not among `values`, in time linear in their number.
///
/// ```
/// assert_eq!(grundy::mex([3, 0, 1, 0]), 2);
/// ```
#[inline(always)]
pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    // Grundy numbers are mostly small, and small values need no allocation.
    const SMALL: usize = 256;
    let mut small = [0u64; SMALL / 64];
    let mut large = Vec::new();
    for value in values {
        match small.get_mut(value / 64) {
            Some(word) => *word |= 1 << (value % 64),
            None => large.push(value - SMALL),
        }
    }
    match small.iter().position(|&word| word != u64::MAX) {
        Some(word) => 64 * word + small[word].trailing_ones() as usize,
        None => SMALL + mex_of_slice(&large),
    }
}

fn mex_of_slice(values: &[usize]) -> usize {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        seen[value] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}

/// The Grundy numbers of a game in which `moves` lists the positions that one move leads to.
///
/// ```
/// let mut halving = grundy::numbers(grundy::Hashed, |n: u64| (n > 0).then_some(n / 2));
/// assert_eq!(halving.get(1 << 60), 1);
/// ```
#[track_caller]
pub fn numbers<S, P, M, F>(positions: S, moves: F) -> Grundy<S, P, F, impl Fn(P) -> [P; 1] + Sync>
where
    S: States<P>,
    M: IntoIterator<Item = P>,
    F: Fn(P) -> M,
{
    Grundy { numbers: Cache::new(positions), moves, parts: |next| [next] }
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
pub fn splitting<S, P, N, M, F>(positions: S, moves: F) -> Grundy<S, P, F, impl Fn(N) -> N + Sync>
where
    S: States<P>,
    N: IntoIterator<Item = P>,
    M: IntoIterator<Item = N>,
    F: Fn(P) -> M,
{
    Grundy { numbers: Cache::new(positions), moves, parts: |parts| parts }
}

/// The solver that [`numbers`] and [`splitting`] return.
pub struct Grundy<S: States<P>, P, F, G> {
    numbers: Cache<S, P, usize>,
    moves: F,
    /// The games that a move leaves.
    parts: G,
}

impl<S, P, M, N, F, G> Grundy<S, P, F, G>
where
    S: States<P>,
    P: Send,
    M: IntoIterator,
    N: IntoIterator<Item = P>,
    F: Fn(P) -> M + Sync,
    G: Fn(M::Item) -> N + Sync,
{
    /// The Grundy number of one game: the [`mex`] of the numbers of what its moves leave.
    ///
    /// ```
    /// assert_eq!(grundy::numbers(9, |n| 0..n).get(8), 8);
    /// ```
    pub fn get(&mut self, position: P) -> usize {
        let (moves, parts) = (&self.moves, &self.parts);
        self.numbers.get(position, &|number, from| {
            let sum = |next| parts(next).into_iter().fold(0, |sum, part| sum ^ number(part));
            mex(moves(from).into_iter().map(sum))
        })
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
        let mut moves = (self.moves)(position).into_iter();
        moves.find(|next| self.sum((self.parts)(next.clone())) == target)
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
