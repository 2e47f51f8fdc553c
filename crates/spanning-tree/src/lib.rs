//! The cheapest or the dearest set of edges that connects whatever can be connected.
//!
//! ```
//! let roads = [(0, 1, 5), (1, 2, 1), (0, 2, 3)];
//! let chosen = spanning_tree::minimum(3, &roads);
//! assert_eq!(chosen, [1, 2]);
//! assert_eq!(chosen.iter().map(|&edge| roads[edge].2).sum::<u64>(), 4);
//! ```
//!
//! The graph is connected exactly if `n - 1` edges are chosen.

use std::cmp::Ordering;

use dsu::Dsu;

/// The indices of the `edges` of a minimum spanning forest, from the lightest, by Kruskal's algorithm
/// in O(n + m log m). Of equal edges the earlier is tried first. Panics on a vertex outside `0..n`,
/// and on weights that do not compare, such as NaN.
///
/// ```
/// assert_eq!(spanning_tree::minimum(3, &[(0, 0, -1.0), (0, 1, 2.5), (1, 0, 0.5)]), [2]);
/// ```
#[track_caller]
pub fn minimum<W: Copy + PartialOrd>(n: usize, edges: &[(usize, usize, W)]) -> Vec<usize> {
    kruskal(n, edges, compare)
}

/// Like [`minimum`], for a maximum spanning forest, from the heaviest edge.
///
/// ```
/// assert_eq!(spanning_tree::maximum(3, &[(0, 1, 5), (1, 2, 1), (0, 2, 3)]), [0, 2]);
/// ```
#[track_caller]
pub fn maximum<W: Copy + PartialOrd>(n: usize, edges: &[(usize, usize, W)]) -> Vec<usize> {
    kruskal(n, edges, |a, b| compare(b, a))
}

/// The edges of a minimum spanning tree where every pair has an edge, by Prim's algorithm in O(n²)
/// time and O(n) memory. `weight` is called once for each pair, in either order. Panics on weights
/// that do not compare.
///
/// ```
/// let places = [0_i32, 10, 1];
/// let edges = spanning_tree::minimum_complete(3, |u, v| places[u].abs_diff(places[v]));
/// assert_eq!(edges, [(0, 2, 1), (2, 1, 9)]);
/// ```
pub fn minimum_complete<W: Copy + PartialOrd>(
    n: usize,
    mut weight: impl FnMut(usize, usize) -> W,
) -> Vec<(usize, usize, W)> {
    // After the chosen edges comes the lightest edge to each vertex that is not reached yet.
    let mut edges = Vec::from_iter((1..n).map(|v| (0, v, weight(0, v))));
    for chosen in 0..edges.len() {
        let lightest = (chosen..edges.len()).min_by(|&a, &b| compare(edges[a].2, edges[b].2));
        edges.swap(chosen, lightest.unwrap_or(chosen));
        let reached = edges[chosen].1;
        for edge in &mut edges[chosen + 1..] {
            let offer = weight(reached, edge.1);
            if compare(offer, edge.2).is_lt() {
                *edge = (reached, edge.1, offer);
            }
        }
    }
    edges
}

#[track_caller]
fn kruskal<W: Copy>(
    n: usize,
    edges: &[(usize, usize, W)],
    order: impl Fn(W, W) -> Ordering,
) -> Vec<usize> {
    let mut sorted = Vec::from_iter(edges.iter().map(|edge| edge.2).enumerate());
    sorted.sort_by(|a, b| order(a.1, b.1));
    let mut sets = Dsu::new(n);
    let indices = sorted.into_iter().map(|(edge, _)| edge);
    indices.filter(|&edge| sets.merge(edges[edge].0, edges[edge].1)).collect()
}

fn compare<W: PartialOrd>(a: W, b: W) -> Ordering {
    a.partial_cmp(&b).expect("spanning-tree: two weights do not compare")
}
