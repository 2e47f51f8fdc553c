//! Scores on weighted moves, by Dijkstra's algorithm from the ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use graph::Graph;

use super::{as_move, check_count, check_edge, check_vertex, NO_MOVE};

/// Who is to move in the game of [`scores`].
///
/// ```
/// use retrograde::Player::{Maximiser, Minimiser};
/// let game = retrograde::scores(2, &[(0, 1, 3), (0, 1, 8)]);
/// assert_eq!([game.score(0, Minimiser), game.score(0, Maximiser)], [Some(3), Some(8)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants the game to end, with the least score.
    Minimiser,
    /// Wants endless play or, failing that, the greatest score.
    Maximiser,
}

/// The players take turns to move a token along a directed edge `(from, to, weight)`, until there is
/// none. The score is the sum of the weights crossed. Endless play scores infinity, even on edges
/// of weight 0. O((n + edges) log(n + edges)).
///
/// # Panics
///
/// If an edge has a vertex outside `0..n`.
///
/// ```
/// use retrograde::Player::{Maximiser, Minimiser};
/// let game = retrograde::scores(3, &[(0, 1, 1), (1, 0, 1), (0, 2, 5)]);
/// assert_eq!([game.score(0, Minimiser), game.score(0, Maximiser)], [Some(5), None]);
/// ```
#[track_caller]
pub fn scores(n: usize, edges: &[(usize, usize, u64)]) -> Scores {
    check_count(n.saturating_mul(2));
    // The position `2 * v` is the minimiser's turn at `v`, and `2 * v + 1` the maximiser's.
    let reversed = edges.iter().flat_map(|&(from, to, weight)| {
        check_edge(n, from, to);
        [(2 * to + 1, 2 * from, weight), (2 * to, 2 * from + 1, weight)]
    });
    let (sources, degrees) = Graph::with_in_degrees(2 * n, reversed);
    Scores::solve(&sources, degrees, |_| Some(0), |position| position % 2 == 1)
}

/// The solution that [`scores`] returns. Its methods panic on a vertex outside the graph.
///
/// ```
/// let game: retrograde::Scores = retrograde::scores(1, &[]);
/// assert_eq!(game.score(0, retrograde::Player::Maximiser), Some(0));
/// ```
#[derive(Clone, Debug)]
pub struct Scores(Vec<Best>);

/// The best move found so far from a position.
#[derive(Clone, Copy, Debug)]
struct Best {
    /// Saturates, as a line that is too costly to count may never be asked for.
    score: u64,
    next: u32,
    /// The score is final, and finite.
    settled: bool,
}

impl Scores {
    /// `end` is the score of a position without moves, with `None` for infinity.
    pub(super) fn solve(
        sources: &Graph<u64>,
        mut open_moves: Vec<u32>,
        end: impl Fn(usize) -> Option<u64>,
        maximises: impl Fn(usize) -> bool,
    ) -> Self {
        let n = sources.vertex_count();
        let mut best = vec![Best { score: 0, next: NO_MOVE, settled: false }; n];
        let mut heap: BinaryHeap<_> = (0..n)
            .filter(|&v| open_moves[v] == 0)
            .filter_map(|v| Some(Reverse((end(v)?, v))))
            .collect();
        while let Some(Reverse((score, v))) = heap.pop() {
            if best[v].settled {
                continue;
            }
            best[v] = Best { score, settled: true, ..best[v] };
            for (u, &weight) in sources.arcs(v) {
                let (offer, held) = (score.saturating_add(weight), &mut best[u]);
                // A tie keeps the move that settled first, so best play never circles on weight 0.
                let better = if maximises(u) { offer > held.score } else { offer < held.score };
                let taken = better || held.next == NO_MOVE;
                if taken {
                    (held.score, held.next) = (offer, v as u32);
                }
                open_moves[u] -= 1;
                let ready = if maximises(u) { open_moves[u] == 0 } else { taken };
                if ready {
                    heap.push(Reverse((held.score, u)));
                }
            }
        }
        for v in 0..n {
            for u in sources.neighbours(v) {
                if !best[v].settled && !best[u].settled {
                    best[u].next = v as u32;
                }
            }
        }
        Self(best)
    }

    /// The score when `player` moves first from `v`, or `None` if play never ends.
    ///
    /// # Panics
    ///
    /// If the score is finite and at least `u64::MAX`.
    ///
    /// ```
    /// let game = retrograde::scores(3, &[(0, 1, 2), (1, 2, 3), (1, 2, 4)]);
    /// assert_eq!(game.score(0, retrograde::Player::Minimiser), Some(2 + 4));
    /// ```
    #[inline]
    #[track_caller]
    pub fn score(&self, v: usize, player: Player) -> Option<u64> {
        self.score_at(self.position(v, player))
    }

    /// The [`score`](Self::score), under the name that all solvers share.
    ///
    /// ```
    /// let game = retrograde::scores(2, &[(0, 1, 7)]);
    /// assert_eq!(game.value(0, retrograde::Player::Minimiser), Some(7));
    /// ```
    #[track_caller]
    pub fn value(&self, v: usize, player: Player) -> Option<u64> {
        self.score(v, player)
    }

    /// Where `player` moves from `v`, or `None` if there is no move. Of several edges to that vertex,
    /// the minimiser takes the lightest and the maximiser the heaviest. Where the score is finite,
    /// the minimiser's moves end the game against any reply.
    ///
    /// # Panics
    ///
    /// As [`score`](Self::score) does.
    ///
    /// ```
    /// let game = retrograde::scores(3, &[(0, 1, 2), (0, 2, 3)]);
    /// assert_eq!(game.best_move(0, retrograde::Player::Maximiser), Some(2));
    /// ```
    #[inline]
    #[track_caller]
    pub fn best_move(&self, v: usize, player: Player) -> Option<usize> {
        self.move_at(self.position(v, player)).map(|next| next / 2)
    }

    #[track_caller]
    pub(super) fn score_at(&self, position: usize) -> Option<u64> {
        let best = self.exact(position);
        best.settled.then_some(best.score)
    }

    #[track_caller]
    pub(super) fn move_at(&self, position: usize) -> Option<usize> {
        as_move(self.exact(position).next)
    }

    #[track_caller]
    fn exact(&self, position: usize) -> Best {
        let best = self.0[position];
        assert!(!best.settled || best.score < u64::MAX, "retrograde: the score overflows u64");
        best
    }

    #[track_caller]
    fn position(&self, v: usize, player: Player) -> usize {
        check_vertex(self.0.len() / 2, v);
        2 * v + usize::from(player == Player::Maximiser)
    }
}
