//! The token game: a move slides a token along an edge, to a vertex where it has never been.
//!
//! On a bipartite graph, such as a grid, the first player wins exactly when every maximum matching
//! covers the start.
//!
//! ```
//! let path = nim::token::Game::new(3, &[(0, 1), (1, 2)]);
//! assert_eq!([0, 1, 2].map(|start| path.outcome(start).is_win()), [false, true, false]);
//! ```

use super::{matching, Outcome};

/// The game on one graph, solved for every start. Its methods take O(1) time, and panic on a vertex
/// out of range. For a game under way, leave out the edges of the vertices that the token has left.
///
/// ```
/// assert_eq!(nim::token::Game::new(2, &[(0, 1)]).winning_move(1), Some(0));
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    partners: Vec<Option<usize>>,
    /// Whether every maximum matching covers the vertex.
    essential: Vec<bool>,
}

impl Game {
    /// Solves the game on the undirected `edges`, in O((n + edges) √n) time with no recursion.
    ///
    /// # Panics
    ///
    /// If the graph is not bipartite, or an edge has a vertex outside `0..n`.
    ///
    /// ```
    /// assert_eq!(nim::token::Game::new(1, &[]).outcome(0), nim::Outcome::Lose);
    /// ```
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)]) -> Self {
        let mut graph = vec![Vec::new(); n];
        for &(u, v) in edges {
            assert!(u < n && v < n, "nim: the edge ({u}, {v}) has a vertex outside 0..{n}");
            graph[u].push(v);
            graph[v].push(u);
        }
        let partners = matching::maximum(&graph);
        let free: Vec<_> = (0..n).filter(|&v| partners[v].is_none()).collect();
        // Swapping along an even alternating path from a free vertex frees its other end.
        let depths = matching::alternating_depths(&graph, &partners, &free);
        Self { partners, essential: depths.iter().map(Option::is_none).collect() }
    }

    /// The outcome for the player to move, with the token at `start`.
    ///
    /// ```
    /// assert!(nim::token::Game::new(2, &[(0, 1)]).outcome(0).is_win());
    /// ```
    #[track_caller]
    pub fn outcome(&self, start: usize) -> Outcome {
        Outcome::win_if(self.winning_move(start).is_some())
    }

    /// The vertex to which a winning move from `start` leads, or `None` if the game is lost.
    ///
    /// ```
    /// assert_eq!(nim::token::Game::new(4, &[(0, 1), (1, 2), (2, 3)]).winning_move(2), Some(3));
    /// ```
    #[track_caller]
    pub fn winning_move(&self, start: usize) -> Option<usize> {
        self.partner(start).filter(|_| self.essential[start])
    }

    /// The partner of `v` in one maximum matching. From a winning start, the first player wins by
    /// always moving to the partner of the token's vertex.
    ///
    /// ```
    /// let game = nim::token::Game::new(3, &[(0, 2)]);
    /// assert_eq!([0, 1, 2].map(|v| game.partner(v)), [Some(2), None, Some(0)]);
    /// ```
    #[track_caller]
    pub fn partner(&self, v: usize) -> Option<usize> {
        let n = self.partners.len();
        assert!(v < n, "nim: the vertex {v} is outside 0..{n}");
        self.partners[v]
    }
}
