//! Green Hackenbush: a move cuts an edge, and all that no longer reaches the ground falls.
//!
//! A bridge with a game worth `g` on top is worth `g + 1` (the colon principle), and an edge on a
//! cycle is worth 1, as if its ends were one vertex (the fusion principle).

use game_outcome::Outcome;
use graph::Tree;

use super::stalks::Stalks;

/// Green Hackenbush on a tree: a move cuts an edge and discards the part without the root.
/// It takes O(n) time, and so does finding a cut.
///
/// ```
/// let game = grundy::hackenbush_tree(&graph::Tree::new(4, &[(0, 1), (0, 2), (2, 3)]));
/// assert_eq!((game.number(), game.winning_cut()), (3, Some(2)));
/// ```
pub fn hackenbush_tree(tree: &Tree) -> Hackenbush {
    let branches = tree.bottom_up().rev().filter_map(|(child, parent)| {
        tree.parent_edge(child).map(|edge| Branch { child, parent, edge })
    });
    let numbers = vec![0; tree.vertex_count()];
    Hackenbush::new(tree.root(), branches.collect(), numbers, Vec::new(), Vec::new())
}

/// Green Hackenbush on a graph whose vertices `ground` touch the ground, in O(n + m) time for m
/// edges. Finding a cut takes O(n + m log m). Loops and repeated edges count; edges that do not
/// reach the ground have fallen already.
///
/// # Panics
///
/// If a vertex is outside `0..n`.
///
/// ```
/// // A triangle on a stalk.
/// let game = grundy::hackenbush(4, &[(0, 1), (1, 2), (2, 3), (3, 1)], &[0]);
/// assert_eq!((game.number(), game.winning_cut()), (2, Some(0)));
/// ```
#[track_caller]
pub fn hackenbush(n: usize, edges: &[(usize, usize)], ground: &[usize]) -> Hackenbush {
    for &v in ground.iter().chain(edges.iter().flat_map(|(u, v)| [u, v])) {
        assert!(v < n, "grundy: the vertex {v} is outside 0..{n}");
    }
    let (root, mut merged) = (n, Vec::from_iter(0..n));
    ground.iter().for_each(|&v| merged[v] = root);
    let mut arcs = vec![Vec::new(); n + 1];
    for (edge, &(u, v)) in (0u32..).zip(edges) {
        arcs[merged[u]].push((merged[v], edge));
        arcs[merged[v]].push((merged[u], edge));
    }

    let (mut branches, mut chords) = (Vec::new(), Vec::new());
    let (mut numbers, mut covers) = (vec![0; n + 1], vec![Cover::NONE; n + 1]);
    let (mut depths, mut seen) = (vec![None; n + 1], vec![false; edges.len()]);
    depths[root] = Some(0);
    let mut path = vec![(root, arcs[root].iter())];
    while let Some((v, untried)) = path.last_mut() {
        let v = *v;
        let Some(&(to, edge)) = untried.find(|arc| !seen[arc.1 as usize]) else {
            path.pop();
            continue;
        };
        seen[edge as usize] = true;
        // A depth-first search meets a chord first at the end that is further from the root.
        if let Some(depth) = depths[to] {
            chords.push((v, edge as usize));
            numbers[v] ^= 1;
            covers[v].add(Cover { lowest: (depth, edge), count: 1, depths: depth.into() });
            covers[to].add(Cover { count: -1, depths: -i64::from(depth), ..Cover::NONE });
        } else {
            depths[to] = Some(path.len() as u32);
            branches.push(Branch { child: to, parent: v, edge: edge as usize });
            path.push((to, arcs[to].iter()));
        }
    }
    for branch in branches.iter().rev() {
        let cover = covers[branch.child];
        covers[branch.parent].add(cover);
    }
    Hackenbush::new(root, branches, numbers, chords, covers)
}

/// An edge of the depth-first tree. The other edges are chords.
#[derive(Clone, Copy, Debug)]
struct Branch {
    child: usize,
    parent: usize,
    edge: usize,
}

/// A summary of the chords whose cycles pass through a branch. Equal summaries mean the same
/// chords: branches that share `lowest` lie on one path, and going down that path a chord can only
/// be replaced by one that ends deeper, which changes `depths`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cover {
    /// The least pair of the depth at which a chord ends and its index.
    lowest: (u32, u32),
    count: i64,
    /// The sum of the depths at which the chords end.
    depths: i64,
}

impl Cover {
    const NONE: Self = Self { lowest: (u32::MAX, u32::MAX), count: 0, depths: 0 };

    fn add(&mut self, other: Self) {
        self.lowest = self.lowest.min(other.lowest);
        self.count += other.count;
        self.depths += other.depths;
    }
}

/// The solved game that [`hackenbush_tree`] and [`hackenbush`] return.
#[derive(Clone, Debug)]
pub struct Hackenbush {
    root: usize,
    /// Each comes before those that grow from it.
    branches: Vec<Branch>,
    /// The worth of each subtree and of the chords that start in it, with all cycles fused.
    numbers: Vec<usize>,
    /// Pairs of the deeper end and the edge.
    chords: Vec<(usize, usize)>,
    /// For the branch into each vertex. A tree has none.
    covers: Vec<Cover>,
}

