//! A longest path.

use std::iter::successors;

use graph::Tree;

/// The length and the vertices of a longest path, in O(n). `length` takes the index of an edge.
/// Without weights, the middle of the path is the tree's centre. Panics if the length overflows.
///
/// ```
/// let (tree, lengths) = graph::Tree::with_weights(4, &[(0, 1, 5), (0, 2, 1), (0, 3, 7)]);
/// let (length, path) = lca::diameter(&tree, |edge| lengths[edge]);
/// assert_eq!((length, path[1], path[0] + path[2]), (12, 0, 4));
/// assert_eq!(lca::diameter(&tree, |_| 1).0, 2);
/// ```
pub fn diameter(tree: &Tree, mut length: impl FnMut(usize) -> u64) -> (u64, Vec<usize>) {
    let sum = |a: u64, b| a.checked_add(b).expect("lca: the diameter overflows");
    // For each vertex, the farthest one below it so far, and how far that is.
    let mut farthest = Vec::from_iter((0..tree.vertex_count()).map(|v| (0, v)));
    let (mut longest, mut corners) = (0, [tree.root(); 3]);
    for (child, parent) in tree.bottom_up() {
        let edge = tree.parent_edge(child).expect("a child has a parent");
        let (old, new) =
            (farthest[parent], (sum(farthest[child].0, length(edge)), farthest[child].1));
        if sum(old.0, new.0) > longest {
            (longest, corners) = (old.0 + new.0, [old.1, parent, new.1]);
        }
        farthest[parent] = old.max(new);
    }
    let [first, top, last] = corners;
    let climb = |v| successors(Some(v), |&v| tree.parent(v)).take_while(|&v| v != top);
    let descent = Vec::from_iter(climb(last)).into_iter().rev();
    (longest, climb(first).chain([top]).chain(descent).collect())
}
