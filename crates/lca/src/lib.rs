//! Paths in a tree that never changes: where two vertices meet, how far apart they are, and the
//! vertices between them.
//!
//! ```
//! let lca = lca::Lca::new(&graph::Tree::from_parents(&[0, 0, 1, 1]));
//! assert_eq!((lca.of(3, 4), lca.of(3, 2)), (1, 0));
//! assert_eq!((lca.distance(3, 2), lca.jump(3, 2, 2)), (3, Some(0)));
//! ```

mod diameter;

use std::sync::OnceLock;

use graph::Tree;

pub use self::diameter::diameter;

/// Answers queries about a rooted tree. A method panics on a vertex outside `0..n`.
///
/// ```
/// let tree = graph::Tree::with_root(3, &[(0, 1), (1, 2)], 2);
/// assert_eq!(lca::Lca::new(&tree).of(0, 1), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Lca {
    nodes: Vec<Node>,
    depths: Vec<u32>,
    /// For each label, the place and the number of the vertex above the chain with that label.
    above: Vec<(u32, u32)>,
    /// Each vertex's depth, place and number, sorted. Only `ancestor` needs them.
    levels: OnceLock<Vec<(u32, u32, u32)>>,
}

/// Schieber and Vishkin's labelling. A vertex's *label* is the place with the most trailing zeros in its
/// subtree. The vertices with one label form a chain, and the labels map the tree into a complete binary
/// tree, in which a common ancestor is a matter of bits.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// In preorder, from 1.
    place: u32,
    /// The lowest set bits of the labels of itself and its ancestors. Its own is the lowest.
    heights: u32,
}

impl Node {
    #[inline]
    fn label(self) -> u32 {
        ((self.place - 1) | ((self.heights - 1) & !self.heights)) + 1
    }
}

impl Lca {
    /// Takes O(n) time and memory.
    ///
    /// ```
    /// assert_eq!(lca::Lca::new(&graph::Tree::new(1, &[])).of(0, 0), 0);
    /// ```
    pub fn new(tree: &Tree) -> Self {
        let n = tree.vertex_count();
        let (mut nodes, mut above) = (vec![Node::default(); n], vec![(0, 0); n + 1]);
        // Until a vertex is reached from above, its place is its offset from its parent's, and its
        // `heights` are the number of vertices below it.
        for (child, parent) in tree.bottom_up() {
            nodes[child].place = nodes[parent].heights + 1;
            nodes[parent].heights += nodes[child].heights + 1;
        }
        nodes[tree.root()] = Node { place: 1, heights: 1 << n.ilog2() };
        let mut depths = vec![0; n];
        for (child, parent) in tree.bottom_up().rev() {
            let upper = nodes[parent];
            let place = upper.place + nodes[child].place;
            let height = ((place - 1) ^ (place + nodes[child].heights)).ilog2();
            let node = Node { place, heights: upper.heights | 1 << height };
            (nodes[child], depths[child]) = (node, depths[parent] + 1);
            // Nothing has the label 0, so that entry takes the writes that are not wanted.
            let label = node.label() * u32::from(node.heights != upper.heights);
            above[label as usize] = (upper.place, parent as u32);
        }
        Self { nodes, depths, above, levels: OnceLock::new() }
    }

    /// The lowest common ancestor of `u` and `v`, in O(1).
    ///
    /// ```
    /// assert_eq!(lca::Lca::new(&graph::Tree::from_parents(&[0, 1, 1])).of(2, 3), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn of(&self, u: usize, v: usize) -> usize {
        let (a, b) = (self.nodes[self.checked(u)], self.nodes[self.checked(v)]);
        let common = a.heights & b.heights & !0 << ((a.label() ^ b.label()) | 1).ilog2();
        // The lowest ancestor on the chain that both share.
        let entry = |node: Node, v: usize| {
            let lower = node.heights & !common & (common - 1);
            let height = (lower | 1).ilog2();
            let label = if lower == 0 { 0 } else { (node.label() >> height | 1) << height };
            [self.above[label as usize], (node.place, v as u32)][usize::from(lower == 0)]
        };
        let (a, b) = (entry(a, u), entry(b, v));
        (if a.0 < b.0 { a.1 } else { b.1 }) as usize
    }

    /// The number of edges between `v` and the root.
    ///
    /// ```
    /// assert_eq!(lca::Lca::new(&graph::Tree::from_parents(&[0, 1])).depth(2), 2);
    /// ```
    #[inline]
    #[track_caller]
    pub fn depth(&self, v: usize) -> usize {
        self.depths[self.checked(v)] as usize
    }

    /// The number of edges between `u` and `v`, in O(1). For weighted edges, use the same formula
    /// with [`Tree::weighted_depths`].
    ///
    /// ```
    /// assert_eq!(lca::Lca::new(&graph::Tree::from_parents(&[0, 0])).distance(1, 2), 2);
    /// ```
    #[inline]
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.of(u, v))
    }

    /// The vertex `steps` edges above `v`, if there is one, in O(log n). The first call also sorts
    /// the vertices.
    ///
    /// ```
    /// let lca = lca::Lca::new(&graph::Tree::from_parents(&[0, 1]));
    /// assert_eq!([0, 2, 3].map(|steps| lca.ancestor(2, steps)), [Some(2), Some(0), None]);
    /// ```
    #[track_caller]
    pub fn ancestor(&self, v: usize, steps: usize) -> Option<usize> {
        let wanted = (self.depth(v).checked_sub(steps)? as u32, self.nodes[v].place);
        let levels = self.levels.get_or_init(|| {
            let mut levels = Vec::from_iter(
                self.nodes.iter().zip(0..).map(|(it, v)| (self.depths[v as usize], it.place, v)),
            );
            levels.sort_unstable();
            levels
        });
        // Of the vertices at that depth, it is the last that comes no later than `v`.
        Some(levels[levels.partition_point(|it| (it.0, it.1) <= wanted) - 1].2 as usize)
    }

    /// The vertex `steps` edges along the path from `from` to `to`, if that is long enough. It takes
    /// the time of [`ancestor`](Self::ancestor).
    ///
    /// ```
    /// let lca = lca::Lca::new(&graph::Tree::from_parents(&[0, 0]));
    /// assert_eq!([1, 2, 3].map(|steps| lca.jump(1, 2, steps)), [Some(0), Some(2), None]);
    /// ```
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let top = self.depth(self.of(from, to));
        match steps.checked_sub(self.depth(from) - top) {
            None => self.ancestor(from, steps),
            Some(down) => self.ancestor(to, (self.depth(to) - top).checked_sub(down)?),
        }
    }

    #[inline]
    #[track_caller]
    fn checked(&self, v: usize) -> usize {
        let n = self.nodes.len();
        assert!(v < n, "lca: the vertex {v} is outside 0..{n}");
        v
    }
}