impl Hackenbush {
    /// `numbers` counts only the chords so far.
    fn new(
        root: usize,
        branches: Vec<Branch>,
        numbers: Vec<usize>,
        chords: Vec<(usize, usize)>,
        covers: Vec<Cover>,
    ) -> Self {
        let mut game = Self { root, branches, numbers, chords, covers };
        for branch in game.branches.iter().rev() {
            let above = game.numbers[branch.child];
            let worth = if game.is_bridge(branch) { above + 1 } else { above ^ 1 };
            game.numbers[branch.parent] ^= worth;
        }
        game
    }

    /// The Grundy number.
    ///
    /// ```
    /// assert_eq!(grundy::hackenbush(3, &[(0, 1), (1, 2)], &[0]).number(), 2);
    /// ```
    pub fn number(&self) -> usize {
        self.numbers[self.root]
    }

    /// `Win` or `Lose`, for the player to move.
    ///
    /// ```
    /// assert!(!grundy::hackenbush(3, &[(0, 1), (1, 2)], &[0, 2]).outcome().is_win());
    /// ```
    pub fn outcome(&self) -> Outcome {
        Outcome::win_if(self.number() != 0)
    }

    /// The index of an edge whose cutting wins, or `None` if the game is lost.
    ///
    /// ```
    /// assert_eq!(grundy::hackenbush(3, &[(0, 1), (1, 2), (2, 0)], &[0]).winning_cut(), Some(1));
    /// ```
    pub fn winning_cut(&self) -> Option<usize> {
        self.cut_to(0)
    }

    /// The [`winning_cut`](Self::winning_cut), under the name that all solvers share.
    ///
    /// ```
    /// assert_eq!(grundy::hackenbush(3, &[(0, 1), (1, 2)], &[0]).winning_move(), Some(0));
    /// ```
    pub fn winning_move(&self) -> Option<usize> {
        self.winning_cut()
    }

    /// The index of an edge whose cutting leaves the Grundy number `target`, if there is one, as
    /// there is for every target below the game's own number.
    ///
    /// ```
    /// assert_eq!(grundy::hackenbush(3, &[(0, 1), (1, 2)], &[0]).cut_to(1), Some(1));
    /// ```
    pub fn cut_to(&self, target: usize) -> Option<usize> {
        // What a cut near each vertex must XOR into the number of its fused cycles.
        let mut changes = vec![0; self.numbers.len()];
        changes[self.root] = self.number() ^ target;
        for branch in &self.branches {
            let (above, change) = (self.numbers[branch.child], changes[branch.parent]);
            changes[branch.child] = match (above + 1) ^ change {
                _ if !self.is_bridge(branch) => change,
                0 => return Some(branch.edge),
                wanted => above ^ (wanted - 1),
            };
        }
        self.cut_on_cycle(&changes)
    }

    /// Looks for the cut among the edges on cycles. Edges with the same cover form a ring: cutting
    /// one of them turns the rest, and no other edge, into bridges. That leaves two stalks, on
    /// which stand the pieces of the graph between the ring's edges.
    fn cut_on_cycle(&self, changes: &[usize]) -> Option<usize> {
        let cover = |branch: &Branch| self.covers[branch.child];
        let mut on_cycles = Vec::from_iter(self.branches.iter().filter(|b| !self.is_bridge(b)));
        on_cycles.sort_by_key(|branch| cover(branch));
        let mut stalks = Stalks::new(self.branches.len() + self.chords.len());
        let mut chords_in_rings = Vec::new();
        let mut rest = on_cycles.as_slice();
        while let Some(&first) = rest.first() {
            let ring;
            (ring, rest) =
                rest.split_at(rest.iter().take_while(|b| cover(b) == cover(first)).count());
            let mut edges = Vec::from_iter(ring.iter().map(|branch| branch.edge));
            let mut above = Vec::from_iter(ring.iter().map(|branch| self.numbers[branch.child]));
            if let Cover { lowest: (_, chord), count: 1, .. } = cover(first) {
                chords_in_rings.push(chord as usize);
                edges.push(chord as usize);
                above.push(0);
            }
            let pieces = above.windows(2).map(|pair| pair[0] ^ pair[1] ^ 1);
            let fused = pieces.clone().fold(edges.len() % 2, |sum, piece| sum ^ piece);
            let (left, right) =
                (stalks.beginnings(pieces.clone().rev()), stalks.beginnings(pieces));
            let mut left_over = left.iter().zip(right.iter().rev()).map(|(l, r)| l ^ r);
            if let Some(cut) = left_over.position(|number| number ^ fused == changes[first.child]) {
                return Some(edges[cut]);
            }
        }
        // Cutting any other chord makes no bridge.
        chords_in_rings.sort_unstable();
        let alone = |edge| chords_in_rings.binary_search(&edge).is_err();
        self.chords.iter().find(|&&(v, edge)| changes[v] == 1 && alone(edge)).map(|chord| chord.1)
    }

    fn is_bridge(&self, branch: &Branch) -> bool {
        self.covers.get(branch.child).map_or(true, |cover| cover.count == 0)
    }
}
