//! Strongly connected components: the groups of vertices that all reach each other. Contract each
//! to a point, and any directed graph becomes one without cycles.
//!
//! ```
//! let edges = [(2, 0), (0, 1), (1, 0)];
//! let components = scc::Components::new(3, &edges);
//! assert_eq!(components.len(), 2);
//! assert_eq!(components.members(0), [2]);
//! assert_eq!((components.of(0), components.of(1)), (1, 1));
//! assert!(components.condense(&edges).neighbours(0).eq([1]));
//! ```

mod tarjan;
mod trim;

use std::sync::OnceLock;

use graph::Graph;

/// The components of a directed graph, numbered in topological order: no edge leads to a
/// component with a smaller number.
///
/// ```
/// let components = scc::Components::new(2, &[(1, 0)]);
/// assert!(components.of(1) < components.of(0));
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    component_of: Vec<u32>,
    len: usize,
    /// The members, and where those of each component start. They are sorted out when first asked for.
    lists: OnceLock<(Vec<usize>, Vec<u32>)>,
}

impl Components {
    /// Takes O(n + edges) time and no recursion. Loops and repeated edges are allowed.
    ///
    /// # Panics
    ///
    /// On a vertex outside `0..n`, or if `n` is 2^32 - 1 or more.
    ///
    /// ```
    /// assert_eq!(scc::Components::new(3, &[(0, 1), (1, 0), (2, 2)]).len(), 2);
    /// ```
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::from_edges(n, edges.iter().copied())
    }

    /// Like [`new`](Self::new), for edges that are read or computed one by one and not kept.
    ///
    /// ```
    /// assert_eq!(scc::Components::from_edges(6, (0..6).map(|v| (v, (v + 2) % 6))).len(), 2);
    /// ```
    #[track_caller]
    pub fn from_edges(n: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        assert!(n < u32::MAX as usize, "scc: {n} vertices are too many");
        let edges = edges.into_iter();
        // A misread count should run into the end of the input, not out of memory.
        let mut narrow = Vec::with_capacity(edges.size_hint().0.min(1 << 20));
        for (u, v) in edges {
            assert!(u < n && v < n, "scc: the edge ({u}, {v}) has a vertex outside 0..{n}");
            narrow.push((u as u32, v as u32));
        }
        assert!(narrow.len() < u32::MAX as usize, "scc: {} edges are too many", narrow.len());
        let ranks = trim::ranks(n, &mut narrow);
        let core = (0..n).filter(|&v| ranks[v] == trim::CORE);
        let (found, mut component_of) = tarjan::sinks_first(n, narrow, core);

        // Outside the core, each vertex is a component, and they go by rank.
        let mut next = [0; 256];
        ranks.iter().for_each(|&rank| next[usize::from(rank)] += 1);
        next[usize::from(trim::CORE)] = found;
        let mut len = 0;
        for next in &mut next {
            (*next, len) = (len, len + *next);
        }
        let core_end = next[usize::from(trim::CORE)] + found;
        for (component, &rank) in component_of.iter_mut().zip(&ranks) {
            let next = &mut next[usize::from(rank)];
            *component = if rank == trim::CORE { component.wrapping_add(core_end) } else { *next };
            *next += u32::from(rank != trim::CORE);
        }
        Self { component_of, len: len as usize, lists: OnceLock::new() }
    }

    fn lists(&self) -> &(Vec<usize>, Vec<u32>) {
        self.lists.get_or_init(|| {
            let (mut members, mut starts) =
                (vec![0; self.component_of.len()], vec![0; self.len + 1]);
            self.component_of.iter().for_each(|&component| starts[component as usize] += 1);
            (0..self.len).for_each(|component| starts[component + 1] += starts[component]);
            for (v, &component) in self.component_of.iter().enumerate().rev() {
                starts[component as usize] -= 1;
                members[starts[component as usize] as usize] = v;
            }
            (members, starts)
        })
    }

    /// The number of components.
    ///
    /// ```
    /// assert_eq!(scc::Components::new(3, &[]).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the graph has no vertices.
    ///
    /// ```
    /// assert!(scc::Components::new(0, &[]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of the component that holds `v`.
    ///
    /// ```
    /// assert_eq!(scc::Components::new(2, &[(1, 0)]).of(0), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn of(&self, v: usize) -> usize {
        let n = self.component_of.len();
        assert!(v < n, "scc: the vertex {v} is outside 0..{n}");
        self.component_of[v] as usize
    }

    /// The vertices of a component, in no particular order.
    ///
    /// ```
    /// assert_eq!(scc::Components::new(2, &[(1, 0)]).members(0), [1]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn members(&self, component: usize) -> &[usize] {
        let len = self.len();
        assert!(component < len, "scc: the component {component} is outside 0..{len}");
        let (members, starts) = self.lists();
        &members[starts[component] as usize..starts[component + 1] as usize]
    }

    /// The [`members`](Self::members) of each component, in topological order.
    ///
    /// ```
    /// assert!(scc::Components::new(2, &[(1, 0)]).iter().eq([[1], [0]]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator + Clone {
        let (members, starts) = self.lists();
        starts.windows(2).map(|ends| &members[ends[0] as usize..ends[1] as usize])
    }

    /// The graph of the components, with no loops and no repeated arcs, in O(n + edges) time.
    /// Pass the edges that the components were found from.
    ///
    /// ```
    /// let edges = [(0, 1), (1, 0), (0, 2), (1, 2)];
    /// assert!(scc::Components::new(3, &edges).condense(&edges).neighbours(0).eq([1]));
    /// ```
    #[track_caller]
    pub fn condense(&self, edges: &[(usize, usize)]) -> Graph {
        let mut arcs = Vec::new();
        for &(u, v) in edges {
            let (from, to) = (self.of(u), self.of(v));
            assert!(from <= to, "scc: the edge ({u}, {v}) is not of this graph");
            if from < to {
                arcs.push((from, to));
            }
        }
        let repeated = Graph::directed(self.len(), &arcs);
        let mut last_source = vec![usize::MAX; self.len()];
        arcs.clear();
        for from in 0..self.len() {
            for to in repeated.neighbours(from) {
                if std::mem::replace(&mut last_source[to], from) != from {
                    arcs.push((from, to));
                }
            }
        }
        Graph::directed(self.len(), &arcs)
    }
}
