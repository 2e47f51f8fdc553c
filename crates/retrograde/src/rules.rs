//! Games given by rules, which are turned into graphs by numbering the positions reached.

use game_outcome::Outcome;
use game_rules::Turn;
use graph::Graph;
use memo::{Cache, States};

use super::{check_count, Outcomes, Scores};

/// A game in which the players alternate, who cannot move loses, and endless play is a draw.
/// `moves` lists the positions that one move leads to. Linear in the positions and moves reached.
///
/// ```
/// // Halve an even number. From an odd one, take 1 or add 1. There is no move from 0.
/// let mut game = retrograde::impartial(retrograde::Hashed, [6], |n: u64| match n {
///     0 => vec![],
///     _ if n % 2 == 0 => vec![n / 2],
///     _ => vec![n - 1, n + 1],
/// });
/// assert_eq!((game.outcome(6), game.length(6)), (retrograde::Outcome::Lose, Some(4)));
/// ```
#[track_caller]
pub fn impartial<S, P, M>(
    positions: S,
    starts: impl IntoIterator<Item = P>,
    mut moves: impl FnMut(P) -> M,
) -> Explored<S, P, Outcomes>
where
    S: States<P>,
    P: Clone,
    M: IntoIterator<Item = P>,
{
    let mut numbering = Numbering::new(positions, starts);
    let rules = |from| Turn::<_, ()>::First(moves(from));
    let (sources, degrees, _) = numbering.explore(rules, |next| (next, ()));
    Explored { numbering, solution: Outcomes::alternating(sources, degrees), turns: Vec::new() }
}

/// A game whose players need not alternate, nor have the same moves. Outcomes are the first
/// player's, whoever is to move. Who has the turn and no move loses, and endless play is a draw.
/// Linear in the positions and moves reached.
///
/// ```
/// use retrograde::{Outcome, Turn};
/// // A cat chases a mouse along a corridor of 5 cells. Each may step or stay.
/// let steps = |at: usize| [at.saturating_sub(1), at, (at + 1).min(4)];
/// let mut game = retrograde::by_turns([5, 5, 2], [[0, 2, 0]], |[cat, mouse, turn]| match turn {
///     _ if cat == mouse => Turn::End(Outcome::Win),
///     0 => Turn::First(steps(cat).map(|cat| [cat, mouse, 1])),
///     _ => Turn::Second(steps(mouse).map(|mouse| [cat, mouse, 0])),
/// });
/// assert_eq!((game.outcome([0, 2, 0]), game.length([0, 2, 0])), (Outcome::Win, Some(7)));
/// ```
#[track_caller]
pub fn by_turns<S, P, M>(
    positions: S,
    starts: impl IntoIterator<Item = P>,
    rules: impl FnMut(P) -> Turn<M, Outcome>,
) -> Explored<S, P, Outcomes>
where
    S: States<P>,
    P: Clone,
    M: IntoIterator<Item = P>,
{
    let mut numbering = Numbering::new(positions, starts);
    let (sources, degrees, turns) = numbering.explore(rules, |next| (next, ()));
    let end = |v: usize| match turns[v] {
        Turn::First(()) => Outcome::Lose,
        Turn::Second(()) => Outcome::Win,
        Turn::End(outcome) => outcome,
    };
    let suits = |v: usize, won| won == (turns[v] == Turn::First(()));
    Explored {
        numbering,
        solution: Outcomes::solve(sources, degrees, end, suits, |rank| rank),
        turns,
    }
}

