//! The one form of graphs and of trees. Vertices are `0..n`, and edges are pairs.
//!
//! ```
//! let edges = [(0, 1), (2, 1)];
//! assert!(graph::Graph::undirected(3, &edges).neighbours(1).eq([0, 2]));
//! assert_eq!(graph::Tree::new(3, &edges).parent(2), Some(1));
//! ```
//!
//! Both are built in O(n + edges) time with no recursion, and store 32-bit indices. They panic on
//! a vertex out of range, and on 2^32 or more vertices or arcs.

mod adjacency;
mod preorder;
mod sort;
mod tree;

pub use self::adjacency::Graph;
pub use self::preorder::Preorder;
pub use self::tree::Tree;

#[inline]
#[track_caller]
fn check_vertices(n: usize, u: usize, v: usize) {
    assert!(u < n && v < n, "graph: the edge ({u}, {v}) has a vertex outside 0..{n}");
}

#[track_caller]
fn check_count(count: usize) {
    assert!(count < u32::MAX as usize, "graph: {count} vertices or arcs are too many");
}
