//! Searches that settle the vertices from the nearest on.

use std::collections::VecDeque;

use super::heap::Heap;
use super::{Paths, Vertex, Weight};

/// The fewest steps from any of the `starts`, in O(n + m). `shape` is the number of vertices, or an
/// array of sizes. `neighbours` is called once for each vertex that is reached.
///
/// ```
/// let cycle = graph::Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 0)]);
/// assert_eq!(shortest_path::bfs(4, [0], |v| cycle.neighbours(v)).distance(3), Some(1));
/// ```
pub fn bfs<V: Vertex, N: IntoIterator<Item = V>>(
    shape: V,
    starts: impl IntoIterator<Item = V>,
    mut neighbours: impl FnMut(V) -> N,
) -> Paths<V, usize> {
    zero_one_bfs(shape, starts, |v| neighbours(v).into_iter().map(|to| (to, 1)))
}

/// Like [`bfs`], where `arcs` gives pairs `(to, weight)`. Panics on a weight other than 0 or 1.
///
/// ```
/// let paths = shortest_path::zero_one_bfs(7, [1], |v| [(2 * v % 7, 0), ((v + 1) % 7, 1)]);
/// assert_eq!((paths.distance(4), paths.distance(5)), (Some(0), Some(1)));
/// ```
pub fn zero_one_bfs<V: Vertex, A: IntoIterator<Item = (V, usize)>>(
    shape: V,
    starts: impl IntoIterator<Item = V>,
    mut arcs: impl FnMut(V) -> A,
) -> Paths<V, usize> {
    let (mut paths, starts) = Paths::new(shape, starts);
    let mut queue = VecDeque::from_iter(starts.into_iter().map(|start| (0, start)));
    while let Some((distance, from)) = queue.pop_front() {
        if distance > paths.distances[from] {
            continue;
        }
        for (to, weight) in arcs(V::from_index(from, shape)) {
            assert!(weight <= 1, "shortest-path: the weight {weight} is neither 0 nor 1");
            let to = to.index_in(shape);
            match (paths.relax(from, to, distance + weight), weight) {
                (true, 0) => queue.push_front((distance, to)),
                (true, _) => queue.push_back((distance + 1, to)),
                (false, _) => {}
            }
        }
    }
    paths
}

/// The least distances from any of the `starts`, in O(n + m log distance). `shape` is the number of
/// vertices, or an array of sizes. `arcs` gives pairs `(to, weight)`, once for each vertex that is
/// reached. Panics on a negative weight, and if a distance plus a weight overflows.
///
/// ```
/// let step = |[row, column]: [usize; 2]| [([(row + 1) % 3, column], 10), ([row, 1 - column], 1)];
/// assert_eq!(shortest_path::dijkstra([3, 2], [[0, 0]], step).distance([2, 1]), Some(21));
/// ```
pub fn dijkstra<V: Vertex, W: Weight, A: IntoIterator<Item = (V, W)>>(
    shape: V,
    starts: impl IntoIterator<Item = V>,
    arcs: impl FnMut(V) -> A,
) -> Paths<V, W::Sum> {
    settle(shape, starts, None, arcs)
}

/// Like [`dijkstra`], and stops at `goal`. Gives its distance and path, if it can be reached.
///
/// ```
/// let found = shortest_path::dijkstra_to(9, [0], 4, |v| [(v + 2, 0.5)]);
/// assert_eq!(found, Some((1.0, vec![0, 2, 4])));
/// ```
pub fn dijkstra_to<V: Vertex, W: Weight, A: IntoIterator<Item = (V, W)>>(
    shape: V,
    starts: impl IntoIterator<Item = V>,
    goal: V,
    arcs: impl FnMut(V) -> A,
) -> Option<(W::Sum, Vec<V>)> {
    let paths = settle(shape, starts, Some(goal.index_in(shape)), arcs);
    paths.distance(goal).zip(paths.path(goal))
}

fn settle<V: Vertex, W: Weight, A: IntoIterator<Item = (V, W)>>(
    shape: V,
    starts: impl IntoIterator<Item = V>,
    goal: Option<usize>,
    mut arcs: impl FnMut(V) -> A,
) -> Paths<V, W::Sum> {
    let (mut paths, starts) = Paths::new(shape, starts);
    let mut heap = Heap::new();
    starts.into_iter().for_each(|start| heap.push(0, start));
    while let Some((key, from)) = heap.pop().filter(|it| Some(it.1) != goal) {
        let distance = paths.distances[from];
        if key > W::key(distance) {
            continue;
        }
        for (to, weight) in arcs(V::from_index(from, shape)) {
            let (to, further) = (to.index_in(shape), weight.add_to(distance));
            assert!(further >= distance, "shortest-path: a weight is negative");
            if paths.relax(from, to, further) {
                heap.push(W::key(further), to);
            }
        }
    }
    paths
}
