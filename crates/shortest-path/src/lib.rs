//! Shortest paths, with the path itself.
//!
//! | The weights | Function | Time |
//! |---|---|---|
//! | All 1 | [`bfs`] | O(n + m) |
//! | 0 or 1 | [`zero_one_bfs`] | O(n + m) |
//! | Not negative | [`dijkstra`], or [`dijkstra_to`] for one goal | O(n + m log distance) |
//! | Any | [`bellman_ford`] | O(nm) |
//! | Any, between all pairs | [`floyd_warshall`] | O(n³) |
//!
//! The first three ask a closure for the arcs from a vertex, so the graph may be stored or not.
//!
//! ```
//! let roads = graph::Graph::directed_with_weights(3, &[(0, 1, 5), (0, 2, 1), (2, 1, 2)]);
//! let paths = shortest_path::dijkstra(3, [0], |v| roads.arcs(v));
//! assert_eq!((paths.distance(1), paths.path(1)), (Some(3), Some(vec![0, 2, 1])));
//! ```
//!
//! A vertex is a `usize` below `n`, or an array such as `[row, column, keys]` within a shape.

mod all_pairs;
mod heap;
mod negative;
mod paths;
mod search;
mod weight;

pub use self::all_pairs::{floyd_warshall, AllPairs};
pub use self::negative::{bellman_ford, negative_cycle, Distance, SignedPaths};
pub use self::paths::{Paths, Vertex};
pub use self::search::{bfs, dijkstra, dijkstra_to, zero_one_bfs};
pub use self::weight::Weight;

#[track_caller]
fn check_edges<W>(n: usize, edges: &[(usize, usize, W)]) {
    for &(u, v, _) in edges {
        assert!(u < n && v < n, "shortest-path: the edge ({u}, {v}) has a vertex outside 0..{n}");
    }
}
