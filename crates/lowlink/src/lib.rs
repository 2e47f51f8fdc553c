//! What holds an undirected graph together: the edges and the vertices whose removal splits it.
//!
//! ```
//! let graph = lowlink::Lowlink::new(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
//! assert_eq!(graph.bridges(), [3]);
//! assert_eq!(graph.cut_vertices(), [2]);
//! assert_eq!(graph.groups(), [vec![0, 1, 2], vec![3]]);
//! ```

use std::mem::replace;

const NONE: usize = usize::MAX;

/// The bridges and cut vertices of a graph. A method panics on a vertex outside `0..n`.
///
/// ```
/// assert!(lowlink::Lowlink::new(2, &[(0, 1), (1, 0)]).bridges().is_empty());
/// ```
#[derive(Clone, Debug)]
pub struct Lowlink {
    bridges: Vec<usize>,
    pieces: Vec<usize>,
    group_of: Vec<usize>,
    group_count: usize,
}

impl Lowlink {
    /// Takes O(n + m) time and no recursion. The graph need not be connected, and may have loops and
    /// repeated edges. Panics on a vertex outside `0..n`.
    ///
    /// ```
    /// assert_eq!(lowlink::Lowlink::new(3, &[(0, 0), (1, 2)]).bridges(), [1]);
    /// ```
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)]) -> Self {
        // Edge `i` is the arcs `2i` and `2i + 1`. The untried arcs of a vertex form a linked list.
        let (mut untried, mut arcs) = (vec![NONE; n], Vec::with_capacity(2 * edges.len()));
        for &(u, v) in edges {
            assert!(u < n && v < n, "lowlink: the edge ({u}, {v}) has a vertex outside 0..{n}");
            for (from, to) in [(u, v), (v, u)] {
                arcs.push((to, replace(&mut untried[from], arcs.len())));
            }
        }
        let mut found =
            Self { bridges: vec![], pieces: vec![1; n], group_of: vec![0; n], group_count: 0 };
        // `lows[v]` is the earliest time that one edge off the tree reaches from the subtree of `v`.
        let (mut times, mut lows, mut clock) = (vec![NONE; n], vec![NONE; n], 0..);
        let (mut path, mut ungrouped) = (Vec::new(), Vec::new());
        for root in 0..n {
            if times[root] == NONE {
                found.pieces[root] = 0;
                path.push((root, NONE));
            }
            while let Some(&(v, arrival)) = path.last() {
                if times[v] == NONE {
                    times[v] = clock.next().unwrap_or(NONE);
                    ungrouped.push(v);
                }
                if let Some(&(to, next)) = arcs.get(untried[v]) {
                    let edge = replace(&mut untried[v], next) / 2;
                    if times[to] == NONE {
                        path.push((to, edge));
                    } else if edge != arrival {
                        lows[v] = lows[v].min(times[to]);
                    }
                    continue;
                }
                path.pop();
                if let Some(&(parent, _)) = path.last() {
                    found.pieces[parent] += usize::from(lows[v] >= times[parent]);
                    lows[parent] = lows[parent].min(lows[v]);
                }
                if lows[v] >= times[v] {
                    found.bridges.extend((v != root).then_some(arrival));
                    let first = ungrouped.iter().rposition(|&it| it == v).unwrap_or(0);
                    let least = ungrouped[first..].iter().copied().fold(v, usize::min);
                    ungrouped.drain(first..).for_each(|it| found.group_of[it] = least);
                }
            }
        }
        for v in 0..n {
            let least = found.group_of[v];
            found.group_of[v] = if least == v { found.group_count } else { found.group_of[least] };
            found.group_count += usize::from(least == v);
        }
        found.bridges.sort_unstable();
        found
    }

    /// The indices of the edges that lie on no cycle, in increasing order.
    ///
    /// ```
    /// assert_eq!(lowlink::Lowlink::new(3, &[(0, 1), (1, 2)]).bridges(), [0, 1]);
    /// ```
    pub fn bridges(&self) -> &[usize] {
        &self.bridges
    }

    /// The vertices whose removal splits their component, in increasing order. O(n).
    ///
    /// ```
    /// assert_eq!(lowlink::Lowlink::new(3, &[(0, 1), (1, 2)]).cut_vertices(), [1]);
    /// ```
    pub fn cut_vertices(&self) -> Vec<usize> {
        (0..self.pieces.len()).filter(|&v| self.pieces[v] > 1).collect()
    }

    /// Into how many pieces the component of `v` falls without `v`: 0 if `v` is alone.
    ///
    /// ```
    /// let star = lowlink::Lowlink::new(5, &[(0, 1), (0, 2), (0, 3)]);
    /// assert_eq!([0, 1, 4].map(|v| star.pieces_without(v)), [3, 1, 0]);
    /// ```
    #[track_caller]
    pub fn pieces_without(&self, v: usize) -> usize {
        self.pieces[self.checked(v)]
    }

    /// The number of [`groups`](Self::groups), in O(1).
    ///
    /// ```
    /// assert_eq!(lowlink::Lowlink::new(3, &[(0, 1), (1, 0)]).group_count(), 2);
    /// ```
    pub fn group_count(&self) -> usize {
        self.group_count
    }

    /// The index in [`groups`](Self::groups) of the one that holds `v`.
    ///
    /// ```
    /// let graph = lowlink::Lowlink::new(3, &[(0, 1), (1, 0), (1, 2)]);
    /// assert!(graph.group_of(0) == graph.group_of(1) && graph.group_of(1) != graph.group_of(2));
    /// ```
    #[track_caller]
    pub fn group_of(&self, v: usize) -> usize {
        self.group_of[self.checked(v)]
    }

    /// The two-edge-connected components: what stays connected without the bridges. Each is in
    /// increasing order, and they come in order of their least. O(n).
    ///
    /// ```
    /// assert_eq!(lowlink::Lowlink::new(2, &[(0, 1), (0, 1)]).groups(), [[0, 1]]);
    /// ```
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.group_count];
        self.group_of.iter().enumerate().for_each(|(v, &group)| groups[group].push(v));
        groups
    }

    #[track_caller]
    fn checked(&self, v: usize) -> usize {
        let n = self.pieces.len();
        assert!(v < n, "lowlink: the vertex {v} is outside 0..{n}");
        v
    }
}
