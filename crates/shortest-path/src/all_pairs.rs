//! The distances between all pairs, by Floyd and Warshall.

use std::iter::successors;

use super::{check_edges, Vertex, Weight};

/// What [`floyd_warshall`] finds. Its methods panic on a vertex outside `0..n`.
///
/// ```
/// let all: shortest_path::AllPairs<u64> = shortest_path::floyd_warshall(2, &[]).unwrap();
/// assert_eq!((all.distance(0, 0), all.distance(0, 1)), (Some(0), None));
/// ```
#[derive(Clone, Debug)]
pub struct AllPairs<W> {
    /// For each pair: the distance, and 1 + the vertex before the goal. 0 if there is no path.
    rows: Vec<Vec<(W, u32)>>,
}

/// The least distances along directed `edges`, in O(n³ + m). `None` if a cycle is negative. Panics
/// if the sum of two distances overflows.
///
/// ```
/// let all = shortest_path::floyd_warshall(3, &[(0, 1, 4), (1, 2, -1)]).unwrap();
/// assert_eq!(all.distance(0, 2), Some(3));
/// assert!(shortest_path::floyd_warshall(1, &[(0, 0, -1)]).is_none());
/// ```
#[track_caller]
pub fn floyd_warshall<W: Weight<Sum = W> + Default + PartialOrd>(
    n: usize,
    edges: &[(usize, usize, W)],
) -> Option<AllPairs<W>> {
    check_edges(n, edges);
    let zero = W::default();
    let offer = |label: &mut (W, u32), way: (W, u32)| {
        if label.1 == 0 || way.0 < label.0 {
            *label = way;
        }
    };
    let mut rows = vec![vec![(zero, 0); n]; n];
    (0..n).for_each(|v| rows[v][v].1 = v as u32 + 1);
    for &(u, v, weight) in edges {
        offer(&mut rows[u][v], (weight.add_to(zero), u as u32 + 1));
    }
    for via in 0..n {
        // Going on past a negative cycle would double the distances in each round.
        let onward = Some(rows[via].clone()).filter(|row| row[via].0 >= zero)?;
        for row in rows.iter_mut().filter(|row| row[via].1 != 0) {
            let distance = row[via].0;
            for (label, &(rest, last)) in row.iter_mut().zip(&onward).filter(|it| it.1 .1 != 0) {
                offer(label, (rest.add_to(distance), last));
            }
        }
    }
    Some(AllPairs { rows })
}

impl<W: Copy> AllPairs<W> {
    /// The least distance from `start` to `goal`, if there is a path.
    ///
    /// ```
    /// assert_eq!(shortest_path::floyd_warshall(2, &[(0, 1, 7)]).unwrap().distance(1, 0), None);
    /// ```
    pub fn distance(&self, start: usize, goal: usize) -> Option<W> {
        let n = self.rows.len();
        let (distance, previous) = self.rows[start.index_in(n)][goal.index_in(n)];
        (previous != 0).then_some(distance)
    }

    /// The vertices of a shortest path from `start` to `goal`, both included.
    ///
    /// ```
    /// let all = shortest_path::floyd_warshall(3, &[(2, 0, 1), (0, 1, 1)]).unwrap();
    /// assert_eq!(all.path(2, 1), Some(vec![2, 0, 1]));
    /// ```
    pub fn path(&self, start: usize, goal: usize) -> Option<Vec<usize>> {
        self.distance(start, goal)?;
        let previous = |&v: &usize| (v != start).then(|| self.rows[start][v].1 as usize - 1);
        let mut path = Vec::from_iter(successors(Some(goal), previous));
        path.reverse();
        Some(path)
    }
}
