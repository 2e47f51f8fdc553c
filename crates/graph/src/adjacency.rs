//! Adjacency lists, end to end in one array.

use super::{check_count, sort};

/// A graph whose arcs each carry an `E`. Loops and repeated edges are kept.
///
/// ```
/// let graph = graph::Graph::directed(2, &[(0, 1), (0, 1), (1, 1)]);
/// assert!(graph.neighbours(0).eq([1, 1]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph<E = ()> {
    /// The arcs from `v` are `arcs[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    arcs: Vec<(u32, E)>,
}

impl Graph {
    /// An arc from `u` to `v` for each edge `(u, v)`.
    ///
    /// ```
    /// assert_eq!(graph::Graph::directed(2, &[(0, 1)]).degree(1), 0);
    /// ```
    #[track_caller]
    pub fn directed(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::from_arcs(n, edges.iter().map(|&(u, v)| (u, v, ())))
    }

    /// An arc each way for each edge.
    ///
    /// ```
    /// assert_eq!(graph::Graph::undirected(2, &[(0, 1)]).degree(1), 1);
    /// ```
    #[track_caller]
    pub fn undirected(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::from_arcs(n, edges.iter().flat_map(|&(u, v)| [(u, v, ()), (v, u, ())]))
    }
}

impl<E> Graph<E> {
    /// Like [`directed`](Graph::directed), for edges `(u, v, weight)`.
    ///
    /// ```
    /// assert!(graph::Graph::directed_with_weights(2, &[(0, 1, 7)]).arcs(0).eq([(1, &7)]));
    /// ```
    #[track_caller]
    pub fn directed_with_weights(n: usize, edges: &[(usize, usize, E)]) -> Self
    where
        E: Copy + Default,
    {
        Self::from_arcs(n, edges.iter().copied())
    }

    /// Like [`undirected`](Graph::undirected), for edges `(u, v, weight)`.
    ///
    /// ```
    /// assert!(graph::Graph::undirected_with_weights(2, &[(0, 1, 7)]).arcs(1).eq([(0, &7)]));
    /// ```
    #[track_caller]
    pub fn undirected_with_weights(n: usize, edges: &[(usize, usize, E)]) -> Self
    where
        E: Copy + Default,
    {
        Self::from_arcs(n, edges.iter().flat_map(|&(u, v, it)| [(u, v, it), (v, u, it)]))
    }

    /// The arcs `(from, to, value)`, which are gone through more than once.
    ///
    /// ```
    /// let graph = graph::Graph::from_arcs(3, [(0, 2, 'a'), (0, 1, 'b')]);
    /// assert!(graph.arcs(0).eq([(2, &'a'), (1, &'b')]));
    /// ```
    #[track_caller]
    pub fn from_arcs<I>(n: usize, arcs: I) -> Self
    where
        E: Clone + Default,
        I: IntoIterator<Item = (usize, usize, E)> + Clone,
    {
        Self::build(n, arcs, |_| ())
    }

    /// Like [`from_arcs`](Self::from_arcs), and counts the arcs into each vertex on the way.
    ///
    /// ```
    /// let (_, degrees) = graph::Graph::with_in_degrees(3, [(0, 2, ()), (1, 2, ())]);
    /// assert_eq!(degrees, [0, 0, 2]);
    /// ```
    #[track_caller]
    pub fn with_in_degrees<I>(n: usize, arcs: I) -> (Self, Vec<u32>)
    where
        E: Clone + Default,
        I: IntoIterator<Item = (usize, usize, E)> + Clone,
    {
        check_count(n);
        let mut degrees = vec![0u32; n];
        let graph = Self::build(n, arcs, |to| degrees[to] = degrees[to].wrapping_add(1));
        (graph, degrees)
    }

    /// Calls `arrive` once for each arc, with the vertex that it leads to.
    #[track_caller]
    fn build<I>(n: usize, arcs: I, arrive: impl FnMut(usize)) -> Self
    where
        E: Clone + Default,
        I: IntoIterator<Item = (usize, usize, E)> + Clone,
    {
        check_count(n);
        let (starts, arcs) = sort::by_source(n, arcs, arrive);
        Self { starts, arcs }
    }

    /// The number of vertices.
    ///
    /// ```
    /// assert_eq!(graph::Graph::directed(3, &[]).vertex_count(), 3);
    /// ```
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of arcs from `v`.
    ///
    /// ```
    /// assert_eq!(graph::Graph::undirected(1, &[(0, 0)]).degree(0), 2);
    /// ```
    #[inline]
    #[track_caller]
    pub fn degree(&self, v: usize) -> usize {
        self.row(v).len()
    }

    /// Where the arcs from `v` lead, in the order in which they were given.
    ///
    /// ```
    /// assert!(graph::Graph::directed(3, &[(0, 2), (0, 1)]).neighbours(0).eq([2, 1]));
    /// ```
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, v: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.row(v).iter().map(|arc| arc.0 as usize)
    }

    /// Like [`neighbours`](Self::neighbours), with each arc's value.
    ///
    /// ```
    /// assert!(graph::Graph::from_arcs(2, [(1, 0, 7)]).arcs(1).eq([(0, &7)]));
    /// ```
    #[inline]
    #[track_caller]
    pub fn arcs(&self, v: usize) -> impl ExactSizeIterator<Item = (usize, &E)> + Clone {
        self.row(v).iter().map(|(to, value)| (*to as usize, value))
    }

    #[inline]
    #[track_caller]
    fn row(&self, v: usize) -> &[(u32, E)] {
        let n = self.vertex_count();
        assert!(v < n, "graph: the vertex {v} is outside 0..{n}");
        &self.arcs[self.starts[v] as usize..self.starts[v + 1] as usize]
    }
}
