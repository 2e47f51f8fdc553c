//! Alpha-beta search, for a game with too many positions to remember them all, or to search to the
//! end. It takes the rules of `game_dp::by_turns`, so a player may move twice running.
//!
//! ```
//! use minimax::Turn;
//! // Each adds 1, 2 or 3 to the total. Who reaches 21 wins.
//! let mut game = minimax::alpha_beta(|(total, first): (u32, bool)| {
//!     let moves = [1, 2, 3].map(|step| (total + step, !first));
//!     match (total, first) {
//!         (21.., _) => Turn::End(if first { -1 } else { 1 }),
//!         (_, true) => Turn::First(moves),
//!         (_, false) => Turn::Second(moves),
//!     }
//! });
//! assert_eq!(game.value((0, true)), 1);
//! assert_eq!(game.best_move((14, true)), Some((17, false)));
//! ```
//!
//! # Speed
//!
//! The value is found by bisection, each step a search with a null window. A step visits about the
//! square root of the game tree if the best move is always tried first, and all of it at worst.
//! So list good moves first, or give [`AlphaBeta::with_order`]; [`AlphaBeta::with_bounds`] prunes
//! further. A game may last any number of moves: the search keeps its path on the heap, with the
//! moves of each position on it.

mod score;
mod search;
mod table;

use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

pub use game_outcome::Outcome;
pub use game_rules::{moves, moves_if, moves_in, Turn};

pub use self::score::Score;
use self::search::{Clock, Horizon, Search, UNLIMITED};
use self::table::Table;

/// A solver for the game with these `rules`. Values are payoffs for the first player.
///
/// ```
/// use minimax::Turn;
/// let rules = |n| if n == 0 { Turn::Second(4..7) } else { Turn::End(n % 4) };
/// assert_eq!(minimax::alpha_beta(rules).value(0), 0);
/// ```
pub fn alpha_beta<P, V, M, R>(rules: R) -> AlphaBeta<P, V, R>
where
    V: Score,
    M: IntoIterator<Item = P>,
    R: Fn(P) -> Turn<M, V>,
{
    let (bounds, order) = (|_: &P| V::WORST..=V::BEST, |_: &P| 0);
    AlphaBeta { rules, bounds, order, table: Table::new(64 << 20), nodes: 0 }
}

/// The solver that [`alpha_beta`] returns.
pub struct AlphaBeta<P, V, R, B = fn(&P) -> RangeInclusive<V>, O = fn(&P) -> i64> {
    rules: R,
    bounds: B,
    order: O,
    table: Table<P, V>,
    nodes: u64,
}

/// What a search to a limit has found.
///
/// ```
/// use minimax::{Estimate, Turn};
/// let mut game = minimax::alpha_beta(|n| if n < 2 { Turn::First([n + 1]) } else { Turn::End(7) });
/// let Estimate { value, line, is_exact, .. } = game.to_depth(0, 9, |_| 0);
/// assert_eq!((value, line, is_exact), (7, vec![1, 2], true));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate<P, V> {
    /// The minimax value of the game cut off after `depth` moves.
    pub value: V,
    /// The position after each move of best play, up to the cut.
    pub line: Vec<P>,
    /// The number of moves looked ahead.
    pub depth: usize,
    /// Whether `value` owes nothing to the evaluation, and so is that of the whole game.
    pub is_exact: bool,
}

