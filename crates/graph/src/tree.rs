//! Rooted trees, found by peeling leaves, with no adjacency lists.

use std::ops::Add;

use super::{check_count, check_vertices};

/// A rooted tree: each vertex's parent, and an order in which to visit them.
///
/// ```
/// let tree = graph::Tree::new(4, &[(0, 1), (1, 2), (1, 3)]);
/// let mut heights = [0; 4];
/// for (child, parent) in tree.bottom_up() {
///     heights[parent] = heights[parent].max(heights[child] + 1);
/// }
/// assert_eq!(heights, [2, 1, 0, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    root: usize,
    links: Vec<Link>,
    /// Every vertex but the root, each before its parent.
    order: Vec<u32>,
}

/// A vertex's degree, and the XORs of its neighbours and of its edges' indices. Leaves are removed
/// one by one, and when a vertex has one neighbour left, these are its parent and the edge to it.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    degree: u32,
    parent: u32,
    edge: u32,
}

impl Link {
    #[inline]
    fn toggle(&mut self, neighbour: usize, edge: u32) {
        self.parent ^= neighbour as u32;
        self.edge ^= edge;
    }
}

impl Tree {
    /// The tree of `edges`, with the root 0.
    ///
    /// # Panics
    ///
    /// If the edges do not form a tree on `0..n`.
    ///
    /// ```
    /// assert_eq!(graph::Tree::new(2, &[(1, 0)]).parent(1), Some(0));
    /// ```
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::with_root(n, edges, 0)
    }

    /// Like [`new`](Self::new), with another root.
    ///
    /// ```
    /// assert_eq!(graph::Tree::with_root(2, &[(1, 0)], 1).parent(0), Some(1));
    /// ```
    #[track_caller]
    pub fn with_root(n: usize, edges: &[(usize, usize)], root: usize) -> Self {
        Self::peel(n, edges.iter().copied(), root)
    }

    #[track_caller]
    fn peel(n: usize, edges: impl ExactSizeIterator<Item = (usize, usize)>, root: usize) -> Self {
        let given = edges.len();
        assert!(given + 1 == n, "graph: {given} edges do not form a tree on {n} vertices");
        assert!(root < n, "graph: the root {root} is outside 0..{n}");
        check_count(n);
        let mut links = vec![Link::default(); n];
        for (edge, (u, v)) in edges.enumerate() {
            check_vertices(n, u, v);
            for (from, to) in [(u, v), (v, u)] {
                links[from].degree += 1;
                links[from].toggle(to, edge as u32);
            }
        }
        let mut order = Vec::with_capacity(given);
        for mut leaf in 0..n {
            while leaf != root && links[leaf].degree == 1 {
                let Link { parent, edge, .. } = links[leaf];
                links[leaf].degree = 0;
                order.push(leaf as u32);
                links[parent as usize].degree -= 1;
                links[parent as usize].toggle(leaf, edge);
                leaf = parent as usize;
            }
        }
        assert!(order.len() == given, "graph: the edges do not form a tree, as they have a cycle");
        Self { root, links, order }
    }

    /// The tree with the root 0 in which `parents[i]` is the parent of `i + 1`, by edge `i`.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 1]).parent(2), Some(1));
    /// ```
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let n = parents.len() + 1;
        let edges = parents.iter().copied().zip(1..n);
        if edges.clone().any(|(parent, child)| parent >= child) {
            return Self::peel(n, edges, 0);
        }
        // Each parent has the lower number, as in most inputs, so the numbers give an order.
        check_count(n);
        let link =
            |(parent, child)| Link { degree: 0, parent: parent as u32, edge: child as u32 - 1 };
        let links = [Link::default()].into_iter().chain(edges.map(link)).collect();
        Self { root: 0, links, order: (1..n as u32).rev().collect() }
    }

    /// Like [`new`](Self::new), for edges `(u, v, weight)`. The weights come back by edge index.
    ///
    /// ```
    /// let (tree, lengths) = graph::Tree::with_weights(3, &[(1, 2, 7), (0, 1, 5)]);
    /// assert_eq!(tree.parent_edge(1).map(|edge| lengths[edge]), Some(5));
    /// ```
    #[track_caller]
    pub fn with_weights<W: Clone>(n: usize, edges: &[(usize, usize, W)]) -> (Self, Vec<W>) {
        let (ends, weights): (Vec<_>, _) =
            edges.iter().map(|(u, v, weight)| ((*u, *v), weight.clone())).unzip();
        (Self::new(n, &ends), weights)
    }

    /// The number of vertices.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0]).vertex_count(), 2);
    /// ```
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.links.len()
    }

    /// The root.
    ///
    /// ```
    /// assert_eq!(graph::Tree::new(1, &[]).root(), 0);
    /// ```
    #[inline]
    pub fn root(&self) -> usize {
        self.root
    }

    /// The parent of `v`, or `None` for the root.
    ///
    /// ```
    /// assert_eq!(graph::Tree::new(1, &[]).parent(0), None);
    /// ```
    #[inline]
    pub fn parent(&self, v: usize) -> Option<usize> {
        (v != self.root).then(|| self.links[v].parent as usize)
    }

    /// The index of the edge between `v` and its parent, or `None` for the root.
    ///
    /// ```
    /// assert_eq!(graph::Tree::new(3, &[(2, 1), (0, 1)]).parent_edge(1), Some(1));
    /// ```
    #[inline]
    pub fn parent_edge(&self, v: usize) -> Option<usize> {
        (v != self.root).then(|| self.links[v].edge as usize)
    }

    /// Each `(child, parent)`, after all the pairs below that child. Reversed, it goes top down.
    ///
    /// ```
    /// assert!(graph::Tree::from_parents(&[0, 1]).bottom_up().eq([(2, 1), (1, 0)]));
    /// ```
    #[inline]
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone + '_ {
        self.order.iter().map(|&v| (v as usize, self.links[v as usize].parent as usize))
    }

    /// The number of vertices in each subtree.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 1]).sizes(), [4, 2, 1, 1]);
    /// ```
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![1; self.vertex_count()];
        self.bottom_up().for_each(|(child, parent)| sizes[parent] += sizes[child]);
        sizes
    }

    /// The number of edges between each vertex and the root.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 1]).depths(), [0, 1, 1, 2]);
    /// ```
    pub fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0; self.vertex_count()];
        self.bottom_up().rev().for_each(|(child, parent)| depths[child] = depths[parent] + 1);
        depths
    }

    /// The total weight between each vertex and the root, given the `weights` by edge index.
    ///
    /// ```
    /// let (tree, lengths) = graph::Tree::with_weights(3, &[(1, 2, 7), (0, 1, 5)]);
    /// assert_eq!(tree.weighted_depths(&lengths), [0, 5, 12]);
    /// ```
    pub fn weighted_depths<W: Copy + Default + Add<Output = W>>(&self, weights: &[W]) -> Vec<W> {
        let mut depths = vec![W::default(); self.vertex_count()];
        for (child, parent) in self.bottom_up().rev() {
            depths[child] = depths[parent] + weights[self.links[child].edge as usize];
        }
        depths
    }
}
