//! Weights that may be negative, by Bellman and Ford.

use std::iter::successors;

use super::{check_edges, Paths, Weight};

/// How far a vertex is, where cycles may be negative.
///
/// ```
/// use shortest_path::Distance;
///
/// let paths = shortest_path::bellman_ford(3, [0], &[(0, 1, 5), (1, 1, -1)]);
/// let expected = [Distance::Finite(0), Distance::Unbounded, Distance::Unreachable];
/// assert_eq!([0, 1, 2].map(|v| paths.distance(v)), expected);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance<W> {
    /// No path leads there.
    Unreachable,
    /// The length of a shortest path.
    Finite(W),
    /// A way there passes a negative cycle, so none is the shortest.
    Unbounded,
}

/// What [`bellman_ford`] finds. Its methods panic on a vertex outside `0..n`.
///
/// ```
/// let paths: shortest_path::SignedPaths<i64> = shortest_path::bellman_ford(1, [0], &[]);
/// assert_eq!(paths.path(0), Some(vec![0]));
/// ```
#[derive(Clone, Debug)]
pub struct SignedPaths<W> {
    paths: Paths<usize, W>,
    is_unbounded: Vec<bool>,
}

impl<W: Copy + Default + PartialOrd> SignedPaths<W> {
    /// The least distance from a start to `goal`.
    ///
    /// ```
    /// let paths = shortest_path::bellman_ford(2, [0], &[(0, 1, -5)]);
    /// assert_eq!(paths.distance(1), shortest_path::Distance::Finite(-5));
    /// ```
    pub fn distance(&self, goal: usize) -> Distance<W> {
        match self.paths.distance(goal) {
            _ if self.is_unbounded[goal] => Distance::Unbounded,
            distance => distance.map_or(Distance::Unreachable, Distance::Finite),
        }
    }

    /// The vertices of a shortest path from a start to `goal`, if the distance is finite.
    ///
    /// ```
    /// let paths = shortest_path::bellman_ford(3, [0], &[(0, 2, 1), (0, 1, 5), (1, 2, -9)]);
    /// assert_eq!(paths.path(2), Some(vec![0, 1, 2]));
    /// ```
    pub fn path(&self, goal: usize) -> Option<Vec<usize>> {
        self.paths.distance(goal).filter(|_| !self.is_unbounded[goal])?;
        self.paths.path(goal)
    }
}

/// The least distances from any of the `starts` along directed `edges`, in O(nm). Panics on overflow,
/// which takes a type that cannot hold `n` times the total size of the weights.
///
/// ```
/// let paths = shortest_path::bellman_ford(2, [0], &[(0, 1, 1), (1, 0, -2)]);
/// assert_eq!(paths.distance(0), shortest_path::Distance::Unbounded);
/// ```
#[track_caller]
pub fn bellman_ford<W: Weight<Sum = W> + Default + PartialOrd>(
    n: usize,
    starts: impl IntoIterator<Item = usize>,
    edges: &[(usize, usize, W)],
) -> SignedPaths<W> {
    let mut is_unbounded = vec![false; n];
    let (paths, unsettled) = relax_all(n, starts, edges, |_, _| ());
    unsettled.into_iter().for_each(|v| is_unbounded[v] = true);
    let leads_on = |flags: &[bool], &(u, v, _): &(usize, usize, W)| flags[u] && !flags[v];
    while edges.iter().any(|edge| leads_on(&is_unbounded, edge)) {
        edges.iter().for_each(|&(u, v, _)| is_unbounded[v] |= is_unbounded[u]);
    }
    SignedPaths { paths, is_unbounded }
}

/// The indices of the `edges` of a negative cycle anywhere in the graph, in order, if there is one.
/// Time and panics are those of [`bellman_ford`].
///
/// ```
/// assert_eq!(shortest_path::negative_cycle(2, &[(0, 1, 3), (1, 1, -1)]), Some(vec![1]));
/// ```
#[track_caller]
pub fn negative_cycle<W: Weight<Sum = W> + Default + PartialOrd>(
    n: usize,
    edges: &[(usize, usize, W)],
) -> Option<Vec<usize>> {
    let mut arrivals = vec![0; n];
    let (_, unsettled) = relax_all(n, 0..n, edges, |v, edge| arrivals[v] = edge);
    let back = |v: usize| edges[arrivals[v]].0;
    // So many steps back from a vertex that is still falling end on a cycle.
    let start = (0..n).fold(*unsettled.first()?, |v, _| back(v));
    let vertices = successors(Some(start), |&v| Some(back(v)).filter(|&it| it != start));
    let mut cycle = Vec::from_iter(vertices.map(|v| arrivals[v]));
    cycle.reverse();
    Some(cycle)
}

/// Makes up to `n` rounds, and tells `improved` each vertex that gets nearer and by which edge. Also
/// returns those of round `n`: some vertex of each negative cycle that can be reached is among them.
#[track_caller]
fn relax_all<W: Weight<Sum = W> + Default + PartialOrd>(
    n: usize,
    starts: impl IntoIterator<Item = usize>,
    edges: &[(usize, usize, W)],
    mut improved: impl FnMut(usize, usize),
) -> (Paths<usize, W>, Vec<usize>) {
    check_edges(n, edges);
    let (mut paths, mut changed) = Paths::new(n, starts);
    for _ in 0..n {
        changed.clear();
        for (edge, &(u, v, weight)) in edges.iter().enumerate() {
            if paths.distance(u).is_some_and(|it| paths.relax(u, v, weight.add_to(it))) {
                improved(v, edge);
                changed.push(v);
            }
        }
        if changed.is_empty() {
            break;
        }
    }
    (paths, changed)
}
