//! Folds over a tree, in which a vertex takes over the values of its heavy child.

use std::ops::Range;

use graph::{Preorder, Tree};

/// Builds a value for each subtree from those of its children, and returns the root's.
///
/// A leaf starts from `empty()`. Any other vertex takes over the value of the child with the most
/// vertices, and gets each other child's by `absorb(large, small)`. Then `visit(value, v)` adds
/// `v` itself, and can read the answer for its subtree.
///
/// The small sides hold O(n log n) vertices in all, so `absorb` may take a step for each vertex
/// of `small`, and not only for each key. Only O(log n) values exist at a time.
///
/// ```
/// let tree = graph::Tree::from_parents(&[0, 0, 2]);
/// let all = small_to_large::fold(&tree, Vec::new, Vec::extend, |below, v| below.push(v));
/// assert_eq!(all, [3, 2, 1, 0]);
/// ```
pub fn fold<T>(
    tree: &Tree,
    mut empty: impl FnMut() -> T,
    mut absorb: impl FnMut(&mut T, T),
    mut visit: impl FnMut(&mut T, usize),
) -> T {
    fold_path(&tree.preorder(), tree.root(), &mut empty, &mut absorb, &mut visit)
}

/// Recurses only into light children, and so at most log₂ n deep.
fn fold_path<T>(
    order: &Preorder,
    top: usize,
    empty: &mut impl FnMut() -> T,
    absorb: &mut impl FnMut(&mut T, T),
    visit: &mut impl FnMut(&mut T, usize),
) -> T {
    let mut large = empty();
    for &v in order.heavy_path(top).iter().rev() {
        for light in order.children(v).skip(1) {
            let small = fold_path(order, light, empty, absorb, visit);
            absorb(&mut large, small);
        }
        visit(&mut large, v);
    }
    large
}

/// Like [`fold`] with one value for each depth of a subtree, in O(n) time. It returns the root's
/// values, by depth.
///
/// `start(v)` is the value of `v` alone, and `absorb` joins two values of the same depth. When the
/// children of `v` are joined, it calls `visit(levels, v, merged)`. There `levels[d]` stands for
/// the vertices `d` edges below `v`, and `levels[merged]` are those that more than one child
/// reaches. These ranges total less than n, so `visit` may walk `merged`, but not all of `levels`.
///
/// ```
/// let tree = graph::Tree::from_parents(&[0, 0, 1, 2, 2]);
/// let mut grandchildren = [0; 6];
/// let widths = small_to_large::fold_by_depth(
///     &tree,
///     |_| 1,
///     |width, other| *width += other,
///     |widths, v, _| grandchildren[v] = widths.get(2).copied().unwrap_or(0),
/// );
/// assert_eq!((widths, grandchildren), (vec![1, 2, 3], [3, 0, 0, 0, 0, 0]));
/// ```
pub fn fold_by_depth<T>(
    tree: &Tree,
    mut start: impl FnMut(usize) -> T,
    mut absorb: impl FnMut(&mut T, T),
    mut visit: impl FnMut(&mut [T], usize, Range<usize>),
) -> Vec<T> {
    let order = tree.preorder_by_height();
    // A stack, on which the tallest child's levels directly follow its parent's own.
    let mut levels = Vec::new();
    let mut path = Vec::new();
    for (place, &v) in order.vertices().iter().enumerate() {
        path.push(Open { vertex: v, base: levels.len(), merged: 0 });
        levels.push(start(v));
        while let Some(&Open { vertex, base, merged }) = path.last() {
            if order.range(vertex).end > place + 1 {
                break;
            }
            path.pop();
            visit(&mut levels[base..], vertex, 1..1 + merged);
            let Some(parent) = path.last_mut().filter(|parent| parent.base + 1 != base) else {
                continue;
            };
            let height = levels.len() - base;
            parent.merged = parent.merged.max(height);
            for depth in (1..=height).rev() {
                let level = levels.pop().expect("the child has a level at each depth");
                absorb(&mut levels[parent.base + depth], level);
            }
        }
    }
    levels
}

/// A vertex whose subtree is not finished.
struct Open {
    vertex: usize,
    /// Where its levels begin on the stack.
    base: usize,
    /// The most levels that a light child has brought.
    merged: usize,
}
