//! Win, lose or draw, by a breadth-first search from the ends.

use std::hint::black_box;
use std::sync::OnceLock;

use game_outcome::Outcome;
use graph::Graph;

use super::{as_move, check_count, check_edge, check_vertex, NO_MOVE};

/// The players take turns to move a token along a directed edge. Who cannot move loses, and endless
/// play is a draw. O(n + edges).
///
/// # Panics
///
/// If an edge has a vertex outside `0..n`.
///
/// ```
/// let game = retrograde::outcomes(2, &[(0, 0), (0, 1)]);
/// assert!(game.outcome(0).is_win());
/// ```
#[track_caller]
pub fn outcomes(n: usize, edges: &[(usize, usize)]) -> Outcomes {
    check_count(n);
    let reversed = edges.iter().map(move |&(from, to)| {
        check_edge(n, from, to);
        (to, from, ())
    });
    let (sources, degrees) = Graph::with_in_degrees(n, reversed);
    Outcomes::alternating(sources, degrees)
}

/// The solution that [`outcomes`] returns. Its methods panic on a vertex outside the graph.
///
/// ```
/// let game: retrograde::Outcomes = retrograde::outcomes(1, &[(0, 0)]);
/// assert_eq!(game.outcome(0), retrograde::Outcome::Draw);
/// ```
#[derive(Clone, Debug)]
pub struct Outcomes {
    /// The moves, reversed.
    sources: Graph,
    /// The rank of each position and, unless that is `DRAWN`, its best move.
    verdicts: Vec<[u32; 2]>,
    drawing_moves: OnceLock<Vec<u32>>,
}

/// The rank of a draw. Any other rank is `LOST` or `WON`, plus `PER_MOVE` for each move to the end.
const DRAWN: u32 = 0;
const LOST: u32 = 2;
const WON: u32 = 3;
const PER_MOVE: u32 = 2;

/// How many positions have their sources fetched together, so that the cache misses overlap.
const BATCH: usize = 64;

#[inline]
fn is_won(rank: u32) -> bool {
    rank % 2 == 1
}

impl Outcomes {
    /// Outcomes are those of the player to move.
    pub(super) fn alternating(sources: Graph, degrees: Vec<u32>) -> Self {
        Self::solve(sources, degrees, |_| Outcome::Lose, |_, won| won, |rank| rank ^ (LOST ^ WON))
    }

    /// `end` gives the outcome of a position without moves. `turn_back` converts a position's rank
    /// to the point of view of the position that moves to it. `suits(position, won)` tells whether
    /// the player at `position` wants that result, and so takes the move without waiting for the
    /// others.
    pub(super) fn solve(
        sources: Graph,
        mut open_moves: Vec<u32>,
        end: impl Fn(usize) -> Outcome,
        suits: impl Fn(usize, bool) -> bool,
        turn_back: impl Fn(u32) -> u32,
    ) -> Self {
        let n = sources.vertex_count();
        let mut verdicts = vec![[DRAWN; 2]; n];
        // Entries are `[position, rank, move]`. One more than `n` leaves room to write past the tail.
        let mut queue = vec![[0; 3]; n + 1];
        let (mut head, mut tail) = (0, 0);
        for v in (0..n).filter(|&v| open_moves[v] == 0 && end(v) != Outcome::Draw) {
            queue[tail] = [v as u32, if end(v).is_win() { WON } else { LOST }, NO_MOVE];
            tail += 1;
        }
        // The queue is in order of length. A winner is decided by the first good move, and so takes
        // the shortest way; a loser is decided by the last move, and so takes the longest.
        while head < tail {
            // Reusing the front of the queue is cheaper than touching new pages.
            if head / 4 > BATCH.max(tail - head) {
                queue.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
            }
            let batch = head..tail.min(head + BATCH);
            head = batch.end;
            for &[v, ..] in &queue[batch.start + 1..batch.end] {
                black_box(sources.neighbours(v as usize).next());
            }
            for at in batch {
                let [v, rank, next] = queue[at];
                verdicts[v as usize] = [rank, next];
                let rank = turn_back(rank) + PER_MOVE;
                for u in sources.neighbours(v as usize) {
                    // No branch depends on `open`, which is slow to load and hard to predict.
                    let open = open_moves[u];
                    let left = if suits(u, is_won(rank)) { 0 } else { open.saturating_sub(1) };
                    open_moves[u] = left;
                    queue[tail] = [u as u32, rank, v];
                    tail += usize::from((open != 0) & (left == 0));
                }
            }
        }
        Self { sources, verdicts, drawing_moves: OnceLock::new() }
    }

    /// The outcome for the player to move from `v`.
    ///
    /// ```
    /// assert_eq!(retrograde::outcomes(1, &[]).outcome(0), retrograde::Outcome::Lose);
    /// ```
    #[inline]
    #[track_caller]
    pub fn outcome(&self, v: usize) -> Outcome {
        match self.verdict(v) {
            [DRAWN, _] => Outcome::Draw,
            [rank, _] => Outcome::win_if(is_won(rank)),
        }
    }

    /// The number of moves left if the winner hurries and the loser delays, or `None` for a draw.
    ///
    /// ```
    /// let game = retrograde::outcomes(4, &[(0, 1), (1, 2), (2, 3), (0, 3)]);
    /// assert_eq!([0, 1, 2, 3].map(|v| game.length(v)), [1, 2, 1, 0].map(Some));
    /// ```
    #[inline]
    #[track_caller]
    pub fn length(&self, v: usize) -> Option<usize> {
        let [rank, _] = self.verdict(v);
        rank.checked_sub(LOST).map(|above| (above / PER_MOVE) as usize)
    }

    /// Where to move for the fastest win, a draw or the slowest loss. `None` if there is no move.
    ///
    /// The first call for a drawn position takes O(n + edges), and any other O(1).
    ///
    /// ```
    /// let game = retrograde::outcomes(4, &[(0, 1), (1, 2), (2, 3), (0, 3)]);
    /// assert_eq!([game.best_move(0), game.best_move(3)], [Some(3), None]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn best_move(&self, v: usize) -> Option<usize> {
        as_move(match self.verdict(v) {
            [DRAWN, _] => self.drawing_move(v),
            [_, next] => next,
        })
    }

    /// The [`best_move`](Self::best_move), if the player to move wins. O(1).
    ///
    /// ```
    /// let game = retrograde::outcomes(3, &[(0, 1), (1, 2)]);
    /// assert_eq!([game.winning_move(0), game.winning_move(1)], [None, Some(2)]);
    /// ```
    #[track_caller]
    pub fn winning_move(&self, v: usize) -> Option<usize> {
        let [rank, next] = self.verdict(v);
        as_move(next).filter(|_| is_won(rank))
    }

    fn drawing_move(&self, v: usize) -> u32 {
        self.drawing_moves.get_or_init(|| self.moves_to_draws())[v]
    }

    fn moves_to_draws(&self) -> Vec<u32> {
        let mut moves = vec![NO_MOVE; self.verdicts.len()];
        for v in (0..self.verdicts.len()).filter(|&v| self.verdicts[v][0] == DRAWN) {
            self.sources.neighbours(v).for_each(|u| moves[u] = v as u32);
        }
        moves
    }

    #[inline]
    #[track_caller]
    fn verdict(&self, v: usize) -> [u32; 2] {
        check_vertex(self.verdicts.len(), v);
        self.verdicts[v]
    }
}
