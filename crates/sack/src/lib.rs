//! Sack, or dsu on tree: one shared state, such as an array of counts, holds each subtree in turn.
//! Reach for it when a vertex is cheap to add, and two states are awkward to merge.
//!
//! ```
//! let tree = graph::Tree::from_parents(&[0, 0, 1]);
//! let colours = [0, 1, 2, 1];
//! let of_the_same_colour = sack::subtrees(
//!     &tree,
//!     [0; 3],
//!     |counts, v| counts[colours[v]] += 1,
//!     |counts, v| counts[colours[v]] -= 1,
//!     |counts, v| counts[colours[v]],
//! );
//! assert_eq!(of_the_same_colour, [1, 2, 1, 1]);
//! ```
//!
//! A vertex is added at most 1 + log₂ n times. Once removals begin, they go on until the sack is
//! empty, so `remove` need not undo `add`: it may simply reset a count or a maximum.

use graph::{Preorder, Tree};

/// For each vertex `v`, the result of `answer(sack, v)` when the sack holds just the subtree of `v`.
///
/// `sack` starts as the state with no vertices.
///
/// ```
/// let tree = graph::Tree::from_parents(&[0, 0, 1]);
/// let add = |most: &mut usize, v: usize| *most = v.max(*most);
/// assert_eq!(sack::subtrees(&tree, 0, add, |most, _| *most = 0, |most, _| *most), [3, 3, 2, 3]);
/// ```
pub fn subtrees<S, A>(
    tree: &Tree,
    mut sack: S,
    mut add: impl FnMut(&mut S, usize),
    mut remove: impl FnMut(&mut S, usize),
    mut answer: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    let order = tree.preorder();
    let mut answers = Vec::from_iter((0..tree.vertex_count()).map(|_| None));
    fill(&order, tree.root(), &mut sack, &mut remove, &mut |sack, v| {
        let heavy_size = order.children(v).next().map_or(0, |heavy| order.range(heavy).len());
        order.subtree(v)[1 + heavy_size..].iter().for_each(|&u| add(sack, u));
        add(sack, v);
        answers[v] = Some(answer(sack, v));
    });
    answers.into_iter().map(|answer| answer.expect("every vertex is on a heavy path")).collect()
}

/// Meets every pair of distinct vertices once, to count or compare the paths of a tree.
///
/// In `meet(sack, v, top)`, the lowest common ancestor of `v` and any vertex in the sack is `top`.
/// For each pair there is exactly one call in which one is `v` and the other is in the sack.
/// There are O(n log n) calls.
///
/// ```
/// let tree = graph::Tree::from_parents(&[0, 0, 1]);
/// let depths = tree.depths();
/// let mut two_apart = 0;
/// sack::pairs(
///     &tree,
///     [0; 5],
///     |at_depth, v| at_depth[depths[v]] += 1,
///     |at_depth, v| at_depth[depths[v]] -= 1,
///     |at_depth, v, top| {
///         two_apart += (2 + 2 * depths[top]).checked_sub(depths[v]).map_or(0, |d| at_depth[d]);
///     },
/// );
/// assert_eq!(two_apart, 2);
/// ```
pub fn pairs<S>(
    tree: &Tree,
    mut sack: S,
    mut add: impl FnMut(&mut S, usize),
    mut remove: impl FnMut(&mut S, usize),
    mut meet: impl FnMut(&mut S, usize, usize),
) {
    let order = tree.preorder();
    fill(&order, tree.root(), &mut sack, &mut remove, &mut |sack, top| {
        for light in order.children(top).skip(1) {
            order.subtree(light).iter().for_each(|&v| meet(sack, v, top));
            order.subtree(light).iter().for_each(|&v| add(sack, v));
        }
        meet(sack, top, top);
        add(sack, top);
    });
}

/// Takes an empty sack to the subtree of `top`. `grow(sack, v)` takes it from the subtree of the
/// heavy child of `v` to that of `v`.
///
/// It recurses only into light children, and so at most log₂ n deep.
fn fill<S>(
    order: &Preorder,
    top: usize,
    sack: &mut S,
    remove: &mut impl FnMut(&mut S, usize),
    grow: &mut impl FnMut(&mut S, usize),
) {
    let path = order.heavy_path(top);
    for &v in path {
        for light in order.children(v).skip(1) {
            fill(order, light, sack, remove, grow);
            order.subtree(light).iter().for_each(|&u| remove(sack, u));
        }
    }
    path.iter().rev().for_each(|&v| grow(sack, v));
}