/// A game whose moves are pairs of the next position and a weight. The score is the sum of the
/// weights and the payoff at the end, or infinity if play is endless. The first player wants it
/// high and the second low. Who has the turn and no move gets the worst payoff: 0 for the first
/// player and infinity for the second. O(m log m) for the m positions and moves reached.
///
/// ```
/// use retrograde::Turn;
/// // The second player may go back for nothing, but has to pay in the end.
/// let mut game = retrograde::weighted(3, [0], |position| match position {
///     0 => Turn::First([(1, 1), (2, 4)]),
///     1 => Turn::Second([(0, 0), (2, 5)]),
///     _ => Turn::End(10),
/// });
/// assert_eq!(game.score(0), Some(1 + 5 + 10));
/// ```
#[track_caller]
pub fn weighted<S, P, M>(
    positions: S,
    starts: impl IntoIterator<Item = P>,
    rules: impl FnMut(P) -> Turn<M, u64>,
) -> Explored<S, P, Scores>
where
    S: States<P>,
    P: Clone,
    M: IntoIterator<Item = (P, u64)>,
{
    let mut numbering = Numbering::new(positions, starts);
    let (sources, degrees, turns) = numbering.explore(rules, |pair| pair);
    let end = |v: usize| match turns[v] {
        Turn::First(()) => Some(0),
        Turn::Second(()) => None,
        Turn::End(payoff) => Some(payoff),
    };
    let maximises = |v: usize| turns[v] == Turn::First(());
    Explored {
        numbering,
        solution: Scores::solve(&sources, degrees, end, maximises),
        turns: Vec::new(),
    }
}

/// The solution of a game from its rules: [`Outcomes`] or [`Scores`], looked up by position.
/// Its methods panic on a position that play cannot reach from a start.
///
/// ```
/// let mut game = retrograde::impartial(9, 0..9, |n| n.checked_sub(1));
/// assert_eq!((0..9).filter(|&n| game.outcome(n).is_win()).count(), 4);
/// ```
pub struct Explored<S: States<P>, P, T> {
    numbering: Numbering<S, P>,
    solution: T,
    /// Empty except in `by_turns`, where an outcome need not be that of the player to move.
    turns: Vec<Turn<(), Outcome>>,
}

impl<S: States<P>, P: Clone> Explored<S, P, Outcomes> {
    /// The outcome for the player to move in [`impartial`], and for the first player in [`by_turns`].
    ///
    /// ```
    /// let mut game = retrograde::impartial(3, [0], |n| [(n + 1) % 3]);
    /// assert_eq!(game.outcome(2), retrograde::Outcome::Draw);
    /// ```
    #[track_caller]
    pub fn outcome(&mut self, position: P) -> Outcome {
        self.solution.outcome(self.numbering.find(position))
    }

    /// The [`outcome`](Self::outcome), which is the payoff of these games.
    ///
    /// ```
    /// assert!(retrograde::impartial(9, [8], |n| 0..n).value(8).is_win());
    /// ```
    #[track_caller]
    pub fn value(&mut self, position: P) -> Outcome {
        self.outcome(position)
    }

    /// The number of moves left if the winner hurries and the loser delays, or `None` for a draw.
    ///
    /// ```
    /// assert_eq!(retrograde::impartial(9, [8], |n| n.checked_sub(2)).length(8), Some(4));
    /// ```
    #[track_caller]
    pub fn length(&mut self, position: P) -> Option<usize> {
        self.solution.length(self.numbering.find(position))
    }

    /// Where to move for the fastest win, a draw or the slowest loss. `None` if there is no move.
    ///
    /// ```
    /// assert_eq!(retrograde::impartial(9, [8], |n| 0..n).best_move(8), Some(0));
    /// ```
    #[track_caller]
    pub fn best_move(&mut self, position: P) -> Option<P> {
        let next = self.solution.best_move(self.numbering.find(position))?;
        Some(self.numbering.positions[next].clone())
    }

    /// The [`best_move`](Self::best_move), if the player to move wins, whichever that is.
    ///
    /// ```
    /// let mut game = retrograde::impartial(9, [8], |n| n.checked_sub(1));
    /// assert_eq!([game.winning_move(7), game.winning_move(8)], [Some(6), None]);
    /// ```
    #[track_caller]
    pub fn winning_move(&mut self, position: P) -> Option<P> {
        let v = self.numbering.find(position.clone());
        let wanted = Outcome::win_if(self.turns.get(v) != Some(&Turn::Second(())));
        (self.solution.outcome(v) == wanted).then(|| self.best_move(position))?
    }
}

