//! Trees and graphs, as edges between the vertices `0..n`.

use std::collections::HashSet;

use super::Rng;

/// The shape of a tree.
///
/// ```
/// assert_eq!(rng::Rng::new(1).parents(4, rng::Shape::Star), [0, 0, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Each vertex hangs from any earlier one, so the depth is about log n.
    Bushy,
    /// Each vertex hangs from one of the three before it.
    Deep,
    /// A single line.
    Path,
    /// Every vertex hangs from the first.
    Star,
    /// A line with a leaf at each vertex.
    Caterpillar,
    /// A complete binary tree.
    Binary,
}

impl Rng {
    /// A shape: half of the time `Bushy`, which can be any tree.
    ///
    /// ```
    /// let mut rng = rng::Rng::new(1);
    /// let shape = rng.shape();
    /// assert_eq!(rng.parents(2, shape), [0]);
    /// ```
    pub fn shape(&mut self) -> Shape {
        let special = [Shape::Deep, Shape::Path, Shape::Star, Shape::Caterpillar, Shape::Binary];
        special.get(self.range(0..2 * special.len())).copied().unwrap_or(Shape::Bushy)
    }

    /// The parents of the vertices `1..n` in a tree with the root 0. Each is below its child's number.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).parents(5, rng::Shape::Binary), [0, 0, 1, 1]);
    /// ```
    pub fn parents(&mut self, n: usize, shape: Shape) -> Vec<usize> {
        let parent = |v: usize| match shape {
            Shape::Bushy => self.range(0..v),
            Shape::Deep => self.range(v.saturating_sub(3)..v),
            Shape::Path => v - 1,
            Shape::Star => 0,
            Shape::Caterpillar => (v - 1) & !1,
            Shape::Binary => (v - 1) / 2,
        };
        (1..n).map(parent).collect()
    }

    /// The edges of a tree of a random [`shape`](Self::shape).
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).tree(5).len(), 4);
    /// ```
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let shape = self.shape();
        self.tree_of(n, shape)
    }

    /// The edges of a tree of the given shape, with random labels, order and directions.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).tree_of(200_000, rng::Shape::Path).len(), 199_999);
    /// ```
    pub fn tree_of(&mut self, n: usize, shape: Shape) -> Vec<(usize, usize)> {
        let (labels, parents) = (self.permutation(n), self.parents(n, shape));
        self.mix((1..n).map(|v| (labels[parents[v - 1]], labels[v])).collect())
    }

    /// `m` edges with no loop, and no two between the same vertices in either direction.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).graph(4, 6).len(), 6);
    /// ```
    #[track_caller]
    pub fn graph(&mut self, n: usize, m: usize) -> Vec<(usize, usize)> {
        self.fill(n, m, Vec::new())
    }

    /// Like [`graph`](Self::graph), and connected.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).connected_graph(4, 3).len(), 3);
    /// ```
    #[track_caller]
    pub fn connected_graph(&mut self, n: usize, m: usize) -> Vec<(usize, usize)> {
        assert!(m + 1 >= n, "rng: {m} edges cannot connect {n} vertices");
        let tree = self.tree(n);
        self.fill(n, m, tree)
    }

    /// Like [`graph`](Self::graph), with the edges directed so that they make no cycle.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).dag(3, 3).len(), 3);
    /// ```
    #[track_caller]
    pub fn dag(&mut self, n: usize, m: usize) -> Vec<(usize, usize)> {
        let (labels, edges) = (self.permutation(n), self.graph(n, m));
        edges.into_iter().map(|(u, v)| (labels[u.min(v)], labels[u.max(v)])).collect()
    }

    /// `m` different directed edges with no loop. Unlike [`graph`](Self::graph), it may hold both
    /// `(u, v)` and `(v, u)`, so it can make a cycle of two vertices.
    ///
    /// ```
    /// let mut edges = rng::Rng::new(1).directed_graph(2, 2);
    /// edges.sort();
    /// assert_eq!(edges, [(0, 1), (1, 0)]);
    /// ```
    #[track_caller]
    pub fn directed_graph(&mut self, n: usize, m: usize) -> Vec<(usize, usize)> {
        let pairs = n as u128 * n.saturating_sub(1) as u128;
        assert!(m as u128 <= pairs, "rng: {n} vertices have no room for {m} directed edges");
        let (mut edges, mut taken) = (Vec::with_capacity(m), HashSet::new());
        while edges.len() < m {
            let (u, v) = (self.range(0..n), self.range(0..n));
            if u != v && taken.insert((u, v)) {
                edges.push((u, v));
            }
        }
        edges
    }

    /// Adds to `edges` until there are `m`.
    #[track_caller]
    fn fill(&mut self, n: usize, m: usize, mut edges: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        let pairs = n as u128 * n.saturating_sub(1) as u128 / 2;
        assert!(m as u128 <= pairs, "rng: {n} vertices have no room for {m} edges");
        let mut taken: HashSet<_> = edges.iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
        while edges.len() < m {
            let (u, v) = (self.range(0..n), self.range(0..n));
            if u != v && taken.insert((u.min(v), u.max(v))) {
                edges.push((u, v));
            }
        }
        self.mix(edges)
    }

    fn mix(&mut self, mut edges: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        self.shuffle(&mut edges);
        edges.into_iter().map(|(u, v)| if self.chance(0.5) { (u, v) } else { (v, u) }).collect()
    }
}
