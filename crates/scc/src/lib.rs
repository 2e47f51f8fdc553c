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
    /// Component `c` is `members[starts[c]..starts[c + 1]]`.
    members: Vec<usize>,
    starts: Vec<u32>,
    component_of: Vec<u32>,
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
        Self::find(n, narrow)
    }

    fn find(n: usize, mut edges: Vec<(u32, u32)>) -> Self {
        let (mut members, core) = trim::order(n, &mut edges);

        // Until the components are known, this numbers the vertices of the core from 0.
        let mut component_of = vec![0; n];
        let vertices = members[core.clone()].to_vec();
        for (index, &v) in (0..).zip(&vertices) {
            component_of[v] = index;
        }
        for (u, v) in &mut edges {
            (*u, *v) = (component_of[*u as usize], component_of[*v as usize]);
        }
        let arcs = edges.iter().map(|&(u, v)| (u as usize, v as usize, ()));
        let graph = Graph::from_arcs(vertices.len(), arcs);

        // Freed before the search grows its stacks, to lower the peak of memory.
        drop(edges);
        let mut starts = Vec::with_capacity(n + 1);
        starts.extend(0..core.start as u32);
        let mut start = core.end;
        tarjan::sinks_first(&graph, |component| {
            start -= component.len();
            starts.push(start as u32);
            for (member, &index) in members[start..].iter_mut().zip(component) {
                *member = vertices[index as usize];
            }
        });
        starts[core.start..].reverse();
        starts.extend(core.end as u32..n as u32 + 1);

        let mut component = 0;
        for (place, &v) in (1..).zip(&members) {
            component_of[v] = component;
            component += u32::from(starts[component as usize + 1] == place);
        }
        Self { members, starts, component_of }
    }

    /// The number of components.
    ///
    /// ```
    /// assert_eq!(scc::Components::new(3, &[]).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether the graph has no vertices.
    ///
    /// ```
    /// assert!(scc::Components::new(0, &[]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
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
        &self.members[self.starts[component] as usize..self.starts[component + 1] as usize]
    }

    /// The [`members`](Self::members) of each component, in topological order.
    ///
    /// ```
    /// assert!(scc::Components::new(2, &[(1, 0)]).iter().eq([[1], [0]]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator + Clone {
        self.starts.windows(2).map(|ends| &self.members[ends[0] as usize..ends[1] as usize])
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
