//! The token game: a move slides a token along an edge, to a vertex where it has never been.
//!
//! On a bipartite graph, such as a grid, the first player wins exactly when every maximum matching
//! covers the start.
//!
//! ```
//! let path = nim::token::Game::new(3, &[(0, 1), (1, 2)]);
//! assert_eq!([0, 1, 2].map(|start| path.outcome(start).is_win()), [false, true, false]);
//! ```

use matching::Matching;

use super::Outcome;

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
    /// Solves the game on the undirected `edges`, in the time of one [`Matching`].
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
        let sides = sides(n, edges);
        // Each vertex is on both sides, which gives the graph and its mirror image. The one tells a
        // vertex's partner, and together they have every vertex on the right.
        let arcs = Vec::from_iter(edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]));
        let matching = Matching::new(n, n, &arcs);
        let partner = |v: usize| if sides[v] { matching.right_of(v) } else { matching.left_of(v) };
        let mut essential = vec![false; n];
        matching.vertex_cover().1.into_iter().for_each(|v| essential[v] = true);
        Self { partners: (0..n).map(partner).collect(), essential }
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

/// The side of each vertex. Unlike `toposort::two_colouring`, it names an edge that is at fault.
#[track_caller]
fn sides(n: usize, edges: &[(usize, usize)]) -> Vec<bool> {
    let mut graph = vec![Vec::new(); n];
    for &(u, v) in edges {
        assert!(u < n && v < n, "nim: the edge ({u}, {v}) has a vertex outside 0..{n}");
        graph[u].push(v);
        graph[v].push(u);
    }
    let (mut sides, mut stack) = (vec![None; n], Vec::new());
    for root in 0..n {
        if sides[root].is_none() {
            sides[root] = Some(true);
            stack.push((root, true));
        }
        while let Some((u, side)) = stack.pop() {
            for &v in &graph[u] {
                match sides[v].replace(!side) {
                    None => stack.push((v, !side)),
                    Some(old) => {
                        assert!(old != side, "nim: the edge ({u}, {v}) is on an odd cycle")
                    }
                }
            }
        }
    }
    sides.into_iter().flatten().collect()
}
