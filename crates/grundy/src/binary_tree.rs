//! The game on a complete binary tree.

/// The Grundy number of a complete binary tree with `levels` levels of vertices, where a move takes
/// a vertex and removes its ancestors and descendants too: the lowest set bit of `levels`.
///
/// ```
/// assert_eq!([0, 1, 2, 3, 12].map(grundy::binary_tree), [0, 1, 2, 1, 4]);
/// ```
pub const fn binary_tree(levels: u64) -> u64 {
    levels & levels.wrapping_neg()
}

/// The depth of the vertices whose taking leaves the Grundy number `target` of a [`binary_tree`].
/// The root has depth 0, and depth `d` leaves a tree of each height in `levels - d..levels`.
/// There is a move for every target below the tree's own number.
///
/// ```
/// assert_eq!([2, 4].map(|target| grundy::binary_tree_move(4, target)), [Some(3), None]);
/// ```
pub fn binary_tree_move(levels: u64, target: u64) -> Option<u64> {
    // The trees of heights `1..=h` are together worth the Gray code of `h`, which can be inverted.
    let tallest = levels.checked_sub(1)?;
    let code = tallest ^ (tallest >> 1) ^ target;
    tallest.checked_sub([1, 2, 4, 8, 16, 32].iter().fold(code, |h, shift| h ^ (h >> shift)))
}
