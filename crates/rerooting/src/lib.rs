//! The answer of a tree DP for every root, in O(n). Write the DP for one root; nothing is ever
//! undone, so a maximum, or a product modulo any number, will do.
//!
//! ```
//! let tree = graph::Tree::new(4, &[(0, 1), (1, 2), (1, 3)]);
//! let lengths = [5, 1, 2];
//! let farthest = rerooting::solve(
//!     &tree,
//!     0,                                           // no branches
//!     u64::max,                                    // merge two branches
//!     |height, _vertex| height,                    // put a vertex above its branches
//!     |height, edge| height + lengths[edge.index], // put an edge above a subtree
//! );
//! assert_eq!(farthest, [7, 5, 6, 7]);
//! ```

use std::mem;

use graph::Tree;

/// An edge, as it hangs from the root in question. Every edge is seen both ways round.
///
/// ```
/// let tree = graph::Tree::new(3, &[(0, 1), (2, 1)]);
/// let mut sizes = Vec::new();
/// rerooting::solve(&tree, 0, |a, b| a + b, |size, _| size + 1, |size, edge| {
///     sizes.push((edge.index, edge.child, size));
///     size
/// });
/// sizes.sort();
/// assert_eq!(sizes, [(0, 0, 1), (0, 1, 2), (1, 1, 2), (1, 2, 1)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Its place among the edges that the tree was made from.
    pub index: usize,
    /// The end farther from the root, whose subtree is being carried.
    pub child: usize,
    /// The end nearer to the root.
    pub parent: usize,
}

/// For each vertex, the value of the whole tree when that vertex is the root.
///
/// A branch is a child's subtree with the edge above it.
///
/// - `merge` joins branches of one vertex. It must be associative and commutative, and `identity`
///   must stand for no branches.
/// - `add_vertex(branches, v)` is the value of the subtree of `v`, from all its branches merged.
/// - `add_edge(subtree, edge)` makes a branch from the subtree of `edge.child`. It is called exactly
///   once for each direction of each edge, so it can also record what lies on either side.
///
/// Each closure is called at most 3n times, whatever the degrees, and there is no recursion.
///
/// ```
/// let sizes_and_distances = rerooting::solve(
///     &graph::Tree::from_parents(&[0, 1]),
///     (0, 0),
///     |a, b| (a.0 + b.0, a.1 + b.1),
///     |(size, sum), _| (size + 1, sum),
///     |(size, sum), _| (size, sum + size),
/// );
/// assert_eq!(sizes_and_distances, [(3, 3), (3, 2), (3, 3)]);
/// ```
pub fn solve<Branches: Clone, Subtree>(
    tree: &Tree,
    identity: Branches,
    mut merge: impl FnMut(Branches, Branches) -> Branches,
    mut add_vertex: impl FnMut(Branches, usize) -> Subtree,
    mut add_edge: impl FnMut(Subtree, Edge) -> Branches,
) -> Vec<Subtree> {
    let mut branch = |branches, edge: Edge| add_edge(add_vertex(branches, edge.child), edge);
    let edge_above = |child| tree.parent_edge(child).expect("a child has a parent");
    let mut merged = vec![identity.clone(); tree.vertex_count()];
    let take = |slot: &mut Branches| mem::replace(slot, identity.clone());

    // For each child: the branches of its earlier siblings, and its own.
    let mut met = Vec::with_capacity(tree.vertex_count() - 1);
    for (child, parent) in tree.bottom_up() {
        let edge = Edge { index: edge_above(child), child, parent };
        let own = branch(take(&mut merged[child]), edge);
        let earlier = take(&mut merged[parent]);
        merged[parent] = merge(earlier.clone(), own.clone());
        met.push((earlier, own));
    }

    // Siblings now come in reverse, so `merged[parent]` holds just what `earlier` lacks: the later
    // siblings, and the branch through the parent's own parent.
    merged[tree.root()] = identity.clone();
    for ((child, parent), (earlier, own)) in tree.bottom_up().rev().zip(met.into_iter().rev()) {
        let later = take(&mut merged[parent]);
        let reversed = Edge { index: edge_above(child), child: parent, parent: child };
        merged[child] = branch(merge(earlier, later.clone()), reversed);
        merged[parent] = merge(own, later);
    }
    merged.into_iter().enumerate().map(|(v, branches)| add_vertex(branches, v)).collect()
}
