//! Merges by moving the smaller collection into the larger. Any series of merges of n items in
//! all then moves O(n log n) of them.
//!
//! ```
//! use std::collections::BTreeSet;
//!
//! let tree = graph::Tree::from_parents(&[0, 0, 1]);
//! let colours = ['r', 'g', 'b', 'g'];
//! let mut distinct = [0; 4];
//! small_to_large::fold(&tree, BTreeSet::new, small_to_large::merge, |below, v| {
//!     below.insert(colours[v]);
//!     distinct[v] = below.len();
//! });
//! assert_eq!(distinct, [3, 1, 1, 1]);
//! ```
//!
//! | To merge | Use |
//! |---|---|
//! | Sets, heaps, or vectors in any order | [`merge`] |
//! | Maps | [`merge_maps`] |
//! | Queues, in order | [`concat()`] |
//! | Anything, by a weight of your own | [`merge_by`] |
//! | The subtrees of a tree | [`fold`] |
//! | The same with one value for each depth, in O(n) | [`fold_by_depth`] |

mod collections;
mod maps;
mod tree;

pub use self::collections::{concat, merge, merge_by, Collection};
pub use self::maps::{merge_maps, Map};
pub use self::tree::{fold, fold_by_depth};