impl<P, V, M, R, B, O> AlphaBeta<P, V, R, B, O>
where
    P: Clone + Eq + Hash,
    V: Score,
    M: IntoIterator<Item = P>,
    R: Fn(P) -> Turn<M, V>,
    B: Fn(&P) -> RangeInclusive<V>,
    O: Fn(&P) -> i64,
{
    /// Lets the transposition table grow to `bytes` instead of 64 MiB, not counting what positions
    /// own on the heap. It holds whole positions, so its size affects the time and never an answer.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n < 999 { Turn::First([n + 1]) } else { Turn::End(n) };
    /// assert_eq!(minimax::alpha_beta(rules).with_memory(1 << 10).value(0), 999);
    /// ```
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { table: Table::new(bytes), ..self }
    }

    /// Prunes exact searches by `bounds`, a range that must hold the value of the position.
    /// It is trusted: a range that misses the value can give a wrong answer.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n < 999 { Turn::First([n + 1]) } else { Turn::End(5) };
    /// let bounds = |&n: &u32| if n < 3 { 0..=9 } else { 5..=5 };
    /// let mut game = minimax::alpha_beta(rules).with_bounds(bounds);
    /// assert!(game.value(0) == 5 && game.nodes() < 9);
    /// ```
    pub fn with_bounds<F>(self, bounds: F) -> AlphaBeta<P, V, R, F, O>
    where
        F: Fn(&P) -> RangeInclusive<V>,
    {
        let Self { rules, order, table, nodes, .. } = self;
        AlphaBeta { rules, bounds, order, table, nodes }
    }

    /// Orders moves by a guess at how good the next position is for the first player, who tries
    /// the highest first. The second player tries the lowest first. Ties stay as listed.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n == 0 { Turn::First(1..1000) } else { Turn::End(n) };
    /// assert_eq!(minimax::alpha_beta(rules).with_order(|&n| n).value(0), 999);
    /// ```
    pub fn with_order<F: Fn(&P) -> i64>(self, order: F) -> AlphaBeta<P, V, R, B, F> {
        let Self { rules, bounds, table, nodes, .. } = self;
        AlphaBeta { rules, bounds, order, table, nodes }
    }

    /// The payoff under best play, for the first player, whoever is to move.
    ///
    /// # Panics
    ///
    /// If the search runs round a cycle of positions, or finds that the bounds are wrong.
    ///
    /// ```
    /// use minimax::{Outcome, Turn};
    /// let rules = |n| if n == 0 { Turn::End(Outcome::Draw) } else { Turn::Second([0]) };
    /// assert_eq!(minimax::alpha_beta(rules).value(1), Outcome::Draw);
    /// ```
    pub fn value(&mut self, position: P) -> V {
        Search::new(self, None).value(&position, UNLIMITED).expect("there is no clock")
    }

    /// The sign of the [`value`](Self::value): the outcome for the first player, whoever is to
    /// move. A score of 0 is a draw. It costs as much as the value, and panics as that does.
    ///
    /// ```
    /// use minimax::{Outcome, Turn};
    /// let rules = |n| if n == 0 { Turn::Second(1..4) } else { Turn::End(n as i32 - 2) };
    /// assert_eq!(minimax::alpha_beta(rules).outcome(0), Outcome::Lose);
    /// ```
    pub fn outcome(&mut self, position: P) -> Outcome
    where
        V: Default,
    {
        match self.value(position).cmp(&V::default()) {
            Ordering::Less => Outcome::Lose,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// The position after the first listed move that is best for its player, who may still lose.
    /// `None` if there is no move. Panics as [`value`](Self::value) does.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n == 0 { Turn::First(1..6) } else { Turn::End(n % 3) };
    /// let mut game = minimax::alpha_beta(rules);
    /// assert_eq!([game.best_move(0), game.best_move(1)], [Some(2), None]);
    /// ```
    pub fn best_move(&mut self, position: P) -> Option<P> {
        self.exact_line(position, 1).pop()
    }

    /// The [`best_move`](Self::best_move), if the player to move wins, whichever that is.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n == 0 { Turn::Second(1..4) } else { Turn::End(n as i32 - 2) };
    /// assert_eq!(minimax::alpha_beta(rules).winning_move(0), Some(1));
    /// ```
    pub fn winning_move(&mut self, position: P) -> Option<P>
    where
        V: Default,
    {
        let wanted = Outcome::win_if(matches!((self.rules)(position.clone()), Turn::First(_)));
        (self.outcome(position.clone()) == wanted).then(|| self.best_move(position))?
    }

    /// The position after each [`best_move`](Self::best_move), to the end of the game.
    ///
    /// ```
    /// use minimax::Turn;
    /// let rules = |n| if n < 4 { Turn::First([2 * n, 2 * n + 1]) } else { Turn::End(n) };
    /// assert_eq!(minimax::alpha_beta(rules).best_line(1), [3, 7]);
    /// ```
    pub fn best_line(&mut self, position: P) -> Vec<P> {
        self.exact_line(position, usize::MAX)
    }

    /// Looks `depth` moves ahead, or fewer if that settles the value. Where the game goes on,
    /// `evaluate` guesses the payoff for the first player. Play may return to a position.
    /// The table is emptied first, because the last search may have had another evaluation.
    ///
    /// ```
    /// let mut game = minimax::alpha_beta(|n: i32| minimax::Turn::First([n + 3, 2 * n]));
    /// assert_eq!(game.to_depth(1, 3, |&n| n).line, [4, 8, 16]);
    /// ```
    pub fn to_depth(
        &mut self,
        position: P,
        depth: usize,
        evaluate: impl Fn(&P) -> V,
    ) -> Estimate<P, V> {
        self.deepen(position, depth, None, &evaluate)
    }

    /// The deepest [`to_depth`](Self::to_depth) that finishes within `limit`. The search of depth 1
    /// is always finished, so that there is a move to play.
    ///
    /// ```
    /// let mut game = minimax::alpha_beta(|n: i64| minimax::Turn::First([n - 1, n + 1]));
    /// let found = game.for_time(0, std::time::Duration::from_millis(2), |&n| n);
    /// assert_eq!((found.line[0], found.value), (1, found.depth as i64));
    /// ```
    pub fn for_time(
        &mut self,
        position: P,
        limit: Duration,
        evaluate: impl Fn(&P) -> V,
    ) -> Estimate<P, V> {
        self.deepen(position, usize::MAX, Some(Clock { start: Instant::now(), limit }), &evaluate)
    }

    /// How often all searches so far have applied the rules.
    ///
    /// ```
    /// let mut game = minimax::alpha_beta(|n: i32| minimax::Turn::First([n + 1]));
    /// game.to_depth(0, 5, |&n| n);
    /// assert!(game.nodes() > 5);
    /// ```
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn exact_line(&mut self, position: P, moves: usize) -> Vec<P> {
        let value = self.value(position.clone());
        Search::new(self, None).line(&position, UNLIMITED, value, moves).expect("there is no clock")
    }

    fn deepen(
        &mut self,
        position: P,
        last: usize,
        clock: Option<Clock>,
        evaluate: &dyn Fn(&P) -> V,
    ) -> Estimate<P, V> {
        self.table.clear();
        let last = last.min(UNLIMITED as usize - 1) as u32;
        let mut round = |depth, step, clock| {
            let mut search = Search::new(self, Some(Horizon { evaluate, step, clock }));
            let value = search.value(&position, depth)?;
            let is_exact = !search.has_guessed();
            let line = search.line(&position, depth, value, depth as usize)?;
            Some(Estimate { value, line, depth: depth as usize, is_exact })
        };
        let mut depth = last.min(1);
        let mut found = round(depth, 1, None).expect("there is no clock");
        while depth < last && !found.is_exact {
            // Steps of 1 throughout would take quadratic time on a long, narrow game.
            let step = (1 + depth / 32 * 8).min(last - depth);
            depth += step;
            let Some(deeper) = round(depth, step, clock) else { break };
            found = deeper;
        }
        found
    }
}