impl<S: States<P>, P: Clone> Explored<S, P, Scores> {
    /// The score from `position` on, or `None` for infinity. Panics as [`Scores::score`] does.
    ///
    /// ```
    /// let mut game = retrograde::weighted(1, [0], |_| retrograde::Turn::Second([(0, 0)]));
    /// assert_eq!(game.score(0), None);
    /// ```
    #[track_caller]
    pub fn score(&mut self, position: P) -> Option<u64> {
        self.solution.score_at(self.numbering.find(position))
    }

    /// The [`score`](Self::score), under the name that all solvers share.
    ///
    /// ```
    /// let rules = |n| retrograde::Turn::First((0..n).map(|next| (next, 1)));
    /// assert_eq!(retrograde::weighted(4, [3], rules).value(3), Some(3));
    /// ```
    #[track_caller]
    pub fn value(&mut self, position: P) -> Option<u64> {
        self.score(position)
    }

    /// The position after a best move, as in [`Scores::best_move`].
    ///
    /// ```
    /// let rules = |n| retrograde::Turn::First((0..n).map(|next| (next, 1)));
    /// assert_eq!(retrograde::weighted(4, [3], rules).best_move(3), Some(2));
    /// ```
    #[track_caller]
    pub fn best_move(&mut self, position: P) -> Option<P> {
        let next = self.solution.move_at(self.numbering.find(position))?;
        Some(self.numbering.positions[next].clone())
    }
}

/// The positions reached, numbered in the order in which they were met.
struct Numbering<S: States<P>, P> {
    numbers: Cache<S, P, u32>,
    positions: Vec<P>,
}

impl<S: States<P>, P: Clone> Numbering<S, P> {
    #[track_caller]
    fn new(states: S, starts: impl IntoIterator<Item = P>) -> Self {
        let mut numbering = Self { numbers: Cache::new(states), positions: Vec::new() };
        for start in starts {
            numbering.insert(start);
        }
        numbering
    }

    /// The number of `position`, which is `positions.len()` if it is not among them.
    #[inline]
    fn number(&mut self, position: P) -> usize {
        let unused = self.positions.len() as u32;
        self.numbers.get(position, &|_, _| unused) as usize
    }

    #[inline]
    fn insert(&mut self, position: P) -> u32 {
        let number = self.number(position.clone());
        if number == self.positions.len() {
            check_count(number + 1);
            self.positions.push(position);
        }
        number as u32
    }

    #[track_caller]
    fn find(&mut self, position: P) -> usize {
        let number = self.number(position);
        assert!(number < self.positions.len(), "retrograde: no start leads to this position");
        number
    }

    /// Follows the rules to every position. Returns the moves reversed, and for each position how
    /// many it has and whose turn it is. `split` parts a move into its position and its weight.
    fn explore<M: IntoIterator, V, W: Copy + Default>(
        &mut self,
        mut rules: impl FnMut(P) -> Turn<M, V>,
        split: impl Fn(M::Item) -> (P, W),
    ) -> (Graph<W>, Vec<u32>, Vec<Turn<(), V>>) {
        let (mut arcs, mut turns) = (Vec::new(), Vec::new());
        while let Some(position) = self.positions.get(turns.len()) {
            let from = turns.len() as u32;
            let (turn, moves) = match rules(position.clone()) {
                Turn::First(moves) => (Turn::First(()), Some(moves)),
                Turn::Second(moves) => (Turn::Second(()), Some(moves)),
                Turn::End(payoff) => (Turn::End(payoff), None),
            };
            turns.push(turn);
            let Some(moves) = moves else { continue };
            for (next, weight) in moves.into_iter().map(&split) {
                arcs.push((from, self.insert(next), weight));
            }
        }
        let reversed = arcs.iter().map(|&(from, to, weight)| (to as usize, from as usize, weight));
        let (sources, degrees) = Graph::with_in_degrees(turns.len(), reversed);
        (sources, degrees, turns)
    }
}
