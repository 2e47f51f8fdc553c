//! Whether a graph has cycles: a topological order or a cycle, and a two-colouring if no cycle is odd.
//!
//! ```
//! assert_eq!(toposort::order(3, &[(2, 0), (0, 1)]), Some(vec![2, 0, 1]));
//! assert_eq!(toposort::cycle(3, &[(2, 0), (0, 1), (1, 0)]), Some(vec![1, 2]));
//! ```
//!
//! Loops and repeated edges are allowed. Every function panics on a vertex outside `0..n`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use graph::Graph;

/// The vertices in an order in which every directed edge leads forwards, in O(n + m). `None` if
/// there is a [`cycle`].
///
/// ```
/// assert_eq!(toposort::order(2, &[(0, 1), (1, 0)]), None);
/// ```
#[track_caller]
pub fn order(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    take_sources(n, edges, Vec::new(), Vec::push, Vec::pop)
}

/// The lexicographically smallest [`order`], in O(n log n + m).
///
/// ```
/// assert_eq!(toposort::smallest_order(4, &[(2, 0)]), Some(vec![1, 2, 0, 3]));
/// ```
#[track_caller]
pub fn smallest_order(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    let push = |heap: &mut BinaryHeap<_>, v| heap.push(Reverse(v));
    take_sources(n, edges, BinaryHeap::new(), push, |heap| Some(heap.pop()?.0))
}

/// The indices of the directed `edges` of a cycle, in order, if there is one. It passes no vertex
/// twice. O(n + m).
///
/// ```
/// assert_eq!(toposort::cycle(2, &[(0, 1), (1, 1)]), Some(vec![1]));
/// ```
#[track_caller]
pub fn cycle(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    find_cycle(&Graph::from_arcs(n, edges.iter().zip(0..).map(|(&(u, v), edge)| (u, v, edge))))
}

/// Like [`cycle`], for edges that may be used in either direction, but only once.
///
/// ```
/// assert_eq!(toposort::undirected_cycle(2, &[(0, 1)]), None);
/// assert_eq!(toposort::undirected_cycle(2, &[(0, 1), (0, 1)]), Some(vec![0, 1]));
/// ```
#[track_caller]
pub fn undirected_cycle(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    let arcs = edges.iter().zip(0..).flat_map(|(&(u, v), edge)| [(u, v, edge), (v, u, edge)]);
    find_cycle(&Graph::from_arcs(n, arcs))
}

/// A colour for each vertex such that every edge joins two colours, if the graph is bipartite. The
/// least vertex of each component gets `false`. O(n + m).
///
/// ```
/// assert_eq!(toposort::two_colouring(3, &[(1, 0), (1, 2)]), Some(vec![false, true, false]));
/// ```
#[track_caller]
pub fn two_colouring(n: usize, edges: &[(usize, usize)]) -> Option<Vec<bool>> {
    let (graph, mut colours) = (Graph::undirected(n, edges), vec![None; n]);
    let mut stack = Vec::from_iter((0..n).rev().map(|root| (root, false)));
    while let Some((v, colour)) = stack.pop() {
        if colours[v].is_none() {
            colours[v] = Some(colour);
            stack.extend(graph.neighbours(v).map(|next| (next, !colour)));
        }
    }
    edges
        .iter()
        .all(|&(u, v)| colours[u] != colours[v])
        .then(|| colours.into_iter().flatten().collect())
}

/// Kahn's algorithm, with `ready` to hold the vertices that wait for no other.
#[track_caller]
fn take_sources<R>(
    n: usize,
    edges: &[(usize, usize)],
    mut ready: R,
    push: impl Fn(&mut R, usize),
    pop: impl Fn(&mut R) -> Option<usize>,
) -> Option<Vec<usize>> {
    let (graph, mut waits) = Graph::with_in_degrees(n, edges.iter().map(|&(u, v)| (u, v, ())));
    (0..n).filter(|&v| waits[v] == 0).for_each(|v| push(&mut ready, v));
    let mut order = Vec::with_capacity(n);
    while let Some(v) = pop(&mut ready) {
        order.push(v);
        for next in graph.neighbours(v) {
            waits[next] -= 1;
            if waits[next] == 0 {
                push(&mut ready, next);
            }
        }
    }
    (order.len() == n).then_some(order)
}

/// A depth-first search for an arc back into its own path. Each arc carries its edge's index.
fn find_cycle(graph: &Graph<u32>) -> Option<Vec<usize>> {
    let n = graph.vertex_count();
    let (mut is_seen, mut is_on_path, mut path) = (vec![false; n], vec![false; n], Vec::new());
    for root in 0..n {
        if !is_seen[root] {
            path.push((root, u32::MAX, graph.arcs(root)));
        }
        while let Some((v, arrival, untried)) = path.last_mut() {
            (is_seen[*v], is_on_path[*v]) = (true, true);
            match untried.find(|(_, edge)| *edge != arrival) {
                Some((to, &edge)) if is_on_path[to] => {
                    let steps = path.iter().skip_while(|step| step.0 != to).skip(1);
                    return Some(
                        steps.map(|step| step.1).chain([edge]).map(|it| it as usize).collect(),
                    );
                }
                Some((to, &edge)) if !is_seen[to] => path.push((to, edge, graph.arcs(to))),
                Some(_) => {}
                None => is_on_path[path.pop()?.0] = false,
            }
        }
    }
    None
}
